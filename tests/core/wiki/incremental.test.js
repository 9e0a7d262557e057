import fc from "fast-check";
import { regenerateIndexes } from "../../../src/core/compile/regenerate";
import { checkWiki } from "../../../src/core/upkeep/lint/check";
import { WikiSearch } from "../../../src/core/discovery/search/search";
import { unwatched } from "../../../src/core/task";
import { forAllAsync } from "../../support/arbitrary";
import { MOOR, VALE, stockedWiki } from "../../support/wiki";

const NOTES = [
  "See [[nowhere]].",
  "Like [[moor2019sand]].",
  "Mud too.",
  "[CONTRADICTS moor2019sand]",
  "[[Sonar]]",
  "```",
];
const PROPERTIES = [
  "observables: [sonr]",
  "# a remark",
  "read: parts",
  "read: twice",
  "related: [moor2019sand]",
  "extends: [vale2021tidl]",
  "venue: J. Silt",
  "aliases: [nowhere]",
  "set_aside: true",
  "trashed: true",
  "doi: 10.5555/silt.4",
  "supersedes: [moor2019sand]",
  "contradicts: [moor2019sand]",
  "status: stale",
  "file: survey.html",
  "broken: [",
];
const ESSAY = "synthesis/essay.md";

const withNote = (note) => (text) => text.replace("## Notes\n", `## Notes\n\n${note}\n`);
const change = (what, apply) => ({ apply, toString: () => what });
const edit = (path, what, rewrite) =>
  change(`${what} in ${path}`, (wiki) => wiki.has(path) && wiki.edit(path, rewrite));
const CHANGES = [
  ...[VALE.page, MOOR.page, "methods/sonar.md", ESSAY].flatMap((path) => [
    ...NOTES.map((note) => edit(path, note, (text) => text.replace(/^#+ (Notes|Sonar|Essay)\n/m, `$&\n${note}\n`))),
    edit(path, "a typed row", (text) => text.replace("<!-- AUTO:SUM", "My row\n$&")),
  ]),
  ...[VALE.page, MOOR.page].flatMap((path) => [
    ...PROPERTIES.map((line) => edit(path, line, (text) => text.replace("---\n", `---\n${line}\n`))),
    edit(path, "a new title", (text) => text.replace("title: ", "title: Sonar and ")),
  ]),
  edit("vocabulary.md", "a new name", (text) => text.replace("canonical: Sonar", "canonical: Echo sounding")),
  change("an essay", (wiki) => wiki.write(ESSAY, "# Essay\n")),
  change("a debate", (wiki) => wiki.write("debates/essay.md", `[[${VALE.key}]] and [[${MOOR.key}]]\n`)),
  change("the missing page", (wiki) => wiki.write("nowhere.md", "# Nowhere\n")),
  change("a lost copy", (wiki) => wiki.has(`raw/${VALE.key}`) && wiki.remove(`raw/${VALE.key}`)),
  edit(`raw/${VALE.key}/original.txt`, "other words", (text) => `${text}\nOther words.\n`),
  edit(`raw/${VALE.key}/${VALE.key}.clip.md`, "other words", (text) => `${text}\nOther words.\n`),
  change("a sync tool's copy", (wiki) => wiki.write("sources/copy.md", wiki.read(VALE.page))),
  change("a lost concept", (wiki) => wiki.has("methods/sonar.md") && wiki.remove("methods/sonar.md")),
  change("regeneration", (wiki) => wiki.run(regenerateIndexes)),
  change("regeneration", (wiki) => wiki.run(regenerateIndexes)),
];

/** Everything that is derived from the files: findings, what regeneration would write, and hits. */
async function derived(wiki, search) {
  const { findings, coverage } = await checkWiki(await wiki.open.scratch());
  const { plan, held } = await wiki.open.plan(regenerateIndexes);
  await search.update(await wiki.load(), unwatched);
  const { hits } = await search.ask("mud sonar silt", 10);
  return JSON.parse(
    JSON.stringify({ findings, coverage, changes: plan.changes, held, hits: hits.map(({ path }) => path) }),
  );
}

const searchOf = ({ host }) => new WikiSearch(host.files, host);

test("after any edits, a wiki that was kept open gives what one read afresh does", async () => {
  const changes = fc.array(fc.constantFrom(...CHANGES), { minLength: 6, maxLength: 6 });
  const agree = async (sequence) => {
    const wiki = await stockedWiki();
    const search = searchOf(wiki);
    await derived(wiki, search);
    for (const { apply } of sequence) {
      await apply(wiki);
      const rebuilt = wiki.copy();
      expect(await derived(wiki, search)).toEqual(await derived(rebuilt, searchOf(rebuilt)));
    }
  };
  await forAllAsync([changes], agree, 30);
}, 120_000);

test("an edit to the notes reads that page again, and makes no pass over the papers", async () => {
  const wiki = await stockedWiki();
  await derived(wiki, searchOf(wiki));
  wiki.edit(VALE.page, (text) => text.replace("## Notes\n", "## Notes\n\nSee [[nowhere]].\n"));
  const read = jest.spyOn(wiki.host.files, "read");
  const labels = new Set();
  const task = { step: async (label) => void labels.add(label) };
  const { findings } = await checkWiki(await wiki.open.scratch(task));
  await wiki.open.plan(regenerateIndexes, task);
  expect(findings.map(({ code }) => code)).toContain("dead-link");
  expect(new Set(read.mock.calls.flat())).toEqual(new Set(["wiki.md", "vocabulary.md", VALE.page]));
  expect(labels).not.toContain("Listing papers");
});

test.each([
  ["altered-copy", (wiki) => wiki.edit(`raw/${VALE.key}/original.txt`, (text) => `${text}\nOther words.\n`)],
  ["auto-markers", (wiki) => wiki.edit(VALE.page, (text) => text.replace("<!-- AUTO:END -->", ""))],
  ["open-contradiction", (wiki) => wiki.edit(VALE.page, withNote(`[CONTRADICTS ${MOOR.key}]`))],
])("%s appears, follows its line while notes are edited, and goes when it is mended", async (code, spoil) => {
  const wiki = await stockedWiki();
  const found = async (where) => (await checkWiki(await where.open.scratch())).findings.filter((f) => f.code === code);
  const places = async (where) => (await found(where)).map(({ path, line }) => [path, line]);
  const sound = [VALE.page, `raw/${VALE.key}/original.txt`].map((path) => [path, wiki.read(path)]);
  expect(await found(wiki)).toEqual([]);
  spoil(wiki);
  expect(await found(wiki)).toHaveLength(1);
  wiki.edit(VALE.page, withNote("One more line."));
  expect(await places(wiki)).toEqual(await places(wiki.copy()));
  for (const [path, text] of sound) wiki.write(path, text);
  expect(await found(wiki)).toEqual([]);
});
