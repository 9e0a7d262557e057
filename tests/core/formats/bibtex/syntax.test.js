import { looksLikeBibtex } from "../../../../src/core/formats/bibtex";
import { entryWith, only, sound, titlesOf, workWith } from "./entries";
import { readBibtex } from "../../../support/readers";

const t = String.raw;

describe("entries", () => {
  test("import.entries: braces and parentheses make entries, and comments, preambles and untitled ones do not", () => {
    const { entries, lost } = readBibtex(
      [
        '@preamble{"\\makeatletter"}',
        "@Comment{jabref-meta: databaseType:bibtex;}",
        "@ARTICLE{one, TITLE = {Silt (fine)}}",
        "@book(two, title = {Mud}, year = 2020)",
        "@misc{three, year = 2021}",
        "@misc{four,}",
      ].join("\n"),
    );
    expect(entries.map(({ key, line, work }) => [key, line, work.entryType, work.title, work.year])).toEqual([
      ["one", 3, "article", "Silt (fine)", null],
      ["two", 4, "book", "Mud", 2020],
    ]);
    expect(lost).toEqual([
      { id: "three", line: 5, message: "The entry on line 5 has no title." },
      { id: "four", line: 6, message: "The entry on line 6 has no title." },
    ]);
  });

  test("an untitled entry that names its work is read, unless it had to be repaired", () => {
    const { entries, lost } = readBibtex(
      [
        "@article{a, author={Vale, I.}, journal={Phys. Rev. C}, volume=4, pages=101, year=2021}",
        "@misc{b, doi={10.5555/silt.4}}",
        "@article{c, author={Vale, I.}, title {Silt}, year=2021}",
      ].join("\n"),
    );
    expect([entries.map(({ key }) => key), lost.map(({ id }) => id)]).toEqual([["a", "b"], ["c"]]);
  });

  test.each([
    ["a letter", "Write to ida@example.org (or @ida) about Au@Ag{2}.\n"],
    ["a commented entry", "% @article{old,\n%  title = {Old}\n% }\n"],
    ["an entry whose head alone is commented", "%@article{old,\n  title = {Old}\n}\n"],
    ["an entry in a comment block", "@comment{\n@article{old,\n  title = {Old}\n}\n}\n"],
    ["a comment that is never closed", "@comment{to sort {later}\n"],
    ["a template without its at sign", "Article{,\n  title = {},\n  year = {}\n}\n"],
    ["a byte-order mark", "\ufeff"],
    ["a comma", ",\n"],
    ["a sentence on the same line", "See also "],
  ])("%s between entries changes nothing", (_, between) => {
    const { entries, lost } = readBibtex(sound("a") + between + sound("b"));
    expect(entries.map(({ work, warnings }) => [work.title, warnings])).toEqual([
      ["Of a", []],
      ["Of b", []],
    ]);
    expect(lost).toEqual([]);
  });

  test("entries may share a line", () => {
    expect(titlesOf("@misc{a,title={50% silt}}@misc{b,title={Mud}} % @misc{c,title={Old}}")).toEqual([
      "50% silt",
      "Mud",
    ]);
  });

  test("an entry quoted in a note is part of the note", () => {
    const entry = entryWith("annote = {Cite as\n@misc{other,\n  title = {Mud}\n}\n},\nyear = 2021");
    expect([entry.work.title, entry.work.year, entry.warnings]).toEqual(["Silt", 2021, []]);
  });

  test("a commented field is passed over, whatever its braces", () => {
    const entry = entryWith("% year = {1999,\nyear = 2021, % checked }\nvolume = {4}");
    expect([entry.work.year, entry.work.volume, entry.warnings]).toEqual([2021, "4", []]);
  });

  test.each([
    ["@article{,\n title = {Silt}}", null, null],
    ["@article{\n title = {Silt}}", null, null],
    ["@article{\n shorttitle={S}, title = {Silt}}", null, null],
    ["@article{ ISI:0001,title={Silt}}", "ISI:0001", "ISI:0001"],
    ["@article{2031A&A...5A.1V,title={Silt}}", "2031A&A...5A.1V", "2031A&A...5A.1V"],
    ["@article{vale\n title={Silt}}", "vale", "vale"],
    ["@article{vale title={Silt}}", "vale", "vale"],
    ["@article {ter Moor2021, title={Silt}}", "ter Moor2021", "terMoor2021"],
    ["@article{https://doi.org/10.5555/silt, title={Silt}}", "https://doi.org/10.5555/silt", null],
    ["@{vale, title={Silt}}", "vale", "vale"],
    ["@fieldnote{Vale 2021, title={Silt}}", "Vale 2021", "Vale2021"],
    ["@article vale,\n title={Silt}}", "vale", "vale"],
  ])("the key of %j is read", (text, id, key) => {
    expect(only(text)).toMatchObject({ id, key, work: { title: "Silt" } });
  });

  test("a repeated key keeps both entries and names the first", () => {
    expect(readBibtex(sound("a") + sound("a")).entries.map(({ warnings }) => warnings)).toEqual([
      [],
      ['Line 6: the key "a" is also used on line 1.'],
    ]);
  });
});

describe("values", () => {
  test("import.values: parts are joined, macros expand, later fields win and whitespace collapses", () => {
    const entry = only(t`@string{es = "Estuarine"} @STRING(full = ES # { Studies})
      @article{vale, title = {Old}, title = "Fine {"}wet{"}
          silt" # { } # 2, journal = Full, month = mar, year = 2021, series = es # "  Notes"}`);
    expect(entry.work).toMatchObject({ title: 'Fine "wet" silt 2', venue: "Estuarine Studies", date: "2021-03" });
    expect(entry.fields).toEqual({ month: "March", series: "Estuarine Notes" });
    expect(entry.warnings).toEqual(['Line 2: "title" is given again, and replaces the earlier value.']);
  });

  test("import.non-ascii-whitespace: every kind of space separates and collapses", () => {
    const entry = only(
      "@article{\u00a0vale\u3000,\u2028title\u00a0=\ufeff{Fine\u00a0\u3000silt},author={A Vale\u00a0and\u2028B Moor}}",
    );
    expect([entry.key, entry.work.title, entry.work.authors.length, entry.warnings]).toEqual([
      "vale",
      "Fine silt",
      2,
      [],
    ]);
  });

  test("a string means its latest definition above, or else one below", () => {
    const text = "@misc{a,title=x # y} @string{x={1}} @string{y={2}} @misc{b,title=x} @string{y={3}} @misc{c,title=y}";
    expect(titlesOf(text)).toEqual(["13", "1", "3"]);
  });

  test("an undefined string stands for its name, with a warning", () => {
    const { work, warnings } = entryWith("journal = estu");
    expect(work.venue).toBe("estu");
    expect(warnings).toEqual(['Line 2: no @string defines "estu", so "journal" holds the name itself.']);
  });

  test("strings that double themselves stop growing", () => {
    const { work } = only(`@string{a = {silt}}\n${"@string{a = a # a}\n".repeat(80)}@misc{k, title = a}`);
    expect(work.title.length).toBeLessThan(30_000);
  });

  test("a command of the preamble expands", () => {
    expect(titlesOf(t`@preamble{"\newcommand{\mud}{Mud\-lark}"} @misc{k, title = {\mud{} 2}}`)).toEqual(["Mudlark 2"]);
  });

  test("values without delimiters are read whole", () => {
    const work = workWith("doi = 10.5555/s(1)2, pages = 4--9, journal = Estuarine Studies, year = 2021a");
    expect(work).toMatchObject({ doi: "10.5555/s(1)2", pages: "4–9", venue: "Estuarine Studies", year: 2021 });
  });

  test("odd field names are kept", () => {
    const { fields } = entryWith("funding_text\u00a01={A}, OPT$ = {B}, __proto__ = {C}, constructor = {D}");
    expect(Object.keys(fields)).toEqual(["funding_text_1", "opt$", "__proto__", "constructor"]);
  });
});

describe("repairs", () => {
  test.each(["junk", "= {a, b}", 'junk "a, year = 1"', "junk {a, year = {1}}", "{a, b}"])(
    "import.malformed-field-skip: %s is skipped whole, and the next field is read",
    (junk) => {
      const { work, fields, warnings } = entryWith(`year = 2021,\n${junk}, volume = 4`);
      expect([work.year, work.volume, fields]).toEqual([2021, "4", {}]);
      expect(warnings).toEqual([expect.stringMatching(/^Line 3: .* was skipped\.$/)]);
    },
  );

  test.each([
    ["{Fine {silt},", "Fine silt"],
    ["{{{Fine silt},", "Fine silt"],
    ["{Fine silt,", "Fine silt"],
    ["{Fine} silt},", "Fine silt"],
    ["{Fine silt}},", "Fine silt"],
    ["{Fine silt}", "Fine silt"],
    ['"Fine silt,', "Fine silt"],
    ['"Fine silt},', "Fine silt"],
    ['{Fine silt",', "Fine silt"],
    ['"Fine {silt",', "Fine silt"],
    [t`{Fine \{ silt},`, "Fine { silt"],
    [t`{Fine \} silt},`, "Fine } silt"],
  ])("import.never-fails: the title %s is repaired by line, and costs no field and no entry", (value, title) => {
    const broken = `@article{b,\n  title = ${value}\n  journal = "Tides",\n  year = {2020}\n}\n`;
    const { entries, lost } = readBibtex(sound("a") + broken + sound("c"));
    expect(entries.map(({ work }) => work.title)).toEqual(["Of a", title, "Of c"]);
    expect(entries[1]).toMatchObject({ key: "b", work: { venue: "Tides", year: 2020 } });
    expect(entries.map(({ warnings }) => warnings)).toEqual([[], [expect.stringMatching(/^Line 7: /)], []]);
    expect(lost).toEqual([]);
  });

  test("an unmatched brace on one line with its entry is repaired", () => {
    const { entries } = readBibtex("@misc{a, title={Fine {silt}, year={2020}}\n@misc{b, title={Mud}}");
    expect(entries.map(({ work }) => [work.title, work.year])).toEqual([
      ["Fine silt", 2020],
      ["Mud", null],
    ]);
  });

  test("a brace too many does not pair with a later entry's brace too few", () => {
    const text = `@misc{a,\n title = {A},\n abstract = {{{x\n}\n${sound("b")}@misc{c,\n note = {x}}},\n title = {C}\n}`;
    expect(titlesOf(text)).toEqual(["A", "Of b", "C"]);
  });

  test("a surplus brace in the middle of the authors loses none of them", () => {
    const { authors, year } = workWith("author = {{Vale}}, Ida and {Moor}, B.},\nyear = 2021");
    expect([authors.map(({ family }) => family), year]).toEqual([["Vale", "Moor"], 2021]);
  });

  test("bare quotes and umlauts may stand in a quoted value", () => {
    expect(titlesOf(t`@misc{a, title = "The "best", finest M\"ud", year = 2021}`)).toEqual(['The "best", finest Müd']);
  });

  test("a file that is cut short keeps what it has", () => {
    const entry = only("@misc{a,\n title = {Silt},\n abstract = {It settles wh");
    expect(entry.work.abstract).toBe("It settles wh");
    expect(entry.warnings).toContain("Line 1: the entry is never closed, and was read as far as it goes.");
  });

  test("the remains of a headless entry do not overwrite the one above", () => {
    const entry = only(`${sound("a").trim()},\n  year = {1999}\n}`);
    expect([entry.work.year, entry.warnings]).toEqual([
      2021,
      ["Line 5: the fields after the end of the entry were skipped."],
    ]);
  });
});

describe("inheritance", () => {
  const book =
    "@proceedings{Tides, title={Tides 21}, editor={Moor, B.}, year=2021, doi={10.5555/t}, publisher={Weir}}\n";
  const paper = "@inproceedings{vale, title={Silt}, crossref={tides}}\n";

  test.each([book + paper, paper + book])("a paper takes its book's details, and not its identity (%#)", (text) => {
    const { entries } = readBibtex(text);
    const { work, fields } = entries.find(({ key }) => key === "vale");
    expect(work).toMatchObject({ title: "Silt", venue: "Tides 21", year: 2021, publisher: "Weir", doi: null });
    expect([entries.length, work.editors.length, fields]).toEqual([2, 1, {}]);
  });

  test("a part without a title takes its parent's", () => {
    expect(titlesOf(`@inbook{part, chapter=2, crossref={Tides}}\n${book}`)).toEqual(["Tides 21", "Tides 21"]);
  });

  test("xdata and untitled parents give their fields, and are neither entries nor lost", () => {
    const entry = only(`@book{a, title={Silt}, date={2020}, xdata={x}, crossref={p}}
      @xdata{x, xdata={y}, year=1999} @xdata{y, location={Hull}} @proceedings{p, booktitle={Tides}}`);
    expect([entry.work.year, entry.work.venue, entry.fields]).toEqual([2020, "Tides", { location: "Hull" }]);
  });

  test("a missing parent is named, and a circle ends", () => {
    expect(entryWith("crossref = {gone}").warnings).toEqual(['Line 2: the crossref "gone" is not in this file.']);
    expect(titlesOf("@misc{a,title={A},crossref={b}} @misc{b,title={B},crossref={a}}")).toEqual(["A", "B"]);
  });
});

describe("recognition", () => {
  test.each([
    sound("a"),
    `% Encoding: UTF-8\n\nMy reading\n----\n${sound("a")}`,
    "@string{a = {b}}",
    `\`\`\`bibtex\n${sound("a")}\`\`\``,
    "@book(a, title={B})",
  ])("%j is BibTeX", (text) => expect(looksLikeBibtex(text)).toBe(true));

  test.each([
    "",
    "As @vale (2021) says, write to ida@example.org.",
    "@vale (n = 4) and @moor (p. 3, n = 5) differ.",
    `# Silt\n\n${"It settles slowly. ".repeat(80)}\n\n${sound("a")}`,
    `---\ntitle: Silt\n---\n${sound("a")}`,
    `# Silt\n\n\`\`\`bibtex\n${sound("a")}\`\`\``,
    `TY  - JOUR\nN1  - ${sound("a")}ER  - `,
    JSON.stringify([{ note: "@misc{a, title={B}}" }]),
  ])("%j is not", (text) => expect(looksLikeBibtex(text)).toBe(false));
});
