// Quotes sentences as another program reads them from some PDFs, then alters each, and counts the verdicts.
// Usage: node benchmarks/quotations.mjs FOLDER [--seed N] [--show]
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { load } from "./load.mjs";

const SENTENCES = 40;
const options = { seed: { type: "string", default: "1" }, show: { type: "boolean" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [folder] = positionals;
if (!folder) {
  process.stderr.write("Usage: npm run eval:quotations -- FOLDER [--seed N] [--show]\n");
  process.exit(2);
}

const core = load("core/formats/pdf", "core/evidence/quotations/anchor", "core/task", "cli/host/pdf-js");
let seed = Number(values.seed);
const random = (below) => (seed = (seed * 48271) % 2147483647) % below;

/** Changes one of the places where a pattern stands. Null when it stands nowhere. */
const changing = (pattern, change) => (sentence) => {
  const places = [...sentence.matchAll(pattern)];
  const place = places[random(places.length || 1)];
  return place
    ? sentence.slice(0, place.index) + change(...place) + sentence.slice(place.index + place[0].length)
    : null;
};
const OPPOSITE = { "<": ">", ">": "<", "≤": "≥", "≥": "≤", "=": "≠" };
const MUTATIONS = {
  digit: changing(/\d/g, (digit) => (Number(digit) + 1 + random(9)) % 10),
  "decimal point": changing(/(\d)\.(\d)/g, (_, whole, part) => whole + part),
  sign: changing(/ ([-−–]?)(\d)/g, (_, sign, digit) => ` ${sign ? "" : "−"}${digit}`),
  inequality: changing(/[<>≤≥=]/g, (sign) => OPPOSITE[sign]),
  unit: changing(/(\d ?)(%|[mkcµμn]?[gmlLsM]\b)/g, (_, number, unit) => number + (unit === "mg" ? "g" : "mg")),
  "negation dropped": changing(
    /\b(?:[Nn]ot|[Nn]o|[Nn]ever|nicht|não) (?=\p{L})| \b(?:un|non-?)(?=\p{L}{5})/gu,
    (all) => (all.startsWith(" ") ? " " : ""),
  ),
  "negation added": changing(/ (?:is|are|was|were|can|may) /g, (verb) => `${verb}not `),
  "words swapped": changing(/ (\p{L}{2,}) (?!\1 )(\p{L}{2,}) /gu, (_, first, second) => ` ${second} ${first} `),
  "word dropped": changing(/ \p{L}{2,}(?= \p{L})/gu, () => ""),
};

/** Whole sentences of running text within a page. */
function sentencesIn(pages) {
  const blocks = pages.split(/\f|\n\n/).map((block) => block.replace(/\s+/g, " "));
  const sentences = blocks.flatMap((block) => block.split(/(?<=\p{Ll}{3}\.) (?=\p{Lu})/u).slice(1, -1));
  return sentences.filter((sentence) => (sentence.match(/ \p{Ll}{2,}/gu)?.length ?? 0) >= 8 && sentence.length < 500);
}

const show = (...parts) => values.show && process.stdout.write(`${parts.join("\n    ")}\n`);
const total = { files: 0, quoted: 0, found: 0, corrected: 0 };
const altered = Object.fromEntries(Object.keys(MUTATIONS).map((name) => [name, { tried: 0, accepted: 0 }]));
for (const name of readdirSync(folder).filter((each) => /\.pdf$/i.test(each))) {
  const path = join(folder, name);
  const { text } = await core.readPdf(core.loadPdfLibrary, readFileSync(path), name, core.unwatched);
  const pages = execFileSync("pdftotext", [path, "-"], { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] });
  const [sentences, printed] = [sentencesIn(pages), pages.replace(/\s+/g, " ")];
  if (sentences.length > 0) total.files++;
  for (let count = 0; count < SENTENCES && sentences.length > 0; count++) {
    const [sentence] = sentences.splice(random(sentences.length), 1);
    const found = core.anchorIn(text, sentence, { asCopied: true });
    total.quoted++;
    if (!found.stands) {
      show(`missed in ${name}`, sentence, found.fault ?? found.nearest?.text);
      continue;
    }
    total.found++;
    for (const [kind, mutate] of Object.entries(MUTATIONS)) {
      const quotation = mutate(found.wording);
      // An abstract often has a sentence of the text with one word less.
      if (quotation === null || printed.includes(quotation)) continue;
      const verdict = core.anchorIn(text, quotation);
      altered[kind].tried++;
      if (verdict.stands) altered[kind].accepted++;
      else if (verdict.nearest?.corrected) total.corrected++;
      if (verdict.stands) show(`accepted in ${name}: ${kind}`, found.wording, quotation);
    }
  }
}

const sum = (part) => Object.values(altered).reduce((count, each) => count + each[part], 0);
const lines = [
  `true sentences found: ${total.found} of ${total.quoted}, from ${total.files} files`,
  ...Object.entries(altered).map(([kind, { tried, accepted }]) => `  ${kind}: ${accepted} of ${tried} accepted`),
  `altered sentences accepted: ${sum("accepted")} of ${sum("tried")}; offered a correction: ${total.corrected}`,
];
process.stdout.write(`${lines.join("\n")}\n`);
process.exitCode = sum("accepted") === 0 ? 0 : 1;
