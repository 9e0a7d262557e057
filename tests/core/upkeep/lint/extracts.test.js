import { checkWiki } from "../../../../src/core/upkeep/lint/check";
import { missingLocators } from "../../../../src/core/evidence/extracts/numbered";
import { TRUE_WORDS, plantPdfExtract } from "../../../../src/core/upkeep/lint/rules/extracts/sample";
import { ESSAY, VALE } from "../../../../src/core/upkeep/lint/sample";
import { simplePdf } from "../../../../src/core/formats/pdf/write";
import { setRecord } from "../../../../src/core/wiki/record";
import { newWiki } from "../../../support/wiki";
import { Sample } from "./sample";

const callout = (words, id = "e1", title = "Abstract") => `> [!quote] ${title}\n> ${words}\n${id ? `\n^${id}\n` : ""}`;
const add = (wiki, path, ...extracts) =>
  wiki.edit(path, (text) => text.replace("## Extracts\n", (heading) => [heading, ...extracts].join("\n")));

async function sampleWith(...extracts) {
  const wiki = await Sample.make();
  add(wiki, VALE, ...extracts);
  return wiki;
}

async function sampleWithPdf(page = 2) {
  const wiki = await Sample.make();
  await wiki.plant({ plant: (draft) => plantPdfExtract(draft, "Table 1", page) });
  return wiki;
}

test("a misquotation is marked, set beside the paper and corrected", async () => {
  const wrong = TRUE_WORDS.replace("fell", "rose");
  const wiki = await sampleWith(callout(wrong));
  const [{ range, comparison, evidence, fixes, severity }] = await wiki.findings("misquoted-extract");
  expect([severity, wiki.read(VALE).slice(range.from, range.to)]).toEqual(["error", wrong]);
  expect(comparison.paper.marks.map(({ from, to }) => comparison.paper.text.slice(from, to))).toEqual(["fell"]);
  expect(evidence.path).toMatch(/clip\.md$/);
  expect(fixes.every(({ needsChoice }) => needsChoice)).toBe(true);
  await wiki.fix("misquoted-extract");
  expect(wiki.read(VALE)).toContain("> We found that flux fell by 1.5% per kilometre");
});

test("marking another edition keeps an id that is written inside the callout", async () => {
  const wiki = await sampleWith(callout(`${TRUE_WORDS.replace("1.5", "2")} ^e7`, null));
  await wiki.fix("misquoted-extract", 1);
  expect((await wiki.load()).sourceAt(VALE).page.extracts).toEqual(["e7"]);
  expect(await wiki.codes()).toEqual([]);
});

test("the coverage counts what could not be checked, by reason", async () => {
  const wiki = await sampleWith(
    callout(TRUE_WORDS),
    callout("Herons were counted weekly from a hide", "e2"),
    callout("Other words\n>\n> **Unanchored:** From the talk.", "e3"),
    callout("**Restated:** Flux falls seawards.", "e4"),
  );
  wiki.replace(VALE, "## Notes\n", `## Notes\n\n${callout("Something that my supervisor said", null)}`);
  expect(await wiki.codes()).toEqual([]);
  expect(await wiki.coverage()).toContain(
    "Of 4 extracts: 1 borne out by a kept copy; 1 unverifiable because the extract says that it is unanchored (From the talk); " +
      "1 unverifiable because the kept copy holds only part of the paper; 1 with no quotation to check. " +
      "Not taken for extracts: 1 quote callout outside the Extracts section.",
  );
});

test("an imported highlight may have a viewer's spelling, but not other words", async () => {
  const wiki = await sampleWithPdf();
  wiki.edit(VALE, (text) => setRecord(text, { imports: [{ from: "zotero", id: "A", base: "highlights=abc123" }] }));
  add(
    wiki,
    VALE,
    callout("followed ﬁne silt along an estu- ary", "e2", ""),
    callout("raps nearest to the mouth caught the lea", "e3", ""),
  );
  expect(await wiki.findings("misquoted-extract")).toEqual([]);
  add(wiki, VALE, callout("what ever the sea son and the wea - ther", "e5", ""));
  expect(await wiki.coverage()).toContain("1 unverifiable because the imported highlight");
  add(wiki, VALE, callout("The traps nearest to the mouth caught the most", "e4", ""));
  expect(await wiki.findings("misquoted-extract")).toHaveLength(1);
});

test("a warm check reads no text, and a changed copy is checked again", async () => {
  const wiki = await sampleWithPdf();
  await wiki.check();
  const [get, read] = [jest.spyOn(wiki.host.cache, "get"), jest.spyOn(wiki.host.files, "read")];
  expect(await wiki.codes()).toEqual([]);
  expect(get.mock.calls.filter(([key]) => key.startsWith("reading-"))).toEqual([]);
  expect(read.mock.calls.filter(([path]) => path === VALE || path.endsWith(".pdf"))).toEqual([]);
  const other =
    "Most of the silt settled within a day of slack water, and the rest was carried out to sea by the ebb tide.";
  wiki.write("raw/vale2021tidal.pdf", simplePdf([["Table 1 is here."], [other]]));
  expect(await wiki.codes()).toContain("misquoted-extract");
});

test("a check that nobody asked for opens no PDF, and a later one does", async () => {
  const wiki = await sampleWithPdf(1);
  wiki.environment.LITWIKI_CACHE += "-empty";
  wiki.restart();
  const pdf = jest.spyOn(wiki.host, "pdf");
  const { coverage } = await checkWiki(await wiki.open.scratch(), { opensPdfs: false });
  expect(coverage.join()).toContain("1 unverifiable because the kept PDF has not been read");
  expect(pdf).not.toHaveBeenCalled();
  await wiki.fix("extract-page");
  expect(wiki.read(VALE)).toContain("Table 1, [[../raw/vale2021tidal.pdf#page=2|PDF p. 2]]");
});

test("a library's worth of unread PDFs is counted and left unopened", async () => {
  const wiki = await newWiki();
  for (let index = 0; index < 51; index++) {
    const page = `---\ncitekey: k${index}\ncopies: ["[[../raw/k${index}.pdf]]"]\n---\n## Extracts\n\n${callout("Silt")}`;
    wiki.write(`sources/k${index}.md`, setRecord(page, { copies: [{ file: `k${index}.pdf`, sha256: `ab${index}` }] }));
    wiki.write(`raw/k${index}.pdf`, simplePdf([["Silt"]]));
  }
  const pdf = jest.spyOn(wiki.host, "pdf");
  expect((await checkWiki(await wiki.open.scratch())).coverage.join()).toContain(
    "51 unverifiable because the kept PDF",
  );
  expect(pdf).not.toHaveBeenCalled();
});

test("a numbered locator is found as papers print it, and not inside a longer number", () => {
  const lines = [
    "3.2 Settling",
    "IV. RESULTS",
    "THEOREM 31. All silt settles.",
    "w = gd (4)",
    "TABLE II: Traps",
    "See Fig. 5b.",
  ];
  const text = [{ page: 1, label: null, paragraphs: lines.map((words) => ({ role: "body", text: words })) }];
  expect(missingLocators("§3.2, §3, Section 4, Thm 31, Eq. (4), Table 2, Figure 5b, p. 104", [text])).toEqual([]);
  expect(missingLocators("§3.3, Theorem 3, Eq. 5, Table 1", [text])).toEqual(["§3.3", "Theorem 3", "Eq. 5", "Table 1"]);
});

test("numbers are not looked for in a LaTeX source", async () => {
  const wiki = await newWiki();
  const body = "Fine silt moves with the tide, and settles when the water is slack. ".repeat(150);
  const front = "\\documentclass{article}\\title{Silt}\\author{Ida Vale}\\begin{document}\\maketitle";
  wiki.write(
    "inbox/silt.tex",
    `${front}\n\\section{Introduction}\n${body}\n\\section{Results}\n${body}\n\\end{document}\n`,
  );
  const [{ path }] = await wiki.ingest();
  add(wiki, path, callout("settles when the water is slack", "e1", "Theorem 9"));
  const { findings, coverage } = await checkWiki(await wiki.open.scratch());
  expect(findings.filter(({ code }) => code.includes("extract"))).toEqual([]);
  expect(coverage).toContain("Of 1 extract: 1 borne out by a kept copy.");
});

test("several faults of one page are fixed together, each with an id of its own", async () => {
  const wiki = await sampleWith(
    callout(TRUE_WORDS),
    callout(TRUE_WORDS),
    callout(TRUE_WORDS, null),
    callout(TRUE_WORDS, null),
  );
  await wiki.fix("extract-form");
  expect((await wiki.load()).sourceAt(VALE).page.extracts.toSorted()).toEqual(["e1", "e2", "e3", "e4"]);
});

test("a date in the future is reported, and a work known through another may be unread", async () => {
  const wiki = await sampleWith(callout(`${TRUE_WORDS}\n>\n> **Checked:** 2999-01-01`));
  wiki.replace(VALE, "year:", 'read: unread\nvia: "[[moor2019flux]]"\nyear:');
  expect((await wiki.findings("extract-form")).map(({ message }) => message)).toEqual([
    expect.stringContaining("future"),
  ]);
  expect(await wiki.findings("extract-of-unread")).toEqual([]);
});

test("a link may name any block of the page, and one in code is no link", async () => {
  const wiki = await sampleWith(callout(TRUE_WORDS));
  wiki.replace(VALE, "## Notes\n", "## Notes\n\nAs [[#^e9]] says. ^mine\n");
  wiki.append(ESSAY, "![[vale2021tidal#^e1]] [[vale2021tidal#^mine]] `[[vale2021tidal#^e5]]`");
  expect((await wiki.findings("dead-extract-link")).map(({ path, message }) => [path, message])).toEqual([
    [VALE, "vale2021tidal has no extract ^e9. It has ^e1."],
  ]);
});
