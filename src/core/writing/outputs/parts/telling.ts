// A paper's sentences, fitted into ours without being reworded: each stays a quotation, from its verb or clause on.
import type { Passage } from "../../../discovery/assist/proposal";
import { wordsKey } from "../../../evidence/extracts/wording";
import { withoutConnective } from "../../../language/connectives";
import { namedPeople } from "../../../wiki/sources/work";
import type { Paper } from "../reading/paper";
import type { Pen } from "./pen";

// Only words that name the paper itself are cut. "In this subgroup" and "our earlier study" are part of the claim.
const ITSELF = "(?:paper|study|work|article|review|survey|report|letter|chapter|thesis|investigation|research)";
const OTHER = String.raw`(?!(?:previous|prior|earl|past|former|original|initial|first|last|recent|preliminary|pilot|future|next|follow|ongoing|other|companion)\w*\b)`;
const HERE = String.raw`(?:(?:here(?:in)?|in (?:this|the present|the current) ${OTHER}(?:[\w-]+ )?${ITSELF}),? )?`;
const WE = new RegExp(`^${HERE}we (?:here |also |then |further |therefore )?(?!and )(?=[a-z])`, "i");
const PAPER_DOES = new RegExp(
  String.raw`^(?:this|the present|our) (?:${OTHER}[\w-]+ ){0,2}?${ITSELF} (?=[a-z]+(?:s|ed) )`,
  "i",
);
const AIMS_TO = new RegExp(
  String.raw`^(?:(?:the|our) (?:(?:main|primary|overall) )?(?:aim|purpose|objective|goal)(?: of (?:this|the|our) (?:${OTHER}\w+ ){0,2}?${ITSELF})? (?:is|was)|${HERE}(?:we|this (?:${OTHER}[\w-]+ ){0,2}?${ITSELF}(?:, [^,]+,)?) (?:aim(?:s|ed)?|sought)) to `,
  "i",
);
/** The aim of a structured abstract. "To test this, we…" is a whole sentence. */
const BARE_AIM = /^To (?!date)(?![^]*(?:\b(?:we|I|was|were|is|are)\b|, (?:this|the) ))/;
const THAT = new RegExp(
  `^${HERE}(?:we|I|(?:our|the|these) (?:(?:present|current|experimental) )?(?:results|findings|data|experiments|analysis|study)) (?:(?:clear|empirical|experimental|additional)ly )?(show|f[io]u?nd|demonstrat|reveal|suggest|indicat|argu|conclud|prove)\\w* that `,
  "i",
);
/** "For these patients" reads like a connective, and says of whom the rest is true. */
const NARROWS = /^for (?:this|these|those|such) (?!reason|purpose)/i;
/** Ours claim no more than theirs. */
const VERBS: Record<string, string> = { sugg: "suggest", indi: "suggest", argu: "argue", conc: "conclude" };

/**
 * A sentence that credits a passage to its authors. Without `names` it follows another about them.
 * `verb` serves where the passage gives no handle.
 */
export function sentenceOn(pen: Pen, { source }: Paper, passage: Passage, verb: string, names?: string): string {
  // The connective goes, and the next word stays as it was printed.
  const text = NARROWS.test(passage.text)
    ? passage.text
    : passage.text.slice(passage.text.length - withoutConnective(passage.text).length);
  const isPlural = namedPeople(source.work).length > 1 || source.work.etAl;
  const who = names ?? (isPlural ? "They" : "The paper");
  const does = (word: string): string => `${who} ${word}${isPlural ? "" : "s"}`;
  const from = (opening: string): string =>
    `${pen.quote(passage, text.slice(opening.length).replace(/([^.])\.$/, "$1"))}.`;
  const isPast = (opening: string): boolean => /^[a-z]+[^e]ed /.test(text.slice(opening.length));
  const [that, aims, bare, we, it] = [THAT, AIMS_TO, BARE_AIM, WE, PAPER_DOES].map((pattern) => pattern.exec(text));
  if (that) return `${does(VERBS[that[1]?.slice(0, 4).toLowerCase() ?? ""] ?? "report")} that ${from(that[0])}`;
  if (aims ?? bare) return `${does("set")} out to ${from(aims?.[0] ?? "To ")}`;
  if (we && (isPlural || isPast(we[0]))) return `${who} ${from(we[0])}`;
  if (it && (!isPlural || isPast(it[0]))) return `${who} ${from(it[0])}`;
  if (it) return `${names ? `${names} say that their` : "Their"} paper ${from(it[0])}`;
  return `${does(verb)}: ${from("")}`;
}

/** What the user singled out comes before what the abstract stresses. */
export function mainPoint(paper: Paper): Passage | undefined {
  return paper.extracts[0] ?? paper.finding ?? paper.aim ?? paper.closing ?? openingOf(paper);
}

export function openingOf({ sentences }: Paper): Passage | undefined {
  return sentences.find(({ section }) => section === undefined);
}

/** Without those whose words an earlier one has. */
export function distinct<T extends Passage>(passages: readonly (T | undefined)[]): T[] {
  const kept: T[] = [];
  const overlaps = (a: string, b: string): boolean => a.includes(b) || b.includes(a);
  for (const passage of passages)
    if (passage && !kept.some(({ text }) => overlaps(wordsKey(text), wordsKey(passage.text)))) kept.push(passage);
  return kept;
}

/** Words about a paper that are not its own, each under its author's name. */
export function remarksOn(pen: Pen, { gist, extracts }: Paper, most = 2): string[] {
  const labelled = (label: string, text: string | undefined): string[] =>
    text ? [`**${label}:** ${pen.text(text)}`] : [];
  return [
    ...labelled(gist?.isModels ? "A model's gist" : "Your gist", gist?.text),
    ...extracts
      .slice(0, most)
      .flatMap(({ restated, caveat }) => [...labelled("You restated", restated), ...labelled("Your caveat", caveat)]),
  ];
}
