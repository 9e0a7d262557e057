import { passagesIn, wantedBy } from "../../../../src/core/evidence/kept-text/passages";
import { wholeParagraphsOf } from "../../../../src/core/evidence/kept-text/places";
import { paperPdf } from "../../../support/pdf";
import { MOOR, clip, newWiki, reusable } from "../../../support/wiki";

const FILLER = "The boat went out at dawn on every day of the survey, and came back with the evening tide.";
const PAGES = [
  [
    "# 2 Methods",
    FILLER,
    "# 2.1 Traps",
    `${FILLER} Each heron was counted. Herons stood by the traps, which filled within an`,
  ],
  [`hour of slack water. ${FILLER}`, "# 3 Results", `The traps were full. ${FILLER} One heron stayed.`],
];

const stocked = reusable(async () => {
  const wiki = await newWiki();
  wiki.write("inbox/paper.pdf", paperPdf({ pages: PAGES }));
  await wiki.ingest(`${MOOR.clip}## Birds\n\nA heron fished among the sand waves.\n`);
  wiki.write("notes/survey.md", "# Survey\n\n## Waders\n\nWe saw one heron.\n");
  wiki.write("sources/survey.md", '---\ncitekey: survey\ntitle: Survey\nfile: "[[../notes/survey]]"\n---\n');
  return wiki;
});

const found = async (wiki, ...argv) => (await wiki.cli("find", "--json", "--text", ...argv)).json;

test("passages of PDFs, clips and internal documents come with their places, a few at a time", async () => {
  const wiki = await stocked();
  const first = await found(wiki, "herons", "--limit", "3");
  expect(first.passages.map(({ key, place, text }) => [key, place, text])).toEqual([
    ["moor2019sand", "Birds", "A heron fished among the sand waves."],
    ["survey", "Waders", "We saw one heron."],
    ["vale2021tidal", "p. 102 (PDF p. 2)", "Each heron was counted."],
  ]);
  const rest = await found(wiki, "herons", "--from", String(first.next));
  expect([rest.passages.map(({ page }) => page), rest.next]).toEqual([[2, 3], null]);
  expect((await wiki.cli("find", "--text", "heron", "--limit", "1")).out).toContain("--from 2");
});

test("a phrase is found across a page's end, and only word for word", async () => {
  const wiki = await stocked();
  expect((await found(wiki, '"within an hour"', "vale2021tidal")).passages).toMatchObject([{ page: 2 }]);
  expect((await found(wiki, '"hour an within"')).passages).toEqual([]);
});

test("a work with no text is named, and no words are refused", async () => {
  const wiki = await stocked();
  wiki.write("sources/bare.md", "---\ncitekey: bare\n---\n");
  expect((await found(wiki, "heron", "bare")).remarks).toEqual([
    expect.stringContaining("no copy of the work is kept"),
  ]);
  expect((await wiki.cli("find", "--text", '"…"')).status).toBe(2);
  expect((await wiki.cli("page", "bare")).status).toBe(2);
});

test("in a large library the index narrows the papers, and says what that misses", async () => {
  const wiki = await stocked();
  for (let index = 0; index < 200; index++)
    wiki.write(`sources/a${index}.md`, `---\ncitekey: a${index}\ncopies: ["[[gone${index}.pdf]]"]\n---\n`);
  const { passages, remarks } = await found(wiki, "heron");
  expect(passages).toHaveLength(5);
  expect(remarks).toEqual([expect.stringContaining("caption"), expect.stringContaining("200 works")]);
});

test("without --text it answers as query does", async () => {
  const wiki = await newWiki();
  await wiki.ingest(clip());
  expect((await wiki.cli("find", "tidal", "silt", "--json")).json).toEqual(
    (await wiki.cli("query", "tidal", "silt", "--json")).json,
  );
});

test("a place is a printed page, a page of the PDF, or a section with its subsections", async () => {
  const wiki = await stocked();
  const page = async (...place) => (await wiki.cli("page", "vale2021tidal", ...place, "--json")).json;
  for (const place of ["103", "p. 103", "pdf:3"]) expect(await page(place)).toMatchObject({ kind: "page", page: 3 });
  expect((await page("103")).text).not.toContain("Estuarine Studies");
  for (const place of ["2", "§2", "methods"])
    expect((await page(place)).text).toMatch(/^2 Methods[^]*2\.1 Traps[^]*slack water[^3]*$/);
  expect((await page()).places.map(({ place }) => place)).toContain("3 Results, p. 103 (PDF p. 3)");
  expect((await page("pdf:9")).error).toContain("pdf:1 to pdf:3");
  expect((await wiki.cli("page", "survey", "Waders")).out).toContain("We saw one heron.");
});

test("a word that is being typed matches by its start, and words may be spread over a paragraph", () => {
  const text = [
    { page: null, label: null, paragraphs: [{ role: "body", text: "Estuaries silt up. Boats run aground." }] },
  ];
  const marked = (query, isTyping) =>
    [...passagesIn(text, wantedBy(query, isTyping), true)].map((each) =>
      each.marks.map(({ from, to }) => each.text.slice(from, to)),
    );
  expect(marked("estuary sil", true)).toEqual([["Estuaries", "silt"]]);
  expect(marked("estuary sil", false)).toEqual([]);
  expect(marked("silt boat aground", false)).toEqual([["Boats", "aground"]]);
});

test("a paragraph that a column has cut is shown whole, before the footnote that stood between", () => {
  const paragraphs = [
    ["body", "The sedi-"],
    ["note", "1 In spring."],
    ["body", "ment was"],
    ["body", "dried."],
    ["body", "pH fell."],
  ];
  const unit = { page: 1, paragraphs: paragraphs.map(([role, text]) => ({ role, text })) };
  expect(wholeParagraphsOf(unit)).toEqual(["The sediment was dried.", "1 In spring.", "pH fell."]);
});

test.each([
  ["Mud moved. 27 The traps filled.", [11, 13], "The traps filled."],
  ["Mud moved.27 The traps filled.", [10, 12], "The traps filled."],
  ["Mud moved. 13C filled the traps.", [11, 13], "13C filled the traps."],
])("a passage of %j does not start with the mark of the sentence before", (text, range, shown) => {
  const copy = [{ page: 1, label: null, paragraphs: [{ role: "body", text, raised: [range] }] }];
  expect([...passagesIn(copy, wantedBy("traps"), false)].map((each) => each.text)).toEqual([shown]);
});
