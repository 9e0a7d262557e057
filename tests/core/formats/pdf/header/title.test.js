import fc from "fast-check";
import { TITLE, body, byline, headerOf, line, lines, namesOf, paperWith, prose, title, workOf } from "./pages";

const large = { size: 18, font: "bold" };

test("a title runs over its lines, without the article's type or a footnote's mark", () => {
  const heading = lines(["Research Article", "Tidal transport of", "fine silt^{*}"], 80, large);
  expect(workOf(heading, byline(), body()).title).toBe(TITLE);
});

test.each(["Journal of Estuarine Studies", "Estuaries", "Mud and Water"])(
  "the masthead %s is not the title",
  (name) => {
    expect(paperWith(line(name, 70, { size: 26 }), line(`${name} 12 (2021) 101–118`, 30, { size: 8 })).title).toBe(
      TITLE,
    );
  },
);

test("a subtitle is joined, and a translation is not", () => {
  const under = (text) => workOf(title(), line(text, 142, { size: 14 }), byline(undefined, 170), body());
  expect(under("A Randomized Field Trial").title).toBe(`${TITLE}: A Randomized Field Trial`);
  expect(under("Transporte de limo fino en el estuario").title).toBe(TITLE);
});

test("capitals are calmed, but not an acronym's", () => {
  const heading = line("THE TRANSPORT OF SILT BY ADCP", 120, large);
  const work = workOf(heading, byline("IDA VALE AND BJÖRN TER MOOR"), body(), line("We used an ADCP on a boat.", 680));
  expect([work.title, ...namesOf(work)]).toEqual(["The Transport of Silt by ADCP", "Ida|Vale", "Björn|ter Moor"]);
});

test("a manuscript's title may be no larger than its text", () => {
  const work = workOf(line(TITLE, 100, { font: "bold" }), line("Ida Vale^{1}, Björn Moor^{2}", 124), body());
  expect([work.title, ...namesOf(work)]).toEqual([TITLE, "Ida|Vale", "Björn|Moor"]);
});

test("a repository's cover gives way to the paper", () => {
  const cover = [
    line("Northern Research Repository", 80, { size: 28 }),
    lines(["Downloaded from example.org on 3 May 2024", "General rights and terms of use apply."], 600),
  ];
  const { work } = headerOf([cover, [title(), byline(), body(), line("© 2021 The Authors", 750, { size: 8 })]]);
  expect(work).toMatchObject({ title: TITLE, year: 2021 });
});

test("a paper that starts in mid-page takes nothing from the one before", () => {
  const earlier = [prose(60, 14), line("10.5555/earlier.17", 240), line("Published 3 May 1998", 260)];
  const work = workOf(earlier, title(330), byline(undefined, 355), body());
  expect(work).toMatchObject({ title: TITLE, doi: null, year: null });
});

test("a thesis names its author, not the supervisor", () => {
  const work = workOf(
    line("University of the Northern Coast", 80, { size: 20 }),
    title(200),
    byline("by", 250),
    byline("Ida Vale", 280),
    lines(["A thesis submitted for the degree of", "Doctor of Philosophy"], 340, { size: 12 }),
    lines(["Supervisor:", "Björn Moor"], 400, { size: 12 }),
    byline("June 2019", 600),
  );
  expect(work).toMatchObject({ title: TITLE, year: 2019, entryType: "phdthesis", authors: [{ family: "Vale" }] });
});

test("the file's own title counts only for a scan, and only when it looks like one", () => {
  expect(headerOf([[title(), byline()]], { title: "Quite another paper" }).work.title).toBe(TITLE);
  expect(headerOf([[]], { title: TITLE })).toMatchObject({ work: { title: TITLE }, warnings: [expect.any(String)] });
  expect(headerOf([[]], { title: "Microsoft Word - final draft.doc" }).work.title).toBeNull();
});

test("odd pages are read without an error", () => {
  const words = [
    "Abstract",
    "10.5555/",
    "doi:",
    "^{1}",
    "\t",
    "Ida",
    "VALE",
    ",",
    "and",
    "©",
    "2021",
    "(",
    "李",
    "Keywords:",
  ];
  const text = fc.array(fc.constantFrom(...words), { maxLength: 12 }).map((each) => each.join(" "));
  const row = fc.tuple(text, fc.nat(800), fc.record({ size: fc.nat(30), x: fc.nat(600), turned: fc.boolean() }));
  const pages = fc.array(
    fc.array(
      row.map((each) => line(...each)),
      { maxLength: 25 },
    ),
    { maxLength: 4 },
  );
  fc.assert(
    fc.property(pages, (each) => void headerOf(each)),
    { seed: 4, numRuns: 150 },
  );
});

test("an archive's cover before a scan gives the title, the authors and the year of the source", () => {
  const cover = [
    lines(
      [
        TITLE,
        "Author(s): Ida Vale and Björn Moor",
        "Source: Estuarine Studies, Vol. 12, No. 3 (May, 1971), pp. 101-118",
      ],
      160,
    ),
    line("Stable URL: https://example.org/stable/10.5555/486356", 220),
    lines(["This content downloaded from", "the archive on Fri, 04 Feb 2022 18:52:33 UTC"], 770, { size: 8 }),
  ];
  const { work } = headerOf([cover, []]);
  expect(work).toMatchObject({ title: TITLE, year: 1971, venue: "Estuarine Studies", doi: null });
  expect(namesOf(work)).toEqual(["Ida|Vale", "Björn|Moor"]);
});

test("a working paper's cover may be in one size throughout", () => {
  const work = workOf(
    line("COAST WORKING PAPER SERIES", 80),
    line(TITLE.toUpperCase(), 104),
    lines(["Ida Vale", "Björn Moor"], 128),
    line("Working Paper 2104", 170),
    lines(["COAST BUREAU OF ECONOMIC RESEARCH", "10 Harbour Avenue", "Port Ellen, MA 02000", "May 2021"], 220),
  );
  expect(work).toMatchObject({ title: "Tidal Transport of Fine Silt", year: 2021, entryType: "techreport" });
  expect(namesOf(work)).toEqual(["Ida|Vale", "Björn|Moor"]);
});

test.each([
  "Copyright law and the tide",
  "Summary statistics for tides",
  "Abstract Interpretation",
  "Deep Silt",
  "Open Access Journals and Their Readers",
  "Hospital Mortality After Floods",
  "Comment on “Tidal transport”",
  "河口细颗粒泥沙的潮汐输运",
])("%s can be a title", (text) => {
  const work = workOf(line(text, 120, large), byline(), body());
  expect([work.title, work.authors.length, work.abstract]).toEqual([text, 2, null]);
});

test("a translation that stands between the title and the authors is passed over", () => {
  const translated = line("Transporte de limo fino en el estuario", 160, { size: 18, font: "italic" });
  expect(workOf(title(), translated, byline(undefined, 190), body()).title).toBe(TITLE);
});
