// Times `litwiki ingest` of a BibTeX file against the least that any importer must do, in the same run.
// Usage: node benchmarks/import.mjs [FILE.bib]   Without a file, it makes one of 7,000 entries from a seed.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { plugins } from "@citation-js/core";
import "@citation-js/plugin-bibtex";

const LITWIKI = join(dirname(fileURLToPath(import.meta.url)), "..", "dist", "litwiki.js");
const TARGET = 10;
const ROUNDS = 3;

function seededLibrary(count) {
  let state = 1;
  const next = (limit) => (state = (state * 48271) % 2147483647) % limit;
  const word = () => Array.from({ length: 2 + next(3) }, () => "bdfklmnprst"[next(11)] + "aeiou"[next(5)]).join("");
  const words = (length) => Array.from({ length }, word).join(" ");
  const entry = (_, n) => {
    const fields = {
      title: words(9),
      author: `${word()}, ${word()} and ${word()}, ${word()}`,
      journal: words(2),
      year: 1980 + next(45),
      doi: `10.5555/b.${n}`,
    };
    return `@article{key${n},\n${Object.entries(fields)
      .map(([name, value]) => `  ${name} = {${value}},\n`)
      .join("")}}\n`;
  };
  return Array.from({ length: count }, entry).join("\n");
}

function seconds(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

/** Entry by entry, because one broken entry makes the library refuse a whole file. */
function parseWithLibrary(file) {
  const parses = (entry) => {
    try {
      return plugins.input.chain(entry, { forceType: "@biblatex/text", generateGraph: false }).length > 0;
    } catch {
      return false;
    }
  };
  return readFileSync(file, "utf8")
    .split(/^(?=@)/m)
    .filter(parses).length;
}

function round(file, folder) {
  const env = { ...process.env, LITWIKI_CACHE: join(folder, "cache") };
  const wiki = join(folder, "wiki");
  const litwiki = (...argv) => {
    try {
      execFileSync(process.execPath, [LITWIKI, ...argv], { env, stdio: "ignore" });
    } catch (error) {
      // Status 1 means that some entry failed, which real files have.
      if (error.status !== 1) throw error;
    }
  };
  litwiki("init", wiki);
  const importing = seconds(() => litwiki("ingest", file, "--wiki", wiki, "--no-pdfs"));
  const pages = readdirSync(join(wiki, "sources")).map((name) => [name, readFileSync(join(wiki, "sources", name))]);
  let parsed = 0;
  const parsing = seconds(() => (parsed = parseWithLibrary(file)));
  mkdirSync(join(folder, "plain"));
  const writing = seconds(() => pages.forEach(([name, bytes]) => writeFileSync(join(folder, "plain", name), bytes)));
  return { pages: pages.length, parsed, importing, parsing, writing, ratio: importing / (parsing + writing) };
}

const base = mkdtempSync(join(tmpdir(), "litwiki-benchmark-"));
try {
  const file = process.argv[2] ? resolve(process.argv[2]) : join(base, "seeded.bib");
  if (!process.argv[2]) writeFileSync(file, seededLibrary(7000));
  const rounds = Array.from({ length: ROUNDS }, (_, n) => round(file, join(base, String(n))));
  const { pages, parsed, importing, parsing, writing, ratio } = rounds.sort((a, b) => a.ratio - b.ratio)[ROUNDS >> 1];
  const [lowest, highest] = [rounds[0], rounds.at(-1)].map((each) => each.ratio.toFixed(1));
  process.stdout.write(
    `import: ${importing.toFixed(2)} s for ${pages} pages\n` +
      `baseline: ${parsing.toFixed(2)} s to parse ${parsed} entries with citation-js, ${writing.toFixed(2)} s to write the same pages\n` +
      `ratio: ${ratio.toFixed(1)} (median of ${ROUNDS}, ${lowest} to ${highest}; target under ${TARGET})\n`,
  );
  process.exitCode = ratio < TARGET ? 0 : 1;
} finally {
  rmSync(base, { recursive: true, force: true });
}
