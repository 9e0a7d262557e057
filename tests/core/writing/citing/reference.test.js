import { workFromProperties } from "../../../../src/core/wiki/sources/properties";
import { referenceOf } from "../../../../src/core/writing/citing/reference";

const BASE = { title: "Fine silt", authors: ["Vale, Ida"], year: "2021" };
const reference = (properties, bibtex = {}) => {
  return referenceOf({ key: "k", work: workFromProperties({ ...BASE, ...properties }), record: { bibtex } });
};

test.each([
  [["Vale, Ida Jane", "ter Moor, Björn"], "Vale, I. J., & ter Moor, B."],
  [["Roy, Jean-Paul", "Ng, J.-K.", "Hale, TJ"], "Roy, J.-P., Ng, J.-K., & Hale, T. J."],
  [["Reed, Émile, Jr."], "Reed, É., Jr."],
  [["Moor, Björn ter"], "Moor, B. ter."],
  [["{Silt, Tide and Sand Trust}"], "Silt, Tide and Sand Trust."],
  [["Vale, Ida", "et al."], "Vale, I., et al."],
  [["林, 海"], "林海."],
])("the authors %j are written as %s", (authors, written) => {
  expect(reference({ authors })).toBe(`${written} (2021). Fine silt.`);
});

test("past twenty authors, the first nineteen and the last are named", () => {
  const authors = Array.from({ length: 25 }, (_, index) => `Vale${index + 1}, Ida`);
  expect(reference({ authors })).toContain("Vale19, I., . . . Vale25, I. (2021)");
});

const BOOK = { venue: "Muddy shores", publisher: "Ebb Press" };
const WORKS = [
  [
    "an article",
    { venue: "Estuaries", volume: "4", issue: "2", pages: "101--118", doi: "10.5555/silt.4" },
    "Fine silt. Estuaries, 4(2), 101–118. https://doi.org/10.5555/silt.4",
  ],
  [
    "a title with symbols",
    { title: "A $k-\\varepsilon$ model of $x^2$ for $5 or $6" },
    "A k-ε model of $x^2$ for $5 or $6.",
  ],
  ["a title that asks", { title: "Is silt fine?", venue: "J. Silt Res." }, "Is silt fine? J. Silt Res."],
  [
    "a chapter",
    { ...BOOK, entry_type: "incollection", editors: ["ter Moor, Björn", "Reed, Nia"], pages: "3-9" },
    "Fine silt. In B. ter Moor & N. Reed (Eds.), Muddy shores (pp. 3–9). Ebb Press.",
  ],
  ["a conference paper", { entry_type: "inproceedings", venue: "Silt Days" }, "Fine silt. In Silt Days."],
  ["a book", { ...BOOK, entry_type: "book" }, "Fine silt (2nd ed.). Ebb Press.", { edition: "2" }],
  [
    "a thesis",
    { entry_type: "phdthesis" },
    "Fine silt [Doctoral dissertation, Ebb Collège].",
    { school: "{Ebb} Coll{\\`e}ge" },
  ],
  ["a report", { entry_type: "techreport", issue: "7", venue: "Tide Office" }, "Fine silt (No. 7). Tide Office."],
  [
    "a preprint",
    { arxiv: "2104.01230" },
    "Fine silt (arXiv:2104.01230) [Preprint]. arXiv. https://arxiv.org/abs/2104.01230",
  ],
  ["a preprint elsewhere", { venue: "bioRxiv" }, "Fine silt [Preprint]. bioRxiv."],
  [
    "a data set",
    { entry_type: "dataset", url: "https://example.org/d" },
    "Fine silt [Data set]. https://example.org/d",
  ],
];
for (const [kind, properties, rest, bibtex] of WORKS) {
  test(`the reference of ${kind} has its parts in order`, () => {
    expect(reference(properties, bibtex)).toBe(`Vale, I. (2021). ${rest}`);
  });
}

test("editors stand in for authors, then the title does, and what is missing is said", () => {
  expect(reference({ ...BOOK, entry_type: "book", authors: [], editors: ["Reed, Nia"] })).toBe(
    "Reed, N. (Ed.). (2021). Fine silt. Ebb Press.",
  );
  expect(reference({ authors: [], year: null, venue: "Estuaries" })).toBe("Fine silt. (n.d.). Estuaries.");
  expect(reference({ title: null })).toBe("Vale, I. (2021). [Untitled work k].");
});

test.each([
  ["No Pagination Specified-No Pagination Specified", ""],
  ["n.p.--undefined", ""],
  ["-", ""],
  ["1–n/a", ", 1"],
  ["xii - XIV", ", xii–XIV"],
  ["S12--e14", ", S12–e14"],
])("the pages %j are written as %j", (pages, written) => {
  expect(reference({ venue: "Estuaries", pages })).toBe(`Vale, I. (2021). Fine silt. Estuaries${written}.`);
});
