import { rmSync } from "node:fs";
import { readCopy } from "../../../../src/core/evidence/kept-text/copy-text";
import { documentFrom } from "../../../../src/core/intake/ingest/clips";
import { ingest } from "../../../../src/core/intake/ingest/ingest";
import { latexSource, webPage } from "../../../support/documents";
import { newWiki } from "../../../support/wiki";

const tex = String.raw;
const KEPT = "raw/vale2021tidal";
const SOURCE = {
  "main.tex": latexSource({ preamble: tex`\usepackage{ours}`, body: tex`\input{parts/method}\bibliography{library}` }),
  "parts/method.tex": tex`We set \traps{} traps \cite{moor}. \includegraphics{map} \input{parts/more}`,
  "parts/more.tex": "They filled in a day.\n",
  "ours.sty": tex`\newcommand{\traps}{twelve}`,
  "map.pdf": "%PDF-1.4 a figure",
  "main.aux": "\\relax",
  "library.bib":
    "@article{moor, author={Moor, B.}, title={Flux in creeks}, year=2019}\n@book{reed, title={Banks}, year=2001}",
};

async function withFiles(folder, files) {
  const wiki = await newWiki();
  for (const [path, content] of Object.entries(files)) wiki.write(`${folder}/${path}`, content);
  return wiki;
}

const run = async (wiki, ...paths) => (await wiki.run(ingest(paths.map((path) => ({ given: path, path }))))).result;
const findings = async (wiki) => (await wiki.cli("lint", "--json")).json.findings.map(({ code }) => code);

async function readAgain(wiki) {
  rmSync(wiki.environment.LITWIKI_CACHE, { recursive: true, force: true });
  wiki.restart();
  const loaded = await wiki.load();
  const reader = { host: wiki.host, bytes: (path) => wiki.host.files.read(path) };
  return readCopy(reader, loaded.copiesOf(loaded.requireSource("vale2021tidal"))[0]);
}

test("A source leaves the inbox with all its files, is read again without the cache, and undo puts it back", async () => {
  const wiki = await withFiles("inbox/paper", SOURCE);
  const before = wiki.snapshot();
  expect((await run(wiki)).map(({ status }) => status)).toEqual(["added", "added", "added"]);
  expect(wiki.has("inbox/paper")).toBe(false);
  for (const [path, content] of Object.entries(SOURCE).slice(0, -1))
    expect(wiki.read(`${KEPT}/files/${path}`)).toBe(content);
  expect(wiki.read("sources/vale2021tidal.md")).toContain("metadata_from: latex");
  const { prose, work, completeness } = await readAgain(wiki);
  expect(prose).toMatch(/We set twelve traps\. They filled in a day\./);
  expect([completeness, work.references]).toEqual(["full", ["B. Moor. 2019. Flux in creeks"]]);
  await wiki.cli("undo");
  expect(wiki.snapshot()).toEqual(before);
});

test("A source is a duplicate until one of its parts changes, and a changed word in a kept part is found", async () => {
  const wiki = await withFiles("../paper", SOURCE);
  const status = async () => (await run(wiki, "../paper/main.tex"))[0].status;
  expect([await status(), await status()]).toEqual(["added", "duplicate"]);
  wiki.write("../paper/parts/more.tex", "They filled in a week.");
  expect(await status()).toBe("merged");
  expect(await findings(wiki)).not.toContain("altered-copy");
  wiki.edit(`${KEPT}/original.txt`, (text) => text.replace("a day", "an hour"));
  expect(await findings(wiki)).toContain("altered-copy");
});

test("A part that is missing, outside the folder or its own part makes the copy partial, and is named", async () => {
  const body = tex`Silt. \input{gone} \input{../notes} \input{loop}`;
  const wiki = await withFiles("../paper", {
    "main.tex": latexSource({ body }),
    "loop.tex": tex`Again. \input{loop}`,
    "../notes.tex": "Private.",
  });
  const [{ message }] = await run(wiki, "../paper/main.tex");
  expect(message).toMatch(/The source holds only part.*includes gone and \.\.\/notes.*loop\.tex does not end/);
  expect(wiki.read(`${KEPT}/original.txt`)).not.toContain("Private.");
});

test("A saved page is kept as text with its pictures, and its readable version can be made again", async () => {
  const page = webPage({ body: '<img src="./Silt%20page_files/map.png" alt="Map">' });
  const files = {
    "Silt page.html": page,
    "Silt page_files/map.png": "png",
    "Silt page_files/frame.html": "<html>Advert",
  };
  const wiki = await withFiles("inbox", files);
  expect(await run(wiki)).toMatchObject([{ status: "added", key: "vale2021tidal" }]);
  expect(Object.keys(wiki.snapshot()).filter((path) => /^inbox\/|\.html$/.test(path))).toEqual([]);
  expect(wiki.read(`${KEPT}/original.txt`)).toBe(page);
  const readable = wiki.read(`${KEPT}/vale2021tidal.clip.md`);
  expect(readable).toContain("![Map](images/map.png)");
  wiki.remove(`${KEPT}/vale2021tidal.clip.md`);
  await wiki.cli("lint", "--fix");
  expect(wiki.read(`${KEPT}/vale2021tidal.clip.md`)).toBe(readable);
  expect(await findings(wiki)).not.toContain("altered-copy");
});

test.each([
  ["wall.html", "<html><title>Just a moment...</title><body>Wait.", /check for robots/],
  ["gate.html", '<html><title>Mud University</title><form>Name <input type="password"></form>', /sign-in page/],
  ["chapter.tex", tex`\section{Method} We set traps.`, /Ingest the file that includes it/],
])("%s is refused with the reason, and stays in the inbox", async (name, content, reason) => {
  const wiki = await withFiles("inbox", { [name]: content });
  expect(await run(wiki)).toMatchObject([{ status: "failed", message: expect.stringMatching(reason) }]);
  expect(wiki.has(`inbox/${name}`)).toBe(true);
});

test("A downloaded page's links are resolved against the address that it came from", async () => {
  const text = webPage({ head: "", body: '<p><a href="data">Data</a></p>' });
  const page = await documentFrom({ path: "", bytes: Buffer.from(text), text, address: "https://example.org/a/b" });
  expect([page.kind, page.address]).toEqual(["web", "https://example.org/a/b"]);
  expect(page.markdown).toContain("https://example.org/a/data");
});
