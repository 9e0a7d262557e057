import { MENTIONS_PER_PAGE, PAPERS_PER_PAGE } from "../../../src/core/compile/long-lists";
import { regenerateIndexes } from "../../../src/core/compile/regenerate";
import { paperRow } from "../../../src/core/compile/rows";
import { parseFilter } from "../../../src/core/papers/library/grammar";
import { listWorks } from "../../../src/core/papers/library/listing";
import { checkWiki } from "../../../src/core/upkeep/lint/check";
import { renderBlock } from "../../../src/core/markdown/block-edits";
import { findLinks } from "../../../src/core/markdown/links";
import { byYear } from "../../../src/core/wiki/sources/source";
import { clip, newWiki, reusable } from "../../support/wiki";

const COUNT = PAPERS_PER_PAGE + 5;
const [PARENT, MENTIONED, AUTHOR] = ["methods/acoustics.md", "methods/lidar.md", "authors/ida-vale.md"];
const rowsIn = (text) => text.match(/^- \d{4} · .*$/gm);
const pointerIn = (text) => /^These are .*$/m.exec(text)?.[0];
const withWrongSum = (text) => text.replace(/AUTO:SUM \w+/, "AUTO:SUM 00000000");

/** Every paper is by Ida Vale, is tagged with a term below Acoustics, and has an absent copy that mentions Lidar. */
const crowdedWiki = reusable(async () => {
  const scratch = await newWiki();
  await scratch.approve({ canonical: "Acoustics" }, { canonical: "Lidar" });
  await scratch.approve({ canonical: "Sonar", parent: "acoustics" });
  scratch.write(AUTHOR, `---\ntype: author\nname: "Vale, Ida"\n---\n`);
  for (let at = 0; at < COUNT; at++) {
    const header = `citekey: k${at}\ntitle: Mud ${at}\nauthors: ["Vale, Ida"]\nyear: ${at < 5 ? 1950 : 2020}\nmethods: [sonar]`;
    const record = `copies:\n  - file: raw/k${at}.pdf\n    sha256: a${at}\nmentions:\n  methods: [lidar]`;
    scratch.write(`sources/k${at}.md`, `---\n${header}\n---\n\`\`\`litwiki-record\n${record}\n\`\`\`\n`);
  }
  await scratch.run(regenerateIndexes);
  return scratch;
});

async function blockFindings(scratch) {
  const { findings } = await checkWiki(await scratch.open.scratch());
  return findings.map(({ code }) => code).filter((code) => /^(auto-|index-drift|dead-link)/.test(code));
}

test("a crowded concept lists its newest papers, and gives a filter that finds them all", async () => {
  const scratch = await crowdedWiki();
  const page = scratch.read(PARENT);
  expect(page).toContain(`## Papers (${COUNT})`);
  expect(rowsIn(page).map((row) => row.slice(2, 6))).toEqual(Array(PAPERS_PER_PAGE).fill("2020"));
  const wiki = await scratch.load();
  expect(listWorks(wiki, parseFilter(/`(.*)`/.exec(pointerIn(page))[1], wiki.settings))).toHaveLength(COUNT);
  expect(await blockFindings(scratch)).toEqual([]);
  expect((await scratch.run(regenerateIndexes)).entry).toBeNull();
});

test.each([
  [MENTIONED, MENTIONS_PER_PAGE],
  [AUTHOR, PAPERS_PER_PAGE],
])("%s lists %i papers, and all of them link to it", async (path, most) => {
  const scratch = await crowdedWiki();
  expect(rowsIn(scratch.read(path))).toHaveLength(most);
  expect(pointerIn(scratch.read(path))).toContain(`All ${COUNT} are among the backlinks`);
  const { sources, links } = await scratch.load();
  const linking = sources.filter((source) =>
    findLinks(scratch.read(source.path)).some(({ target }) => links.resolve(target, source.path) === path),
  );
  expect(linking).toHaveLength(COUNT);
});

test("a new paper pushes the oldest row off, touches no other paper's page, and can be undone", async () => {
  const scratch = await crowdedWiki();
  const before = scratch.snapshot();
  await scratch.ingest(clip({ abstract: "We mapped sand waves with sonar." }));
  const rows = rowsIn(scratch.read(PARENT));
  expect(rows[0]).toContain("Vale 2021");
  expect(rows.slice(1)).toEqual(rowsIn(Buffer.from(before[PARENT], "latin1").toString()).slice(0, -1));
  const after = scratch.snapshot();
  const changed = Object.keys(before).filter((path) => after[path] !== before[path]);
  expect(changed.sort()).toEqual([AUTHOR, "index.md", "library.bib", PARENT, "methods/sonar.md"]);
  await scratch.open.undo();
  scratch.remove("inbox/clip-1.md");
  expect(scratch.snapshot()).toEqual(before);
});

test.each([
  ["right", (text) => text],
  ["wrong", withWrongSum],
  ["missing", (text) => text.replace(/^<!-- AUTO:SUM.*\n/m, "")],
])("a page that lists every paper, as earlier versions did, is shortened when its checksum is %s", async (_, spoil) => {
  const scratch = await crowdedWiki();
  const wanted = `Mine.\n\n${/<!-- AUTO:BEGIN[^]*AUTO:END -->/.exec(scratch.read(PARENT))[0]}\n\nMine too.\n`;
  const papers = (await scratch.load()).sources.toSorted(byYear).map((source) => paperRow(PARENT, source));
  const block = renderBlock({ name: "", rows: [`## Papers (${COUNT})`, "", ...papers] });
  scratch.write(PARENT, `Mine.\n\n${spoil(block)}\n\nMine too.\n`);
  expect(await blockFindings(scratch)).not.toContain("auto-hand-edit");
  await scratch.run(regenerateIndexes);
  expect(scratch.read(PARENT)).toBe(wanted);
});

test("the last row is still generated when a sync leaves another count in it, and is the user's once they add to it", async () => {
  const scratch = await crowdedWiki();
  const pages = [PARENT, MENTIONED, AUTHOR];
  const before = pages.map((path) => scratch.read(path));
  for (const path of pages) scratch.edit(path, (text) => text.replace(`All ${COUNT}`, "All 999"));
  await scratch.run(regenerateIndexes);
  expect(pages.map((path) => scratch.read(path))).toEqual(before);

  scratch.edit(PARENT, (text) => text.replace("acoustics`", "acoustics read:full`"));
  for (const path of [MENTIONED, AUTHOR]) scratch.edit(path, (text) => text.replace("this page.", "$& Ask Ida."));
  const edited = pages.map((path) => scratch.read(path));
  await scratch.run(regenerateIndexes);
  expect(pages.map((path) => scratch.read(path))).toEqual(edited);
  expect(await blockFindings(scratch)).toEqual(Array(3).fill("auto-hand-edit"));
});
