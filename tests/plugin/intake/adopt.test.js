import { LAYOUTS } from "../../core/intake/adopt/layouts";
import { describeInHost, launch } from "../../host/index.js";
import { contents, field, inDialog } from "../vault";

const inResearch = (notes) =>
  Object.fromEntries(Object.entries(notes).map(([path, text]) => [`Research/${path}`, text]));
const files = inResearch(LAYOUTS["a literature wiki from before vocabularies"].files);

describeInHost("adopting a folder", () => {
  test("says what it found, adopts after a yes, and is undone from the notice", async () => {
    const host = await launch({ files });
    await host.runCommand("Adopt a folder…");
    await host.page.locator(".suggestion-item").getByText("Research", { exact: true }).click();
    await host.page.getByText("Found 1 paper note in sources/").waitFor();
    expect(await contents(host)).toEqual(files);
    await inDialog(host, "Adopt").click();
    await host.waitForNotice("Adopted 1 paper");
    expect(await host.read("Research/sources/vale2021.md")).toContain("citekey: vale2021");
    await host.page.locator(".notice").getByRole("button", { name: "Undo" }).click();
    await host.waitForNotice("Undone");
    expect(await contents(host)).toEqual(files);
  });

  test("names an LLM wiki's projects in the preview and in the notice", async () => {
    const why = { "output/projects/silt/WHY.md": "# Silt review\n\nExplain where silt goes.\n" };
    const host = await launch({ files: inResearch({ ...LAYOUTS["an LLM wiki"].files, ...why }) });
    await host.runCommand("Adopt a folder…");
    await host.page.locator(".suggestion-item").getByText("Research", { exact: true }).click();
    await host.page.getByText("Found 1 project in output/projects/").waitFor();
    await inDialog(host, "Adopt").click();
    await host.waitForNotice("Adopted 1 paper and 1 project.");
    expect(await host.read("Research/wiki/projects/silt-review.md")).toContain("goal: Explain where silt goes.");
  });

  test("is offered by the set-up, and leads on to the proposed terms", async () => {
    const host = await launch({ files });
    await host.runCommand("Set up a wiki…");
    await field(host, "Folder").fill("Research");
    await host.page.locator(".modal-title").click();
    await inDialog(host, "Create wiki").click();
    await inDialog(host, "Adopt them").click();
    await inDialog(host, "Adopt").click();
    await host.page.locator(".notice").getByRole("button", { name: "Review 1 term" }).click();
    await host.page.locator('[data-slug="sonar"]').waitFor();
    expect(await host.page.locator('[data-slug="sonar"]').innerText()).toContain("Your page “sonar”");
  });
});
