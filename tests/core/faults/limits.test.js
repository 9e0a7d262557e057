import { statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { pdfOf } from "../../support/pdf";
import { VALE, clip, stockedWiki } from "../../support/wiki";
import { builtProgram } from "./program";

const litwiki = builtProgram();

const HUGE = 3e9;
/** The cap is on the heap. Bytes that are read lie outside it, so the peak of the whole process is asked for too. */
const CAPPED = [
  "--max-old-space-size=128",
  "--import",
  'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))',
];
const MOST_KILOBYTES = 400_000;

async function capped(scratch, ...argv) {
  const { status, out, error } = await litwiki(scratch, argv, { node: CAPPED });
  expect([0, 1, 2]).toContain(status);
  expect(Number(/peak (\d+)/.exec(error)?.[1])).toBeLessThan(MOST_KILOBYTES);
  return { status, ...JSON.parse(out) };
}

/** A file of any size that takes no room on the disk. */
function sparse(scratch, path, opening, size) {
  scratch.write(path, opening);
  truncateSync(join(scratch.root, path), size);
}

const messagesOf = (items, name) => Object.fromEntries(items.map((item) => [item[name], item.message]));
const saying = (patterns) =>
  Object.fromEntries(Object.entries(patterns).map(([name, pattern]) => [name, expect.stringMatching(pattern)]));

const NESTED = `deep: ${"[".repeat(33)}${"]".repeat(33)}\n`;
const DOUBLING = `a0: &a0 [x]\n${Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]\n`).join("")}`;

const FILES = {
  "note.md": [VALE.clip, 20e6 + 1, /20 MB/],
  "long-note.md": [VALE.clip, 190e6, /20 MB/],
  "page.html": ["<!doctype html><html>", 190e6, /20 MB/],
  "source.tex": ["\\documentclass{article}\\begin{document}", 1e9, /20 MB/],
  "paper.pdf": ["%PDF-1.7\n", 128e6 + 1, /limit for a PDF is 128 MB/],
  "huge.pdf": ["%PDF-1.7\n", HUGE, /limit for a PDF is 128 MB/],
  "works.bib": ["@article{a, title={A}}\n", 200e6 + 1, /200 MB/],
  "huge.bib": ["@article{a, title={A}}\n", 1e9, /200 MB/],
};

test.each([
  ["in the inbox", "inbox", () => []],
  ["named from outside", "../papers", (names) => names.map((name) => `papers/${name}`)],
])("files past their limits %s are refused and left, and the batch goes on", async (_, folder, argumentsFor) => {
  const scratch = await stockedWiki();
  for (const [name, [opening, size]] of Object.entries(FILES)) sparse(scratch, `${folder}/${name}`, opening, size);
  scratch.write(`${folder}/good.md`, clip({ title: "Mud among reeds", author: ["Nia Reed"] }));
  const { status, results } = await capped(scratch, "ingest", ...argumentsFor([...Object.keys(FILES), "good.md"]));
  const byName = new Map(results.map((result) => [result.input.split("/").at(-1), result]));
  for (const [name, [, size, cause]] of Object.entries(FILES)) {
    expect(byName.get(name)).toMatchObject({ status: "failed", message: expect.stringMatching(cause) });
    expect(statSync(join(scratch.root, folder, name)).size).toBe(size);
  }
  expect([status, byName.get("good.md").status]).toEqual([1, "added"]);
});

test("a PDF of 3,001 pages is refused", async () => {
  const scratch = await stockedWiki();
  scratch.write("inbox/book.pdf", pdfOf(Array(3001).fill([])));
  const { results } = await capped(scratch, "ingest");
  expect(results).toMatchObject([{ status: "failed", message: expect.stringMatching(/3001 pages.*limit is 3000/) }]);
});

test("pages that are too large, nest too deeply or have too many aliases are reported and left", async () => {
  const scratch = await stockedWiki();
  sparse(scratch, "sources/large.md", "# Large\n", 5e6 + 1);
  sparse(scratch, "sources/huge.md", "# Huge\n", 1e9);
  const pages = { "sources/nested.md": NESTED, "sources/doubling.md": DOUBLING };
  for (const [path, header] of Object.entries(pages)) scratch.write(path, `---\n${header}---\nMine\n`);
  const errors = (await capped(scratch, "lint")).findings.filter(({ severity }) => severity !== "info");
  const causes = { "sources/large.md": /5 MB/, "sources/huge.md": /5 MB/, "sources/nested.md": /nest|deep|depth/i };
  expect(messagesOf(errors, "path")).toMatchObject(saying({ ...causes, "sources/doubling.md": /alias/i }));
  expect((await capped(scratch, "rekey", VALE.key, "silt")).status).toBe(0);
  expect((await capped(scratch, "query", "silt")).hits.map(({ key }) => key)).toContain("silt");
  for (const [path, header] of Object.entries(pages)) expect(scratch.read(path)).toBe(`---\n${header}---\nMine\n`);
});

test("a quotation of more than 20,000 characters is refused", async () => {
  const refusal = await capped(await stockedWiki(), "quote", VALE.key, `${"silt ".repeat(4000)}x`);
  expect(refusal).toEqual({ status: 2, error: expect.stringMatching(/at most 20000 characters/) });
});

/** A LaTeX file whose parts include each other, 40 deep. */
function nestedSource(scratch) {
  const opening = "\\documentclass{article}\\title{Mud among reeds}\\author{Nia Reed}\\begin{document}\\maketitle";
  scratch.write("../thesis/main.tex", `${opening}\n\\input{part1}\n\\end{document}\n`);
  for (let n = 1; n <= 40; n++) scratch.write(`../thesis/part${n}.tex`, `Mud settles.\n\n\\input{part${n + 1}}\n`);
}

test("a manuscript whose parts nest too deeply, or are too large, is checked as far as the limit and says so", async () => {
  const scratch = await stockedWiki();
  nestedSource(scratch);
  sparse(scratch, "../thesis/large.tex", "Mud settles.\n", 1e9);
  scratch.edit("../thesis/main.tex", (text) => text.replace("\\end", "\\input{large}\n\\end"));
  const said = JSON.stringify(await capped(scratch, "check", "thesis/main.tex"));
  expect(said).toMatch(/20 levels|20 deep/);
  expect(said).toMatch(/20 MB/);
});

test("a LaTeX paper whose parts nest too deeply is ingested as far as the limit, and says what is missing", async () => {
  const scratch = await stockedWiki();
  nestedSource(scratch);
  const { results } = await capped(scratch, "ingest", "thesis/main.tex");
  expect(results).toMatchObject([{ status: "added", message: expect.stringMatching(/part13/) }]);
});

test("notes and sources that would expand without end are read as far as they can be", async () => {
  const scratch = await stockedWiki();
  for (const [name, header] of Object.entries({ nested: NESTED, doubling: DOUBLING }))
    scratch.write(`inbox/${name}.md`, clip({ title: `Mud that is ${name}` }).replace("---\n", `---\n${header}`));
  const macros = "\\def\\again{\\again\\again}\\title{Mud without end}\\author{Nia Reed}";
  scratch.write("inbox/macros.tex", `\\documentclass{article}${macros}\\begin{document}Mud. \\again\\end{document}`);
  const { results } = await capped(scratch, "ingest");
  expect(messagesOf(results, "input")).toEqual(
    saying({
      "inbox/nested.md": /read line by line/,
      "inbox/doubling.md": /read line by line/,
      "inbox/macros.tex": /\\again does not end/,
    }),
  );
});
