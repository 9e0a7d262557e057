import { mark, markedPdf } from "../../core/evidence/extracts/highlights/marked.js";
import { describeInHost, launch } from "../../host/index.js";
import { vaultWithWiki } from "../vault.js";

const PDF = "Lit/raw/vale2021tidal.pdf";

describeInHost("a kept PDF", () => {
  test("its highlights are imported from the notice of its ingest, and a passage is found and opened", async () => {
    const pdf = markedPdf([mark(["flux fell by 1.5% per kilometre."], { comment: "Slowly" })]);
    const host = await launch({ files: { ...(await vaultWithWiki()), "Lit/inbox/silt.pdf": pdf } });
    await host.fileMenu("Lit/inbox/silt.pdf", "Ingest into the wiki");
    await (
      await host.waitForNotice("The PDF has highlights")
    )
      .getByRole("button", { name: "Import highlights" })
      .click();
    await host.waitForNotice("Added 1 extract from highlights.");
    expect(await host.read("Lit/sources/vale2021tidal.md")).toContain("**Comment:** Slowly");

    await host.dismissNotices();
    await host.runCommand("Find in this paper…");
    await host.page.locator(".litwiki-find").waitFor();
    await host.page.keyboard.type("mouth caug");
    const row = host.page.locator(".litwiki-find .mod-passage");
    await row.getByText("caught", { exact: true }).waitFor();
    expect(await row.locator(".suggestion-highlight").allInnerTexts()).toEqual(["mouth", "caught"]);
    await row.click();
    await host.page.locator('.page[data-page-number="2"]').waitFor();
    expect(await host.activeFile()).toBe(PDF);
    await host.runCommand("Import this paper's highlights");
    await host.waitForNotice("No new highlights were found.");
    await host.openFile("Draft.md");
    expect(await host.commands()).not.toContain("Find in this paper…");
  });
});
