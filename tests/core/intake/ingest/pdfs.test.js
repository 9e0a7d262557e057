import { readFileSync, rmSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { checkWiki } from "../../../../src/core/upkeep/lint/check";
import { lockedPdf, paperPdf, scanPdf } from "../../../support/pdf";
import { VALE, newWiki } from "../../../support/wiki";

const KEPT = "raw/vale2021tidal.pdf";
const LIDAR = ["The marsh was mapped by lidar from an aircraft, at low water, on three windless days of the spring."];
const PAPER = paperPdf({
  pages: [LIDAR],
  references: ["B. Moor, Sand waves under a rising sea, Coasts 3 (2019) 1–9."],
});

async function dropping(wiki, files) {
  for (const [name, bytes] of Object.entries(files)) wiki.write(`inbox/${name}`, bytes);
  return (await wiki.cli("ingest", "--json")).json.results;
}

async function wikiWithPdf() {
  const wiki = await newWiki();
  await dropping(wiki, { "download.pdf": PAPER });
  return wiki;
}

/** Counts how often pdf.js is given a file. */
function countingOpens(wiki) {
  return jest.spyOn(wiki.host, "pdf");
}

const codes = async (wiki) => (await wiki.cli("lint", "--json")).json.findings.map(({ code }) => code);

test("a PDF gets a page with its own details, and is kept byte for byte", async () => {
  const wiki = await wikiWithPdf();
  expect((await wiki.cli("show", VALE.key, "--json")).json).toMatchObject({
    title: "Tidal transport of fine silt",
    authors: [{ family: "Vale" }, { family: "Moor" }],
    year: 2021,
    doi: "10.5555/silt.4",
    copies: [KEPT],
    references: [{ raw: expect.stringContaining("Sand waves under a rising sea") }],
  });
  expect(readFileSync(join(wiki.root, KEPT)).equals(PAPER)).toBe(true);
  expect(wiki.has("inbox/download.pdf")).toBe(false);
  await wiki.cli("undo");
  expect(readFileSync(join(wiki.root, "inbox/download.pdf")).equals(PAPER)).toBe(true);
});

test("bad PDFs are each named with their cause and stay in the inbox, and the batch goes on", async () => {
  const wiki = await newWiki();
  wiki.write("inbox/huge.pdf", PAPER);
  truncateSync(join(wiki.root, "inbox/huge.pdf"), 150_000_000);
  const bad = {
    "cut.pdf": PAPER.subarray(0, 900),
    "empty.pdf": "",
    "locked.pdf": lockedPdf(),
    "login.pdf": "<!DOCTYPE html><html><body>Sign in</body></html>",
    "word.pdf": "PK\u0003\u0004",
  };
  const results = await dropping(wiki, { ...bad, "z.pdf": PAPER });
  expect(results.map(({ status, message }) => (status === "failed" ? message : status))).toEqual([
    expect.stringContaining("cut short"),
    expect.stringContaining("empty"),
    expect.stringContaining("150 MB"),
    expect.stringContaining("encrypted"),
    expect.stringContaining("web page"),
    expect.stringContaining("not a PDF"),
    "added",
  ]);
  expect(Object.keys(bad).filter((name) => !wiki.has(`inbox/${name}`))).toEqual([]);
});

test("a scan is kept and marked as having no text, and two scans stay two", async () => {
  const wiki = await newWiki();
  const other = Buffer.concat([scanPdf(), Buffer.from("\n")]);
  const [scan, second] = await dropping(wiki, { "Field_notes.pdf": scanPdf(), "Harbour survey.pdf": other });
  expect(scan).toMatchObject({ status: "added", title: "Field notes", message: expect.stringContaining("no text") });
  expect(second.status).toBe("added");
  expect(wiki.read(scan.path)).toContain("holds: empty");
});

describe("a PDF of a work that is already there", () => {
  test.each([
    ["by its DOI", {}, "a.pdf"],
    ["by its title and author", { doi: null }, "a.pdf"],
    ["when it was printed a year later", { doi: null, year: 2022 }, "a.pdf"],
  ])("attaches to it %s", async (_, details, name) => {
    const wiki = await newWiki();
    await wiki.ingest(VALE.clip);
    wiki.edit(VALE.page, (text) => text.replace("## Notes", "## Notes\n\nWeak controls."));
    expect(await dropping(wiki, { [name]: paperPdf(details) })).toMatchObject([{ status: "merged", key: VALE.key }]);
    expect(wiki.read(VALE.page)).toContain("Weak controls.");
    expect(wiki.has(KEPT)).toBe(true);
  });

  test("a scan attaches by being named after the key", async () => {
    const wiki = await newWiki();
    await wiki.ingest(VALE.clip);
    expect(await dropping(wiki, { [`${VALE.key}.pdf`]: scanPdf() })).toMatchObject([{ status: "merged" }]);
  });

  test("another paper that prints the same DOI stays apart", async () => {
    const wiki = await newWiki();
    await wiki.ingest(VALE.clip);
    const other = paperPdf({ title: "Nesting of terns on shingle banks", authors: "Tom Hale" });
    expect(await dropping(wiki, { "a.pdf": other })).toMatchObject([{ status: "added" }]);
  });

  test("the same file twice is one copy, in one batch or later, and it restores a missing one", async () => {
    const wiki = await newWiki();
    expect((await dropping(wiki, { "a.pdf": PAPER, "b.pdf": PAPER })).map(({ status }) => status)).toEqual([
      "added",
      "duplicate",
    ]);
    wiki.remove(KEPT);
    expect(await dropping(wiki, { "c.pdf": PAPER })).toMatchObject([{ message: expect.stringContaining("restored") }]);
    expect(Object.keys(wiki.snapshot()).filter((path) => path.endsWith(".pdf"))).toEqual([KEPT]);
  });

  test("a new arXiv version sits beside the old", async () => {
    const wiki = await newWiki();
    const version = (number) =>
      paperPdf({ doi: null, stamp: `arXiv:2104.01230v${number}  [physics.geo-ph]  2 Apr 2021` });
    await dropping(wiki, { "a.pdf": version(1) });
    expect(await dropping(wiki, { "b.pdf": version(2) })).toMatchObject([{ status: "new-version" }]);
    expect([wiki.has(KEPT), wiki.has("raw/vale2021tidal.v2.pdf")]).toEqual([true, true]);
  });
});

test("its text feeds mentions and search, also when the cache has been lost", async () => {
  const wiki = await wikiWithPdf();
  for (const canonical of ["lidar", "aircraft"]) {
    await wiki.approve({ canonical });
    expect(wiki.read(`methods/${canonical}.md`)).toContain(VALE.key);
    rmSync(wiki.environment.LITWIKI_CACHE, { recursive: true });
  }
  expect((await wiki.cli("query", "windless", "--json")).json.hits).toMatchObject([
    { key: VALE.key, page: 2, copy: KEPT, snippet: LIDAR[0] },
  ]);
});

test("a paper about a word ranks above one whose text only has it", async () => {
  const wiki = await wikiWithPdf();
  await wiki.ingest(
    VALE.clip.replace("Tidal transport of fine silt", "Lidar over marshes").replace("silt.4", "lidar.1"),
  );
  const { hits } = (await wiki.cli("query", "lidar", "--depth", "deep", "--json")).json;
  expect(hits.map(({ key, page }) => [key, page])).toEqual([
    ["vale2021lidar", null],
    [VALE.key, 2],
  ]);
});

test("a PDF is opened once, however often it is planned and used", async () => {
  const wiki = await newWiki();
  const opens = countingOpens(wiki);
  wiki.write("inbox/a.pdf", PAPER);
  wiki.write("inbox/locked.pdf", lockedPdf());
  await wiki.ingest();
  await wiki.ingest();
  await wiki.approve({ canonical: "lidar" });
  expect(opens).toHaveBeenCalledTimes(2);
});

describe("the check", () => {
  test("takes an annotated PDF for the same, and a PDF with other words for altered", async () => {
    const wiki = await wikiWithPdf();
    wiki.write(KEPT, Buffer.concat([PAPER, Buffer.from("% saved by a reader\n")]));
    expect(await codes(wiki)).not.toContain("altered-copy");
    wiki.write(KEPT, Buffer.from(PAPER.toString("latin1").replace("1.5%", "7.5%"), "latin1"));
    expect(await codes(wiki)).toContain("altered-copy");
  });

  test("opens no PDF when nobody asked for it", async () => {
    const wiki = await wikiWithPdf();
    wiki.write(KEPT, paperPdf());
    const opens = countingOpens(wiki);
    const { coverage } = await checkWiki(await wiki.open.scratch(), { opensPdfs: false });
    expect(opens).not.toHaveBeenCalled();
    expect(coverage.join()).toContain("not compared: 1 PDF");
  });
});

test("the PDFs of a library are read on request, which gives their pages the references", async () => {
  const wiki = await newWiki();
  const entry = (key, title) =>
    `@article{${key}, title={${title}}, author={Vale, Ida}, year=2021, file={${key}.pdf}}\n`;
  const library = entry("vale", "Tidal transport of fine silt") + entry("shut", "Locks and weirs");
  await dropping(wiki, { "library.bib": library, "vale.pdf": PAPER, "shut.pdf": lockedPdf() });
  expect(await codes(wiki)).toContain("unread-pdf");
  const { status, json } = await wiki.cli("read-pdfs", "--json");
  expect([status, json.readable, json.unreadable]).toMatchObject([1, 1, [{ path: "raw/shut.pdf" }]]);
  expect(wiki.read("sources/vale.md")).toContain("Sand waves under a rising sea");
  wiki.edit("sources/vale.md", (text) => text.replace(/> \[!references\].*\n> .*\n/, ""));
  expect((await wiki.cli("read-pdfs", "--json")).json.written).toEqual([]);
  expect((await wiki.cli("lint", "--json")).json.findings.filter(({ code }) => code === "unread-pdf")).toMatchObject([
    { severity: "warning", message: expect.stringContaining("encrypted") },
  ]);
});

describe("a supplement", () => {
  const own = {
    abstract: "These are the settings of the sonar, and the dates of all of the cruises that we made.",
    doi: null,
    year: null,
  };
  const references = ["T. Hale, Calibrating a sonar in turbid water, Acoustics 8 (2001) 5–9."];
  const labelled = paperPdf({
    ...own,
    references,
    title: "Supplementary Information for Tidal transport of fine silt",
  });

  test.each([
    ["its heading", "a.pdf", labelled],
    ["its name", "41467_2021_MOESM1_ESM.pdf", paperPdf({ ...own, references })],
  ])("known by %s joins its paper and gives the page nothing", async (_, name, bytes) => {
    const wiki = await newWiki();
    expect(await dropping(wiki, { [name]: bytes, "z.pdf": PAPER })).toMatchObject([
      { status: "merged" },
      { status: "added" },
    ]);
    expect(wiki.read(VALE.page)).toMatch(/vale2021tidal\.supplement\.pdf\|Supplement[^]*Sand waves/);
    expect(wiki.read(VALE.page)).not.toMatch(/cruises|Calibrating/);
  });

  test("that came first leaves the abstract and references to the paper", async () => {
    const wiki = await newWiki();
    const [{ path }] = await dropping(wiki, { "a.pdf": labelled });
    expect(await dropping(wiki, { "z.pdf": PAPER })).toMatchObject([{ status: "merged", path }]);
    expect(wiki.read(path)).toMatch(/Flux fell[^]*Sand waves/);
  });
});

test("scans of one name stay apart, and a reference manager's name gives a scan its details", async () => {
  const wiki = await newWiki();
  const scan = (number) => Buffer.concat([scanPdf(), Buffer.from("\n".repeat(number))]);
  const files = {
    "a/scan.pdf": scan(1),
    "b/scan.pdf": scan(2),
    "Hale et al. - 1987 - Tides of the north.pdf": scan(3),
  };
  const results = await dropping(wiki, files);
  expect(results.map(({ status }) => status)).toEqual(["added", "added", "added"]);
  expect(results.map(({ key }) => key)).toContain("hale1987tides");
});

test("a dash that reads as an e is mended in page ranges", async () => {
  const wiki = await newWiki();
  const references = ["Moor", "Hale", "Reed"].map(
    (name) => `B. ${name}, Sand waves of the ${name} bank, Coasts 3 (2019) 413e431.`,
  );
  await dropping(wiki, { "a.pdf": paperPdf({ references }) });
  expect(wiki.read(VALE.page).match(/413–431/g)).toHaveLength(3);
});
