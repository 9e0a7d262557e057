import { MOOR, PDF, VALE, addPapers } from "../../core/evidence/extracts/papers";
import { describeInHost, filesFrom, launch } from "../../host/index.js";
import { paperPdf } from "../../support/pdf";
import { newWiki } from "../../support/wiki";
import { selectInPdf, shownInPdf } from "../pdf-viewer";
import { field, inDialog } from "../vault";

const [PAGE, COPY] = [`Lit/sources/${VALE}.md`, `Lit/raw/${VALE}.pdf`];
const EXTRACT = "Extract the selection";

describeInHost("extracts", () => {
  let host;
  const inNotice = async (text, name) => (await host.waitForNotice(text)).getByRole("button", { name }).click();
  beforeAll(async () => {
    const wiki = await newWiki();
    await addPapers(wiki);
    wiki.write("sources/survey.md", '---\ncitekey: survey\ntitle: Survey\nfile: "[[../../Reports/Birds]]"\n---\n');
    const files = Object.entries(filesFrom(wiki.root, "Lit")).filter(([path]) => !path.includes("/."));
    const stray = paperPdf({ title: "Sand waves in a firth", authors: "Una Reed", doi: "10.5555/sand.1" });
    host = await launch({
      files: {
        ...Object.fromEntries(files),
        "Reports/Birds.md": "We counted herons daily.\n",
        "Draft.md": "",
        "Mine.pdf": PDF,
        "New.pdf": stray,
      },
    });
  });
  beforeEach(() => host.dismissNotices());

  test("go from a selection in a PDF to the page, back to the words, and into a draft", async () => {
    await host.openFile(COPY);
    await selectInPdf(host, "onar was not reliable in the upper reach, where the trans- port of mud was strongest.");
    await host.runCommand(EXTRACT);
    await inNotice(`Extracted as ${VALE}#^e1 (§3.2, p. 102)`, "Restate…");
    await field(host, "Caveat").fill("One boat.");
    await inDialog(host, "Save").click();
    await host.waitForNotice("Edited");
    const words = "sonar was not reliable in the upper reach, where the transport of mud was strongest";
    expect(await host.read(PAGE)).toContain(`> ${words}.\n>\n> **Caveat:** One boat.\n> **Checked:**`);
    expect(await host.activeFile()).toBe(COPY);

    await host.dismissNotices();
    await host.openFile(PAGE, { mode: "preview" });
    await host.page.getByRole("link", { name: "p. 102" }).click();
    expect((await shownInPdf(host)).marked).toBe(`${words.replace("transport", "trans- port")}.`);

    await host.openFile("Draft.md", { mode: "source" });
    await host.runCommand("Cite this extract");
    await host.page.keyboard.insertText("vale sonar");
    await host.page.locator(".suggestion-item", { hasText: "sonar" }).click();
    await host.waitForNotice("Caveat: One boat.");
    expect(await host.evaluate(({ app }) => app.workspace.activeEditor.editor.getValue())).toBe(
      `“${words}” [@${VALE}, p. 102]`,
    );
  });

  test("leave out the page number and running head of a selection that turns the page, in a twin of the kept PDF", async () => {
    await host.openFile("Mine.pdf");
    await selectInPdf(host, "catch of the year came 102 Estuarine Studies after a storm");
    await host.runCommand(EXTRACT);
    await host.waitForNotice("pp. 102–103");
    expect(await host.read(PAGE)).toContain("\n> catch of the year came after a storm\n");
  });

  test("offer to ingest a PDF that is not in the wiki, and then extract", async () => {
    await host.openFile("New.pdf");
    await selectInPdf(host, "Flux fell by 1.5% per kilometre.");
    await host.runCommand(EXTRACT);
    await inNotice("New.pdf is not in the wiki yet", "Ingest and extract");
    await host.waitForNotice("Extracted as reed2021sand#^e1");
  });

  test("come from a clip that is being read, and lead back to its line", async () => {
    const clip = `Lit/raw/${MOOR}/${MOOR}.clip.md`;
    await host.openFile(clip, { mode: "preview" });
    await host.page.getByText("The marsh was mapped").click({ clickCount: 3, position: { x: 5, y: 8 } });
    await host.runCommand(EXTRACT);
    await inNotice(`${MOOR}#^e1 (§2)`, "Copy link");
    await host.waitForNotice("Copied");
    expect(await host.clipboard()).toBe(`[[${MOOR}#^e1]]`);
    await host.dismissNotices();
    await host.fileMenu(`Lit/sources/${MOOR}.md`, "Show an extract in the paper…");
    await host.page.locator(".suggestion-item").click();
    await host.page.locator(".markdown-source-view:visible").waitFor();
    const lineAtCursor = ({ app: { workspace } }) =>
      workspace.activeEditor.editor.getLine(workspace.activeEditor.editor.getCursor().line);
    expect(await host.evaluate(lineAtCursor)).toContain("The marsh was mapped");
  });

  test("come in whole words from an internal document outside the wiki, whose menu knows it", async () => {
    await host.openFile("Reports/Birds.md", { mode: "source" });
    await host.evaluate(({ app }) =>
      app.workspace.activeEditor.editor.setSelection({ line: 0, ch: 5 }, { line: 0, ch: 14 }),
    );
    await host.runCommand(EXTRACT);
    await host.waitForNotice("Extracted as survey#^e1");
    expect(await host.read("Lit/sources/survey.md")).toContain("> counted herons\n");
    const offered = await host.fileMenu("Reports/Birds.md");
    expect(offered.filter((name) => /^(Find in|Ingest|Register)/.test(name))).toEqual(["Find in this paper…"]);
  });

  test("are checked while they are typed, and corrected with one click", async () => {
    await host.openFile(PAGE, { mode: "source" });
    await host.runCommand(EXTRACT);
    await host.page.getByLabel("Quotation").fill("Silt settled fully within the hour at every station.");
    await host.page.locator(".litwiki-verdict .suggestion-highlight", { hasText: "fully" }).waitFor();
    await host.page.getByLabel("Quotation").fill("Silt settled within the day at every station.");
    await host.page.locator(".litwiki-verdict .suggestion-highlight", { hasText: "hour" }).waitFor();
    await inDialog(host, "Add extract").click();
    await host.page.getByText("The paper does not read so.").waitFor();
    await inDialog(host, "Use the paper's words").click();
    await host.page.getByText("Found.", { exact: true }).waitFor();
    await inDialog(host, "Add extract").click();
    await inNotice("Silt settled within the hour", "Undo");
    await host.waitForNotice("Undone");
    expect(await host.read(PAGE)).not.toContain("Silt settled");
  });
});
