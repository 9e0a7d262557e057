import { mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { regenerateIndexes } from "../../../src/core/compile/regenerate";
import { ingest } from "../../../src/core/intake/ingest/ingest";
import { editDetails } from "../../../src/core/papers/sources/details";
import { rekey } from "../../../src/core/papers/sources/rekey";
import { changeTerm, mergeTerms } from "../../../src/core/papers/terms/restructure";
import { decide } from "../../../src/core/papers/terms/review";
import { clip, newWiki } from "../../support/wiki";

const PAGE = "sources/vale2021tidal.md";
const approve = (...names) =>
  decide(names.map((canonical) => ({ kind: "approve", term: { axis: "systems", canonical } })));

async function wikiInVault(draft = "") {
  const wiki = await newWiki();
  mkdirSync(join(wiki.base, ".obsidian"));
  wiki.write("../Draft.md", draft);
  wiki.restart();
  await wiki.ingest(clip());
  return wiki;
}

test("undo still works after git has changed every line ending", async () => {
  const wiki = await wikiInVault();
  const crlf = (text) => text.replace(/\r?\n/g, "\r\n");
  const before = [PAGE, "vocabulary.md"].map((path) => crlf(wiki.read(path)));
  await wiki.run(approve("estuary"));
  for (const path of [PAGE, "vocabulary.md", "index.md", "systems/estuary.md"]) wiki.edit(path, crlf);
  expect((await wiki.open.undo()).left).toEqual([]);
  expect([PAGE, "vocabulary.md"].map((path) => wiki.read(path))).toEqual(before);
  expect(wiki.has("systems/estuary.md")).toBe(false);
});

test("an undo that can change nothing is refused, and works once the obstacle is gone", async () => {
  const wiki = await wikiInVault();
  const page = wiki.read(PAGE);
  wiki.write(PAGE, `${page}\nMine.\n`);
  await expect(wiki.open.undo()).rejects.toThrow("It has been edited since");
  wiki.write(PAGE, page);
  await wiki.open.undo();
  expect(wiki.has(PAGE)).toBe(false);
});

test("a page that a draft outside the wiki links to keeps its file name", async () => {
  const wiki = await wikiInVault("[[vale2021tidal]] on [[estuary]]");
  await wiki.run(approve("estuary"));
  const { warnings } = await wiki.run(rekey("vale2021tidal", "vale21"));
  await wiki.run(changeTerm("systems", "estuary", { slug: "river-mouth" }));
  expect(warnings).toEqual([expect.stringContaining("Draft.md links to it")]);
  expect(wiki.read(PAGE)).toMatch(/citekey: vale21\n[^]*systems: \[river-mouth\]/);
  expect(wiki.read("systems/estuary.md")).toContain("slug: river-mouth");
});

test("a merge that breaks a link from outside names the note, and does not write to it", async () => {
  const wiki = await wikiInVault("[[estuary]]");
  await wiki.run(approve("estuary", "silt"));
  const { warnings } = await wiki.run(mergeTerms("systems", "estuary", "systems", "silt"));
  expect(warnings).toEqual([expect.stringMatching(/breaks links.*Draft\.md/)]);
  expect(wiki.read("../Draft.md")).toBe("[[estuary]]");
});

test("a paper whose page was deleted gets its key and its copy back", async () => {
  const wiki = await wikiInVault();
  const before = wiki.snapshot();
  rmSync(join(wiki.root, PAGE));
  await wiki.ingest(clip());
  expect(wiki.snapshot()).toEqual(before);
});

test("a source page that was dragged out is not taken for a new paper", async () => {
  const wiki = await wikiInVault();
  renameSync(join(wiki.root, PAGE), join(wiki.base, "Vale.md"));
  const { result } = await wiki.run(ingest([{ given: "Vale.md", path: "../Vale.md" }]));
  expect(result).toMatchObject([{ status: "failed", message: expect.stringContaining("Move it into") }]);
});

test("a page whose notes leave a code fence open gains no second block or record", async () => {
  const wiki = await wikiInVault();
  wiki.edit(PAGE, (text) => text.replace("## Notes\n", "## Notes\n\n```python\nflux = 1\n"));
  const broken = wiki.read(PAGE);
  await wiki.run(approve("estuary"));
  expect((await wiki.run(regenerateIndexes)).held).toEqual([PAGE]);
  expect(wiki.read(PAGE)).toBe(broken);
});

test.each([
  ["Ida Vale, Björn ter Moor and Ana Quill", ["Vale", "ter Moor", "Quill"]],
  ["Ida Vale, Tom Hale, Ana Quill", ["Vale", "Hale", "Quill"]],
  ["García Márquez, Gabriel José; {Silt and Sand Trust}", ["García Márquez", "Silt and Sand Trust"]],
])("authors typed as %s are told apart", async (authors, families) => {
  const wiki = await wikiInVault();
  await wiki.run(editDetails("vale2021tidal", { authors }));
  expect((await wiki.load()).sources[0].work.authors.map(({ family }) => family)).toEqual(families);
});
