import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { MOOR, TODAY, VALE } from "../../support/wiki";
import { DRAFT, MUD, annotatedWiki } from "./scenes";

const FLUX = "Flux fell by 1.5% per kilometre";

/** `index` is run dry, so that the wiki and the stamps of its files stay the same throughout. */
const COMMANDS = [
  ["index", "--dry-run"],
  ["list"],
  ["query", "silt sonar tides", "--depth", "deep"],
  ["lint"],
  ["quote", MUD.key, FLUX],
];

let scratch, earlier, current, expected;

const folder = () => scratch.environment.LITWIKI_CACHE;
const run = (...argv) => scratch.cli(...argv, "--json", "--offline", "--today", TODAY);

function cacheFiles() {
  const names = existsSync(folder()) ? readdirSync(folder(), { recursive: true }).sort() : [];
  const paths = names.map((name) => join(folder(), name)).filter((path) => statSync(path).isFile());
  return new Map(paths.map((path) => [path, readFileSync(path)]));
}

function setCache(files) {
  for (const [path, present] of cacheFiles()) if (!files.get(path)?.equals(present)) rmSync(path);
  for (const [path, bytes] of files) {
    if (existsSync(path)) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
}

/** Each command meets the cache as it is given, and not as the one before has mended it. */
async function answersWith(files) {
  const answers = [];
  for (const argv of COMMANDS) {
    setCache(files);
    const { status, json } = await run(...argv);
    answers.push({ status, json });
  }
  return answers;
}

async function fillCache() {
  for (const argv of COMMANDS) await run(...argv);
  return cacheFiles();
}

beforeAll(async () => {
  scratch = await annotatedWiki();
  scratch.write(DRAFT, `Sand moves [@${MOOR.key}].\n`);
  for (const argv of [["ingest"], ["extract", MUD.key, FLUX], ["manuscripts", "add", "draft.md"], ["index"], ["index"]])
    expect((await run(...argv)).status).toBe(0);
  earlier = await fillCache();

  await run("rekey", MOOR.key, "sand");
  await run("vocab", "add", "observables", "flux", "--canonical", "Flux");
  scratch.write(DRAFT, `Silt moves [@${VALE.key}; @nobody2020].\n`);
  scratch.edit(VALE.page, (text) => text.replace("year: 2021", "year: 2022").replace("My doubt", "A sonar"));
  scratch.edit(`sources/${MUD.key}.md`, (text) => text.replace("> Flux fell", "> Flux rose"));
  expected = await answersWith(new Map());
  current = await fillCache();
}, 30_000);

test("a cache that is whole gives what no cache gives", async () => {
  const [index, list, query, lint, quote] = expected.map(({ json }) => json);
  expect(index.written).toContain("index.md");
  expect([list.sources.length, query.hits.filter(({ key }) => key).length, quote.verdict]).toEqual([3, 3, "found"]);
  expect(lint.findings.filter(({ severity }) => severity === "error").length).toBeGreaterThan(1);
  expect(await answersWith(current)).toEqual(expected);
});

const SHAPES = ["null", "[]", "{}", '"silt"', "7", "[null]", '[[1,"a"]]', '{"text":[null]}'];

const DAMAGES = {
  "cut short": (bytes, pick) => bytes.subarray(0, pick % bytes.length),
  "JSON of another shape": (_, pick) => Buffer.from(SHAPES[pick % SHAPES.length]),
  "from an earlier state of the wiki, or gone": (_, __, path) => earlier.get(path),
};

describe.each(Object.entries(DAMAGES))("the answers stay the same when a cache file is %s", (_, damage) => {
  const damaged = (path, pick) => damage(current.get(path), pick, path);
  const cacheWith = (changes) => new Map([...new Map([...current, ...changes])].filter(([, bytes]) => bytes));

  test("each in turn", async () => {
    const picks = fc.sample(fc.noBias(fc.nat()), { seed: 2031, numRuns: current.size });
    for (const [index, path] of [...current.keys()].entries()) {
      const bytes = damaged(path, picks[index]);
      if (bytes?.equals(current.get(path))) continue;
      expect({ path, answers: await answersWith(cacheWith([[path, bytes]])) }).toEqual({ path, answers: expected });
    }
  });

  test("all at once", async () => {
    for (const pick of damage === DAMAGES["JSON of another shape"] ? SHAPES.keys() : [40]) {
      const answers = await answersWith(cacheWith([...current.keys()].map((path) => [path, damaged(path, pick)])));
      expect({ pick, answers }).toEqual({ pick, answers: expected });
    }
  });
});

test("a cache from when the wiki was settled does not keep index from writing", async () => {
  setCache(earlier);
  expect((await run("index")).json.written).toEqual(expected[0].json.written);
});
