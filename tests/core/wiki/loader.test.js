import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { regenerateIndexes } from "../../../src/core/compile/regenerate";
import { rebind } from "../../../src/core/workspace/setup/bindings";
import { rekey } from "../../../src/core/papers/sources/rekey";
import { changeTerm } from "../../../src/core/papers/terms/restructure";
import { LARGEST_PAGE } from "../../../src/core/wiki/page";
import { forAllAsync } from "../../support/arbitrary";
import { recordWrites } from "../../support/faults";
import { MOOR, VALE, clip, stockedWiki } from "../../support/wiki";

const contentOf = ({ settings, vocabulary, files, pages }) =>
  JSON.stringify([
    settings,
    vocabulary.terms,
    [...files.keys()].sort(),
    [...pages.keys()].sort().map((path) => pages.get(path)),
  ]);

const EVENTS = {
  edit: (scratch) => scratch.edit("index.md", (text) => text.replace("Index", "Start")),
  create: (scratch) => scratch.write("notes/a.md", "---\n__proto__: x\n---\n[[sonar]]"),
  move: (scratch) => scratch.move(MOOR.page, "sand.md"),
  remove: (scratch) => scratch.remove("entities/silt.md"),
  nest: (scratch) =>
    ["wiki.md", "a.md"].forEach((name) => scratch.write(`inner/${name}`, "---\nlitwiki_format: 1\n---\n")),
  ingest: (scratch) => scratch.ingest(clip({ title: "Mud" })),
  rekey: (scratch) => scratch.run(rekey(VALE.key, "silt21")),
  rebind: (scratch) => scratch.run(rebind("raw", "kept", false)),
  undo: (scratch) => scratch.run(changeTerm("methods", "sonar", { slug: "echo" })).then(() => scratch.open.undo()),
  restart: (scratch) => scratch.restart(),
};

test("a wiki that is loaded again after each change equals one that is loaded afresh", () => {
  const holds = async (names) => {
    const scratch = await stockedWiki();
    for (const name of names) {
      await scratch.load();
      await EVENTS[name](scratch);
    }
    expect(contentOf(await scratch.load())).toBe(contentOf(await scratch.copy().load()));
  };
  return forAllAsync([fc.shuffledSubarray(Object.keys(EVENTS), { minLength: 4 })], holds, 5);
});

test.each([
  ["a change of key", rekey(VALE.key, "silt21")],
  ["a move of the copies", rebind("raw", "kept", true)],
  ["leaving the copies behind", rebind("raw", "kept", false)],
  ["a move of the log", rebind("log", "history.md", true)],
])("the wiki that a draft foresees for %s is the one that is then on disk", async (_, operation) => {
  const scratch = await stockedWiki();
  const draft = await scratch.open.scratch();
  await operation.run(draft);
  const foreseen = contentOf(await draft.wiki());
  const { files } = scratch.host;
  for (const change of draft.changes()) {
    if (change.kind === "move") await files.move(change.from, change.path);
    if (change.kind === "edit") await files.replace(change.path, change.before, change.after);
  }
  expect(contentOf(await scratch.load())).toBe(foreseen);
});

test("F22 starting up, and a change that arrives by sync, write nothing", async () => {
  const scratch = await stockedWiki();
  const writes = recordWrites(scratch);
  await scratch.load();
  scratch.edit(VALE.page, (text) => text.replace("year: 2021", "year: 2022"));
  expect([(await scratch.load()).source(VALE.key).work.year, writes]).toEqual([2022, []]);
});

test("after a restart, only the pages that changed are opened", async () => {
  const scratch = await stockedWiki();
  await scratch.load();
  scratch.edit(VALE.page, (text) => `${text}Mine`);
  scratch.restart();
  const read = jest.spyOn(scratch.host.files, "read");
  await scratch.load();
  expect(read.mock.calls.flat().sort()).toEqual([VALE.page, "vocabulary.md", "wiki.md"]);
});

test.each([
  ["cut short", (stored) => JSON.stringify(stored).slice(0, 9)],
  ["of another shape", ({ key, value }) => JSON.stringify({ key, value: { ...value, pages: [null, {}], found: 1 } })],
])("a cache that is %s is a miss", async (_, damage) => {
  const scratch = await stockedWiki();
  await scratch.run(regenerateIndexes);
  const before = contentOf(await scratch.load());
  const folder = join(scratch.environment.LITWIKI_CACHE, readdirSync(scratch.environment.LITWIKI_CACHE)[0]);
  for (const name of readdirSync(folder).filter((each) => !each.startsWith("text"))) {
    const key = name.replace(".json", "");
    writeFileSync(join(folder, name), damage({ key, value: await scratch.host.cache.get(key) }));
  }
  scratch.restart();
  expect([(await scratch.run(regenerateIndexes)).entry, contentOf(await scratch.load())]).toEqual([null, before]);
});

test("of two pages with one key, the one named after it is the work, and the other is left alone", async () => {
  const scratch = await stockedWiki();
  scratch.write("sources/a conflicted copy.md", scratch.read(VALE.page));
  const wiki = await scratch.load();
  expect([wiki.source(VALE.key).path, wiki.keyClashes.length]).toEqual([VALE.page, 1]);
  expect((await scratch.run(regenerateIndexes)).entry).toBeNull();
});

test("a page that is too large or not UTF-8 is listed with the reason", async () => {
  const scratch = await stockedWiki();
  scratch.write("big.md", "x".repeat(LARGEST_PAGE + 1));
  scratch.edit(VALE.page, (text) => Buffer.from(`\ufeff${text}`, "utf16le"));
  const wiki = await scratch.load();
  expect(wiki.pages.get("big.md").problem.message).toContain("larger than");
  expect(wiki.source(VALE.key).page.problem.message).toContain("UTF-8");
});
