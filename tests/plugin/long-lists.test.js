import { citer } from "../core/papers/citations/shelf";
import { paper } from "../core/papers/library/shelf";
import { describeInHost, launch } from "../host/index.js";
import { inDialog } from "./vault";

const SETTINGS = { "Lit/wiki.md": "---\nlitwiki_format: 1\naxes: [methods]\n---\n" };
const DUNES = "Dune, P. (2001). Sand waves of the northern shelf. Marine Forms, 4(2), 55–70. doi:10.5555/dune.1";

function launchWithPapers(count, textOf) {
  const pages = Array.from({ length: count }, (_, at) => [`Lit/sources/k${at}.md`, textOf(`k${at}`, at)]);
  return launch({ files: { ...SETTINGS, ...Object.fromEntries(pages) } });
}

describeInHost("a list that grows with the library", () => {
  test("the papers that cite a missing work come fifty at a time", async () => {
    const host = await launchWithPapers(70, (key) => citer(key, [DUNES]));
    await host.runCommand("Show the most cited works that the library lacks");
    const citers = host.page.locator(".litwiki-cited-citers");
    await citers.getByText("and 66 more").click();
    expect(await citers.getByText("Reed 2030").count()).toBe(54);
    await citers.getByText("and 16 more").click();
    expect(await citers.getByText("Reed 2030").count()).toBe(70);
  });

  test("a large group of duplicates comes twenty columns at a time, each showing its choice", async () => {
    const host = await launchWithPapers(25, (key) => paper(key, { title: "Twelve creeks", doi: "10.5555/creek.1" }));
    await host.runCommand("Tidy duplicates…");
    const ticked = host.page.locator(".litwiki-tidy-page").getByRole("checkbox", { checked: true });
    await inDialog(host, "Show more (5 left)").waitFor();
    expect(await host.page.locator(".litwiki-tidy-page").count()).toBe(20);
    const before = await ticked.count();
    await inDialog(host, "Show more (5 left)").click();
    expect(await ticked.count()).toBe(before + 5);
    expect(await host.page.locator(".litwiki-more").count()).toBe(0);
  });

  test("a notice shows ten details, and can copy them all", async () => {
    const host = await launch({ plugin: `${__dirname}/long-notice.entry.js` });
    await host.runCommand("Warn");
    const details = await host.page.locator(".litwiki-notice-detail").allInnerTexts();
    expect(details.slice(9)).toEqual(["Warning 9", "And 4990 more."]);
    await host.page.getByRole("button", { name: "Copy all" }).click();
    expect((await host.clipboard()).split("\n")).toHaveLength(5001);
  });
});
