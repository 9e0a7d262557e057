import { FIELD } from "../../core/papers/pictures/field";
import { describeInHost, launch } from "../../host/index.js";

const files = Object.fromEntries(Object.entries(FIELD).map(([path, text]) => [`Lit/${path}`, text]));
const button = (host, name) => host.page.locator(".litwiki-library").getByRole("button", { name, exact: true });
const filter = (host) => host.page.getByLabel("Filter the library");
const names = (host, cls) => host.page.locator(`.litwiki-map > button${cls}`).allInnerTexts();
const drawn = (host) => host.page.locator(".litwiki-pictures-body[aria-busy=false]").waitFor();

async function pictures(name, options) {
  const host = await launch({ files, ...options });
  await host.runCommand("Open the library");
  await button(host, "Pictures").click();
  await button(host, name).click();
  await drawn(host);
  return host;
}

describeInHost("the pictures", () => {
  test("the map is traced and opened by keyboard, and writes nothing", async () => {
    const host = await pictures("Citation map");
    await filter(host).focus();
    await host.press("ArrowDown");
    expect(await names(host, ".is-lit")).toEqual(["Ash 1990"]);
    await host.press("ArrowRight");
    expect(await names(host, ".mod-ancestor")).toEqual(["Ash 1990"]);
    await button(host, "Birch 1995").focus();
    expect(await names(host, ".mod-descendant")).toEqual(["Cedar 2001", "Dale 2010"]);
    await host.press("Enter");
    expect(await host.activeFile()).toBe("Lit/sources/birch.md");
    expect(await host.writes()).toEqual([]);
  });

  test("the map follows the filter, is saved as it is shown, and says what to do when empty", async () => {
    const host = await pictures("Citation map");
    await filter(host).fill("year:1990-2001");
    await drawn(host);
    await button(host, "Save as a canvas").click();
    await host.waitForNotice("Saved a map of 3 papers");
    const [path] = (await host.files()).filter((each) => each.endsWith(".canvas"));
    expect(JSON.parse(await host.read(path)).nodes).toHaveLength(3);
    await filter(host).fill("holly");
    await button(host, "Show the most cited").waitFor();
    await filter(host).fill("nothing");
    await button(host, "Show all papers").waitFor();
  });

  test("on a phone the first tap traces a paper and the second opens it", async () => {
    const host = await pictures("Citation map", { width: 390 });
    await button(host, "Cedar 2001").click();
    expect(await names(host, ".mod-ancestor")).toEqual(["Ash 1990", "Birch 1995"]);
    await button(host, "Cedar 2001").click();
    await host.settle();
    expect(await host.activeFile()).toBe("Lit/sources/cedar.md");
  });

  test("a cell lists its papers, Escape comes back, and a gap offers research", async () => {
    const host = await pictures("Gaps");
    await button(host, "remote sensing and marsh: 4 papers").click();
    expect(await filter(host).inputValue()).toBe("methods:sensing systems:marsh ");
    expect(await host.page.locator(".litwiki-library-row").count()).toBe(4);
    await host.press("Escape");
    expect(await filter(host).inputValue()).toBe("");
    await host.page.locator("table").getByLabel("coring and marsh: no paper, where chance would give 2").click();
    await host.clickMenuItem("Research coring and marsh…");
    expect(await host.page.locator(".modal input[type=text]").first().inputValue()).toBe("coring and marsh");
    expect(await host.requests()).toEqual([]);
  });

  test("the trends keep their axis over a restart, and a bar lists its papers", async () => {
    const host = await pictures("Trends");
    await host.page.locator(".litwiki-pictures select").selectOption("systems");
    await button(host, "marsh, 2012: 2 papers").waitFor();
    await host.restart();
    await button(host, "marsh, 2012: 2 papers").click();
    expect(await filter(host).inputValue()).toBe("systems:marsh year:2012 ");
  });

  test("the base is limited to the wiki's folder", async () => {
    const host = await launch({ files });
    await host.runCommand("More…");
    await host.page.locator(".prompt-input").fill("Make a base");
    await host.press("Enter");
    await host.waitForNotice("Made papers.base.");
    expect(await host.read("Lit/papers.base")).toContain(JSON.stringify('file.inFolder("Lit")'));
  });

  test("marks, rows and search results ask for Obsidian's preview", async () => {
    const host = await pictures("Citation map");
    const previewOf = async (locator) => (await locator.first().hover(), (await host.previews()).at(-1));
    expect(await previewOf(button(host, "Ash 1990"))).toBe("Lit/sources/ash.md");
    await button(host, "All").click();
    expect(await previewOf(host.page.getByText("On holly"))).toBe("Lit/sources/holly.md");
    await host.runCommand("Query");
    await host.page.locator(".prompt-input").fill("cedar");
    expect(await previewOf(host.page.locator(".suggestion-title", { hasText: "On cedar" }))).toBe(
      "Lit/sources/cedar.md",
    );
  });
});
