import { readPdfReferences } from "../../../../../src/core/formats/pdf/references";
import { ENTRIES, WORKS, block, hanging, heading, layoutOf, numbered, prose } from "./layouts";

const read = (...pages) => readPdfReferences(layoutOf(...pages));

test.each([
  "References",
  "7. REFERENCES",
  "VI. References and Notes",
  "R E F E R E N C E S",
  "Literature cited",
  "Literaturverzeichnis",
  "Références bibliographiques",
  "Список литературы",
  "参考文献",
])("a list is found under the heading %s", (name) => {
  expect(read([heading(name), block(hanging(WORKS.slice(0, 2)))])).toEqual(ENTRIES.slice(0, 2));
});

test("a heading may share its line with the first entry", () => {
  const [first, ...rest] = numbered();
  expect(read([block([`References: ${first}`, ...rest])])).toEqual(ENTRIES);
});

test("a line of a table of contents opens no list", () => {
  expect(read([block(["5 Results 9", "References 12", "References", "Index 14"]), prose(200)])).toEqual([]);
});

test.each([
  ["numbered", numbered()],
  ["author-year", hanging([...WORKS, WORKS[0].map((line) => line.replace("2021", "2022"))])],
])("a %s list needs no heading", (_, lines) => {
  expect(read([prose(), block(lines, { y: 300 })]).slice(0, 5)).toEqual(ENTRIES);
});

test("the word in the middle of a sentence opens no list", () => {
  const lines = [
    "As Vale wrote in a paper that is called The Use of",
    "References: Silt, Sand and Mud (Leeds, 2001), 4.",
  ];
  expect(read([block(lines)])).toEqual([]);
});

test("organisations may be the only authors", () => {
  const works = ["Ministry of the Sea", "Office for Ports", "Society of Pilots"].map((name) => [
    `${name}. 2020. Report on the silting of harbours`,
    "and estuaries, with maps. Leeds, UK.",
  ]);
  expect(read([heading(), block(hanging(works))])).toEqual(works.map((lines) => lines.join(" ")));
});

test("numbered steps and affiliations are not references", () => {
  const steps = ["1. Weigh the trap, as in 2019.", "2. Dry the silt, and weigh it.", "3. Subtract."];
  const places = ["^1 Harbour Institute, Leeds 2041, UK.", "^2 Mud Laboratory, Oslo, Norway."];
  expect(read([block(places), block(steps, { y: 300 })])).toEqual([]);
});

test.each([
  ["Acknowledgements", "Reed, T. (2020) lent us a boat, and Hale, J. steered it."],
  ["Appendix A: Sites", "Vale, I. (2021), site 4, north bank, low water."],
  ["", "Ida Vale received the Ph.D. degree from Leeds, UK, in 2009."],
  ["Publisher's Note The publisher remains neutral, as of 2020.", "Maps, too."],
  ["Figure 1. Sites, after Vale, I. (2021).", "Bars, 1 km."],
])("a list ends before %s %s", (...after) => {
  for (const lines of [hanging(), numbered()])
    expect(read([heading(), block([...lines, "", ...after])])).toEqual(ENTRIES);
});

test("a list goes on past a running head, a table and a footnote, whatever role its own lines were given", () => {
  for (const lines of [hanging(), numbered()]) {
    const first = [
      heading(),
      block(lines.slice(0, 3), { role: "note" }),
      block(["* Deceased, 2020."], { y: 700, size: 7 }),
    ];
    const second = [
      block(["Estuarine Studies 12 (2021), 101"], { y: 20, role: "margin" }),
      block(["Table 2. Sites", "North 3.4 2019", "South 5.5 2020"], { role: "float" }),
      block(lines.slice(3), { y: 400, role: "float" }),
    ];
    expect(read(first, second)).toEqual(ENTRIES);
  }
});

test("a second list is added, whether it counts on or starts again", () => {
  for (const from of [1, 4]) {
    const main = [heading(), block(numbered(undefined, WORKS.slice(0, 3)))];
    const methods = [heading("Methods references"), block(numbered(undefined, WORKS.slice(3), from))];
    expect(read(main, [prose()], methods)).toEqual(ENTRIES);
  }
});

test("the lists of the articles before and after are left out", () => {
  const other = (y) => [heading("References", y), block(numbered(undefined, WORKS.slice(3)), { y: y + 20 })];
  const title = (text, y) => block([text], { y, size: 18 });
  const first = [...other(50), title("Tidal transport of fine silt", 200), prose(250)];
  const own = [heading(), block(numbered(undefined, WORKS.slice(0, 3)))];
  expect(read(first, [...own, title("Shingle beaches in winter", 200), prose(250), ...other(500)])).toEqual(
    ENTRIES.slice(0, 3),
  );
});

test("a block is split where only a part of it is the list", () => {
  const layout = layoutOf([block(["The end.", "References", ...numbered(), "Received 3 May 2021"])]);
  readPdfReferences(layout);
  expect(layout.pages[0].blocks.map(({ role, lines }) => [role, lines.length])).toEqual([
    ["body", 2],
    ["reference", 10],
    ["body", 1],
  ]);
});

describe("footnotes", () => {
  const notes = (...lines) => block(lines, { y: 650, size: 8, role: "note" });
  const pages = () => [
    [prose(), notes("^1 See Ida Vale, A History of Mud (Leeds, 1998), p. 4.", "^2 Ibid., p. 9, and the map of 1850.")],
    [
      prose(),
      notes("^3 This was, in 1850, all that there was.", "^4 Tom Reed, ‘Dredging’, Harbour Review 3", "(2004), 1–20."),
    ],
  ];

  test("stand in for a list where they cite in full, and stay notes", () => {
    const layout = layoutOf(...pages());
    expect(readPdfReferences(layout)).toEqual([
      "Ida Vale, A History of Mud (Leeds, 1998), p. 4.",
      "Tom Reed, ‘Dredging’, Harbour Review 3 (2004), 1–20.",
    ]);
    expect(layout.pages[0].blocks[1].role).toBe("note");
  });

  test("may cite several works after a remark", () => {
    const cited = ["Ida Vale, Mud (Leeds, 1998)", "Tom Reed, Sand (York, 2004)."];
    expect(read([prose(), notes(`^1 On dredging, see ${cited.join("; ")}`, "^2 Ibid.")])).toEqual(cited);
  });

  test("are left out where there is a list", () => {
    expect(read(...pages(), [heading(), block(hanging())])).toEqual(ENTRIES);
  });
});
