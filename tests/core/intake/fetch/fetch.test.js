import { fetchPdfs } from "../../../../src/core/intake/fetch/fetch";
import { Cancelled } from "../../../../src/core/task";
import { hash } from "../../../../src/core/text/hash";
import { paperPdf, scanPdf } from "../../../support/pdf";
import { TODAY } from "../../../support/wiki";
import { TITLE, WORK, copiesOf, serving, wikiOf } from "./web";

const OPEN = "https://repository.example.org/silt.pdf";
const PAGE = "https://journal.example.org/articles/4";
const landing = (pdf) => `<html><head><meta name="citation_pdf_url" content="${pdf}"></head></html>`;
const fetchOne = async (wiki, options) => (await fetchPdfs(wiki.downloading, ["vale"], options)).results[0];

test("the open copy that a service lists is kept with its address, version, date and hash, and can be undone", async () => {
  const wiki = await wikiOf({ vale: { doi: WORK.doi } });
  const before = wiki.snapshot();
  const web = await serving({ [OPEN]: paperPdf() }, [{ ...WORK, pdf: OPEN }]);
  expect(await fetchOne(wiki)).toMatchObject({ status: "fetched", path: "raw/vale.pdf", tried: [] });
  expect(await copiesOf(wiki, "vale")).toMatchObject([
    { from: OPEN, version: "published", added: TODAY, sha256: hash(paperPdf()) },
  ]);
  expect((await fetchOne(wiki)).status).toBe("skipped");
  expect(web.hosts()).toEqual(["api.openalex.org", "repository.example.org"]);
  await wiki.open.undo();
  expect(wiki.snapshot()).toEqual(before);
});

test("a check for robots is passed over, and the work's own page leads to its PDF", async () => {
  const wiki = await wikiOf({ vale: { doi: WORK.doi, url: PAGE } }, { LITWIKI_CONTACT: "ida@example.org" });
  const files = {
    [OPEN]: "<html><title>Just a moment...</title></html>",
    [PAGE]: landing("4.pdf"),
    [`${PAGE}.pdf`]: paperPdf(),
  };
  const web = await serving(files, [{ ...WORK, pdf: OPEN }]);
  const { status, tried } = await fetchOne(wiki);
  expect([status, tried]).toEqual(["fetched", [{ place: OPEN, why: "It is a check for robots, not a PDF." }]]);
  expect(web.hosts()).toContain("api.unpaywall.org");
  expect((await copiesOf(wiki, "vale"))[0].from).toBe(`${PAGE}.pdf`);
});

test.each([
  ["a page that names another page", landing(PAGE), /web page/],
  ["a sign-in", { status: 403 }, /sign-in/],
  ["half a PDF", paperPdf().subarray(0, 400), /cut short/],
  ["a scan", scanPdf(), /scan/],
  ["another paper", paperPdf({ title: "Sand waves under a rising sea", doi: null }), /not print the work's title/],
  ["the same title by others", paperPdf({ authors: "Tove Hale", doi: null }), /first author, Vale/],
  ["a correction", paperPdf({ title: `Correction to: ${TITLE}` }), /correction/],
  ["a supplement", paperPdf({ title: `Supplementary material for ${TITLE}` }), /supplement/],
  ["the next part", paperPdf({ title: `${TITLE} II`, doi: null }), /another number/],
  [
    "a paper that only speaks of it",
    paperPdf({ title: "Sand waves under a rising sea", doi: null, abstract: `We return to our work on the ${TITLE}.` }),
    /not print the work's title/,
  ],
])("%s is refused with its cause, and nothing is written", async (_, file, cause) => {
  const wiki = await wikiOf({ vale: { doi: WORK.doi } });
  const before = wiki.snapshot();
  await serving({ [OPEN]: file, [PAGE]: landing(OPEN) });
  expect(await fetchOne(wiki, { url: OPEN })).toMatchObject({
    status: "failed",
    tried: [{ why: expect.stringMatching(cause) }],
  });
  expect(wiki.snapshot()).toEqual(before);
});

test("a preprint's slightly different title is accepted", async () => {
  const wiki = await wikiOf({ vale: { doi: WORK.doi } });
  await serving({ [OPEN]: paperPdf({ title: "The tidal transport of very fine silts", doi: null }) });
  expect((await fetchOne(wiki, { url: OPEN })).status).toBe("fetched");
});

test("a mismatch is kept for a reason, which is recorded, and gives the page none of its details", async () => {
  const wiki = await wikiOf({ vale: {} });
  await serving({ [OPEN]: paperPdf({ title: "Sand waves under a rising sea" }) });
  expect((await fetchOne(wiki, { url: OPEN })).doubtful).toBe(OPEN);
  expect((await fetchOne(wiki, { url: OPEN, reason: "Retitled\nin proof" })).status).toBe("fetched");
  expect((await copiesOf(wiki, "vale"))[0].kept_because).toBe("Retitled in proof");
  expect((await wiki.load()).requireSource("vale").work).toMatchObject({ doi: null, abstract: null });
});

test("a private address is asked only when it is typed now", async () => {
  const local = "http://127.0.0.1/silt.pdf";
  const wiki = await wikiOf({ vale: { url: local } });
  const web = await serving({ [local]: paperPdf(), [PAGE]: landing(local) });
  expect((await fetchOne(wiki)).tried[0].why).toMatch(/private address/);
  expect((await fetchOne(wiki, { url: PAGE })).tried[0].why).toMatch(/private address/);
  expect(web.hosts()).toEqual(["journal.example.org"]);
  expect((await fetchOne(wiki, { url: local })).status).toBe("fetched");
});

test("a download past the device's limit is refused", async () => {
  const wiki = await wikiOf({ vale: { url: OPEN } });
  await serving({ [OPEN]: paperPdf() });
  const { results } = await fetchPdfs({ ...wiki.downloading, largest: 1000 }, ["vale"]);
  expect(results[0].tried[0].why).toMatch(/more than 1 kB/);
});

test("a newer arXiv version sits beside the old one, and the same version is not fetched twice", async () => {
  const wiki = await wikiOf({ vale: { eprint: "2104.55555", archiveprefix: "arXiv" } });
  const work = { ...WORK, doi: undefined, arxiv: "2104.55555", versions: 1 };
  const version = (name) => [
    `https://arxiv.org/pdf/2104.55555${name}`,
    paperPdf({ doi: null, stamp: `arXiv:2104.55555${name} [physics.geo-ph] 2 Apr 2021` }),
  ];
  await serving(Object.fromEntries([version("v1"), version("v2")]), [work]);
  expect(await fetchOne(wiki)).toMatchObject({ status: "fetched", path: "raw/vale.pdf" });
  expect((await fetchOne(wiki)).status).toBe("skipped");
  work.versions = 2;
  expect(await fetchOne(wiki)).toMatchObject({ status: "new-version", path: "raw/vale.v2.pdf" });
  expect((await fetchOne(wiki)).status).toBe("skipped");
});

describe("a batch", () => {
  const keys = Array.from({ length: 23 }, (_, index) => `w${index}`);
  const works = keys.map((key) => ({
    ...WORK,
    title: `Silt at station ${key}`,
    doi: `10.5555/${key}`,
    pdf: `${OPEN}?${key}`,
  }));
  const start = async () => ({
    wiki: await wikiOf(Object.fromEntries(works.map(({ title, doi }, index) => [keys[index], { title, doi }]))),
    web: await serving(Object.fromEntries(works.map(({ title, doi, pdf }) => [pdf, paperPdf({ title, doi })])), works),
  });

  test("asks the service once, is written in groups, and keeps what had arrived when it is cancelled", async () => {
    const { wiki, web } = await start();
    let isCancelled = false;
    const step = async (label, done) => {
      isCancelled ||= label.startsWith("Fetching") && done === 22;
      if (isCancelled) throw new Cancelled();
    };
    const { results, operations, stopped } = await fetchPdfs({ ...wiki.downloading, task: { step } }, keys);
    expect(results.map(({ status }) => status)).toEqual(Array(22).fill("fetched"));
    expect([operations.length, stopped]).toEqual([2, "Cancelled after 22 of 23. What had arrived is kept."]);
    expect([wiki.has("raw/w21.pdf"), wiki.has("raw/w22.pdf")]).toEqual([true, false]);
    expect(web.hosts().filter((host) => host === "api.openalex.org")).toHaveLength(1);
  });
});

describe("the command line", () => {
  test("makes no request in a dry run, and says so", async () => {
    const wiki = await wikiOf({ vale: { doi: WORK.doi } });
    const web = await serving({});
    const { status, out } = await wiki.cli("fetch", "--filter", "author:vale", "--dry-run");
    expect([status, web.requests]).toEqual([0, []]);
    expect(out).toMatch(/planned +vale[^]*nothing was downloaded, and nothing was written/);
  });

  test("exits with 1 and each place's cause when it is offline", async () => {
    const wiki = await wikiOf({ vale: { url: OPEN } });
    const { status, out } = await wiki.cli("fetch", "vale", "--offline");
    expect([status, out]).toEqual([1, expect.stringContaining(`${OPEN}: This needs a request`)]);
  });

  test.each([
    [[]],
    [["nobody"]],
    [["vale", "--url", "ftp://example.org/a"]],
    [["vale", "moor", "--url", OPEN]],
    [["vale", "--reason", " "]],
  ])("refuses fetch %j", async (words) => {
    const wiki = await wikiOf({ vale: {}, moor: { title: "Sand waves" } });
    expect((await wiki.cli("fetch", ...words, "--offline")).status).toBe(2);
  });
});

test("offline, the remedy is to try again online", async () => {
  const wiki = await wikiOf({ vale: { doi: "10.5555/silt.4" } });
  expect((await wiki.cli("fetch", "vale", "--offline")).out).toContain("Try again when you are online.");
});

test("restoring a work that only lacks its PDF points to fetch --missing", async () => {
  const wiki = await wikiOf({});
  wiki.write("inbox/a.pdf", paperPdf());
  const [{ key }] = await wiki.ingest();
  expect((await wiki.cli("restore", key)).out).not.toContain("--missing");
  const loaded = await wiki.load();
  wiki.remove(loaded.copiesOf(loaded.requireSource(key))[0].path);
  expect((await wiki.cli("restore", key)).out).toContain(`litwiki fetch --missing ${key}`);
});
