import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { inputFor } from "../../../../src/core/intake/ingest/arrivals";
import { ingest } from "../../../../src/core/intake/ingest/ingest";
import { requestOf } from "../../../../src/core/intake/resolve/requests";
import { crossrefRecord, crossrefReply } from "../../../support/replies";
import { TODAY, clip } from "../../../support/wiki";
import { SAND, SILT, paperPdf, wikiOnline } from "./look-ups";

const PAGE = "sources/vale2021tidal.md";
const PENDING = "inbox/Pending look-ups.md";
const CITED = "Vale, I. (2021). Tidal transport of fine silt. Estuarine Studies.";
const MISDATED = CITED.replace("2021", "2012");
const statuses = (results) => results.map(({ status }) => status);
const recordOf = async (wiki, key = "vale2021tidal") => (await wiki.load()).requireSource(key).page.record;

describe("identifiers", () => {
  test("several are asked for at once, and only once however often they are planned", async () => {
    const { wiki, web } = await wikiOnline([SILT, SAND]);
    const operation = ingest([SILT.doi, SAND.doi].map(requestOf).map(inputFor));
    await wiki.open.plan(operation);
    expect(statuses((await wiki.run(operation)).result)).toEqual(["added", "added"]);
    expect(web.hosts()).toEqual(["api.crossref.org"]);
    expect(await recordOf(wiki)).toMatchObject({ metadata_from: "crossref", verified: { by: "crossref", on: TODAY } });
  });

  test("one that the wiki has makes no request, unless it names a new arXiv version", async () => {
    const { web, add } = await wikiOnline([{ ...SILT, doi: undefined, arxiv: "2104.01230", versions: 2 }]);
    await add(["2104.01230v1"]);
    expect(statuses(await add(["https://arxiv.org/abs/2104.01230", "2104.01230v1"]))).toEqual([
      "duplicate",
      "duplicate",
    ]);
    expect(web.requests).toHaveLength(1);
    expect(statuses(await add(["2104.01230v2"]))).toEqual(["new-version"]);
    expect(statuses(await add(["2104.01230v2"]))).toEqual(["duplicate"]);
  });

  test("an unknown one, and one answered with another work, write nothing", async () => {
    const wrong = ({ url }) => (url.pathname.endsWith("swapped") ? crossrefReply(crossrefRecord(SAND)) : undefined);
    const { wiki, add } = await wikiOnline([], wrong);
    const before = wiki.snapshot();
    expect((await add(["10.5555/none"]))[0].message).toContain("No service that was asked knows it");
    expect((await add(["10.5555/swapped"]))[0].status).toBe("failed");
    expect(wiki.snapshot()).toEqual(before);
  });

  test("a preprint that names its published version is one page, found by either identifier", async () => {
    const preprint = { ...SILT, year: 2020, venue: undefined, publishedAs: SILT.doi };
    const works = [{ ...preprint, doi: undefined, arxiv: "2004.01230" }, { ...preprint, doi: "10.5555/draft.1" }, SILT];
    const { wiki, add } = await wikiOnline(works);
    expect((await add(["2004.01230", "10.5555/draft.1"])).map(({ key }) => key)).toEqual([
      "vale2021tidal",
      "vale2021tidal",
    ]);
    const { work } = (await wiki.load()).requireSource("10.5555/draft.1");
    expect(work).toMatchObject({ doi: SILT.doi, arxiv: "2004.01230", venue: SILT.venue });
  });

  test("a preprint that names an erratum keeps its own details", async () => {
    const erratum = { ...SILT, title: `Erratum: ${SILT.title}` };
    const { wiki, add } = await wikiOnline([
      { ...SILT, doi: undefined, arxiv: "2104.01230", publishedAs: SILT.doi },
      erratum,
    ]);
    await add(["2104.01230"]);
    expect((await wiki.load()).sources[0].work).toMatchObject({ title: SILT.title, doi: null });
  });

  test("a work that is there without its DOI has its gaps filled", async () => {
    const { wiki, add } = await wikiOnline([SILT]);
    await wiki.ingest(clip());
    expect(statuses(await add([SILT.doi]))).toEqual(["merged"]);
    expect(await recordOf(wiki)).toMatchObject({ metadata_from: "clip", completed_from: ["crossref"] });
  });
});

describe("references", () => {
  test("a correction that ranks first is passed over, and OpenAlex is not asked", async () => {
    const { web, add } = await wikiOnline([{ ...SILT, title: `Correction to: ${SILT.title}`, doi: "10.5555/c" }, SILT]);
    expect(await add([CITED])).toMatchObject([{ status: "added", title: SILT.title }]);
    expect(web.hosts()).toEqual(["api.crossref.org"]);
  });

  test("OpenAlex is asked when nothing has passed, and its id becomes a property", async () => {
    const { wiki, add } = await wikiOnline([{ ...SILT, openalex: "W1234567", only: ["openalex"] }]);
    await add([CITED]);
    expect(wiki.read(PAGE)).toContain("openalex: W1234567");
  });

  test("a DOI that names another work is not believed", async () => {
    const { add } = await wikiOnline([SILT, SAND]);
    const [result] = await add([`${CITED} doi:${SAND.doi}`]);
    expect(result).toMatchObject({ key: "vale2021tidal", message: expect.stringContaining("names another work") });
  });

  test("without a pass nothing is written until one is picked, with a reason", async () => {
    const { wiki, add } = await wikiOnline([SILT]);
    const [{ status, candidates }] = await add([MISDATED]);
    expect([status, wiki.has(PAGE)]).toEqual(["failed", false]);
    expect(candidates).toMatchObject([{ number: 1, doi: SILT.doi, disagreements: ["The year differs: it has 2021."] }]);
    await add([MISDATED], { picks: new Map([[MISDATED, { number: 1, reason: "Digits <b>swapped</b>" }]]) });
    expect(wiki.read(PAGE)).toMatch(/## Notes\n\nPicked from Crossref.*Reason: Digits &lt;b>swapped/);
    expect((await recordOf(wiki)).verified).toBeUndefined();
  });
});

describe("offline", () => {
  test("requests wait in one note, which ingesting the inbox tries again and clears", async () => {
    const { wiki } = await wikiOnline([SILT, { ...SAND, doi: "10.5555/sand_[1]_" }]);
    await wiki.cli("ingest", CITED, "--offline");
    const { status, json } = await wiki.cli("ingest", CITED, "10.5555/sand_[1]_", "--offline", "--json");
    expect([status, json.results[0]]).toMatchObject([1, { status: "failed", pending: true }]);
    expect(wiki.read(PENDING).match(/^- /gm)).toHaveLength(2);
    expect(statuses(await wiki.ingest())).toEqual(["added", "added"]);
    expect(wiki.has(PENDING)).toBe(false);
  });

  test("words that were added to the note stay, and a copy of it elsewhere asks nothing", async () => {
    const { wiki, web } = await wikiOnline([SILT]);
    await wiki.cli("ingest", SILT.doi, "--offline");
    wiki.write("../Pending look-ups.md", wiki.read(PENDING));
    await wiki.cli("ingest", "Pending look-ups.md", "--dry-run");
    expect(web.requests).toEqual([]);
    wiki.edit(PENDING, (text) => `${text}\nAsk Ana about these.\n`);
    await wiki.ingest();
    expect(wiki.read(PENDING)).toMatch(/give it up\.\s+Ask Ana about these\.\n$/);
  });
});

describe("a pending line", () => {
  test("that fails for good is kept as written and not tried again, and a remark on one that succeeds is kept", async () => {
    const { wiki, web } = await wikiOnline([SILT, SAND]);
    await wiki.cli("ingest", SILT.doi, "10.5555/none", "--offline");
    const lost = "- 10.5555/none  — from *Ana*\n  - ask her again\n";
    wiki.edit(PENDING, (text) =>
      text.replace("- 10.5555/none\n", lost).replace(`${SILT.doi}\n`, `${SILT.doi} for chapter two\n\t- and three\n`),
    );
    expect(statuses(await wiki.ingest())).toEqual(["added", "failed"]);
    expect(wiki.read(PAGE)).toMatch(/## Notes\n\nfor chapter two\n\nand three/);
    expect(wiki.read(PENDING).split("## Not tried again")[1]).toContain(lost);
    expect(web.requests.map(({ url }) => url.href).join()).not.toMatch(/chapter|Ana/);
    await wiki.cli("ingest", SAND.doi, "--offline");
    expect(statuses(await wiki.ingest())).toEqual(["added"]);
    expect(wiki.read(PENDING)).toContain(lost);
  });
});

describe("a reference that could be another paper's", () => {
  test("is not added when a whole word differs, and unrelated records are not offered", async () => {
    const title = "Coffee drinking and the long-term risk of stroke in elderly";
    const { add } = await wikiOnline([
      { ...SILT, title: `${title} women` },
      { ...SAND, title: "Coffee prices" },
    ]);
    expect((await add([`Vale, I. (2021). ${title} men. Stroke.`]))[0]).toMatchObject({
      status: "failed",
      candidates: [{ disagreements: ["The title differs in a word: it has “women” for “men”."] }],
    });
  });

  test.each([
    ["Coastal Research Letters.", "10.5555/twin"],
    ["Coast. Res. Lett.", "10.5555/twin"],
    ["9, 11–19.", "10.5555/twin"],
    ["Estuarine Studies.", SILT.doi],
    ["", undefined],
  ])("is told from its twin by “%s”, or else asks", async (place, doi) => {
    const twin = { ...SILT, venue: "Coastal Research Letters", volume: "9", pages: "11-19", doi: "10.5555/twin" };
    const { wiki, add } = await wikiOnline([SILT, twin]);
    const [{ candidates = [] }] = await add([`Vale, I. (2021). ${SILT.title}. ${place}`]);
    expect([(await wiki.load()).sources[0]?.work.doi, candidates.length]).toEqual([doi, doi ? 0 : 2]);
  });
});

describe("each service, from the command line", () => {
  const workAfter = async (wiki, ...given) => {
    expect((await wiki.cli("ingest", ...given)).status).toBe(0);
    const [{ work, record }] = (await wiki.load()).sources;
    return { ...work, from: record.metadataFrom };
  };

  test("a PMID is added, and a retraction is told", async () => {
    const { wiki } = await wikiOnline([{ ...SILT, title: `RETRACTED: ${SILT.title}`, pmid: "31234567" }]);
    expect((await wiki.cli("ingest", "pmid:31234567", "--dry-run")).out).toContain("PubMed marks it as retracted.");
    expect(await workAfter(wiki, "pmid:31234567")).toMatchObject({ title: SILT.title, doi: SILT.doi, from: "pubmed" });
  });

  test("an ISBN is added as a book", async () => {
    const { wiki } = await wikiOnline([{ ...SAND, isbn: "9781555550004" }]);
    expect(await workAfter(wiki, "978-1-55555-000-4")).toMatchObject({ entryType: "book", title: SAND.title });
  });

  test("a repository is added as software", async () => {
    const json = { full_name: "vale/silt", created_at: "2021-01-02" };
    const { wiki } = await wikiOnline([], ({ url }) => (url.pathname === "/repos/vale/silt" ? { json } : undefined));
    expect(await workAfter(wiki, "https://github.com/vale/silt")).toMatchObject({ entryType: "software", year: 2021 });
  });

  test("zbMATH is asked only with --service", async () => {
    const contributors = { authors: [{ name: "Vale, Ida" }] };
    const result = [{ id: 7, identifier: "1234.56789", title: { title: SILT.title }, year: "2021", contributors }];
    const { wiki } = await wikiOnline([], ({ url }) =>
      url.host.includes("zbmath") ? { json: { result } } : undefined,
    );
    expect((await wiki.cli("ingest", CITED)).status).toBe(1);
    expect(await workAfter(wiki, CITED, "--service", "zbmath")).toMatchObject({ from: "zbmath" });
  });

  test.each([undefined, "drop"])("DataCite stands in for an arXiv that gives %s", async (reply) => {
    const doi = "10.48550/arXiv.2104.01230";
    const arxiv = ({ url }) => (url.host.includes("arxiv") ? reply : undefined);
    const { wiki, add } = await wikiOnline([{ ...SILT, doi, only: ["datacite"] }], arxiv);
    expect(statuses(await add([doi]))).toEqual(["added"]);
    expect((await wiki.load()).sources[0].work.arxiv).toBe("2104.01230");
  });
});

describe("PDFs and addresses", () => {
  const ingestPdf = async (wiki, pdf, options) => {
    wiki.write("inbox/paper.pdf", pdf);
    return (await wiki.run(ingest([], options))).result[0];
  };

  test("a PDF is looked up only on request, and then takes its key from the record", async () => {
    const { wiki, web } = await wikiOnline([{ ...SILT, year: 2022, onlineYear: 2021 }]);
    await ingestPdf(await wiki.copy(), paperPdf());
    expect(web.requests).toEqual([]);
    const { key } = await ingestPdf(wiki, paperPdf(), { looksUpPdfs: true });
    expect((await wiki.load()).requireSource(key).work.venue).toBe(SILT.venue);
    expect(await recordOf(wiki, key)).toMatchObject({ metadata_from: "crossref", copies: [{ from: "paper.pdf" }] });
  });

  test("a PDF loses a DOI that names another work, and says so", async () => {
    const { wiki } = await wikiOnline([SAND]);
    const { key, message } = await ingestPdf(wiki, paperPdf({ doi: SAND.doi }), { looksUpPdfs: true });
    expect(message).toContain("names another work");
    expect((await wiki.load()).requireSource(key).work).toMatchObject({ title: SILT.title, doi: null });
  });

  test("an address gives its PDF, or says why it cannot", async () => {
    const site = ({ url }) => ({ "/a.pdf": { body: Buffer.from(paperPdf()) }, "/wall": { status: 403 } })[url.pathname];
    const { wiki, add } = await wikiOnline([], site);
    const [added, refused] = await add(["https://example.org/a.pdf", "https://example.org/wall"]);
    expect((await recordOf(wiki, added.key)).copies).toMatchObject([{ from: "https://example.org/a.pdf" }]);
    expect(refused.message).toContain("status 403");
  });
});

describe("a web page", () => {
  const site =
    (doi) =>
    ({ url }) => {
      const tags = { title: SILT.title, author: "Vale, Ida", publication_date: "2021/03/04", doi };
      const head = Object.entries(tags).map(([name, value]) => `<meta name="citation_${name}" content="${value}">`);
      const body = `<html><head>${head.join("")}</head><body><p>${"The tide carries silt upstream. ".repeat(20)}</p></body></html>`;
      return url.host === "example.org" ? { headers: { "content-type": "text/html" }, body } : undefined;
    };

  test("is kept, under the record of its DOI when that agrees", async () => {
    const { wiki, add } = await wikiOnline([SILT], site(SILT.doi));
    await add(["https://example.org/paper"]);
    expect(await recordOf(wiki)).toMatchObject({ metadata_from: "crossref", copies: [expect.anything()] });
  });

  test("keeps its own details when its DOI names another work", async () => {
    const { wiki, add } = await wikiOnline([SAND], site(SAND.doi));
    await add(["https://example.org/paper"]);
    expect((await wiki.load()).sources[0].work).toMatchObject({ title: SILT.title, doi: null });
  });
});

describe("the command line", () => {
  test("files and identifiers mix, and a mistyped file is sent nowhere", async () => {
    const { wiki, web } = await wikiOnline([SAND]);
    writeFileSync(join(wiki.base, "a.md"), clip());
    writeFileSync(join(wiki.base, `${CITED}pdf`), "");
    const { json } = await wiki.cli("ingest", "a.md", "2104.01230.pdf", CITED, SAND.doi, "--json");
    expect(statuses(json.results)).toEqual(["added", "failed", "failed", "added"]);
    expect(web.requests).toHaveLength(1);
  });

  test("--from reads a list, and --pick needs a reason", async () => {
    const { wiki } = await wikiOnline([SILT]);
    writeFileSync(join(wiki.base, "list.txt"), `1. ${MISDATED}\n`);
    expect((await wiki.cli("ingest", "--from", "list.txt")).out).toContain("1. Tidal transport of fine silt");
    expect((await wiki.cli("ingest", MISDATED, "--pick", "1")).status).toBe(2);
    expect((await wiki.cli("ingest", MISDATED, "--pick", "1", "--reason", "A slip.")).status).toBe(0);
  });
});
