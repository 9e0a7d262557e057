import { PAPERS_PER_PAGE } from "../../../src/core/compile/long-lists";
import { regenerateIndexes } from "../../../src/core/compile/regenerate";
import { changeTerm } from "../../../src/core/papers/terms/restructure";
import { removeTag } from "../../../src/core/papers/terms/tags";
import { recordWrites } from "../../support/faults";
import { MOOR, VALE, clip, newWiki, stockedWiki } from "../../support/wiki";

const ESTUARY = "systems/estuary.md";
const MUD = clip({ title: "Mud in an estuary", author: ["Al Reed"], published: "2020-01-01" });
const labelsIn = (text) => text.match(/\w+ \d{4}(?=\]\]$)/gm);

test("a concept page lists its papers newest first, each with a claim, and the terms that they share", async () => {
  const scratch = await stockedWiki();
  await scratch.ingest(MUD);
  const page = scratch.read(ESTUARY);
  expect(labelsIn(page)).toEqual(["Vale 2021", "Reed 2020", "Moor 2019"]);
  expect(page).toMatch(/^- 2019 · \*\*Sand waves under a rising sea\*\* — \S.* → /m);
  expect(page).toContain(
    "- **Methods:** [[../methods/sonar|Sonar]] (1)\n- **Entities:** [[../entities/silt|Silt]] (2)",
  );
});

test("F20 a parent includes its children's papers, the two list each other, and a second run writes nothing", async () => {
  const scratch = await stockedWiki();
  await scratch.approve({ canonical: "Acoustics" });
  await scratch.run(changeTerm("methods", "sonar", { parent: "acoustics" }));
  expect(scratch.read("methods/acoustics.md")).toMatch(/\*\*Narrower:\*\* \[\[\.\/sonar\|Sonar\]\] \(1\)[^]*Moor 2019/);
  expect(scratch.read("methods/sonar.md")).toContain("**Broader:** [[./acoustics|Acoustics]] (1)");
  scratch.restart("2040-01-01");
  const writes = recordWrites(scratch);
  await scratch.run(regenerateIndexes);
  expect(writes.filter(({ store }) => store === "files")).toEqual([]);
});

test("a page is marked orphaned when its term has no papers, or has left the vocabulary", async () => {
  const scratch = await stockedWiki();
  await scratch.run(removeTag(MOOR.key, "methods", "sonar"));
  expect(scratch.read("methods/sonar.md")).toContain("## Status: orphaned\n\nNo paper is tagged");
  scratch.edit("vocabulary.md", (text) => text.replace(/ {4}estuary:\n.*\n/, ""));
  await scratch.run(regenerateIndexes);
  expect(scratch.read(ESTUARY)).toContain("## Status: orphaned\n\nThis term is no longer");
});

test("a concept page that was moved is kept up to date where it is, and one that was deleted is made again", async () => {
  const scratch = await stockedWiki();
  scratch.move(ESTUARY, "thesis/River mouths.md");
  scratch.remove("methods/sonar.md");
  await scratch.ingest(MUD);
  expect(scratch.read("thesis/River mouths.md")).toContain("## Papers (3)");
  expect([scratch.has(ESTUARY), scratch.has("methods/sonar.md"), await scratch.deadLinks()]).toEqual([false, true, []]);
});

test("citations and relations are shown from both ends", async () => {
  const scratch = await stockedWiki();
  scratch.edit(MOOR.page, (text) => text.replace("type:", `contradicts: ["[[${VALE.key}]]"]\ntype:`));
  await scratch.ingest(
    `${MUD}## References\n\n1. Vale, I. (2021). Silt. doi:10.5555/SILT.4.\n2. Other, A. (2001). Sand.\n`,
  );
  expect(scratch.read("sources/reed2020mud.md")).toContain(`**Cites:** [[./${VALE.key}|Vale 2021]]`);
  expect(scratch.read(VALE.page)).toMatch(/\*\*Cited by:\*\* .*Reed 2020.*\n- \*\*Contradicted by:\*\* .*Moor 2019/);
});

test.each([
  ["F04 words added to a row", (text) => text.replace("Moor 2019]]", "$& (start here)")],
  ["F04 words changed inside a row", (text) => text.replace("rising sea", "rising (?) sea")],
  ["F04 a row of the user's own", (text) => text.replace("## Cross-tags", "- ask [[Al]]\n\n$&")],
  ["F02 a lost end marker", (text) => text.replace("<!-- AUTO:END -->", "")],
  ["F21 a doubled block", (text) => text + text.slice(text.indexOf("<!-- AUTO:BEGIN"))],
  ["F14 broken properties", (text) => text.replace("created:", "topics: [mud\ncreated:")],
  ["another encoding", (text) => Buffer.from(`${text}é`, "latin1")],
])("%s: the page is left as it is and reported, and the others are regenerated", async (_, damage) => {
  const scratch = await stockedWiki();
  scratch.edit(ESTUARY, damage);
  const before = scratch.snapshot()[ESTUARY];
  await scratch.ingest(MUD);
  expect(await scratch.run(regenerateIndexes)).toMatchObject({ entry: null, held: [ESTUARY] });
  expect([scratch.snapshot()[ESTUARY], labelsIn(scratch.read("index.md")).length]).toEqual([before, 3]);
});

test.each([
  ["a sync has merged", (text) => text.replace(/SUM \w+/, "SUM 0").replace("## Papers (2)", "## Papers (1)\n$&")],
  ["has lost its checksum", (text) => text.replace(/<!-- AUTO:SUM.*\n/, "").replace("rising sea", "falling sea")],
])("a block that %s, but holds only rows in our shape, is regenerated", async (_, change) => {
  const scratch = await stockedWiki();
  const before = scratch.snapshot();
  for (const path of [ESTUARY, "index.md", VALE.page, "AGENTS.md"]) scratch.edit(path, change);
  await scratch.run(regenerateIndexes);
  expect(scratch.snapshot()).toEqual(before);
});

test("F03 F13 what surrounds a block survives, rules, CRLF and byte-order mark included", async () => {
  const [plain, windows] = [await stockedWiki(), await stockedWiki()];
  const saved = (text) => `\ufeff${text}\n---\nStill to ask`.replaceAll("\n", "\r\n");
  windows.edit(ESTUARY, saved);
  for (const scratch of [plain, windows]) await scratch.ingest(MUD);
  expect(windows.read(ESTUARY)).toBe(saved(plain.read(ESTUARY)));
});

test("F23 two devices with other dates and caches regenerate the same bytes", async () => {
  const first = await stockedWiki();
  first.edit(VALE.page, (text) => text.replace("year: 2021", "year: 2018\nmethods: [sonar]"));
  const second = first.copy();
  second.restart("2040-12-31");
  for (const scratch of [first, second]) await scratch.run(regenerateIndexes);
  expect(second.snapshot()).toEqual(first.snapshot());
});

test("a long index splits into parts by year, and joins again, keeping a part that the user wrote in", async () => {
  const scratch = await newWiki();
  const source = (key, year) => scratch.write(`many/${key}.md`, `---\ncitekey: ${key}\ntitle: Mud\n${year}---\n`);
  for (let count = 0; count <= PAPERS_PER_PAGE; count++) source(`k${count}`, "year: 2021\n");
  source("old", "");
  await scratch.run(regenerateIndexes);
  const parts = ["2021", "2021-2", "undated"].map((name) => `index-parts/papers-${name}.md`);
  expect(parts.map((path) => scratch.read(path).match(/^- /gm).length)).toEqual([PAPERS_PER_PAGE, 1, 1]);
  expect(scratch.read("index.md")).toContain("- [[./index-parts/papers-2021-2|2021, part 2]] (1)");
  expect((await scratch.run(regenerateIndexes)).entry).toBeNull();

  scratch.edit(parts[2], (text) => `Mine\n\n${text}`);
  scratch.edit(parts[1], (text) => `## My heading\n\n${text}`);
  scratch.remove("many");
  await scratch.run(regenerateIndexes);
  expect(parts.map((path) => scratch.has(path))).toEqual([false, true, true]);
  expect(await scratch.deadLinks()).toEqual([]);
});
