import { FULL, item, written } from "./items";
import { readBibliography } from "../../../support/readers";

test.each(["ris", "csl-json"])("%s reads back as the same work", async (format) => {
  const [{ key, work }] = readBibliography(await written(format, { ...FULL, etAl: true })).entries;
  expect({ key, work }).toEqual({ key: "vale2021", work: item({ ...FULL, etAl: true }).work });
});

test("a RIS record has one line for each value, so that text cannot start a tag", async () => {
  const chapter = {
    entryType: "incollection",
    authors: ["Vale, Ida, Jr.", "{Mud Trust}"],
    year: 2021,
    date: "2021-03",
  };
  const text = await written("ris", {
    ...chapter,
    pages: "3–9",
    abstract: "One.\n\nER  - two",
    fields: { address: 'K{\\"o}ln' },
  });
  expect(text.split("\r\n")).toEqual([
    ...["TY  - CHAP", "ID  - vale2021", "TI  - Silt", "AU  - Vale, Ida, Jr.", "AU  - Mud Trust,", "PY  - 2021"],
    ...["DA  - 2021/03//", "SP  - 3", "EP  - 9", "CY  - Köln", "AB  - One. ER - two", "ER  - ", ""],
  ]);
});

test("CSL-JSON keeps a suffix and an organisation apart, and names a thesis's university", async () => {
  const thesis = {
    entryType: "phdthesis",
    authors: ["Vale, Ida, Jr.", "{Mud Trust}"],
    year: 2021,
    fields: { school: "U" },
  };
  expect(JSON.parse(await written("csl-json", thesis))).toEqual([
    {
      id: "vale2021",
      "citation-key": "vale2021",
      type: "thesis",
      title: "Silt",
      author: [{ family: "Vale", given: "Ida", suffix: "Jr." }, { literal: "Mud Trust" }],
      issued: { "date-parts": [[2021]] },
      publisher: "U",
      genre: "PhD thesis",
    },
  ]);
});

test.each([
  ["=1+1", "'=1+1"],
  ["\t+1", "'+1"],
  ["-ray", "'-ray"],
  ["@home", "'@home"],
  ["a;=1", `"a;'=1"`],
  ['Say "mud",\nplease', '"Say ""mud"", please"'],
])("the CSV cell for %j is %s", async (title, cell) => {
  expect((await written("csv", { title })).split("\r\n")[1]).toBe(`vale2021,,${cell}${",".repeat(15)}`);
});

test("a spreadsheet reads the CSV as UTF-8, and takes no id for a number or page range for a date", async () => {
  const text = await written("csv", { arxiv: "0704.0010", isbn: "9780000000002", pages: "3-12" });
  expect(text).toMatch(/^\ufeffkey,type,title,.*\r\n.*,3–12,,ISBN 9780000000002,,arXiv:0704\.0010,/);
});
