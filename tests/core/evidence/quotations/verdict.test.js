import { rmSync } from "node:fs";
import { KeptTexts } from "../../../../src/core/evidence/kept-text/kept-texts";
import { verdictOn } from "../../../../src/core/evidence/quotations/verdict";
import { paperPdf, scanPdf } from "../../../support/pdf";
import { VALE, clip, newWiki, reusable } from "../../../support/wiki";

const SAID = "The marsh was mapped by lidar on three windless days, with an error of 1.5 cm.";
const MISQUOTED = SAID.replace("1.5", "15");
const UNSAID = "Terns nest on shingle banks from May onwards.";
const KEPT = "raw/vale2021tidal.pdf";
const PAPER = paperPdf({
  pages: [["# 2 Methods", SAID], ["Traps were emptied after each spring tide, and their catch was dried."]],
});
const PREPRINT = paperPdf({
  doi: null,
  year: null,
  stamp: "arXiv:2104.01230v1  [physics.geo-ph]  2 Apr 2021",
  pages: [[SAID]],
});
const FILLER = "Silt moves with the tide and settles when the water is slack. ".repeat(70);

async function wikiWith(...files) {
  const wiki = await newWiki();
  for (const [name, content] of files) {
    wiki.write(`inbox/${name}`, content);
    await wiki.ingest();
  }
  return wiki;
}

const withPdf = reusable(() => wikiWith(["a.pdf", PAPER]));
const quote = async (wiki, words, key = VALE.key) => (await wiki.cli("quote", key, words, "--json")).json;

test("a quotation is found with its PDF page, its printed page and the copy", async () => {
  expect(await quote(await withPdf(), SAID)).toMatchObject({
    verdict: "found",
    page: 2,
    place: "p. 102",
    copy: KEPT,
    nearest: null,
  });
});

test("a misquotation fails, with the true passage and the words that differ", async () => {
  const wiki = await withPdf();
  expect(await quote(wiki, MISQUOTED)).toMatchObject({
    verdict: "not-found",
    page: null,
    nearestPage: 2,
    differing: { paper: ["1.5"], quotation: ["15"] },
    corrected: SAID,
  });
  expect(await wiki.cli("quote", VALE.key, MISQUOTED)).toMatchObject({
    status: 1,
    out: expect.stringContaining("has “1.5” where this has “15”"),
  });
});

test("a quotation may start with a minus, and must have words", async () => {
  const wiki = await withPdf();
  expect((await quote(wiki, "-1.5 cm")).verdict).toBe("not-found");
  expect(await wiki.cli("quote", VALE.key, "…")).toMatchObject({
    status: 2,
    error: expect.stringContaining("no words"),
  });
});

test.each([
  [
    "a clip",
    "a.md",
    clip({ body: `## Methods\n\n${SAID.replace("lidar", "[**lidar**](https://example.org)")}\n\n${FILLER}` }),
  ],
  [
    "a LaTeX source",
    "a.tex",
    `\\documentclass{article}\\newcommand{\\tool}{lidar}\\title{Tidal transport of fine silt}\\author{Ida Vale}\\date{2021}
\\begin{document}\\maketitle\\section{Methods}
The marsh was mapped by \\emph{\\tool}~\\cite{hale} on three % or four?
windless days, with an error of $1.5$\\,cm.\n\n${FILLER}\\end{document}`,
  ],
])("it works on %s, and names the section", async (_, name, content) => {
  const wiki = await wikiWith([name, content]);
  expect(await quote(wiki, SAID)).toMatchObject({
    verdict: "found",
    page: null,
    place: expect.stringContaining("Methods"),
  });
  expect([(await quote(wiki, MISQUOTED)).verdict, (await quote(wiki, UNSAID)).verdict]).toEqual([
    "not-found",
    "not-found",
  ]);
});

test("every copy is tried, and the one that matched is named", async () => {
  const wiki = await wikiWith(
    ["a.pdf", PAPER],
    ["b.md", clip({ doi: "10.5555/silt.4", body: `## Aside\n\n${UNSAID}` })],
  );
  expect((await quote(wiki, UNSAID)).copy).toMatch(/clip\.md$/);
  expect((await quote(wiki, SAID)).copy).toBe(KEPT);
});

test("a miss against an abstract alone is unverifiable, unless the abstract shows that the words were altered", async () => {
  const wiki = await wikiWith(["a.md", VALE.clip]);
  expect(await quote(wiki, UNSAID)).toMatchObject({ verdict: "unverifiable", reason: "partial" });
  expect((await quote(wiki, "Flux fell by 15% per kilometre.")).verdict).toBe("not-found");
  expect((await quote(wiki, `Flux fell by 1.5% per kilometre. … ${UNSAID}`)).verdict).toBe("unverifiable");
});

test("so is a miss against the preprint of a published paper", async () => {
  const wiki = await wikiWith(["a.pdf", PREPRINT]);
  expect((await quote(wiki, UNSAID)).verdict).toBe("not-found");
  await wiki.cli("edit", VALE.key, "--doi", "10.5555/silt.4", "--venue", "Estuarine Studies");
  expect(await quote(wiki, UNSAID)).toMatchObject({ verdict: "unverifiable", reason: "edition" });
  expect((await quote(wiki, MISQUOTED)).verdict).toBe("not-found");
});

test.each([
  [
    "no-copy",
    () => wikiWith(["a.bib", "@article{vale2021tidal, title={Tidal transport}, author={Vale, Ida}, year=2021}"]),
  ],
  ["no-text", () => wikiWith(["Vale - 2021 - Tidal transport.pdf", scanPdf()])],
  ["absent", () => withPdf().then((wiki) => (wiki.remove(KEPT), wiki))],
  ["unreadable", () => withPdf().then((wiki) => (wiki.write(KEPT, PAPER.subarray(0, 500)), wiki))],
])("it says why it cannot check: %s", async (reason, make) => {
  expect(await quote(await make(), SAID)).toMatchObject({ verdict: "unverifiable", reason });
});

test("a copy that was changed to fit a misquotation does not vouch for it, with the cache or without", async () => {
  const wiki = await withPdf();
  await quote(wiki, SAID);
  wiki.write(KEPT, Buffer.from(PAPER.toString("latin1").replace("1.5 cm", "15  cm"), "latin1"));
  expect(await quote(wiki, MISQUOTED)).toMatchObject({ verdict: "unverifiable", reason: "altered" });
  rmSync(wiki.environment.LITWIKI_CACHE, { recursive: true });
  expect((await quote(wiki, MISQUOTED)).reason).toBe("altered");
});

test("an annotated PDF still vouches, and so does a clip's readable version where its original did not sync", async () => {
  const annotated = await withPdf();
  annotated.write(KEPT, Buffer.concat([PAPER, Buffer.from("% saved by a reader\n")]));
  expect((await quote(annotated, SAID)).verdict).toBe("found");
  const synced = await wikiWith(["a.md", VALE.clip]);
  synced.remove("raw/vale2021tidal/original.txt");
  expect((await quote(synced, "Flux fell by 1.5% per kilometre.")).verdict).toBe("found");
});

test("no PDF is opened when nobody asked", async () => {
  const wiki = await withPdf();
  const draft = await wiki.open.scratch();
  const loaded = await draft.wiki();
  const texts = await new KeptTexts(draft, loaded, { opensPdfs: false }).of(loaded.requireSource(VALE.key));
  expect(verdictOn(texts, SAID)).toMatchObject({ verdict: "unverifiable", reason: "unopened" });
});
