// Measures what search by meaning adds, on collections with relevance judgements.
// Usage: LITWIKI_EMBEDDINGS_URL=… LITWIKI_EMBEDDINGS_MODEL=… node benchmarks/meaning.mjs FOLDER [NAME…]
// Each collection is a folder with corpus.jsonl {id, title, text}, queries.jsonl {id, text} and qrels.tsv (query, document, grade).
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { inProject } from "../scripts/support/project.mjs";
import { Problem, runScript, say } from "../scripts/support/terminal.mjs";

const DEPTH = 10;
const KEY_PREFIX = "d";
const WORDS_ALONE = { LITWIKI_EMBEDDINGS_URL: undefined, LITWIKI_EMBEDDINGS_MODEL: undefined };

const rowsOf = (file) => readFileSync(file, "utf8").split(/\r?\n/).filter(Boolean);
const tableRow = (...cells) => `| ${cells.join(" | ")} |`;

function litwiki(scratch, variables, ...argv) {
  const env = { ...process.env, ...variables, LITWIKI_CACHE: join(scratch, "cache"), XDG_STATE_HOME: scratch };
  const command = [inProject("dist", "litwiki.js"), "--wiki", "wiki", "--json", ...argv];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, {
    cwd: scratch,
    env,
    encoding: "utf8",
    maxBuffer: 1e9,
  });
  // An ingest gives 1 when it could not take some document, which then counts as never found.
  if (status !== 0 && status !== 1) throw new Problem(`litwiki ${argv[0]} failed: ${stderr}${stdout}`);
  return JSON.parse(stdout);
}

/** A work needs a title, so one that has none gives up its first sentence, or else its first 120 characters. */
function cslItem({ id, title, text }) {
  const cut = title ? 0 : (text.match(/^.{20,300}?\.(?=\s)/)?.[0].length ?? 120);
  const [opening, abstract] = [text.slice(0, cut), text.slice(cut).trim()];
  return { id: KEY_PREFIX + id, type: "article-journal", title: title || opening || `Document ${id}`, abstract };
}

/** Gives the documents behind each key, since the import makes one work of two that are the same. */
function importCorpus(scratch, collection) {
  const items = rowsOf(join(collection, "corpus.jsonl")).map((row) => cslItem(JSON.parse(row)));
  writeFileSync(join(scratch, "corpus.json"), JSON.stringify(items));
  litwiki(scratch, WORDS_ALONE, "init", "wiki");
  const documents = new Map();
  for (const { key, entry } of litwiki(scratch, WORDS_ALONE, "--offline", "ingest", "corpus.json").results) {
    if (!documents.has(key)) documents.set(key, []);
    documents.get(key).push(entry.slice(KEY_PREFIX.length));
  }
  return documents;
}

function judgementsIn(collection) {
  const judgements = {};
  for (const row of rowsOf(join(collection, "qrels.tsv"))) {
    const [query, document, grade] = row.split("\t");
    (judgements[query] ??= {})[document] = Number(grade);
  }
  return Object.entries(judgements);
}

function discountedGain(grades) {
  let total = 0;
  for (const [place, grade] of grades.slice(0, DEPTH).entries()) total += grade / Math.log2(place + 2);
  return total;
}

function meanNdcg(answers, judgements, documents) {
  const hitsFor = new Map(answers.map(({ id, hits }) => [String(id), hits]));
  let total = 0;
  for (const [query, grades] of judgements) {
    const found = (hitsFor.get(query) ?? []).flatMap(({ key }) => documents.get(key) ?? [null]);
    const ideal = discountedGain(Object.values(grades).sort((a, b) => b - a));
    if (ideal > 0) total += discountedGain(found.map((document) => grades[document] ?? 0)) / ideal;
  }
  return total / judgements.length;
}

function measure(collection) {
  const scratch = mkdtempSync(join(tmpdir(), "litwiki-meaning-"));
  try {
    const [documents, judgements] = [importCorpus(scratch, collection), judgementsIn(collection)];
    const batch = ["query", "--batch", join(collection, "queries.jsonl"), "--limit", String(DEPTH)];
    const [alone, fused] = [WORDS_ALONE, {}].map((variables) => litwiki(scratch, variables, ...batch));
    // A failed server would otherwise pass for a model that adds nothing.
    const fallback = fused.answers.flatMap(({ remarks }) => remarks).find((text) => text.includes("by words alone"));
    if (fallback) throw new Problem(fallback);
    return [alone, fused].map(({ answers }) => meanNdcg(answers, judgements, documents));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

runScript(() => {
  const [folder, ...named] = process.argv.slice(2);
  if (!folder || !existsSync(folder)) throw new Problem("Name a folder of collections.");
  for (const name of Object.keys(WORDS_ALONE)) if (!process.env[name]) throw new Problem(`Set ${name}.`);
  const present = readdirSync(folder).filter((name) => existsSync(join(folder, name, "qrels.tsv")));
  const names = named.length > 0 ? named : present.sort();
  const absent = names.find((name) => !present.includes(name));
  if (absent || names.length === 0) throw new Problem(`${folder} has no collection ${absent ?? "with a qrels.tsv"}.`);
  say(tableRow(`nDCG@${DEPTH}`, "Words alone", "With meaning", "Gain"), tableRow("---", "---", "---", "---"));
  for (const name of names) {
    const [alone, fused] = measure(resolve(folder, name));
    say(tableRow(name, ...[alone, fused, fused - alone].map((score) => score.toFixed(3))));
  }
});
