import { entryWith, workWith } from "./entries";

const t = String.raw;
const shown = (people) =>
  people.map(({ family, given, organisation }) => (organisation ? `{${family}}` : `${family}|${given}`));

describe("names", () => {
  test("import.authors: accents, extended names, organisations and others are read from one list", () => {
    const work = workWith(
      t`author = {Bj{\"o}rn Vale and family=Moor, given=Ida, prefix=ter and {Silt and Tide Trust} and others}`,
    );
    expect([shown(work.authors), work.etAl]).toEqual([["Vale|Björn", "ter Moor|Ida", "{Silt and Tide Trust}"], true]);
  });

  test("import.authors: editors are kept apart from authors", () => {
    const work = workWith("editor = {Ida Vale}");
    expect([work.authors, shown(work.editors)]).toEqual([[], ["Vale|Ida"]]);
  });

  test.each([
    ["Ida ter Moor AND van der Weir, J.~B.", "ter Moor|Ida", "van der Weir|J. B."],
    ["{ter Moor}, Ida and Ida {Vale Weir} and Jo de {Weir}", "ter Moor|Ida", "Vale Weir|Ida", "de Weir|Jo"],
    ["Vale, Jr., Ida and Vale, Ida, Jr. and Ida Vale, Jr. and Ida Vale Jr.", ...Array(4).fill("Vale|Ida, Jr.")],
    [t`{\'E}mile {\O}st and I.J.Vale and Vale IJ`, "Øst|Émile", "Vale|I.J.", "Vale|I. J."],
    ["{Silt, Tide and Sand Trust} and {Ida J. Vale}", "{Silt, Tide and Sand Trust}", "{Ida J. Vale}"],
    ["Mudlark Collaboration and Plato", "{Mudlark Collaboration}", "Plato|"],
    ["{Vale, Ida and Moor, Jo}", "Vale|Ida", "Moor|Jo"],
    ["Vale, I.; Moor, J.;", "Vale|I.", "Moor|J."],
    ["I. Vale, J. Moor and K. Weir", "Vale|I.", "Moor|J.", "Weir|K."],
    ["Ida Vale, Jo Moor, Kit Weir, and Lu Sand", "Vale|Ida", "Moor|Jo", "Weir|Kit", "Sand|Lu"],
    ["Vale Weir, Ida Jo and and Sand{,} {and} Co, Lu and", "Vale Weir|Ida Jo", "Sand, and Co|Lu"],
    ["given=Jo, family=Arc, prefix=d', suffix=III, useprefix=true", "d'Arc|Jo, III"],
  ])("%s is read", (names, ...people) => expect(shown(workWith(`author = {${names}}`).authors)).toEqual(people));

  test.each(["Ida Vale et al.", "Vale, Ida and {others}", "Vale, Ida and et~al."])("%s is cut short", (names) => {
    expect(workWith(`author = {${names}}`)).toMatchObject({ authors: [{ family: "Vale", given: "Ida" }], etAl: true });
  });
});

describe("identifiers", () => {
  test.each([
    ["doi = {https://doi.org/10.5555/Silt}", "10.5555/Silt"],
    [t`doi = {10.5555/silt\_4}`, "10.5555/silt_4"],
    [t`doi = {{10.5555/silt{\_}4}}`, "10.5555/silt_4"],
    ["doi = {10.5555/(X)12:3<45::AB>2.0.CO;2-Z}", "10.5555/(X)12:3<45::AB>2.0.CO;2-Z"],
    [t`doi = {10.5555/3{\textless}45{$>$}2--1}`, "10.5555/3<45>2--1"],
    [t`doi = {\href{https://doi.org/10.5555/a}{here}}`, "10.5555/a"],
    ["url = {http://dx.doi.org/10.5555/silt}", "10.5555/silt"],
  ])("import.identifiers: %s gives the bare DOI", (field, doi) => expect(workWith(field).doi).toBe(doi));

  test.each([
    ["arxivId = {3104.01230v2}", "3104.01230"],
    ["eprint = {hep-th/9901001v1}, archivePrefix = {arXiv}", "hep-th/9901001"],
    ["eprint = {3104.01230}, eprinttype = {arxiv}", "3104.01230"],
    ["eprint = {3104.01230}", "3104.01230"],
    ["url = {https://arxiv.org/abs/3104.01230v3}", "3104.01230"],
    ["journal = {arXiv preprint arXiv:3104.01230}", "3104.01230"],
    ["journal = {CoRR}, volume = {abs/3104.01230}", "3104.01230"],
  ])("import.identifiers: %s gives the arXiv id", (field, arxiv) => {
    const { work, fields } = entryWith(field);
    expect([work.arxiv, fields]).toEqual([arxiv, {}]);
  });

  test("import.identifiers: another archive's eprint, and a DOI that is none, stay fields", () => {
    const { work, fields, warnings } = entryWith("eprint = {3104.01230}, eprinttype = {jstor}, doi = {n/a}");
    expect([work.arxiv, work.doi, warnings.length]).toEqual([null, null, 1]);
    expect(fields).toEqual({ eprint: "3104.01230", eprinttype: "jstor", doi: "n/a" });
  });

  test.each(["pmid = {9900}", "eprint = {9900}, eprinttype = {pubmed}", "note = {PMID: 9900}"])(
    "%s is a PMID",
    (field) => {
      expect(workWith(field).pmid).toBe("9900");
    },
  );

  test.each([t`url = {https://example.org/~a--b\_c}`, t`howpublished = {\url{https://example.org/~a--b_c}}`])(
    "%s is read verbatim",
    (field) => expect(workWith(field).url).toBe("https://example.org/~a--b_c"),
  );
});

describe("details", () => {
  test("import.draft-fields: the year is the first four digits, and what is empty is absent", () => {
    const { work, fields } = entryWith("year = {cited 2015--2016}, abstract = { }, doi = {}, journal = {{}}");
    expect([work.year, work.abstract, work.doi, work.venue, fields]).toEqual([2015, null, null, null, {}]);
  });

  test.each([
    ["journal = {J}, booktitle = {B}, publisher = {P}", "J", { booktitle: "B" }],
    ["journal = {}, booktitle = {B}, publisher = {P}", "B", {}],
    ["journal = { }, booktitle = {}, publisher = {P}", "P", {}],
  ])("import.venue-empty-journal: the venue of %s is %s", (written, venue, fields) => {
    const entry = entryWith(written);
    expect([entry.work.venue, entry.work.publisher, entry.fields]).toEqual([venue, "P", fields]);
  });

  test.each([
    ["annote = {Mine.\n\nMore.}, note = {In press}", ["Mine.", "More."], { note: "In press" }],
    ["annotation = {Mine.}, comment = {Also.}", ["Mine.", "Also."], {}],
    ["note = {In press}", ["In press"], { note: "In press" }],
    ["note = {cited By 4}", ["cited By 4"], {}],
  ])("import.draft-fields: the notes of %j are %j", (written, notes, fields) => {
    const entry = entryWith(written);
    expect([entry.notes, entry.fields]).toEqual([notes, fields]);
  });

  test("import.tags: keywords split at commas and semicolons, without identifiers and addresses", () => {
    const written = t`silt; mud,{Tides, spring}, R\&amp;D, 10.5555/a, arXiv:3104.01230, https://example.org/a, silt`;
    expect(workWith(`keywords = {${written}}`).keywords).toEqual(["silt", "mud", "Tides, spring", "R&D"]);
  });

  test.each(["keywords = {{silt; mud}}", "keywords = {silt\nmud}", 'keywords = "silt", keywords = "mud"'])(
    "%j is two keywords",
    (field) => expect(workWith(field).keywords).toEqual(["silt", "mud"]),
  );

  test("BibLaTeX's fields are read, and the rest stay as LaTeX", () => {
    const entry = entryWith(t`subtitle = {A study}, journaltitle = {Tides}, date = {2021-03-04}, number = 2,
      issue = {Spring}, pages = {S1 -- S9}, ids = {old, older}, location = {Malm{\"o}}`);
    expect(entry.work).toMatchObject({ title: "Silt: A study", venue: "Tides", date: "2021-03-04", pages: "S1–S9" });
    expect([entry.work.year, entry.work.issue, entry.otherKeys]).toEqual([2021, "2", ["old", "older"]]);
    expect(entry.fields).toEqual({ issue: "Spring", location: t`Malm{\"o}` });
  });

  test.each([
    ["date = {2019/2021}", 2019, null, { date: "2019/2021" }],
    ["date = {2021-02-30}", 2021, "2021-02", { date: "2021-02-30" }],
    ["year = 2021, month = {{DEC 15}}", 2021, "2021-12-15", { month: "{DEC 15}" }],
    ["year = 2021, month = 13", 2021, null, { month: "13" }],
    ["year = {in press}", null, null, { year: "in press" }],
  ])("%s invents no date", (written, year, date, fields) => {
    const entry = entryWith(written);
    expect([entry.work.year, entry.work.date, entry.fields]).toEqual([year, date, fields]);
  });

  test.each([
    [t`{\mnras}`, "Monthly Notices of the Royal Astronomical Society"],
    ["cacm", "Communications of the ACM"],
  ])("the journal %s is spelt out", (value, venue) => expect(workWith(`journal = ${value}`).venue).toBe(venue));

  test.each([
    ["Book_Section", "incollection"],
    ["Journal Article", "article"],
    ["web_page", "online"],
    ["conference", "inproceedings"],
    ["PhdThesis", "phdthesis"],
    ["fieldnote", "fieldnote"],
  ])("the type %s is %s", (type, standard) => expect(entryWith("", type).work.entryType).toBe(standard));
});

describe("filing", () => {
  test.each([
    [":papers/a.pdf:PDF;Notes:b c.pdf:PDF:https\\://example.org/b", "papers/a.pdf", "b c.pdf"],
    [t`Full Text:C\:\\Users\\ida\\a\;b.pdf:application/pdf`, t`C:\Users\ida\a;b.pdf`],
    [t`Full Text:C:\Users\_old\a.pdf:application/pdf`, t`C:\Users\_old\a.pdf`],
    [t`C:\Users\a.pdf;/home/ida/b--c.pdf`, t`C:\Users\a.pdf`, "/home/ida/b--c.pdf"],
    [t`:C$\backslash$:/Users/ida/M{\"{u}}d{\_}1.pdf:pdf`, "C:/Users/ida/Müd_1.pdf"],
    [":Users/ida/a.pdf:pdf", "/Users/ida/a.pdf"],
    ["{a.pdf:/Users/ida/a.pdf:application/pdf}", "/Users/ida/a.pdf"],
    ["/home/ida/Silt: a study.pdf", "/home/ida/Silt: a study.pdf"],
    ["file://localhost/Users/ida/a%20b.pdf;file:///C:/a.pdf", "/Users/ida/a b.pdf", "C:/a.pdf"],
  ])("the file field %s is read", (value, ...files) => {
    const entry = entryWith(`file = {${value}}`);
    expect([entry.files, entry.fields]).toEqual([files, {}]);
  });

  test("an address is no attachment", () => {
    const { files, fields } = entryWith("pdf = {https://example.org/a.pdf}, local-url = {file:///a.pdf}");
    expect([files, fields]).toEqual([["/a.pdf"], { pdf: "https://example.org/a.pdf" }]);
  });

  test("groups and Paperpile's paths are folders", () => {
    const { files, folders, starred } = entryWith(t`groups = {To\_read, Mud}, mendeley-groups = {Thesis/Two},
      file = {All Papers/V/Vale 2021.pdf;Physics/QFT/Vale 2021.pdf;Starred Papers/Vale 2021.pdf}`);
    expect(folders).toEqual(["To_read", "Mud", "Thesis/Two", "Physics/QFT"]);
    expect([files, starred]).toEqual([["All Papers/V/Vale 2021.pdf"], true]);
  });

  test.each([
    ["date-added = {2021-03-04 10:00:00 +0100}", "2021-03-04"],
    ["timestamp = {2021.03.04}", "2021-03-04"],
    ["timestamp = {2021-03-04 10:00:00 +0100}", null],
    ["timestamp = {Thu, 04 Mar 2021 10:00:00 +0100}", null],
  ])("%s was added on %s", (field, added) => expect(entryWith(field).added).toBe(added));
});
