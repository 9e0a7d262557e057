import { publicFields } from "../../../../src/core/formats/writers/citable";
import { FORMATS } from "../../../../src/core/formats/writers/formats";
import { unwatched } from "../../../../src/core/task";
import { personFrom } from "../../../../src/core/wiki/sources/properties";
import { emptyWork } from "../../../../src/core/wiki/sources/work";

/** What a writer is given. Names are as pages store them. */
export function item({ key = "vale2021", fields = {}, authors = [], editors = [], ...work } = {}) {
  const people = { authors: authors.map(personFrom), editors: editors.map(personFrom) };
  return { key, fields: publicFields(fields), work: { ...emptyWork(), title: "Silt", ...people, ...work } };
}

export function written(format, ...items) {
  return FORMATS[format].write(items.map(item), unwatched);
}

export const FULL = {
  entryType: "article",
  title: "Tidal transport of fine silt",
  authors: ["Vale, Ida", "ter Moor, Björn", "{Silt, Tide and Sand Trust}"],
  year: 2021,
  date: "2021-03-04",
  venue: "Estuarine Studies",
  volume: "12",
  issue: "3",
  pages: "101–118",
  doi: "10.5555/silt_4",
  arxiv: "2104.01230",
  url: "https://example.org/a%20b#c",
  abstract: "Flux fell.",
  keywords: ["silt", "tidal flats"],
  fields: { issn: "0000-0019" },
};

const BOOK = { authors: ["Dunn, Una"], year: 1998, publisher: "Reed & Sons" };

/** Each would stop BibTeX, Biber or LaTeX if it were written as it stands. */
export const AWKWARD = [
  FULL,
  { ...FULL, key: "marks", title: "50% of R&D in C# costs $5, a_b ~ x^2 \\ y", venue: "Mud & Sand" },
  { ...FULL, key: "math", title: "The $\\alpha_{i}^2$ law, IMP$\\beta$2 and a 5$%$ rise" },
  { ...FULL, key: "open", title: "A { that never closes", abstract: "}{ $x^{2$\n\n@article{inner, title={no}}" },
  { ...FULL, key: "closed", title: "#Silt } and {sets} -- a lone \\", url: "https://example.org/{x\\" },
  {
    ...FULL,
    key: "names",
    authors: ["Ångström, Émile", "Brügger, Ida, Jr.", "Sand and Silt, Al, Bo, Cy", "Plato", "{A, B, C, D}"],
  },
  { ...FULL, key: "one", authors: ["Brügger, Øyvind Éric"], etAl: true },
  { ...FULL, key: "alone", authors: ["Brügger, Ida"] },
  { ...FULL, key: "odd key, {50%} #1" },
  { ...FULL, key: "O'Dunn(1998)" },
  { ...FULL, key: "DBLP:conf/silt/Vale+21" },
  { ...BOOK, key: "raw", entryType: "book", fields: { note: "Half } of {\\em it", address: "A&M 5%", "1st x": "y\\" } },
  { ...BOOK, key: "child", entryType: "inproceedings", venue: "Proc. Mud", fields: { crossref: "absent", doi: "x" } },
  {
    ...BOOK,
    key: "thesis",
    entryType: "phdthesis",
    date: "1998-03",
    fields: { school: "Estuary University", month: "March" },
  },
  { key: "bare", entryType: "comment", title: null },
];
