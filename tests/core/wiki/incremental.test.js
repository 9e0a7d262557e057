import fc from "fast-check";
import { regenerateIndexes } from "../../../src/core/compile/regenerate";
import { checkWiki } from "../../../src/core/upkeep/lint/check";
import { WikiSearch } from "../../../src/core/discovery/search/search";
import { adopt } from "../../../src/core/intake/adopt/adopt";
import { unwatched } from "../../../src/core/task";
import { Wiki } from "../../../src/core/wiki/wiki";
import { forAllAsync } from "../../support/arbitrary";
import { MOOR, VALE, clip, stockedWiki } from "../../support/wiki";
import { LAYOUTS, folderWith } from "../intake/adopt/layouts";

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

const CLIP = `raw/${VALE.key}/${VALE.key}.clip.md`;
const codesIn = async (wiki) => (await checkWiki(await wiki.open.scratch())).findings.map(({ code }) => code);

async function expectAsAfresh(wiki) {
  const rebuilt = wiki.copy();
  expect(await derived(wiki, searchOf(wiki))).toEqual(await derived(rebuilt, searchOf(rebuilt)));
}

/** Makes reading a file fail, as it does while another program holds it. */
function lock(wiki, path, times = Infinity) {
  const read = wiki.host.files.read.bind(wiki.host.files);
  return jest
    .spyOn(wiki.host.files, "read")
    .mockImplementation((asked) => (asked === path && times-- > 0 ? Promise.reject(new Error("busy")) : read(asked)));
}

test("a page that is saved in another encoding, with the same words, is reported until it is saved as UTF-8", async () => {
  const wiki = await stockedWiki();
  const text = wiki.read(VALE.page);
  await derived(wiki, searchOf(wiki));
  wiki.write(VALE.page, Buffer.from(`\ufeff${text}`, "utf16le"));
  expect(await codesIn(wiki)).toContain("unreadable-page");
  wiki.write(VALE.page, text);
  await expectAsAfresh(wiki);
});

test.each([
  [
    "a paper of an adopted folder",
    async () => {
      const wiki = folderWith(Object.values(LAYOUTS)[0].files);
      await wiki.run(adopt);
      return [wiki, (await wiki.load()).sources[0].path];
    },
  ],
  [
    "a debate",
    async () => {
      const wiki = await stockedWiki();
      wiki.write("debates/silt.md", `---\nstatus: stale\ncreated: 2020-01-01\n---\nSee [[${VALE.key}]].\n`);
      return [wiki, "debates/silt.md"];
    },
  ],
])("%s that could not be opened is judged once it can be", async (_, make) => {
  const [wiki, path] = await make();
  wiki.edit(path, (text) => `${text}\nMore.\n`);
  const locked = lock(wiki, path);
  expect(await codesIn(wiki)).toContain("unreadable-page");
  locked.mockRestore();
  await expectAsAfresh(wiki);
});

test("a wiki inside this one is known as soon as its settings can be read", async () => {
  const wiki = await stockedWiki();
  wiki.write("inner/wiki.md", "---\nlitwiki_format: 1\n---\n");
  lock(wiki, "inner/wiki.md", 1);
  await wiki.load();
  expect((await wiki.load()).nested).toEqual(["inner"]);
});

test("words that are added to a copy which was moved among the pages are noticed", async () => {
  const wiki = await stockedWiki();
  const [{ key }] = await wiki.ingest(clip({ title: "Mud", body: `## Results\n\n${"Mud settles.\n\n".repeat(80)}` }));
  const moved = `attachments/${key}.clip.md`;
  wiki.move(`raw/${key}/${key}.clip.md`, moved);
  expect(await codesIn(wiki)).not.toContain("altered-copy");
  wiki.edit(moved, (text) => `${text}\nOnly in spring.\n`);
  expect(await codesIn(wiki)).toContain("altered-copy");
});

test("a file in the inbox is not taken for the absent copy whose name it has", async () => {
  const wiki = await stockedWiki();
  wiki.remove(CLIP);
  await derived(wiki, searchOf(wiki));
  wiki.write(`inbox/${VALE.key}.clip.md`, clip({ title: "Another paper" }));
  expect(await codesIn(wiki.copy())).toContain("missing-copy");
  await expectAsAfresh(wiki);
});

test("a link that is typed into an output gets its twin at the next regeneration", async () => {
  const wiki = await stockedWiki();
  wiki.edit("wiki.md", (text) => text.replace(/^dual_links:.*\n/m, "").replace("---\n", "---\ndual_links: outputs\n"));
  wiki.write("outputs/review.md", `---\ntype: output\n---\n${"Silt moves.\n\n".repeat(60)}`);
  await wiki.run(regenerateIndexes);
  await wiki.run(regenerateIndexes);
  wiki.edit("outputs/review.md", (text) => `${text}See [[../sources/${VALE.key}|Vale]].\n`);
  await expectAsAfresh(wiki);
});

test("a kept copy that cannot be opened stops no operation, and its mentions are found later", async () => {
  const stocked = await stockedWiki();
  const [{ key }] = await stocked.ingest(clip({ title: "Mud", body: "## Results\n\nA dredge took the mud.\n" }));
  const wiki = stocked.copy();
  const locked = lock(wiki, `raw/${key}/original.txt`);
  const { warnings } = await wiki.approve({ canonical: "Dredge" });
  expect(warnings).toEqual([expect.stringContaining(`raw/${key}/original.txt could not be opened`)]);
  await wiki.run(regenerateIndexes);
  locked.mockRestore();
  await wiki.run(regenerateIndexes);
  expect((await wiki.load()).source(key).record.mentions).toEqual({ methods: ["dredge"] });
});

test("an edit to the notes of an old concept page does not catalogue the papers again", async () => {
  const wiki = await stockedWiki();
  const prose = "Sonar sees sand.\n\n".repeat(60);
  wiki.edit("methods/sonar.md", (text) => `${text.replace(/^created: .*/m, "created: 2020-01-01")}\n${prose}`);
  expect(await codesIn(wiki)).toContain("stale-page");
  wiki.edit("methods/sonar.md", (text) => `${text}And mud.\n`);
  const cites = jest.spyOn(Wiki.prototype, "cites");
  expect(await codesIn(wiki)).toContain("stale-page");
  const calls = cites.mock.calls.length;
  cites.mockRestore();
  expect(calls).toBe(0);
});

test("a clip in the inbox does not take a relation from the paper whose page has its name", async () => {
  const wiki = await stockedWiki();
  wiki.move(MOOR.page, "older papers/Sand waves.md");
  wiki.edit(VALE.page, (text) => text.replace("---\n", '---\nextends: ["[[Sand waves]]"]\n'));
  await wiki.run(regenerateIndexes);
  await derived(wiki, searchOf(wiki));
  wiki.write("inbox/Sand waves.md", MOOR.clip);
  await expectAsAfresh(wiki);
});
