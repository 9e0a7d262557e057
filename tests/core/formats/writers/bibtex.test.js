import fc from "fast-check";
import { AWKWARD, FULL, written } from "./items";
import { readBibtex } from "../../../support/readers";

async function fieldsOf(given, format = "bibtex") {
  const lines = (await written(format, given)).matchAll(/^ {2}(\S+) +=(?: \{(.*)\}| (\w+)),?$/gm);
  return Object.fromEntries([...lines].map(([, name, value, macro]) => [name, value ?? macro]));
}

test("export.byte-exact: an entry has lightkone's frame, aligned names and order of fields", async () => {
  expect(await written("bibtex", FULL, { key: "b" })).toBe(`@article{vale2021,
  title         = {{Tidal transport of fine silt}},
  author        = {Vale, Ida and ter Moor, Björn and {Silt, Tide and Sand Trust}},
  year          = {2021},
  journal       = {Estuarine Studies},
  doi           = {10.5555/silt_4},
  eprint        = {2104.01230},
  archiveprefix = {arXiv},
  url           = {https://example.org/a%20b#c},
  abstract      = {Flux fell.},
  keywords      = {silt;tidal flats},
  month         = mar,
  volume        = {12},
  number        = {3},
  pages         = {101--118},
  issn          = {0000-0019}
}

@misc{b,
  title = {{Silt}}
}
`);
});

test.each([
  ["R&D at 50% in C#", "R\\&D at 50\\% in C\\#"],
  ["From $5 to $10 a_b", "From \\$5 to \\$10 a\\_b"],
  ["The $x_{i}^2 < \\alpha$ law", "The $x_{i}^2 < \\alpha$ law"],
  ["IMP$\\alpha$2 and IMP$\\alpha$4", "IMP$\\alpha$2 and IMP$\\alpha$4"],
  ["A $5\\%$ and a $6%$ rise", "A $5\\%$ and a $6\\%$ rise"],
  ["Sets {a}", "Sets \\{a\\}"],
  ["Open {", "Open \\textbraceleft{}"],
  ["A $\\input x$", "A \\$\\textbackslash{}input x\\$"],
  ["Über 泥 --all", "Über 泥 -{}-all"],
])("export.values: %s is escaped once in title, venue and abstract", async (text, tex) => {
  const fields = await fieldsOf({ entryType: "article", title: text, venue: text, abstract: text });
  expect(fields).toEqual({ title: `{${tex}}`, journal: tex, abstract: tex });
});

test("export.values: other fields are written as given, unless they would stop LaTeX", async () => {
  const fields = { x_raw: "a & {\\em b}", note: "A\\&M & \\url{http://example.org/a_b%20}", series: "open {" };
  expect(await fieldsOf({ fields })).toMatchObject({
    x_raw: "a & {\\em b}",
    note: "A\\&M \\& \\url{http://example.org/a_b%20}",
    series: "open \\textbraceleft{}",
  });
});

test.each([
  [{ entryType: "article" }, { journal: "V" }],
  [{ entryType: "inproceedings" }, { booktitle: "V" }],
  [{ entryType: "incollection" }, { booktitle: "V" }],
  [
    { entryType: "inproceedings", fields: { booktitle: "B" } },
    { journal: "V", booktitle: "B" },
  ],
  [{ entryType: "article", fields: { journal: "Stale" } }, { journal: "V" }],
  [{ entryType: "book", publisher: "V" }, { publisher: "V" }],
  [{ entryType: "phdthesis" }, { school: "V" }],
  [{ entryType: "techreport" }, { institution: "V" }],
])("export.venue: %j gives %j", async (work, fields) => {
  expect(await fieldsOf({ ...work, venue: "V" })).toEqual({ title: "{Silt}", ...fields });
});

test("export.authors-and-keywords: names join with and, whole names are braced, and keywords join with ;", async () => {
  const authors = ["Vale, Ida, Jr.", "Plato", "{Mud and Sand}", "Ødegård, Émile"];
  expect(await fieldsOf({ authors, etAl: true, editors: ["Dunn, Una"], keywords: ["a b", "c, d"] })).toMatchObject({
    author: "Vale, Jr., Ida and {Plato} and {Mud and Sand} and {\\O}degård, {\\'E}mile and others",
    editor: "Dunn, Una",
    keywords: "a b;c{,} d",
  });
});

test("export.empty-values: empty values are left out but the title, and an empty type is misc", async () => {
  const text = await written("bibtex", { title: null, entryType: null, venue: "", fields: { note: " " } });
  expect(text).toBe("@misc{vale2021,\n  title = {{}}\n}\n");
});

test.each(["bibtex", "biblatex", "ris", "csl-json", "csv"])(
  "export.no-private-fields: none reaches %s",
  async (format) => {
    const names = [
      "lightkone-id",
      "Lightkone-X",
      "annote",
      "file",
      "bdsk-file-1",
      "readstatus",
      "comment-ida",
      "owner",
    ];
    const fields = Object.fromEntries(names.map((name) => [name, "secret"]));
    expect(await written(format, { fields })).not.toContain("secret");
  },
);

test("BibLaTeX has its own names for types and fields, and one date", async () => {
  const fields = { school: "U", address: "Hull", month: "March" };
  const thesis = { entryType: "mastersthesis", year: 2021, date: "2021-03-04", arxiv: "2104.01230", fields };
  expect(await written("biblatex", thesis)).toMatch(/^@thesis\{/);
  expect(await fieldsOf(thesis, "biblatex")).toEqual({
    title: "{Silt}",
    date: "2021-03-04",
    eprint: "2104.01230",
    eprinttype: "arxiv",
    type: "mathesis",
    institution: "U",
    location: "Hull",
  });
});

test("a range of dates stands until the year is corrected", async () => {
  const fields = { date: "2001/2003" };
  expect((await fieldsOf({ year: 2001, fields }, "biblatex")).date).toBe("2001/2003");
  expect((await fieldsOf({ year: 1999, fields }, "biblatex")).date).toBe("1999");
  expect(await fieldsOf({ year: 1999, date: "2001-05", fields })).toEqual({ title: "{Silt}", year: "1999" });
});

test("only a key that cannot be cited is respelt, and never as another's", async () => {
  const keys = async (format) => {
    const text = await written(format, ...["a b", "A-b", "O'Dunn:98/x"].map((key) => ({ key })));
    return [...text.matchAll(/^@misc\{(.*),$/gm)].map(([, key]) => key);
  };
  expect(await keys("bibtex")).toEqual(["a-b-2", "A-b", "O'Dunn:98/x"]);
  expect(await keys("biblatex")).toEqual(["a-b-2", "A-b", "O-Dunn:98/x"]);
});

test.each(["bibtex", "biblatex"])(
  "awkward entries in %s read back with their titles, years and names",
  async (format) => {
    const titled = AWKWARD.filter(({ key, title }) => title !== null && key !== "math");
    const { entries, lost } = readBibtex(await written(format, ...titled));
    expect(lost).toEqual([]);
    expect(entries.map(({ work }) => [work.title, work.year, work.authors.length])).toEqual(
      titled.map(({ title = "Silt", year, authors }) => [title, year, authors.length]),
    );
  },
);

test("whatever the text, braces balance and the next entry is read", async () => {
  const text = fc.string({ unit: fc.constantFrom(...'{}\\$%&#_^~@,=" \na', " and ", "\n\n"), maxLength: 14 });
  const given = fc.record({ key: text, title: text, url: text, abstract: text, family: text, note: text, raw: text });
  const property = fc.asyncProperty(given, async ({ key, family, note, raw, ...work }) => {
    const first = { ...work, key: `k${key}`, authors: [`x${family}`], fields: { note, raw } };
    const bib = await written("bibtex", first, { key: "next" });
    let depth = 0;
    const closings = [...bib].filter((mark) => (mark === "{" ? !++depth : mark === "}" && --depth <= 0));
    expect([depth, closings.length]).toEqual([0, 2]);
    expect(readBibtex(bib).entries.at(-1).key).toBe("next");
  });
  await fc.assert(property, { seed: 7, numRuns: 400 });
});

test("a journal that bears its publisher's name is still written", async () => {
  const fields = await fieldsOf({ ...FULL, venue: "Tide Society", publisher: "Tide Society" });
  expect([fields.journal, fields.publisher]).toEqual(["Tide Society", "Tide Society"]);
});

test("the venue of a work of no known type is written where styles print it", async () => {
  expect(await fieldsOf({ venue: "Tide Letters" })).toMatchObject({ howpublished: "Tide Letters" });
});
