// Times the check of a 300-page thesis once its papers' texts are cached, beside baselines from the same run.
// Usage: node benchmarks/thesis.mjs [FOLDER]   With a folder, the wiki is kept there, and used again by the next run.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { LEXICON, WORDS_A_SENTENCE, capital, many, next, sentence, word, words } from "./invented.mjs";
import { load } from "./load.mjs";

const ROOT = join(dirname(fileURLToPath(import.meta.url)), "..");
const LITWIKI = join(ROOT, "dist", "litwiki.js");
const [WORKS, PAPERS, CITATIONS, QUOTATIONS, CHAPTERS] = [2000, 200, 500, 200, 10];
const [PAPER_WORDS, THESIS_WORDS, ROUNDS] = [8000, 300 * 300, 3];
const PLANTED = { misquotation: 15, "unknown-citation": 5 };

const works = many(WORKS, (index) => ({
  key: `work${index}`,
  title: capital(words(9)),
  author: `${capital(LEXICON[index + 100])}, ${capital(word())}`,
  year: 1980 + next(45),
  doi: `10.5555/t.${index}`,
  sentences: index < PAPERS ? many(Math.round(PAPER_WORDS / WORDS_A_SENTENCE), sentence) : [],
}));

/** Of the quotations, ten have a changed number and five name the wrong paper. Five other keys are unknown. */
const citations = many(CITATIONS, (index) => {
  // A miscredited quotation is looked for only in the works that the thesis cites.
  if (index >= QUOTATIONS && index % 40 === 2) return { key: `work${index - QUOTATIONS}` };
  if (index >= QUOTATIONS) return { key: index % 60 === 0 ? `lost${index}` : `work${next(PAPERS * 2)}` };
  const { key, sentences } = works[index % PAPERS];
  const quoted = sentences[next(sentences.length)].slice(0, -1);
  if (index % 20 === 1) return { key, quoted: quoted.replace(/\d+/, "$&5") };
  return { key: index % 40 === 2 ? `work${index + 1}` : key, quoted };
});
const paragraphs = many(CITATIONS, (index) => ({
  ...citations[(index * 7) % CITATIONS],
  prose: many(Math.round(THESIS_WORDS / CITATIONS / WORDS_A_SENTENCE) - 1, sentence).join(" "),
  lead: capital(words(12)),
}));

const SYNTAX = {
  md: { quote: (text) => `“${text}”`, cite: (key) => `[@${key}]`, heading: (text) => `# ${text}` },
  tex: { quote: (text) => `\`\`${text}''`, cite: (key) => `\\cite{${key}}`, heading: (text) => `\\chapter{${text}}` },
};

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

function chaptersIn({ quote, cite, heading }) {
  const size = CITATIONS / CHAPTERS;
  return many(CHAPTERS, (number) => {
    const body = paragraphs
      .slice(number * size, (number + 1) * size)
      .map(({ prose, lead, quoted, key }) => `${prose} ${lead} ${quoted ? `${quote(quoted)} ` : ""}${cite(key)}.`);
    return [heading(`Chapter ${number + 1}`), ...body].join("\n\n") + "\n";
  });
}

function clipOf({ title, author, year, doi, sentences }) {
  const parts = many(Math.ceil(sentences.length / 6), (index) => sentences.slice(index * 6, index * 6 + 6).join(" "));
  const names = ["Abstract", "Introduction", "Methods", "Results", "Discussion"];
  const body = parts.map((text, index) => {
    const name = index === 0 ? names[0] : index % 18 === 1 && names[Math.ceil(index / 18)];
    return name ? `## ${name}\n\n${text}` : text;
  });
  const header = `title: ${title}\nauthor: ["${author}"]\npublished: ${year}-01-01\nsource: https://doi.org/${doi}`;
  return `---\n${header}\n---\n${body.join("\n\n")}\n`;
}

function make(folder, litwiki) {
  const entry = ({ key, title, author, year, doi }) =>
    `@article{${key}, title={${title}}, author={${author}}, journal={Tides}, year={${year}}, doi={${doi}}}\n`;
  write(join(folder, "library.bib"), works.map(entry).join(""));
  litwiki("init", "wiki");
  litwiki("ingest", "library.bib");
  for (const work of works.slice(0, PAPERS)) write(join(folder, "wiki", "inbox", `${work.key}.md`), clipOf(work));
  litwiki("ingest");
  write(join(folder, "thesis.md"), chaptersIn(SYNTAX.md).join("\n"));
  chaptersIn(SYNTAX.tex).forEach((text, number) => write(join(folder, "chapters", `${number}.tex`), text));
  const inputs = many(CHAPTERS, (number) => `\\input{chapters/${number}}\n`).join("");
  write(join(folder, "thesis.tex"), `\\documentclass{book}\n\\begin{document}\n${inputs}\\end{document}\n`);
}

/** On a busy machine it says more than the clock. Each child process reports its own as it exits. */
let usedByChildren = 0;
const REPORTING = `data:text/javascript,import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, JSON.stringify(process.cpuUsage())));`;
const secondsOf = ({ user, system }) => (user + system) / 1e6;
const processorSeconds = () => secondsOf(process.cpuUsage()) + usedByChildren;

async function timed(label, work) {
  await work();
  const [times, before] = [[], processorSeconds()];
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    await work();
    times.push((performance.now() - start) / 1000);
  }
  const sorted = times.sort((a, b) => a - b).map((time) => time.toFixed(2));
  const used = ((processorSeconds() - before) / ROUNDS).toFixed(2);
  console.log(`${label.padEnd(48)} ${sorted[ROUNDS >> 1]} s (${sorted[0]}–${sorted.at(-1)}), ${used} s of processor`);
}

function requirePlanted({ findings, coverage }) {
  const codes = [...new Set(findings.map(({ code }) => code))];
  const counts = codes.map((code) => [code, findings.filter((finding) => finding.code === code).length]);
  assert.deepEqual(Object.fromEntries(counts), PLANTED);
  assert.equal(findings.filter(({ message }) => message.includes("It stands in")).length, 5);
  assert.match(coverage.join("\n"), new RegExp(`Quotations: ${QUOTATIONS - PLANTED.misquotation} found`));
}

const kept = process.argv[2];
const folder = kept ? resolve(kept) : mkdtempSync(join(tmpdir(), "litwiki-thesis-"));
const env = { ...process.env, LITWIKI_CACHE: join(folder, "cache"), XDG_STATE_HOME: join(folder, "state") };
function node(...argv) {
  const options = { cwd: folder, env, encoding: "utf8", maxBuffer: 1e9, stdio: ["ignore", "pipe", "pipe", "pipe"] };
  const done = spawnSync(process.execPath, ["--import", REPORTING, ...argv], options);
  usedByChildren += secondsOf(JSON.parse(done.output[3]));
  return done;
}

function litwiki(...argv) {
  const { status, stdout, stderr } = node(LITWIKI, "--offline", "--wiki", "wiki", "--json", ...argv);
  assert.ok(status === 0 || (status === 1 && argv[0] === "check"), stderr + stdout.slice(0, 2000));
  return JSON.parse(stdout);
}

try {
  if (!existsSync(join(folder, "thesis.tex"))) make(folder, litwiki);
  console.log(`${THESIS_WORDS} words, ${CITATIONS} citations, ${QUOTATIONS} quotations, ${WORKS} works.`);
  console.log(`${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}. Median of ${ROUNDS} (range).`);
  // The core as the plugin holds it: loaded once, with the wiki already open.
  const { checkWiki, OpenWiki, diskHost } = load("core/upkeep/lint/check", "core/open-wiki", "cli/host/disk-host");
  const open = new OpenWiki(diskHost(join(folder, "wiki"), env, undefined, true));
  for (const file of ["thesis.md", "thesis.tex"]) {
    const inProcess = async () => checkWiki(await open.scratch(), { manuscripts: [`../${file}`] });
    await timed(`${file}, in a warm process`, async () => requirePlanted(await inProcess()));
    await timed(`${file}, litwiki check`, () => requirePlanted(litwiki("check", file)));
  }
  const copies = readdirSync(join(folder, "wiki", "raw")).map((name) => `wiki/raw/${name}/original.txt`);
  const reading = "for (const file of process.argv.slice(1)) fs.readFileSync(file, 'utf8')";
  await timed("Baseline: Node reads the thesis and the papers", () => {
    assert.equal(node("-e", reading, "thesis.md", ...copies).status, 0);
  });
  await timed("Baseline: litwiki list", () => litwiki("list"));
} finally {
  if (!kept) rmSync(folder, { recursive: true, force: true });
}
