import { TITLE, body, byline, headerOf, line, lines, paperWith, title } from "./pages";

const small = { size: 8 };
const footed = (...texts) => paperWith(lines(texts, 720, small));

test.each([
  [["https://doi.org/10.5555/silt.2021.104"]],
  [["DOI: 10.5555/", "silt.2021.104"]],
  [["https://doi.org/10.5555/silt.", "2021.104"]],
  [["https://doi.org/10.", "5555/silt.2021.104"]],
  [["doi:10.5555/silt.2021.104", "1234-5678/© 2021 The Authors"]],
  [["doi:10.5555/silt.2021.104^{2}"]],
  [["Digital Object Identifier 10.5555/silt.2021.104"]],
  [["h t t p s : / / d o i . o r g / 1 0 . 5 5 5 5 / s i l t . 2 0 2 1 . 1 0 4"]],
  [[`Cite this article: Vale I, Moor B (2021) ${TITLE}.`, "Estuar Stud 12:104. doi:10.5555/silt.2021.104."]],
  [["DOI of original article: 10.5555/other.9", "https://doi.org/10.5555/silt.2021.104"]],
])("the paper's DOI is read from %j", (texts) => {
  expect(footed(...texts).doi).toBe("10.5555/silt.2021.104");
});

test.each([
  [["^{1} Sousa, A. (2019). Mud in rivers. Rivers 3, 1–9.", "https://doi.org/10.5555/mud.19"]],
  [["[1] A. Sousa, Mud in rivers, doi:10.5555/mud.19"]],
  [["The data are available at https://doi.org/10.5555/data.19"]],
  [["This is a comment on", "https://doi.org/10.5555/mud.19"]],
  [["The original article can be found online at", "https://doi.org/10.5555/mud.19"]],
  [["https://doi.org/10.5555/nnnnnnn.nnnnnnn"]],
  [["DOI: 10.5555/ESTUARY.2017.DOI"]],
  [["DOI: 10.5555/issn.1234-5678"]],
  [["https://doi.org/10.5555/silt-"]],
  [["https://doi.org/10.5555/one.11", "https://doi.org/10.5555/two.22"]],
])("no DOI is taken from %j", (texts) => {
  expect(footed(...texts).doi).toBeNull();
});

test("a DOI that only the file's properties or the references give is not taken", () => {
  const pages = [[title(), byline(), body()], [line("https://doi.org/10.5555/mud.19", 300)]];
  expect(headerOf(pages, { doi: "10.5555/silt.4" }).work.doi).toBeNull();
});

test("arXiv's stamp gives the id, the version and the year, and an id in a sentence gives none", () => {
  const stamp = line("arXiv:2104.01230v2 [physics.geo-ph] 3 Feb 2022", 500, { turned: true, size: 20 });
  const header = headerOf([[title(), byline(), body(), stamp]]);
  expect(header).toMatchObject({ version: "v2", work: { title: TITLE, arxiv: "2104.01230", year: 2022 } });
  expect(footed("See also arXiv:2104.01230v2 for more.").arxiv).toBeNull();
});

test("a PMID is read, and an ISBN only for a book", () => {
  expect(footed("PMID: 12345678").pmid).toBe("12345678");
  const pages = [[title(), byline()], [line("ISBN 978-0-00-000000-2", 600)]];
  expect(headerOf(pages).work.isbn).toBeUndefined();
  expect(headerOf([...pages, ...Array(60).fill([])]).work).toMatchObject({ isbn: "9780000000002", entryType: "book" });
});

test.each([
  [["Received 3 May 2019; accepted 2 June 2020; published 4 January 2021"]],
  [["Received 3 May 2019", "© 2021 The Authors", "Downloaded on 5 May 2024"]],
  [["Estuarine Studies 1998 (2021) 101–118", "© 2020 The Authors"]],
])("the year of publication is read from %j", (texts) => {
  expect(footed(...texts).year).toBe(2021);
});

test.each([
  ["Estuarine Studies 12 (2021) 101–118", { entryType: "article", volume: "12", pages: "101–118" }],
  ["Estuarine Studies (2021) 12:101–118", { venue: "Estuarine Studies", volume: "12" }],
  ["ESTUARINE STUDIES, VOL. 12, NO. 3, MAY 2021", { venue: "Estuarine Studies", issue: "3" }],
  ["Proceedings of SILT 2021, pages 84–91", { entryType: "inproceedings", pages: "84–91" }],
])("the running head %s says where the paper appeared", (text, facts) => {
  expect(paperWith(line(text, 40, small))).toMatchObject({ ...facts, year: 2021 });
});

test("a cover's suggestions of other articles give no DOI", () => {
  const suggested = [
    line("Articles you may be interested in", 300),
    line("Mud in rivers", 330),
    line("https://doi.org/10.5555/mud.19", 345),
  ];
  expect(headerOf([[title(), byline(), suggested]]).work.doi).toBeNull();
});

test.each([
  [
    [
      "Estuaries 2021; 12: 101–18",
      "Published Online",
      "January 24, 2021",
      "https://doi.org/10.5555/",
      "S0000-1234(21)30183-5",
      "See Comment page 470",
    ],
    "10.5555/S0000-1234(21)30183-5",
  ],
  [
    ["N Estuar J 2021;12:727-33.", "DOI: 10.5555/NEJoa2101017", "Copyright © 2021 Coast Society."],
    "10.5555/NEJoa2101017",
  ],
  [["J. Geophys. Silt, 12, B04, doi:10.5555/2020JB012345.", "Received 3 May 2020"], "10.5555/2020JB012345"],
  [
    [
      "Vale, I., & Moor, B. (2021). Tidal",
      "transport of fine silt. Estuaries, 12.",
      "https://doi.org/10.5555/2020GL01",
    ],
    "10.5555/2020GL01",
  ],
  [["ESTUARIES. 2021;12(3):101-118. doi:10.5555/est.2021.1585"], "10.5555/est.2021.1585"],
])("the paper's DOI is read from the sidebar %j", (texts, doi) => {
  expect(paperWith(lines(texts, 250, { size: 7, x: 450 })).doi).toBe(doi);
});
