// Our index of the kept copies beside MiniSearch and Orama, on the same seeded texts, each in a process of its own.
// Usage: node benchmarks/full-text.mjs [TEXTS] [--unit texts|passages]
//
// All three use our words, stop words and stems, rank by BM25 with no prefixes or typos, and give the best ten.
// With texts as the unit, each ranks whole texts. With passages, the peers index every paragraph and give ids, while
// ours ranks texts, parses the ten from the cache and finds the passage in each, as the search does.
// The cache is in memory, so no time includes a disk. No memory includes the texts.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import * as orama from "@orama/orama";
import MiniSearch from "minisearch";
import { many, words } from "./invented.mjs";
import { load } from "./load.mjs";
import { machine, prose } from "./wikis.mjs";

const [TEXT_WORDS, PARAGRAPH_WORDS] = [8000, 200];
const [QUERY_WORDS, HITS] = [3, 10];
/** Over passages, a peer takes seconds to answer. */
const QUERIES = { texts: 200, passages: 40 };
const FIGURES = [
  { name: "build", label: "build, s", target: 3 },
  { name: "memory", label: "memory, MB", target: 10 },
  { name: "answer", label: "answer, ms", target: 10 },
  { name: "load", label: "load, ms", target: 10 },
];

// An engine has `build`, `ask`, `store` and `restore`. The second and third take the index that the others give.

function ours(core, texts, unit) {
  const { CopyIndex, indexTermsOf, leaders, passageIn, stemMarker } = core;
  const held = texts.map((_, at) => ({ id: `${at}.md`, copy: { sha256: core.hash(`${at}`), file: `${at}.md` } }));
  const proses = new Map(held.map(({ copy }, at) => [copy.sha256, texts[at].whole]));
  const readings = texts.map(({ paragraphs }) =>
    Buffer.from(JSON.stringify([{ page: 1, paragraphs: paragraphs.map((text) => ({ role: "body", text })) }])),
  );
  const open = async (cache) => {
    const index = new CopyIndex();
    await index.hold(held, { host: { cache }, task: core.unwatched });
    return index;
  };
  const cacheOf = (stored) => ({
    get: async (key) => proses.get(key.split("-").at(-1)),
    getBytes: async (key) => stored?.get(key),
    setBytes: async (key, bytes) => void stored?.set(key, bytes),
  });
  return {
    build: () => open(cacheOf(null)),
    ask(index, query) {
      const [stems, scores] = [new Set(indexTermsOf(query)), new Float64Array(index.papers.length)];
      for (const stem of stems) index.score(stem, (paper, score) => (scores[paper] += score));
      const best = leaders(scores, HITS, () => true).sort((a, b) => scores[b] - scores[a]);
      return best.slice(0, HITS).map((paper) => {
        return unit === "texts" ? paper : passageIn(JSON.parse(readings[paper]), stems, stemMarker(stems));
      });
    },
    // It stores itself as it is built.
    async store() {
      const stored = new Map();
      await open(cacheOf(stored));
      return stored;
    },
    restore: (stored) => open({ ...cacheOf(stored), get: assert.fail }),
  };
}

function miniSearch({ indexTermsOf }, texts, unit) {
  const options = { fields: ["text"], tokenize: indexTermsOf, processTerm: (term) => term };
  return {
    build() {
      const index = new MiniSearch(options);
      documentsOf(texts, unit).forEach((text, id) => index.add({ id, text }));
      return index;
    },
    ask: (index, query) => index.search(query).slice(0, HITS),
    store: (index) => JSON.stringify(index),
    restore: (stored) => MiniSearch.loadJSON(stored, options),
  };
}

function oramaSearch({ indexTermsOf }, texts, unit) {
  // Orama's own tokenizer also drops repeats, since counting them takes it quadratic time. The stop keeps a word from
  // matching as a prefix, which its `exact` does only by reading the texts.
  const tokenize = (text) => [...new Set(indexTermsOf(text))].map((term) => `${term}.`);
  const tokenizer = { language: "english", normalizationCache: new Map(), tokenize };
  const create = () =>
    orama.create({ schema: { text: "string" }, sort: { enabled: false }, components: { tokenizer } });
  return {
    build() {
      const index = create();
      documentsOf(texts, unit).forEach((text, id) => {
        const document = { id: `${id}`, text };
        orama.insert(index, document);
        // The others store no text either.
        document.text = "";
      });
      return index;
    },
    ask: (index, term) => orama.search(index, { term, limit: HITS }).hits,
    store: (index) => JSON.stringify(orama.save(index)),
    restore(stored) {
      const index = create();
      orama.load(index, JSON.parse(stored));
      return index;
    },
  };
}

const ENGINES = { Ours: ours, MiniSearch: miniSearch, Orama: oramaSearch };
const documentsOf = (texts, unit) => texts.flatMap(({ whole, paragraphs }) => (unit === "texts" ? whole : paragraphs));

async function timed(work) {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}

/** Typed arrays included. They are freed a moment after a collection. */
async function megabytes() {
  for (let round = 0; round < 3; round++) {
    globalThis.gc();
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

async function measure(name, count, unit) {
  const search = ["copies/copy-index", "copies/copy-passage", "pages/documents", "ranking/leaders", "passage"].map(
    (file) => `core/discovery/search/${file}`,
  );
  const core = load(...search, "core/task", "core/text/hash");
  const texts = many(count, () => {
    const whole = many(TEXT_WORDS / PARAGRAPH_WORDS, () => prose(PARAGRAPH_WORDS)).join("\n\n");
    return { whole, paragraphs: whole.split("\n\n") };
  });
  const queries = many(QUERIES[unit], () => words(QUERY_WORDS));
  const engine = ENGINES[name](core, texts, unit);
  const before = await megabytes();
  const [build, index] = await timed(engine.build);
  const memory = (await megabytes()) - before;
  const times = [];
  for (const query of queries) {
    const [time, hits] = await timed(() => engine.ask(index, query));
    assert.equal(hits.length, HITS, `${name} found too few for "${query}"`);
    times.push(time);
  }
  const stored = await engine.store(index);
  await megabytes();
  const [loading, loaded] = await timed(() => engine.restore(stored));
  assert.equal(engine.ask(loaded, queries[0]).length, HITS);
  assert.equal(texts.length, count, "The texts stay in memory to the end, so that they count for no engine");
  return { build: build / 1000, memory, answer: times.sort((a, b) => a - b)[times.length >> 1], load: loading };
}

function compare(count, unit) {
  const [own, ...peers] = Object.keys(ENGINES).map((name) => {
    const flags = ["--expose-gc", "--max-old-space-size=8192"];
    const argv = [...flags, fileURLToPath(import.meta.url), count, "--unit", unit, "--engine", name];
    const { status, stdout, stderr } = spawnSync(process.execPath, argv, { encoding: "utf8" });
    assert.equal(status, 0, stderr);
    return JSON.parse(stdout);
  });
  const row = (label, cells, end) => console.log(label.padEnd(20), ...cells.map((cell) => cell.padStart(11)), end);
  console.log(`Peers index ${unit}; median of ${QUERIES[unit]} answers.`);
  row("", Object.keys(ENGINES), "  Better peer ÷ ours");
  for (const { name, label, target } of FIGURES) {
    const ratio = Math.min(...peers.map((peer) => peer[name])) / own[name];
    const cells = [own, ...peers].map(({ [name]: value }) => value.toFixed(value < 1 ? 3 : value < 100 ? 1 : 0));
    row(`  ${label}`, cells, `  ${ratio.toFixed(1)} (target ${target})`);
    if (ratio < target) process.exitCode = 1;
  }
}

const options = { unit: { type: "string" }, engine: { type: "string" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const count = Number(positionals[0] ?? 2000);
const units = ["texts", "passages"].filter((unit) => unit === (values.unit ?? unit));
assert.ok(count >= 100 && units.length > 0, "Give at least 100 texts, and texts or passages as the unit");

if (values.engine) console.log(JSON.stringify(await measure(values.engine, count, values.unit)));
else {
  console.log(`${machine()}. ${count} texts of ${TEXT_WORDS} words; queries of ${QUERY_WORDS} words.`);
  for (const unit of units) compare(count, unit);
}
