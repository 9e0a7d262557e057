// A paper's sentences, fitted into ours without being reworded: each stays a quotation, from its verb or clause on.
import type { Passage } from "../../assist/proposal";
import { wordsKey } from "../../extracts/wording";
import { namedPeople } from "../../wiki/work";
import type { Paper } from "../reading/paper";
import { type Pen, unlinked } from "./pen";

const HERE = String.raw`(?:(?:here(?:in)?|in (?:this|the present|the current) (?:[\w-]+ )?\w+),? )?`;
const WE = new RegExp(`^${HERE}we (?:here |also |then |further |therefore )?(?!and )(?=[a-z])`, "i");
const PAPER_DOES =
  /^(?:this|the present|our) (?:[\w-]+ ){0,2}?(?:paper|study|work|article|review|survey) (?=[a-z]+(?:s|ed) )/i;
const AIMS_TO =
  /^(?:(?:the|our) (?:\w+ )?(?:aim|purpose|objective|goal)(?: of (?:this|the|our) (?:\w+ ){0,2}?\w+)? (?:is|was) |(?:we|this \w+) (?:aim(?:s|ed)?|sought) )?(?=to [a-z])/i;
const THAT = new RegExp(
  `^${HERE}(?:we|I|(?:our|the|these) (?:\\w+ )?(?:results|findings|data|experiments|analysis|study)) (?:\\w+ly )?(show|f[io]u?nd|demonstrat|reveal|suggest|indicat|argu|conclud|prov)\\w* that `,
  "i",
);
/** Ours claim no more than theirs. */
const VERBS: Record<string, string> = { sugg: "suggest", indi: "suggest", argu: "argue", conc: "conclude" };

export function isPlural({ source: { work } }: Paper): boolean {
  return namedPeople(work).length > 1 || work.etAl;
}

/** What follows the authors' names to make a sentence of a passage. `verb` serves where the passage gives no handle. */
export function predicate(pen: Pen, paper: Paper, passage: Passage, verb: string): string {
  const [text, plural] = [unlinked(passage.text), isPlural(paper)];
  const agreeing = (word: string): string => (plural ? word : `${word}s`);
  const from = (opening: string): string => pen.quote(passage, text.slice(opening.length).replace(/\.$/, ""));
  const [that, aims, we, does] = [THAT, AIMS_TO, WE, PAPER_DOES].map((pattern) => pattern.exec(text));
  if (that) return `${agreeing(VERBS[that[1]?.slice(0, 4).toLowerCase() ?? ""] ?? "report")} that ${from(that[0])}.`;
  // "To test this, we…" is a whole sentence, and "To compare A with B." the aim of a structured abstract.
  if (aims && (aims[0] !== "" || !/,|\bwe\b/.test(text))) return `${agreeing("set")} out to ${from(`${aims[0]}to `)}.`;
  const isPast = (opening: string): boolean => /^[a-z]+[^e]ed /.test(text.slice(opening.length));
  if (we && (plural || isPast(we[0]))) return `${from(we[0])}.`;
  if (does && (!plural || isPast(does[0]))) return `${from(does[0])}.`;
  return `${agreeing(verb)}: ${pen.quote(passage, text.replace(/\.$/, ""))}.`;
}

/** What the user singled out comes before what the abstract stresses. */
export function mainPoint(paper: Paper): Passage | undefined {
  return (
    paper.extracts[0] ?? paper.finding ?? paper.aim ?? paper.sentences.find(({ section }) => section === undefined)
  );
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
