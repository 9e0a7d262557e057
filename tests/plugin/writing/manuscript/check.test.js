import { describeInHost } from "../../../host/index.js";
import { paperPdf } from "../../../support/pdf";
import { ingest } from "../../../../src/core/intake/ingest/ingest";
import { setProperties } from "../../../../src/core/markdown/properties";
import { inDialog, launchWithWiki } from "../../vault";

const COMMAND = "Check this manuscript";
const CHAPTER = "Thesis/Chapter 2.md";
const MISQUOTING = [
  "# Tides",
  "",
  "They report that “Sediment flux fell by 15% per kilometre” [@vale2021tidal].",
  "",
  "Others disagree [@nobody2020].",
  "",
].join("\n");
const LATEX = {
  "Paper/main.tex": "\\documentclass{article}\n\\begin{document}\n\\input{results}\n\\end{document}\n",
  "Paper/results.tex": "\\section{Results}\nSilt moves landward \\cite{nobody2020}.\n",
};

const findingOf = (host, text) => host.page.locator(".litwiki-finding", { hasText: text });
const markOf = (host, text) => host.page.locator(".cm-content .litwiki-mark.mod-error", { hasText: text });
const button = (host, name) => host.page.locator(".litwiki-sidebar").getByRole("button", { name, exact: true });

async function checkedChapter(text, options) {
  const host = await launchWithWiki({ files: { [CHAPTER]: text }, codeMirror: true, ...options });
  await host.openFile(CHAPTER);
  await host.runCommand(COMMAND);
  await findingOf(host, "15%").first().waitFor();
  return host;
}

async function typeAt(host, line, ch, text) {
  await host.evaluate(
    ({ app }, at) => {
      const { editor } = app.workspace.getLeavesOfType("markdown")[0].view;
      editor.setCursor(at);
      editor.focus();
    },
    { line, ch },
  );
  await host.page.keyboard.type(text);
}

describeInHost("Check this manuscript", () => {
  test("marks the right words in a file with a byte order mark and CRLF, and keeps up with unsaved typing", async () => {
    const host = await checkedChapter(`\ufeff${MISQUOTING.replaceAll("\n", "\r\n")}`);
    expect(await markOf(host, "15%").innerText()).toBe("Sediment flux fell by 15% per kilometre");
    expect(await host.writes()).toEqual([]);

    await typeAt(host, 2, 0, "Notably: ");
    expect(await markOf(host, "15%").innerText()).toBe("Sediment flux fell by 15% per kilometre");
    await findingOf(host, "nobody2020").locator(".litwiki-place").click();
    await host.settle();
    expect(await host.evaluate(({ app }) => app.workspace.activeEditor.editor.getSelection())).toMatch(
      /^@?nobody2020$/,
    );

    await typeAt(host, 2, "Notably: They report that “Sediment flux fell by 1".length, ".");
    expect(await markOf(host, "Sediment").count()).toBe(0);
    expect(await markOf(host, "nobody2020").count()).toBe(1);
    await host.page.locator('[data-rule="misquotation"]').waitFor({ state: "detached" });
  });

  test("keeps the marks true while the sidebar is closed, and takes them away with the plugin", async () => {
    const host = await checkedChapter(MISQUOTING, { width: 390 });
    expect(await host.page.locator(".litwiki-list").evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
    await findingOf(host, "nobody2020").locator(".litwiki-place").click();
    await host.writeExternally(CHAPTER, `${MISQUOTING}\nAnd more [@someone1999].\n`);
    await markOf(host, "someone1999").waitFor();
    await host.disablePlugin();
    expect(await host.page.locator(".litwiki-mark").count()).toBe(0);
  });

  test("offers the .tex files, shows their lines, follows an included file, and binds the manuscript", async () => {
    const host = await launchWithWiki({ files: LATEX });
    await host.runCommand(COMMAND);
    await host.page.locator(".suggestion-item", { hasText: "Paper/main.tex" }).click();
    const finding = findingOf(host, "nobody2020");
    expect(await finding.locator(".litwiki-line").innerText()).toBe("Silt moves landward \\cite{nobody2020}.");
    await finding.getByRole("button", { name: "Copy path and line" }).click();
    await host.waitForNotice("Copied");
    expect(await host.clipboard()).toBe("Paper/results.tex:2");
    await finding.getByText("results.tex, line 2").click();
    await host.settle();
    expect(host.requests()).toEqual([{ via: "open", method: "GET", url: "file:///Paper/results.tex" }]);

    await host.dismissNotices();
    await button(host, "Keep checking with the wiki").click();
    await host.page.getByText("Checked with the wiki", { exact: true }).waitFor();
    expect(await host.read("Lit/wiki.md")).toContain("../Paper/main.tex");
    await host.dismissNotices();
    await button(host, "Whole wiki").click();
    await host.page.getByPlaceholder("Filter findings…").waitFor();
    await finding.waitFor();
    await host.writeExternally("Paper/results.tex", "Silt moves landward \\cite{someone1999}.\n");
    await findingOf(host, "someone1999").waitFor();
  });

  test("opens no PDF and writes nothing when it is restored with a bound manuscript", async () => {
    const words = "Most of the fine silt settled within an hour of slack water";
    const prepare = async (wiki) => {
      const paper = { title: "Creeks of the upper marsh", authors: "Una Hale", year: 2010, doi: "10.5555/creek.1" };
      wiki.write("inbox/creeks.pdf", paperPdf({ ...paper, pages: [["# Results", `${words}.`]] }));
      await wiki.run(ingest([]));
      wiki.edit("wiki.md", (text) => setProperties(text, { manuscripts: [`../${CHAPTER}`] }));
    };
    const host = await launchWithWiki({ prepare, files: { [CHAPTER]: "Silt moves [@nobody2020].\n" } });
    await host.runCommand("Check the wiki");
    await findingOf(host, "nobody2020").waitFor();
    await host.restart();
    await host.evaluate(({ app }) => app.workspace.revealLeaf(app.workspace.getLeavesOfType("literature-wiki")[0]));
    await findingOf(host, "nobody2020").waitFor();
    await host.writeExternally(CHAPTER, `They write that “${words}” [@hale2010creeks].\n`);
    await host.page.getByText("Quotations: 1 ").waitFor({ state: "attached" });
    await host.page.getByText(`in 1 file: ${CHAPTER}.`).waitFor({ state: "attached" });
    expect(await host.page.locator(".litwiki-sidebar").textContent()).toContain("PDF has not been read on this device");
    expect(await host.writes()).toEqual([]);
  });

  test("follows a renamed folder, and keeps the way back when the manuscript is gone", async () => {
    const host = await launchWithWiki({ files: { [CHAPTER]: MISQUOTING } });
    await host.fileMenu(CHAPTER, COMMAND);
    await findingOf(host, "nobody2020").waitFor();
    await host.evaluate(({ app }) => app.vault.rename(app.vault.getFolderByPath("Thesis"), "Book"));
    await host.writeExternally("Book/Chapter 2.md", "See [@someone1999].\n");
    await findingOf(host, "someone1999").waitFor();
    await host.deleteExternally("Book/Chapter 2.md");
    await host.page.getByText("Book/Chapter 2.md is not there.").waitFor();
    await button(host, "Whole wiki").click();
    await host.page.getByPlaceholder("Filter findings…").waitFor();
  });

  test("compares a misquoted extract in the check of the whole wiki, and drops the mark of what is dismissed", async () => {
    const page = "sources/vale2021tidal.md";
    const extract = "## Extracts\n\n> [!quote] Abstract\n> Sediment flux fell by 15% per kilometre.\n\n^e1\n\n";
    const prepare = (wiki) => wiki.edit(page, (text) => text.replace(/(## Extracts\s+)?(?=<!-- AUTO:BEGIN)/, extract));
    const host = await launchWithWiki({ prepare, codeMirror: true });
    await host.runCommand("Check the wiki");
    const finding = findingOf(host, "15%");
    await finding.locator(".litwiki-place").click();
    expect(await finding.locator(".litwiki-differs").allInnerTexts()).toEqual(["15%", "1.5%"]);
    await markOf(host, "15%").click({ button: "right" });
    const titles = await host.page.locator(".menu-item-title").allTextContents();
    expect(titles).toEqual([...new Set(titles)]);
    await host.clickMenuItem("Dismiss this finding");
    await markOf(host, "15%").waitFor({ state: "detached" });
  });

  test("has its settings in the settings tab", async () => {
    const host = await launchWithWiki({ files: LATEX });
    await host.openSettingsPage("Manuscripts");
    const choose = async (name, path) => {
      await host.dismissNotices();
      await host.page.getByLabel(name).click();
      await host.page.keyboard.type(path);
      await host.press("Enter");
      await host.setting(path).waitFor();
    };
    await choose("Add a manuscript", "Paper/main.tex");
    await choose("Add a folder", "Paper");
    await host.page.getByLabel("Add a claim shape").click();
    await host.page.keyboard.type("shows (that");
    await host.press("Enter");
    expect(await host.page.locator(".litwiki-dialog").getByRole("alert").innerText()).toContain("regular expression");
    await host.page.keyboard.type(")");
    await inDialog(host, "Add").click();
    await host.setting("shows (that)").waitFor();
    await host.setting("Cite prefix").getByRole("textbox").fill("ref:");
    await host.press("Enter");
    await host.page.getByText("as in ref:vale2021tidal").waitFor();
    expect(await host.read("Lit/wiki.md")).toMatch(/manuscripts:.*\.\.\/Paper\/main\.tex/);
    expect(await host.read("Lit/wiki.md")).toMatch(/internal_folders:.*\.\.\/Paper/);

    await host.dismissNotices();
    await host.page.getByRole("button", { name: "Remove Paper/main.tex" }).click();
    await host.setting("Paper/main.tex").waitFor({ state: "detached" });
  });
});
