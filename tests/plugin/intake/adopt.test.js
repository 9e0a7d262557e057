import { LAYOUTS } from "../../core/intake/adopt/layouts";
import { describeInHost, launch } from "../../host/index.js";
import { contents, field, inDialog } from "../vault";

const notes = Object.entries(LAYOUTS["a literature wiki from before vocabularies"].files);
const files = Object.fromEntries(notes.map(([path, text]) => [`Research/${path}`, text]));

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
