import { ingest } from "../../../../src/core/intake/ingest/ingest";
import { editDetails } from "../../../../src/core/papers/sources/details";
import { properKeys } from "../../../../src/core/intake/verify/keys";
import { verify } from "../../../../src/core/intake/verify/verify";
import { pdfOf } from "../../../support/pdf";
import { TODAY, clip } from "../../../support/wiki";
import { SAND, SILT, paperPdf, wikiOnline } from "../ingest/look-ups";

const PAGE = "sources/vale2021tidal.md";
const verified = async (wiki, key = "vale2021tidal") => (await wiki.run(verify([key]))).result[0];
const sourceIn = async (wiki) => (await wiki.load()).sources[0];

test("a clip with no authors is completed and stamped, keeps its grade, and is offered a proper key", async () => {
  const { wiki } = await wikiOnline([SILT]);
  const [{ key, path }] = await wiki.ingest(clip({ author: null, doi: SILT.doi }));
  wiki.edit(path, (text) => text.replace("type: source", "type: source\nread: skimmed"));
  expect(await verified(wiki, key)).toMatchObject({ verdict: "verified", hasBetterKey: true });
  await wiki.run(properKeys([key]));
  const { page, work } = await sourceIn(wiki);
  expect([page.path, work.authors.length, page.properties.read]).toEqual([PAGE, 2, "skimmed"]);
  expect(page.record).toMatchObject({ verified: { by: "crossref", on: TODAY }, completed_from: ["crossref"] });
});

test("a value that was read from the copy is corrected, and the former title is noted", async () => {
  const { wiki } = await wikiOnline([SILT]);
  await wiki.ingest(clip({ title: "Tidal transprt of fine silt", doi: SILT.doi }));
  expect((await verified(wiki)).differences).toContainEqual(expect.objectContaining({ field: "title", taken: true }));
  const { work, record } = await sourceIn(wiki);
  expect([work.title, record.formerTitles.length]).toEqual([SILT.title, 1]);
});

test("a typed value and one edited in the page are shown, and stay", async () => {
  const { wiki } = await wikiOnline([SILT]);
  await wiki.ingest(clip({ doi: SILT.doi }));
  await wiki.run(editDetails("vale2021tidal", { volume: "5" }));
  wiki.edit(PAGE, (text) => text.replace("year: 2021", "year: 2021\nvenue: Estuar. Stud."));
  const kept = (await verified(wiki)).differences.filter(({ taken }) => !taken);
  expect(kept.map(({ field }) => field)).toEqual(["venue", "volume"]);
  expect((await sourceIn(wiki)).work).toMatchObject({ venue: "Estuar. Stud.", volume: "5" });
});

test("a PDF without an identifier is found by its title", async () => {
  const { wiki } = await wikiOnline([SILT]);
  wiki.write("inbox/a.pdf", paperPdf({ doi: null }));
  const [{ key }] = await wiki.ingest();
  expect((await verified(wiki, key)).filled).toContain("doi");
});

test("a scan's file name is sent nowhere, and gives way to the title of a DOI that is typed", async () => {
  const { wiki, web } = await wikiOnline([SILT]);
  wiki.write("inbox/from the library.pdf", pdfOf([[]]));
  const [{ key }] = (await wiki.run(ingest([], { looksUpPdfs: true }))).result;
  expect((await verified(wiki, key)).verdict).toBe("unknown");
  expect(web.requests).toEqual([]);
  await wiki.run(editDetails(key, { doi: SILT.doi }));
  await verified(wiki, key);
  expect((await sourceIn(wiki)).work.title).toBe(SILT.title);
});

test("typing another year takes the stamp away", async () => {
  const { wiki, add } = await wikiOnline([SILT]);
  await add([SILT.doi]);
  await wiki.run(editDetails("vale2021tidal", { year: "2012" }));
  expect((await sourceIn(wiki)).page.record.verified).toBeUndefined();
});

test.each([
  ["names another work", SAND.doi, undefined, "mismatch"],
  ["is unknown", "10.5555/none", undefined, "unknown"],
  ["gets no answer", SILT.doi, "drop", "unknown"],
])("a DOI that %s leaves the page as it is", async (_, doi, reply, verdict) => {
  const { wiki } = await wikiOnline([SILT, SAND], () => reply);
  await wiki.ingest(clip({ doi }));
  const before = wiki.snapshot();
  expect((await verified(wiki)).verdict).toBe(verdict);
  expect(wiki.snapshot()).toEqual(before);
});

test("a preprint that has since been published takes the journal's details", async () => {
  const works = [{ ...SILT, doi: undefined, venue: undefined, arxiv: "2104.01230" }];
  const { wiki, add } = await wikiOnline(works);
  await add(["2104.01230"]);
  works[0].publishedAs = SILT.doi;
  works.push({ ...SILT, year: 2022 });
  await verified(wiki);
  expect((await sourceIn(wiki)).work).toMatchObject({
    doi: SILT.doi,
    arxiv: "2104.01230",
    venue: SILT.venue,
    year: 2022,
  });
});

test("the command shows the differences, and writes them only with --yes", async () => {
  const { wiki } = await wikiOnline([SILT]);
  await wiki.ingest(clip({ doi: SILT.doi }));
  const before = wiki.snapshot();
  expect((await wiki.cli("verify")).status).toBe(2);
  expect((await wiki.cli("verify", "--all", "--service", "zbmat")).status).toBe(2);
  expect((await wiki.cli("verify", "--all")).out).toMatch(/It gains the .*venue[^]*Add --yes/);
  expect(wiki.snapshot()).toEqual(before);
  expect((await wiki.cli("verify", "--filter", "year:2021", "--yes", "--json")).json.written).toContain(PAGE);
});

test("a shorter list of authors is shown, and not taken", async () => {
  const { wiki } = await wikiOnline([{ ...SILT, authors: ["Vale, Ida"] }]);
  await wiki.ingest(clip({ doi: SILT.doi, author: ["Ida Vale", "Björn Moor"] }));
  expect((await verified(wiki)).differences).toContainEqual(
    expect.objectContaining({ field: "authors", taken: false }),
  );
  expect((await sourceIn(wiki)).work.authors).toHaveLength(2);
});

test("a retraction, and an identifier that nobody knows beside one that agrees, are in the message", async () => {
  const { wiki } = await wikiOnline([{ ...SILT, title: `RETRACTED: ${SILT.title}`, doi: undefined, pmid: "31234567" }]);
  await wiki.ingest(clip({ doi: "10.5555/none" }));
  await wiki.run(editDetails("vale2021tidal", { pmid: "31234567" }));
  const { out } = await wiki.cli("verify", "vale2021tidal");
  expect(out).toMatch(/^verified.*PubMed marks it as retracted\. No service knows the DOI 10\.5555\/none/);
  expect(out).toMatch(/It gains the .*venue/);
  expect(out).not.toContain("entry_type");
});

describe("a pick", () => {
  const pick = (wiki, key, number) => wiki.cli("verify", key, "--pick", String(number), "--reason", "I read it.");

  test("completes a clip with no authors and no identifier, and does not stamp it", async () => {
    const { wiki } = await wikiOnline([SILT]);
    const [{ key }] = await wiki.ingest(clip({ author: null }));
    expect((await wiki.cli("verify", key)).out).toMatch(
      /1\. Tidal transport[^]*no first author to compare[^]*--pick N/,
    );
    expect((await wiki.cli("verify", key, "--pick", "1")).status).toBe(2);
    expect((await pick(wiki, key, 2)).out).toContain("There is no candidate 2");
    expect((await pick(wiki, key, 1)).status).toBe(0);
    const { work, page, path } = await sourceIn(wiki);
    expect([work.doi, work.authors.length, page.record.verified]).toEqual([SILT.doi, 2, undefined]);
    expect(wiki.read(path)).toMatch(/Picked from Crossref.*Reason: I read it\./);
  });

  test.each([
    [1, SAND],
    [2, SILT],
  ])("of candidate %i settles a mismatch", async (number, { title, doi }) => {
    const { wiki } = await wikiOnline([SILT, SAND]);
    const [{ key }] = await wiki.ingest(clip({ doi: SAND.doi }));
    await pick(wiki, key, number);
    expect((await sourceIn(wiki)).work).toMatchObject({ title, doi });
    expect(wiki.read(PAGE).includes(`Its DOI was ${SAND.doi}`)).toBe(doi !== SAND.doi);
  });

  test("can take the DOI that a PDF printed and lost", async () => {
    const { wiki } = await wikiOnline([SAND]);
    wiki.write("inbox/a.pdf", paperPdf({ doi: SAND.doi }));
    const [{ key, message }] = (await wiki.run(ingest([], { looksUpPdfs: true }))).result;
    expect(message).toMatch(/another work, “Sand waves under a rising sea”.*The title differs.*Verify its details/);
    await pick(wiki, key, 1);
    const { work, page } = await sourceIn(wiki);
    expect([work.doi, page.record.dropped_ids]).toEqual([SAND.doi, undefined]);
  });
});
