import { readPdfReferences } from "../../../../../src/core/formats/pdf/references";
import { ENTRIES, WORKS, block, hanging, heading, layoutOf, numbered } from "./layouts";

const read = (...blocks) => readPdfReferences(layoutOf([heading(), ...blocks]));

const STYLES = {
  "[1]": numbered(),
  "1.": numbered((n) => `${n}.`),
  "(1)": numbered((n) => `(${n})`),
  "1)": numbered((n) => `${n})`),
  "bare numbers": numbered(String),
  "raised numbers": numbered((n) => `^${n}`),
  "[Val21]": numbered((n) => `[Val2${n}]`),
  "a hanging indent": hanging(),
  "a first-line indent": WORKS.flatMap(([first, second]) => [`   ${first}`, second]),
  spacing: WORKS.flatMap((lines) => [...lines, ""]),
  "short last lines": WORKS.flat(),
};

test.each(Object.entries(STYLES))("entries are told apart by %s, wherever the column breaks", (_, lines) => {
  expect(read(block(lines))).toEqual(ENTRIES);
  for (let at = 2; at < lines.length - 1; at++)
    expect([at, read(block(lines.slice(0, at)), block(lines.slice(at), { x: 330, y: 40 }))]).toEqual([at, ENTRIES]);
});

test("a place and a publisher do not open an entry", () => {
  const book = [
    "Vale, I. 2021. Tidal transport of fine silt in all estuaries.",
    "Leeds, England: Harbour Press. Second printing.",
  ];
  expect(read(block([...book, ...WORKS.flat()]))).toEqual([book.join(" "), ...ENTRIES]);
});

test("numbers may stand in a column of their own", () => {
  const numbers = WORKS.map((_, at) => block([`${at + 1}.`], { y: 80 + at * 21.6 }));
  expect(read(...numbers, block(WORKS.flat(), { x: 70 }))).toEqual(ENTRIES);
});

test("a volume or page at the start of a line is not taken for the next number", () => {
  const lines = [
    "1. Vale, I. (2021). Silt. Mud, volume",
    "    2. Harbour Press.",
    "2. Reed, T. (2004). Sand. Mud 3, 4.",
  ];
  expect(read(block(lines))).toEqual([
    "Vale, I. (2021). Silt. Mud, volume 2. Harbour Press.",
    "Reed, T. (2004). Sand. Mud 3, 4.",
  ]);
});

test("a number that is missing or misread does not end the list", () => {
  expect(read(block(numbered((n) => `${["l", 2, 3, 5, 6][n - 1]}.`)))).toEqual(ENTRIES);
});

test("a list may be set as one paragraph", () => {
  const lines = ["[1] I. Vale, Mud 1, 2 (2001). [2] T. Reed,", "Mud 3, 4 (2002). [3] B. Moor, Mud 5, 6 (2003)."];
  expect(read(block(lines))).toEqual([
    "I. Vale, Mud 1, 2 (2001).",
    "T. Reed, Mud 3, 4 (2002).",
    "B. Moor, Mud 5, 6 (2003).",
  ]);
});

test("a manuscript's line numbers are dropped", () => {
  const works = [...WORKS, ...WORKS.map(([first, second]) => [first, `New ${second}`])];
  const lines = works.flat().map((line, at) => `${at + 301} ${line}`);
  expect(read(block(lines))).toEqual(works.map((each) => each.join(" ")));
});

test.each([
  ["Vale, I. (2001). Silt. Mud 1, 2.", "——— (2002). Sand. Mud 3, 4.", "Vale, I. (2002). Sand. Mud 3, 4."],
  ["Vale, Ida. Silt. Leeds, 2001.", "---. Sand. Leeds, 2002.", "Vale, Ida. Sand. Leeds, 2002."],
  [
    "[1] I. Vale and T. Reed, On silt, Mud 1 (2001).",
    "[2] , On sand, Mud 3 (2002).",
    "I. Vale and T. Reed, On sand, Mud 3 (2002).",
  ],
])("a rule after %s stands for its authors", (first, second, expected) => {
  expect(read(block([first, second]))[1]).toBe(expected);
});

test.each([
  ["doi:10.5555/j.silt.", "2021.04.002", "doi:10.5555/j.silt.2021.04.002"],
  ["doi:10.", "5555/silt.4", "doi:10.5555/silt.4"],
  ["https://doi.", "org/10.5555/silt.4.", "https://doi.org/10.5555/silt.4."],
  ["https://example.org/fine-", "silt/map", "https://example.org/fine-silt/map"],
  ["https:// doi. org/ 10. 5555/", "s002- 015-7 (2021).", "https://doi.org/10.5555/s002-015-7 (2021)."],
  ["The law of", "Copyright at sea.", "The law of Copyright at sea."],
  ["Mud 3.", "https://doi.org/10.5555/s4159 8-020-7", "Mud 3. https://doi.org/10.5555/s41598-020-7"],
  ["doi:10.5555/silt.4", "PMID: 123", "doi:10.5555/silt.4 PMID: 123"],
  ["https://example.org/silt.", "Accessed 3 May.", "https://example.org/silt. Accessed 3 May."],
  ["Mud 3, 101–", "118. [CrossRef] [PubMed]", "Mud 3, 101–118."],
  ["Mud 3, 4.", "PubMed Abstract | CrossRef Full Text | Google Scholar", "Mud 3, 4."],
])("the lines %s and %s are joined", (end, start, expected) => {
  const opening = "Vale, I. (2021). Silt.";
  expect(read(block([`[1] ${opening} ${end}`, `    ${start}`]))).toEqual([`${opening} ${expected}`]);
});

test("a list of thousands is read whole", () => {
  const works = Array.from({ length: 3000 }, (_, at) => [WORKS[0][0], `estuaries. Mud 1, ${at}.`]);
  for (const lines of [numbered(undefined, works), hanging(works)]) {
    const pages = Array.from({ length: 120 }, (_, at) => [block(lines.slice(at * 50, at * 50 + 50))]);
    pages[0].unshift(heading());
    expect(readPdfReferences(layoutOf(...pages))).toHaveLength(3000);
  }
});
