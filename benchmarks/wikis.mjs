// The seeded wikis that the benchmarks of scale run on.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { LEXICON, WORDS_A_SENTENCE, capital, many, next, sentence, words } from "./invented.mjs";

const LITWIKI = fileURLToPath(new URL("../dist/litwiki.js", import.meta.url));
export const [SMALL, LARGE] = [1000, 10_000];
/** One paper in five has a full text. */
const [WITH_TEXT, TEXT_WORDS, ABSTRACT_WORDS, TERMS] = [5, 8000, 200, 100];
/** Required and not imported: `--import` would make Node scan the whole program for its exports, as no real run does. */
const REPORTING = fileURLToPath(new URL("report-memory.cjs", import.meta.url));

export const prose = (length) => many(Math.round(length / WORDS_A_SENTENCE), sentence).join(" ");

export function node(folder, ...argv) {
  const env = { ...process.env, LITWIKI_CACHE: join(folder, "cache"), XDG_STATE_HOME: join(folder, "state") };
  const options = { cwd: folder, env, encoding: "utf8", maxBuffer: 1e9, stdio: ["ignore", "pipe", "pipe", "pipe"] };
  const start = performance.now();
  const { status, stdout, stderr, output } = spawnSync(process.execPath, ["--require", REPORTING, ...argv], options);
  assert.equal(status, 0, stderr + stdout.slice(0, 2000));
  return { seconds: (performance.now() - start) / 1000, megabytes: Number(output[3]) / 1000, stdout };
}

export const litwiki = (folder, ...argv) => node(folder, LITWIKI, "--offline", "--wiki", "wiki", "--json", ...argv);

function work() {
  const [title, abstract, year] = [capital(words(9)), prose(ABSTRACT_WORDS), 1980 + next(45)];
  const authors = many(1 + next(4), () => `${capital(LEXICON[next(8000)])}, ${capital(LEXICON[next(300)])}`);
  return { title, abstract, year, authors };
}

export function bibtexEntry(index) {
  const { title, abstract, year, authors } = work();
  const fields = `title={${title}}, author={${authors.join(" and ")}}, year={${year}}, abstract={${abstract}}`;
  return `@article{work${index}, ${fields}, doi={10.5555/t.${index}}}\n`;
}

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
    if (index % WITH_TEXT > 0) {
      appendFileSync(join(folder, "wiki", "inbox", "library.bib"), bibtexEntry(index));
      continue;
    }
    const { title, abstract, year, authors } = work();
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

/** Calls back with the folders of the small and the large wiki. Those in a `kept` folder are used again by the next run. */
export async function withWikis(kept, use) {
  const base = kept ? resolve(kept) : mkdtempSync(join(tmpdir(), "litwiki-scale-"));
  try {
    const [small, large] = [SMALL, LARGE].map((size) => {
      const folder = join(base, String(size));
      if (!existsSync(join(folder, "made"))) make(folder, size);
      return folder;
    });
    await use({ base, small, large });
  } finally {
    if (!kept) rmSync(base, { recursive: true, force: true });
  }
}

export const machine = () => `${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`;
