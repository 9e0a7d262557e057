import { IdentityIndex } from "../../../../src/core/papers/sources/identity";
import { newSourcePage } from "../../../../src/core/papers/sources/page";
import { summarise } from "../../../../src/core/wiki/page";
import { sourceOf } from "../../../../src/core/wiki/sources/source";
import { emptyWork } from "../../../../src/core/wiki/sources/work";
import { clip, newWiki } from "../../../support/wiki";

const title = "Tidal transport of fine silt";
const [vale, moor] = ["Vale", "ter Moor"].map((family) => [{ family, given: "I." }]);
const [doi, url] = ["10.5555/silt.4", "https://example.org/book"];

function isSame(known, arrival) {
  const source = { key: "known", work: { ...emptyWork(), ...known }, gist: null, properties: {}, record: {} };
  const page = summarise("known.md", newSourcePage(source, { gistHeading: "Gist" }, "2031-05-06"));
  return new IdentityIndex([sourceOf(page)]).sameWork({ ...emptyWork(), ...arrival }) !== null;
}

test.each([
  ["one DOI in another case", { title, doi }, { title: title.toUpperCase(), doi: doi.toUpperCase() }],
  ["one DOI and a missing title", { title, doi }, { doi }],
  ["one DOI and a dropped subtitle", { title: `${title}: a field study of two bays`, doi }, { title, doi }],
  ["one arXiv id and a reworded title", { title, arxiv: "2104.01230" }, { title: `The ${title}`, arxiv: "2104.01230" }],
  ["one PMID", { title, pmid: "123" }, { title, pmid: "123" }],
  [
    "one address once it is normalised",
    { title: "Mud", url },
    { title: "Mud", url: "http://www.example.org/book/?utm_source=x" },
  ],
  [
    "a long title and the first author",
    { title, authors: moor },
    { title: `${title}.`, authors: [{ family: "Moor", given: "" }] },
  ],
  ["a long title and the year", { title, year: 2021 }, { title, year: 2021, authors: vale }],
  [
    "a preprint and its published version",
    { title, authors: vale, year: 2019, doi: "10.1101/2019.01.02.123456" },
    { title, authors: vale, year: 2021, doi },
  ],
  [
    "an arXiv paper and its published version",
    { title, authors: vale, year: 2019, arxiv: "1904.01230" },
    { title, authors: vale, year: 2021, doi, venue: "Estuarine Studies" },
  ],
])("works are the same on the evidence of %s", (_, a, b) => {
  expect([isSame(a, b), isSame(b, a)]).toEqual([true, true]);
});

test.each([
  ["one DOI under unrelated titles", { title, doi }, { title: "Sand waves under a rising sea", doi }],
  ["one DOI under parts I and II", { title: `${title} I`, doi }, { title: `${title} II`, doi }],
  ["one DOI under parts A and B", { title: `${title}, part A`, doi }, { title: `${title}, part B`, doi }],
  [
    "one address for two chapters",
    { title, url, authors: vale },
    { title: title.replace("silt", "sand"), url, authors: vale },
  ],
  [
    "one address and title, by other authors",
    { title: "Preface", url, authors: vale },
    { title: "Preface", url, authors: moor },
  ],
  [
    "a short title, author and year",
    { title: "Editorial", authors: vale, year: 2021 },
    { title: "Editorial", authors: vale, year: 2021 },
  ],
  ["a long title and nothing else", { title }, { title }],
  [
    "a long title and year, by other authors",
    { title, year: 2021, authors: vale },
    { title, year: 2021, authors: moor },
  ],
  [
    "a long title and author, in other years",
    { title, year: 2011, authors: vale },
    { title, year: 2021, authors: vale },
  ],
  ["a long title and author, with two DOIs", { title, doi, authors: vale }, { title, doi: `${doi}5`, authors: vale }],
  [
    "a long title and author, with two arXiv ids",
    { title, arxiv: "2104.01230", authors: vale },
    { title, arxiv: "2104.01231", authors: vale },
  ],
])("works are kept apart on %s", (_, a, b) => {
  expect([isSame(a, b), isSame(b, a)]).toEqual([false, false]);
});

test("the same file is the same work, though it says nothing about itself", async () => {
  const scratch = await newWiki();
  const results = await scratch.ingest("Some words.", "Some words.");
  expect(results).toMatchObject([{ status: "added" }, { status: "duplicate", key: results[0].key }]);
});

test("weaker evidence is mentioned when the work is added", async () => {
  const scratch = await newWiki();
  const [first, second] = await scratch.ingest(clip(), clip({ author: ["Al Reed"] }));
  expect(second).toMatchObject({ status: "added", message: expect.stringContaining(`a title with ${first.key}`) });
});

test("F19 chapters that share a book's title, ISBN and the start of a DOI stay apart", async () => {
  const scratch = await newWiki();
  const chapter = (author, number) =>
    clip({ title: "A handbook of coastal mud", isbn: "9780000000002", author: [author], doi: `10.5555/mud_${number}` });
  expect(await scratch.ingest(chapter("Ida Vale", 2), chapter("Al Reed", 21))).toMatchObject([
    { status: "added" },
    { status: "added" },
  ]);
});
