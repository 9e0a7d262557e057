import { describeInHost, launch } from "../host/index.js";
import { scholarlyWeb } from "../support/replies";
import { PAPERS, inDialog, launchWithWiki } from "./vault.js";

const button = (within, name) => within.getByRole("button", { name, exact: true });

describeInHost("a new user's first steps", () => {
  test("each one says where to go next", async () => {
    const host = await launch({ files: { "Draft.md": "" } });
    await host.runCommand("Set up a wiki…");
    await inDialog(host, "Create wiki").click();
    await button(
      await host.waitForNotice("Drop PDFs or clips into “Literature/inbox”"),
      "Import a bibliography…",
    ).waitFor();
    for (const [name, text] of Object.entries(PAPERS)) await host.writeExternally(`Literature/inbox/${name}.md`, text);
    await host.runCommand("Ingest the inbox");
    await inDialog(host, "Ingest").click();
    await button(await host.waitForNotice("2 papers added"), "Open the library").click();
    await host.page.locator(".litwiki-library").getByText("Sediment flux rises towards the sea").waitFor();

    await host.openFile("Draft.md");
    await host.runCommand("Cite this extract");
    await host.waitForNotice("No extracts yet. Select words in a paper");
    expect(await host.page.locator(".prompt").count()).toBe(0);
  });

  test("details that a paper lacks are looked up from the check", async () => {
    const paper = { title: "Mud in motion", authors: ["Quill, Ana"], year: 2021, doi: "10.5555/mud.1" };
    const host = await launchWithWiki({
      files: { "Lit/sources/mud.md": `---\ncitekey: mud\ntitle: ${paper.title}\ndoi: ${paper.doi}\n---\n` },
      respond: scholarlyWeb([paper]),
    });
    await host.runCommand("Check the wiki");
    await button(host.page, "Look up online").click();
    await inDialog(host, "Write").click();
    await host.waitForNotice("1 paper verified");
    expect(await host.read("Lit/sources/mud.md")).toContain("year: 2021");
  });
});
