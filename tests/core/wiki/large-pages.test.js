import { dissolveMarkers, refreshBlock } from "../../../src/core/markdown/block-edits";
import { inertLine } from "../../../src/core/markdown/inert";
import { safeName } from "../../../src/core/markdown/names";
import { idCode } from "../../../src/core/wiki/cited/codes";
import { unpackReferences } from "../../../src/core/wiki/cited/fingerprint";
import { summarise } from "../../../src/core/wiki/page";

// At these sizes, work that grows with the square of the input would take minutes.

const line = (unit) => unit.repeat(2_000_000 / unit.length);
const many = (make) => Array.from({ length: 50_000 }, (_, index) => make(index)).join("");

test.each([">", "<!--", "[CONTRADICTS "])("a 2 MB line of %j is read", (unit) => {
  expect(summarise("a.md", `## Abstract\n\na${line(unit)}z\n\n[[end]]`).links.at(-1).target).toBe("end");
});

test.each([" ", '\\"'])("a 2 MB line of %j among the properties is read", (unit) => {
  expect(summarise("a.md", `---\ncitekey: vale\na${line(unit)}z\n---\n`).properties.citekey).toBe("vale");
});

test("a 2 MB reference is searched for identifiers", () => {
  const { cited } = summarise("a.md", `> [!references]\n> ${line("arxiv")} arXiv:2104.01230`);
  expect(unpackReferences(cited)[0].ids).toEqual([idCode("arxiv:2104.01230")]);
});

test("50,000 links on one line are all found", () => {
  expect(
    summarise(
      "a.md",
      many((index) => `[[p${index}]] `),
    ).links,
  ).toHaveLength(50_000);
});

test("50,000 markers on one line are one problem, and can be dissolved", () => {
  const page = `Mine ${many(() => "<!-- AUTO:BEGIN -->")}`;
  expect(refreshBlock(page, { name: "", rows: [], isGenerated: () => false })).toBe(page);
  expect(dissolveMarkers(page, "")).toBe("Mine ");
});

test("50,000 markers of different names are each reported", () => {
  expect(
    summarise(
      "a.md",
      many((index) => `<!-- AUTO:END b${index} -->\n`),
    ).blockProblems,
  ).toHaveLength(50_000);
});

test("a 2 MB title gives a short name and an inert line", () => {
  expect(safeName(`a${line("-")}z`).length).toBeLessThan(81);
  expect(inertLine(`a${line("_")}z`)).toHaveLength(2_000_002);
});
