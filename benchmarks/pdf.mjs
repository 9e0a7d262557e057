// Times reading PDFs against bare pdf.js and pdftotext, in the same run.
// Usage: node benchmarks/pdf.mjs FOLDER [--rounds N] [--cpu]   With --cpu it counts processor time, for a busy machine.
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { load } from "./load.mjs";

const TARGET = 1.25;
const TASK = { step: () => Promise.resolve() };

const options = { rounds: { type: "string", default: "5" }, cpu: { type: "boolean" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [folder] = positionals;
const count = Number(values.rounds);
if (!folder || !Number.isInteger(count) || count < 1) {
  process.stderr.write("Usage: npm run bench:pdf -- FOLDER [--rounds N] [--cpu]\n");
  process.exit(2);
}

const { readPdf, withPdf, loadPdfLibrary } = load("core/formats/pdf", "core/formats/pdf/open", "cli/host/pdf-js");

const readers = {
  ours: ({ bytes, path }) => readPdf(loadPdfLibrary, bytes, path, TASK),
  bare: ({ bytes }) =>
    withPdf(loadPdfLibrary, bytes, async (document) => {
      for (let number = 1; number <= document.numPages; number++) {
        const page = await document.getPage(number);
        await page.getTextContent();
        page.cleanup();
      }
    }),
};

function now() {
  const { user, system } = process.cpuUsage();
  return values.cpu ? (user + system) / 1e6 : performance.now() / 1000;
}

/** The readers take turns at going first, so that neither always finds the other's caches warm. */
async function round(files, number) {
  const seconds = { ours: 0, bare: 0, pdftotext: 0 };
  for (const [at, file] of files.entries()) {
    for (const name of (at + number) % 2 === 0 ? ["ours", "bare"] : ["bare", "ours"]) {
      const start = now();
      await readers[name](file);
      seconds[name] += now() - start;
    }
    if (!hasPdftotext) continue;
    const start = performance.now();
    spawnSync("pdftotext", [file.path, "-"], { stdio: "ignore" });
    seconds.pdftotext += (performance.now() - start) / 1000;
  }
  return seconds;
}

function spread(figures, digits) {
  const sorted = figures.sort((a, b) => a - b);
  const median = (sorted[sorted.length >> 1] + sorted[(sorted.length - 1) >> 1]) / 2;
  const [middle, lowest, highest] = [median, sorted[0], sorted.at(-1)].map((each) => each.toFixed(digits));
  return { median, text: `${middle} (${lowest} to ${highest})` };
}

// Another program's processor time cannot be read from here.
const hasPdftotext = !values.cpu && !spawnSync("pdftotext", ["-v"]).error;
const files = [];
let pages = 0;
// This first reading also warms both readers up.
for (const name of readdirSync(folder).filter((each) => /\.pdf$/i.test(each))) {
  const file = { path: join(folder, name), bytes: readFileSync(join(folder, name)) };
  try {
    pages += (await readers.ours(file)).pdf.pages;
    files.push(file);
  } catch (error) {
    process.stderr.write(`${name} is left out: ${error.message}\n`);
  }
}
if (files.length === 0) {
  process.stderr.write(`${folder} has no PDF that can be read.\n`);
  process.exit(2);
}

const rounds = [];
for (let number = 0; number < count; number++) rounds.push(await round(files, number));
const speed = (name) =>
  spread(
    rounds.map((seconds) => pages / seconds[name]),
    0,
  ).text;
const ratio = spread(
  rounds.map(({ ours, bare }) => ours / bare),
  2,
);
process.stdout.write(
  `${files.length} files, ${pages} pages; median and range of ${count} rounds, ${values.cpu ? "processor" : "wall"} time\n` +
    `ours, pages per second: ${speed("ours")}\n` +
    `bare pdf.js, pages per second: ${speed("bare")}\n` +
    (hasPdftotext ? `pdftotext, pages per second: ${speed("pdftotext")}\n` : "") +
    `ratio of our time to bare pdf.js: ${ratio.text}; target at most ${TARGET}\n`,
);
process.exitCode = ratio.median <= TARGET ? 0 : 1;
