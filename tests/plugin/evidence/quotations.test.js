import { describeInHost } from "../../host/index.js";
import { paperPdf } from "../../support/pdf";
import { selectInPdf, shownInPdf } from "../pdf-viewer";
import { inDialog, launchWithWiki } from "../vault";

const WORDS = "their banks retreat by 4.5 centimetres a year";
const PAPER = paperPdf({
  title: "Creeks and their banks in a macrotidal marsh",
  authors: "Tom Hale and Una Reed",
  year: 2010,
  doi: "10.5555/creek.1",
  pages: [[`We surveyed twelve creeks with a theodolite, and found that ${WORDS}, on average.`]],
});
const PAGE = "Lit/sources/hale2010creeks.md";
const COPY = "Lit/raw/hale2010creeks.pdf";
const DRAFT = "Thesis/Erosion.md";

describeInHost("evidence", () => {
  test("goes from a selection to an extract, a misquotation, its finding, its fix and the .bib", async () => {
    const files = { "creeks.pdf": PAPER, [DRAFT]: "# Erosion\n\nMarsh creeks are not still: " };
    const host = await launchWithWiki({ files, codeMirror: true });
    const { page } = host;
    const sidebar = page.locator(".litwiki-sidebar");
    await host.fileMenu("creeks.pdf", "Ingest into the wiki");
    await host.waitForNotice("Added hale2010creeks");
    await host.settle();
    await host.writeExternally(PAGE, (await host.read(PAGE)).replace(/^(?:read: .*\n)?(?=copies:)/m, "read: full\n"));

    await host.dismissNotices();
    await host.openFile(COPY);
    await selectInPdf(host, WORDS);
    await host.runCommand("Extract the selection");
    await page.getByRole("button", { name: "Restate…" }).waitFor();
    expect(await host.read(PAGE)).toContain(`> ${WORDS}`);

    await host.dismissNotices();
    await host.openFile(DRAFT);
    await page.locator(".cm-content").click();
    await host.press("Mod+End");
    await host.runCommand("Cite this extract");
    await page.locator(".suggestion-item", { hasText: "retreat" }).waitFor();
    await host.press("Enter");
    await page.locator(".cm-content", { hasText: "[@hale2010creeks" }).waitFor();
    const cited = await host.evaluate(({ app }) => {
      const { editor } = app.workspace.activeEditor;
      editor.setCursor(editor.offsetToPos(editor.getValue().indexOf("4.5") + 1));
      return editor.getValue();
    });
    await host.press("Delete");

    await host.dismissNotices();
    await host.runCommand("Check this manuscript");
    const finding = sidebar.locator('[data-rule="misquotation"] .litwiki-finding');
    await finding.waitFor();
    expect(await finding.locator(".litwiki-differs").allInnerTexts()).toEqual(["45", "4.5"]);
    expect(await finding.innerText()).toMatch(/In the paper, on .*p\. \d/);
    const mark = page.locator(".cm-content .litwiki-mark.mod-error");
    expect(await mark.innerText()).toBe(WORDS.replace("4.5", "45"));
    await mark.hover();
    await page.locator(".litwiki-tip", { hasText: "Not in Hale" }).waitFor();

    await finding.getByRole("button", { name: "Show in the paper" }).click();
    expect((await shownInPdf(host)).marked).toContain("4.5 centimetres");
    await finding.getByText("Line 3").click();
    await host.settle();
    expect(await host.evaluate(({ app }) => app.workspace.activeEditor.editor.getSelection())).toContain("45 centi");

    await mark.click({ button: "right" });
    await host.clickMenuItem("Use the paper's words");
    await inDialog(host, "Apply").click();
    await sidebar.getByText("Nothing to correct.").waitFor();
    expect(await host.read(DRAFT)).toBe(cited);
    expect(await mark.count()).toBe(0);

    await host.dismissNotices();
    await sidebar.getByRole("button", { name: "Write .bib" }).click();
    await host.waitForNotice("Wrote 1 cited work to Thesis/Erosion-cited.bib.");
    expect((await host.read("Thesis/Erosion-cited.bib")).match(/^@.*/gm)).toEqual(["@article{hale2010creeks,"]);
  }, 90_000);
});
