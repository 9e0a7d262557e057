import { ingest } from "../../../../src/core/intake/ingest/ingest";
import { editDetails } from "../../../../src/core/papers/sources/details";
import { paperPdf } from "../../../support/pdf";
import { clip, newWiki, reusable } from "../../../support/wiki";

const emptyWiki = reusable(newWiki);
const PREPRINT_DOI = "10.1101/2019.01.02.555555";
const entry = (key, fields) => `@article{${key}, title={Tidal transport of fine silt}, author={Vale, Ida}, ${fields}}`;
const PREPRINTS = {
  clip: ["a.md", clip({ published: "2019-01-02", doi: PREPRINT_DOI, venue: "bioRxiv" })],
  bibliography: ["a.bib", entry("a", `year=2019, journal={bioRxiv}, pages={2019.01.02.555555}, doi={${PREPRINT_DOI}}`)],
};
const ARTICLES = {
  clip: ["b.md", clip({ doi: "10.5555/silt.4", venue: "Estuarine Studies" })],
  bibliography: ["b.bib", entry("b", "year=2021, journal={Estuarine Studies}, volume=12, doi={10.5555/silt.4}")],
};

async function bring(wiki, [name, content]) {
  wiki.write(`inbox/${name}`, content);
  return (await wiki.run(ingest([]))).result[0];
}

const only = async (wiki) => {
  const { sources } = await wiki.load();
  expect(sources).toHaveLength(1);
  return sources[0];
};

const routes = Object.keys(PREPRINTS).flatMap((a) => Object.keys(ARTICLES).map((b) => [a, b]));
describe.each(routes)("a preprint from a %s and its article from a %s", (a, b) => {
  test.each(["preprint", "article"])("are one page with the published details when the %s is first", async (first) => {
    const wiki = await emptyWiki();
    const files = first === "preprint" ? [PREPRINTS[a], ARTICLES[b]] : [ARTICLES[b], PREPRINTS[a]];
    const { key } = await bring(wiki, files[0]);
    await bring(wiki, files[1]);
    const source = await only(wiki);
    expect(source.key).toBe(key);
    expect(source.work).toMatchObject({ doi: "10.5555/silt.4", venue: "Estuarine Studies", year: 2021, pages: null });
    expect(source.work.date ?? "2021").toMatch(/^2021/);
    expect((await wiki.load()).requireSource(PREPRINT_DOI).key).toBe(key);
    expect((await bring(wiki, PREPRINTS[a])).status).toBe("duplicate");
  });
});

test("an arXiv id stays, also when it was known only as a DOI", async () => {
  const wiki = await emptyWiki();
  await bring(wiki, [
    "a.bib",
    entry("a", "year=2019, journal={CoRR}, volume={abs/1904.55555}, doi={10.48550/arXiv.1904.55555}"),
  ]);
  await bring(wiki, ARTICLES.bibliography);
  expect((await only(wiki)).work).toMatchObject({ arxiv: "1904.55555", doi: "10.5555/silt.4", volume: "12" });
});

test("what was typed or edited in the page stands, and the published DOI still finds the work", async () => {
  const wiki = await emptyWiki();
  const { key, path } = await bring(wiki, PREPRINTS.bibliography);
  await wiki.run(editDetails(key, { doi: "10.1101/2019.01.02.555556" }));
  wiki.edit(path, (text) => text.replace("year: 2019", "year: 2018").replace("venue: bioRxiv", "venue: Silt Workshop"));
  await bring(wiki, ARTICLES.clip);
  expect((await only(wiki)).work).toMatchObject({
    year: 2018,
    venue: "Silt Workshop",
    doi: "10.1101/2019.01.02.555556",
  });
  expect((await wiki.load()).requireSource("10.5555/silt.4").key).toBe(key);
});

test("a PDF replaces only the DOI, and a later record brings the rest", async () => {
  const wiki = await emptyWiki();
  await bring(wiki, PREPRINTS.clip);
  await bring(wiki, ["b.pdf", paperPdf()]);
  expect((await only(wiki)).work).toMatchObject({ doi: "10.5555/silt.4", year: 2019, venue: "bioRxiv" });
  await bring(wiki, ARTICLES.bibliography);
  expect((await only(wiki)).work).toMatchObject({ year: 2021, venue: "Estuarine Studies" });
});

const STAMPED = ["a.pdf", paperPdf({ year: null, doi: null, stamp: "arXiv:1904.55555v1 [physics.geo-ph] 2 Apr 2019" })];

test.each([
  ["before its record", [STAMPED, ARTICLES.bibliography]],
  ["after its record", [ARTICLES.bibliography, STAMPED]],
  ["before the journal's PDF", [STAMPED, ["b.pdf", paperPdf()]]],
  ["after the journal's PDF", [["b.pdf", paperPdf()], STAMPED]],
])("arXiv's PDF of an article joins it when it comes %s", async (_, files) => {
  const wiki = await emptyWiki();
  for (const file of files) expect((await bring(wiki, file)).status).not.toBe("new-version");
  expect((await only(wiki)).work).toMatchObject({ arxiv: "1904.55555", doi: "10.5555/silt.4", year: 2021 });
});
