// Times the command line on wikis of 1,000 and 10,000 papers, each beside a process that only reads every page.
// Usage: node benchmarks/scale.mjs [FOLDER]   With a folder, the wikis are kept there, and used again by the next run.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { LEXICON, WORDS_A_SENTENCE, capital, many, next, sentence, words } from "./invented.mjs";

const LITWIKI = fileURLToPath(new URL("../dist/litwiki.js", import.meta.url));
const [SMALL, LARGE, ROUNDS] = [1000, 10_000, 3];
/** One paper in five has a full text. */
const [WITH_TEXT, TEXT_WORDS, ABSTRACT_WORDS, TERMS] = [5, 8000, 200, 100];
const QUERY = [300, 1200, 2500].map((rank) => LEXICON[rank]).join(" ");
const COMMANDS = [
  { name: "query", argv: ["query", QUERY], target: 3 },
  { name: "index", argv: ["index"], target: 6 },
  { name: "lint", argv: ["lint"], target: 6 },
];
const GROWTH_TARGET = 12;
const READ = `for (const name of fs.readdirSync("wiki", { recursive: true }))
  if (name.endsWith(".md") && !/^(raw|\\.)/.test(name)) fs.readFileSync("wiki/" + name, "utf8")`;
const REPORTING = `data:text/javascript,import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

const prose = (length) => many(Math.round(length / WORDS_A_SENTENCE), sentence).join(" ");

function node(folder, ...argv) {
  const env = { ...process.env, LITWIKI_CACHE: join(folder, "cache"), XDG_STATE_HOME: join(folder, "state") };
  const options = { cwd: folder, env, encoding: "utf8", maxBuffer: 1e9, stdio: ["ignore", "pipe", "pipe", "pipe"] };
  const start = performance.now();
  const { status, stdout, stderr, output } = spawnSync(process.execPath, ["--import", REPORTING, ...argv], options);
  assert.equal(status, 0, stderr + stdout.slice(0, 2000));
  return { seconds: (performance.now() - start) / 1000, megabytes: Number(output[3]) / 1000, stdout };
}

const litwiki = (folder, ...argv) => node(folder, LITWIKI, "--offline", "--wiki", "wiki", "--json", ...argv);

function make(folder, size) {
  mkdirSync(folder, { recursive: true });
  litwiki(folder, "init", "wiki");
  const vocabulary = join(folder, "wiki", "vocabulary.md");
  const terms = many(TERMS, (rank) => LEXICON[200 + rank * 7]).map(
    (name) => `\n    ${name}:\n      canonical: ${name}`,
  );
  writeFileSync(
    vocabulary,
    readFileSync(vocabulary, "utf8").replace(/^ {2}methods:.*$/m, `  methods:${[...new Set(terms)].join("")}`),
  );
  for (let index = 0; index < size; index++) {
    const [title, abstract, year] = [capital(words(9)), prose(ABSTRACT_WORDS), 1980 + next(45)];
    const authors = many(1 + next(4), () => `${capital(LEXICON[next(8000)])}, ${capital(LEXICON[next(300)])}`);
    if (index % WITH_TEXT > 0) {
      const fields = `title={${title}}, author={${authors.join(" and ")}}, year={${year}}, abstract={${abstract}}`;
      appendFileSync(
        join(folder, "wiki", "inbox", "library.bib"),
        `@article{work${index}, ${fields}, doi={10.5555/t.${index}}}\n`,
      );
      continue;
    }
    const header = `title: ${title}\nauthor: ${JSON.stringify(authors)}\npublished: ${year}-03-04\ndoi: 10.5555/t.${index}`;
    const body = many(TEXT_WORDS / 100, () => prose(100)).join("\n\n");
    writeFileSync(
      join(folder, "wiki", "inbox", `${index}.md`),
      `---\n${header}\n---\n## Abstract\n\n${abstract}\n\n## Results\n\n${body}\n`,
    );
  }
  assert.equal(
    JSON.parse(litwiki(folder, "ingest").stdout).results.filter(({ status }) => status === "added").length,
    size,
  );
  writeFileSync(join(folder, "made"), "");
}

/** The median of some rounds, after one that warms the caches. */
function warm(run) {
  run();
  return many(ROUNDS, run).sort((a, b) => a.seconds - b.seconds)[ROUNDS >> 1];
}

const kept = process.argv[2];
const base = kept ? resolve(kept) : mkdtempSync(join(tmpdir(), "litwiki-scale-"));
try {
  const [small, large] = [SMALL, LARGE].map((size) => join(base, String(size)));
  for (const [folder, size] of [
    [small, SMALL],
    [large, LARGE],
  ])
    if (!existsSync(join(folder, "made"))) make(folder, size);
  console.log(`${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}. Median of ${ROUNDS} warm runs.`);
  const read = warm(() => node(large, "-e", READ));
  console.log(`read   ${read.seconds.toFixed(2)} s at ${LARGE} papers`);
  for (const { name, argv, target } of COMMANDS) {
    const [few, all] = [small, large].map((folder) => warm(() => litwiki(folder, ...argv)));
    const { hits, written } = JSON.parse(all.stdout);
    assert.ok(hits?.length !== 0 && !written?.length, `${name} found nothing, or had something to do`);
    const ratios = [all.seconds / read.seconds, all.seconds / few.seconds, all.megabytes / few.megabytes];
    const [toRead, inTime, inMemory] = ratios.map((ratio) => ratio.toFixed(1));
    console.log(
      `${name.padEnd(6)} ${all.seconds.toFixed(2)} s, ${all.megabytes.toFixed(0)} MB: ${toRead} × read (target ${target}); ` +
        `against ${SMALL} papers ${inTime} × the time and ${inMemory} × the memory (target ${GROWTH_TARGET})`,
    );
    if (ratios[0] > target || Math.max(ratios[1], ratios[2]) > GROWTH_TARGET) process.exitCode = 1;
  }
} finally {
  if (!kept) rmSync(base, { recursive: true, force: true });
}
