import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { WikiSearch } from "../../../../src/core/discovery/search/search";
import { unwatched } from "../../../../src/core/task";
import { clip, newWiki, reusable } from "../../../support/wiki";

const WORDS = "silt sand tide creek marsh tern sonar flux peat dune reef kelp storm".split(" ");
const QUERIES = ["silt flux", "kelp storms", '"marsh tern"', "Warden", "sonr", "barnacle", "lagoon"];
const wordsFor = (number, count) => Array.from({ length: count }, (_, at) => WORDS[(number * (at + 1) + at) % 13]);

const library = reusable(async () => {
  const wiki = await newWiki();
  const paper = (number) =>
    clip({
      title: `Survey ${number} of ${wordsFor(number, 3).join(" ")}`,
      author: [`Ida Warden${"abcdefghijk"[number % 11]}`],
      doi: `10.5555/survey.${number}`,
      abstract: `${wordsFor(number + 5, 9).join(" ")}.`,
      body: `## Results\n\n${`One more ${number % 7 === 0 ? "barnacle" : "limpet"} was seen on the rocks of the bay that day.\n\n`.repeat(number < 35 ? 130 : 1)}`,
    });
  await wiki.ingest(...Array.from({ length: 105 }, (_, number) => paper(number)));
  return wiki;
});

/** What a new process answers, and how many pages it had to index first. */
async function askAfresh(wiki, change = (host) => host) {
  wiki.restart();
  const loaded = await wiki.load();
  const search = new WikiSearch(wiki.host.files, change(wiki.host));
  let indexed = 0;
  await search.update(loaded, { ...unwatched, step: async (label) => void (indexed += label === "Indexing" ? 1 : 0) });
  const answers = [];
  for (const query of QUERIES) answers.push((await search.ask(query, 8, undefined, "deep")).hits);
  return { indexed, answers };
}

const pathsOf = (hits) => hits.map(({ path }) => path);
const withoutStored = (host) => ({ ...host, cache: { ...host.cache, getBytes: async () => undefined } });

test("a new process indexes only what changed, and answers as if it had indexed everything", async () => {
  const wiki = await library();
  const first = await askAfresh(wiki);
  expect(first.indexed).toBeGreaterThan(104);
  expect(await askAfresh(wiki)).toEqual({ indexed: 0, answers: first.answers });

  const [edited, removed] = pathsOf(first.answers[0]);
  wiki.edit(edited, (text) => `${text}\nIt reminds me of the lagoon.\n`);
  wiki.remove(removed);
  const later = await askAfresh(wiki);
  expect(later.indexed).toBe(1);
  expect(pathsOf(later.answers.at(-1))).toEqual([edited]);
  expect(pathsOf(later.answers.flat())).not.toContain(removed);
  expect(later.answers).toEqual((await askAfresh(wiki, withoutStored)).answers);
});

test("a kept copy that has left this device is no longer searched", async () => {
  const wiki = await library();
  const barnacles = async () => (await askAfresh(wiki)).answers[QUERIES.indexOf("barnacle")];
  const [first, ...rest] = await barnacles();
  wiki.remove(first.copy.path.replace(/[^/]+$/, "original.txt"));
  expect(pathsOf(await barnacles()).sort()).toEqual(pathsOf(rest).sort());
});

test("a hit whose passage was left for later gives the same when it is asked", async () => {
  const wiki = await library();
  const search = new WikiSearch(wiki.host.files, wiki.host);
  await search.update(await wiki.load(), unwatched);
  const ask = async (detailed) => (await search.ask("barnacle", 8, undefined, "deep", undefined, detailed)).hits;
  const early = await ask(1);
  expect(early.map(({ passage }) => passage.text !== "")).toEqual([true, false, false, false, false]);
  const whole = await Promise.all(early.map(({ detail }) => detail()));
  expect(whole[0].passage.text).toContain("One more barnacle");
  expect(whole).toEqual(await ask());
  // The texts are now in memory.
  expect(await ask(8)).toEqual(whole);
});

test("an index that is damaged, cut short or another version's is built again", async () => {
  const wiki = await library();
  const first = await askAfresh(wiki);
  const cache = wiki.environment.LITWIKI_CACHE;
  const files = readdirSync(cache, { recursive: true }).filter((name) => name.endsWith(".bin"));
  expect(files).toHaveLength(5);
  const flipped = (bytes) => bytes.map((byte, at) => (at === bytes.length - 9 ? byte ^ 1 : byte));
  for (const damage of [flipped, (bytes) => bytes.subarray(0, 4096), () => ""]) {
    for (const name of files) writeFileSync(join(cache, name), damage(readFileSync(join(cache, name))));
    expect(await askAfresh(wiki)).toEqual(first);
  }
  expect(await askAfresh(wiki, (host) => ({ ...host, device: { ...host.device, program: "another" } }))).toEqual(first);
});
