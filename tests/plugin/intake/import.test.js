import { MOOR, VALE, bibtex } from "../../core/intake/ingest/import/library";
import { describeInHost } from "../../host/index.js";
import { field, inDialog, launchWithWiki } from "../vault";

describeInHost("importing a bibliography", () => {
  test("a file from the picker is previewed with its totals, and then imported", async () => {
    const host = await launchWithWiki();
    await host.runCommand("Import a bibliography…");
    const buffer = Buffer.from(bibtex(MOOR, { key: "bare", year: "2000" }));
    await host.page.locator("input[type=file]").setInputFiles({ name: "refs.bib", mimeType: "text/plain", buffer });
    await inDialog(host, "Preview").click();
    await host.page.getByText("1 paper to add, 1 failed.").waitFor();
    await inDialog(host, "Import").click();
    await host.waitForNotice("bare in refs.bib was not ingested");
    expect(await host.read("Lit/sources/moor19.md")).toContain("title: Sand waves");
  });

  test("a lightkone library in the vault brings the highlights that lie beside it", async () => {
    const papers = [{ id: "p-1", key: "moor19", title: MOOR.title, authors: [MOOR.author] }];
    const highlights = [{ id: "h1", page: 3, text: "The crests moved." }];
    const files = {
      "lightkone/library.json": JSON.stringify({ format: "lightkone-library", papers }),
      "lightkone/annotations/p-1.json": JSON.stringify({ format: "lightkone-annotations", paper: "p-1", highlights }),
    };
    const host = await launchWithWiki({ files });
    await host.runCommand("Import a bibliography…");
    await field(host, "File").fill("lightkone/library.json");
    await inDialog(host, "Preview").click();
    await inDialog(host, "Import").click();
    await host.waitForNotice("1 paper added");
    expect(await host.read("Lit/sources/moor19.md")).toContain("> [!quote] PDF p. 3\n> The crests moved.");
  });

  test("a linked file of the vault is refreshed with one command, and unlinked in the settings", async () => {
    const host = await launchWithWiki({ files: { "Zotero/auto.bib": bibtex(MOOR) } });
    await host.runCommand("Refresh linked bibliographies");
    await field(host, "File").fill("Zotero/auto.bib");
    await inDialog(host, "Preview").click();
    await inDialog(host, "Import").click();
    await host.waitForNotice("1 paper added");

    await host.writeExternally("Zotero/auto.bib", bibtex({ ...MOOR, journal: VALE.journal }));
    await host.runCommand("Refresh linked bibliographies");
    await inDialog(host, "Refresh").click();
    await host.waitForNotice("1 merged");
    expect(await host.read("Lit/sources/moor19.md")).toContain("venue: Estuarine Studies");

    await host.dismissNotices();
    await host.openSettingsPage("Bibliographies");
    await host.setting("../Zotero/auto.bib").getByRole("button", { name: "Unlink" }).click();
    await host.waitForNotice("Its works stay");
    expect(await host.read("Lit/wiki.md")).not.toContain("auto.bib");
  });

  test("the template that is chosen in the settings shapes the notes of new pages", async () => {
    const host = await launchWithWiki({ files: { "Reading.md": "# My verdict\n", "refs.bib": bibtex(MOOR) } });
    await host.openSettingsPage("Pages");
    await host.setting("Notes template").getByRole("button", { name: "Choose" }).click();
    await host.page.locator(".suggestion-item", { hasText: "Reading.md" }).click();
    await host.setting("Notes template").getByRole("button", { name: "Change" }).waitFor();
    await host.press("Escape");
    await host.fileMenu("refs.bib", "Ingest into the wiki");
    await inDialog(host, "Ingest").click();
    await host.waitForNotice("1 paper added");
    expect(await host.read("Lit/sources/moor19.md")).toContain("## Notes\n\n### My verdict");
  });
});
