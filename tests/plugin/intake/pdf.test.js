import { describeInHost } from "../../host/index.js";
import { paperPdf } from "../../support/pdf";
import { launchWithWiki } from "../vault";

const PAPER = paperPdf({
  title: "Creeks and their banks in a macrotidal marsh",
  authors: "Tom Hale and Una Reed",
  year: 2010,
  doi: "10.5555/creek.1",
  pages: [
    ["We surveyed twelve creeks with a theodolite, and found that their banks retreat by four centimetres a year."],
  ],
  references: ["I. Vale, Tidal transport of fine silt, Estuarine Studies 12 (2021) 101–118."],
});
const PAGE = "Lit/sources/hale2010creeks.md";

describeInHost("a PDF", () => {
  test("is read by the app's pdf.js with no request, gets its page and citations, and is found by its text", async () => {
    const host = await launchWithWiki({ files: { "Downloads/1-s2.0-main.pdf": PAPER } });
    await host.fileMenu("Downloads/1-s2.0-main.pdf", "Ingest into the wiki");
    await host.waitForNotice("Added hale2010creeks");
    await host.settle();
    expect(await host.activeFile()).toBe(PAGE);
    expect(await host.read(PAGE)).toMatch(/doi: 10\.5555\/creek\.1[^]*Cites.*vale2021tidal/);
    expect(Buffer.from(await host.readBinary("Lit/raw/hale2010creeks.pdf")).equals(PAPER)).toBe(true);

    await host.runCommand("Query");
    await host.page.keyboard.type("theodolite");
    await host.page.getByText("PDF p. 2").click();
    await host.settle();
    expect(await host.activeFile()).toBe("Lit/raw/hale2010creeks.pdf");
    expect(host.requests()).toEqual([]);
  });

  test("is looked up only after a switch in the settings, whose contact address stays out of the vault", async () => {
    const host = await launchWithWiki();
    await host.openSettingsPage("Services");
    await host.setting("Contact address").locator("input").fill("ida@example.org");
    await host.press("Escape");
    await host.openSettings();
    await host.setting("Look up PDFs as they are ingested").locator(".checkbox-container").click();
    while (!(await host.read("Lit/wiki.md")).includes("look_up_pdfs")) await host.settle();
    await host.restart();
    expect(await host.read("Lit/wiki.md")).toContain("look_up_pdfs: true");
    expect(await host.read("Lit/wiki.md")).not.toContain("ida@");
    await host.openSettingsPage("Services");
    expect(await host.setting("Contact address").locator("input").inputValue()).toBe("ida@example.org");
  });
});
