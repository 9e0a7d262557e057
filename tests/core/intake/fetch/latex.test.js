import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { fetchLatex } from "../../../../src/core/intake/fetch/latex";
import { webSources } from "../../../../src/core/upkeep/refresh/web-sources";
import { paperPdf } from "../../../support/pdf";
import { TITLE, copiesOf, serving, wikiOf } from "./web";

const ADDRESS = "https://arxiv.org/src/2104.01230v2";
const PART = `sections/${"long-".repeat(22)}name`;
const WORDS = "Flux fell by 1.5\\% per kilometre.";
const tex = (title, body) =>
  `\\documentclass{article}\n\\title{${title}}\n\\begin{document}\n${body}\n\\end{document}\n`;

async function fetched(bodyOf, largest) {
  const wiki = await wikiOf({ vale: { eprint: "2104.01230", archiveprefix: "arXiv" }, moor: { title: "Sand" } });
  await serving({ [ADDRESS]: bodyOf(wiki) }, [{ title: TITLE, arxiv: "2104.01230", versions: 2 }]);
  const fetch = async () => (await fetchLatex({ ...wiki.downloading, largest }, ["vale", "moor"])).results;
  return { wiki, fetch, results: await fetch() };
}

const archive = (format) => (wiki) => {
  wiki.write("../source/main.tex", tex(TITLE, `\\input{${PART}}`));
  wiki.write(`../source/${PART}.tex`, WORDS);
  wiki.write("../source/letter.tex", tex("Reply to the referees", "We thank them warmly. ".repeat(50)));
  return execFileSync("tar", ["-cz", `--format=${format}`, "-C", join(wiki.base, "source"), "."]);
};

test.each([
  ["a GNU archive", archive("gnu")],
  ["a pax archive", archive("pax")],
  ["one gzipped file", () => gzipSync(tex(TITLE, WORDS))],
  ["one file that was unpacked on the way", () => tex(TITLE, WORDS)],
])("the paper in %s becomes a copy that bears out a quotation, once", async (_, bodyOf) => {
  const { wiki, fetch, results } = await fetched(bodyOf);
  expect(results).toMatchObject([{ status: "fetched", path: "raw/vale/vale.clip.md" }, { status: "skipped" }]);
  expect(await copiesOf(wiki, "vale")).toMatchObject([{ from: ADDRESS, version: "v2", holds: "full" }]);
  expect((await wiki.cli("quote", "vale", "Flux fell by 1.5% per kilometre", "--json")).json.verdict).toBe("found");
  expect((await fetch())[0].status).toBe("skipped");
  expect(webSources(await wiki.load())).toEqual([]);
});

test.each([
  ["only a PDF", () => paperPdf()],
  ["no LaTeX document", () => "<html><body>Are you a robot?</body></html>"],
  ["does not print the work's title", () => tex("Ferns of the uplands", "Fronds unroll.")],
  ["damaged or cut short", (wiki) => archive("gnu")(wiki).subarray(0, 200)],
  ["holds over", () => gzipSync(Buffer.alloc(3_000_000))],
])("nothing is kept, and the message says: %s", async (cause, bodyOf) => {
  const { wiki, results } = await fetched(bodyOf, 1_000_000);
  expect(results[0]).toMatchObject({ status: "failed", message: expect.stringContaining(cause) });
  expect(await copiesOf(wiki, "vale")).toEqual([]);
});
