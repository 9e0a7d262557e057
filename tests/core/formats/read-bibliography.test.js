import fc from "fast-check";
import { Refusal } from "../../../src/core/refusal";
import { forAll, textOf } from "../../support/arbitrary";
import { readBibliography } from "../../support/readers";

const CSL = { id: "a", type: "book", title: "Silt", author: [{ family: "Vale" }], issued: { "date-parts": [[2021]] } };
const PAPER = { id: "a", key: "a", title: "Silt", authors: ["Vale, Ida"], fields: { pages: "1--2" }, file: "A/a.pdf" };
const lightkone = (paper) => JSON.stringify({ format: "lightkone-library", papers: [paper] }, null, 1);
const SAMPLES = {
  BibTeX: "@article{a,\n  title = {Silt},\n  author = {Vale, Ida},\n}\n",
  RIS: "TY  - JOUR\nTI  - Silt\nAU  - Vale, Ida\nPY  - 2021\nSP  - 1\nER  - \n",
  PubMed: "PMID- 90000001\nTI  - Silt.\nFAU - Vale, Ida\nDP  - 2021 Mar\n",
  "CSL-JSON": JSON.stringify([CSL, CSL], null, 2),
  lightkone: lightkone(PAPER),
};

/** Either a refusal, no bibliography, or entries of the promised shape. */
function expectSoundReading(text) {
  let read;
  try {
    read = readBibliography(text);
  } catch (error) {
    return expect(error).toBeInstanceOf(Refusal);
  }
  for (const { work, fields, notes, folders, files } of read?.entries ?? []) {
    const names = [...work.authors, ...work.editors].map(({ family }) => family);
    const texts = [...names, ...work.keywords, ...Object.values(fields), ...notes, ...folders, ...files];
    expect(texts.filter((each) => typeof each !== "string" || each === "")).toEqual([]);
    expect(work.year === null || Number.isInteger(work.year)).toBe(true);
    expect(work.title ?? "").not.toContain("\n");
  }
}

describe("recognising a bibliography", () => {
  test.each(Object.entries(SAMPLES))("%s is known by its content, but not when a note quotes it", (format, text) => {
    expect(readBibliography(text)).toMatchObject({ format, lost: [] });
    expect(readBibliography(`\`\`\`text\n${text}\n\`\`\`\n`)).toMatchObject({ format });
    expect(readBibliography(`# Silt\n\nCite it so:\n\n\`\`\`\n${text}\n\`\`\`\n`)).toBeNull();
    expect(readBibliography(`---\ntitle: Silt\n---\n\n${text}`)).toBeNull();
  });

  test.each(["", "[Skip to content](#main)\n\nSilt", "[[Vale]] says so", "{{date}}", "[ ] read", "[1] Vale, I."])(
    "the note %j is none",
    (text) => expect(readBibliography(text)).toBeNull(),
  );

  test("JSON in which no record can be read is refused", () => {
    expect(() => readBibliography('[{"id": "a", "title": "Si')).toThrow(/not valid JSON/);
  });

  test("a file that is cut, doubled or scribbled on never crashes a reader", () => {
    const pieces = [
      ...'{}[]",:\\\n -<>&;',
      "TY  - ",
      "ER  - ",
      "AU  - ",
      "PMID- ",
      "<sub>",
      "&#0;",
      "constructor",
      "潮",
    ];
    const edit = fc.tuple(fc.nat(400), fc.integer({ min: -30, max: 30 }), textOf(pieces, 4));
    const apply = (text, [at, length, insert]) =>
      text.slice(0, at % text.length) + insert + text.slice((at % text.length) + length);
    forAll(
      [fc.constantFrom(...Object.values(SAMPLES)), fc.array(edit, { maxLength: 4 })],
      (sample, edits) => void expectSoundReading(edits.reduce(apply, sample)),
      1500,
    );
  });

  test("a value of the wrong kind never crashes a reader of JSON", () => {
    const names = [...Object.keys({ ...CSL, ...PAPER }), "note", "editor", "tags", "year", "attachments", "__proto__"];
    forAll([fc.constantFrom(...names), fc.jsonValue({ maxDepth: 3 })], (name, value) => {
      expectSoundReading(JSON.stringify([CSL, { ...CSL, [name]: value }]));
      expectSoundReading(lightkone({ ...PAPER, [name]: value }));
    });
  });
});
