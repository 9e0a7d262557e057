import { regenerateIndexes } from "../../../src/core/compile/regenerate";
import { checkWiki } from "../../../src/core/upkeep/lint/check";
import { applyFixes } from "../../../src/core/upkeep/lint/operations";
import { setProperties } from "../../../src/core/markdown/properties";
import { MOOR, TODAY, VALE, newWiki, stockedWiki } from "../../support/wiki";

const keysIn = (text) => [...text.matchAll(/^@\w+\{(.*),\r?$/gm)].map(([, key]) => key);
const retitle = (wiki) => wiki.edit(VALE.page, (text) => setProperties(text, { title: "Coarse silt" }));

async function finding(wiki) {
  return (await checkWiki(await wiki.open.scratch())).findings.find(({ code }) => code === "held-bibliography");
}

test("an empty wiki has no library.bib, and each paper enters it as it arrives", async () => {
  const wiki = await newWiki();
  expect(wiki.has("library.bib")).toBe(false);
  await wiki.ingest(VALE.clip);
  await wiki.ingest(MOOR.clip);
  expect(keysIn(wiki.read("library.bib"))).toEqual([MOOR.key, VALE.key]);
});

test("file.bib-leaves-out-trash: a trashed work leaves library.bib, and the file goes with the last one", async () => {
  const wiki = await stockedWiki();
  const trash = (path) => {
    wiki.edit(path, (text) => setProperties(text, { trashed: TODAY }));
    return wiki.run(regenerateIndexes);
  };
  await trash(MOOR.page);
  expect(keysIn(wiki.read("library.bib"))).toEqual([VALE.key]);
  await trash(VALE.page);
  expect(wiki.has("library.bib")).toBe(false);
});

test("file.no-needless-write: a change that no entry shows leaves library.bib alone", async () => {
  const wiki = await stockedWiki();
  wiki.edit(VALE.page, (text) =>
    setProperties(text, { read: "full", starred: true }).replace("## Notes", "$&\n\nWeak."),
  );
  const { plan } = await wiki.run(regenerateIndexes);
  expect(plan.changes.map(({ path }) => path)).not.toContain("library.bib");
});

test("other line endings are no edit, and are kept", async () => {
  const wiki = await stockedWiki();
  wiki.edit("library.bib", (text) => text.replace(/\n/g, "\r\n"));
  expect((await wiki.run(regenerateIndexes)).entry).toBeNull();
  retitle(wiki);
  expect((await wiki.run(regenerateIndexes)).held).toEqual([]);
  expect(wiki.read("library.bib")).toMatch(/\{\{Coarse silt\}\},\r\n/);
});

test.each([
  ["an entry added by hand", (text) => `${text}\n@misc{mine, title = {Mine}}\n`, "library-edited.bib", "library.bib"],
  ["a comment above the header", (text) => `% Mine\n${text}`, "library-edited.bib", "library.bib"],
  ["the user's own file", () => "@misc{mine, title = {Mine}}\n", "library.bib", "library-wiki.bib"],
])("%s is held, and the fix keeps it", async (_, edit, kept, generated) => {
  const wiki = await stockedWiki();
  wiki.edit("library.bib", edit);
  const mine = wiki.read("library.bib");
  retitle(wiki);
  expect((await wiki.run(regenerateIndexes)).held).toEqual(["library.bib"]);
  expect(wiki.read("library.bib")).toBe(mine);

  await wiki.run(applyFixes([{ id: (await finding(wiki)).id, fix: 0 }]));
  expect([wiki.read(kept), await finding(wiki)]).toEqual([mine, undefined]);
  expect(wiki.read(generated)).toContain("Coarse silt");
});

test("with the rule switched off, a file of the user's is left without a word", async () => {
  const wiki = await stockedWiki();
  wiki.write("library.bib", "mine");
  wiki.edit("wiki.md", (text) => setProperties(text, { rules_off: ["held-bibliography"] }));
  expect([(await wiki.run(regenerateIndexes)).held, wiki.read("library.bib")]).toEqual([[], "mine"]);
});

test("undoing an earlier operation leaves library.bib current, with nothing to report", async () => {
  const wiki = await newWiki();
  await wiki.ingest(VALE.clip);
  const [{ id }] = await wiki.open.history();
  await wiki.ingest(MOOR.clip);
  expect((await wiki.open.undo(id)).left).toEqual([]);
  expect(keysIn(wiki.read("library.bib"))).toEqual([MOOR.key]);
});
