import { splitSentences } from "../text/sentences";

/** The part of a paper that a heading or a run-in label announces. */
export type Part = "background" | "aim" | "methods" | "results" | "conclusion" | "aside";

/** A whole sentence of running text, without its label. */
export interface Statement {
  text: string;
  part: Part | null;
  /** It is the first sentence under its heading or label. */
  opens: boolean;
}

const PART_NAMES: [Part, string][] = [
  ["background", "background|context|introduction|importance|motivation|rationale|abstract|summary|overview"],
  ["aim", "aims?|objectives?|purposes?|goals?|questions?|hypothesis"],
  [
    "methods",
    "methods?|methodology|materials?|design|settings?|participants|patients?|subjects|population|sample|interventions?|exposures?|measurements?|measures?|outcomes?|approach|procedures?|sources?|selection|extraction|criteria|strategy|analysis|experiments?",
  ],
  ["results", "results?|findings?|synthesis"],
  ["conclusion", "conclusions?|concluding|interpretation|discussion|significance|implications?|relevance|meaning"],
  [
    "aside",
    "funding|registration|key ?words?|index terms|availability|copyright|limitations?|acknowledge?ments?|references|disclosures?|contact|appendix|contributions|interests?",
  ],
];
const PARTS = PART_NAMES.map(([part, names]): [Part, RegExp] => [part, new RegExp(`\\b(?:${names})\\b`, "i")]);
const LABEL_FILLER =
  "and|of|the|main|key|principal|primary|study|data|trial|clinical|research|authors?['’]?|search|collection|review|remarks|future|work|practical|experimental";
const LABEL_WORD = `(?:${PART_NAMES.map(([, names]) => names).join("|")}|${LABEL_FILLER})`;
const LABEL = new RegExp(
  `^[*_]{0,3}(${LABEL_WORD}(?:[ ,/&]{1,3}${LABEL_WORD}){0,6})(?![\\p{L}\\d])([*_]{0,3} ?[:.—–]?[*_]{0,3})\\s*`,
  "iu",
);

const BARE_HEADING = /^(?:[\dIVX.]+ )?(?:\S+ ){0,6}\S*[^\s.!?。！？"”)\]]$/;

const BOILERPLATE =
  /©|\(c\) \d{4}|\bcopyright \d|all rights reserved|^published by\b.{0,80}\b(?:on behalf of|press|group|ltd|inc|elsevier|wiley|springer)\b|creative commons|open.access article|\b(?:code|data(?:sets?)?|models?|materials?|software|videos?)\b.{0,60}\b(?:available (?:at|on|from|online|here)|(?:publicly|freely) available|can be found (?:at|in|on))|https?:\/\/(?:github|doi)|project page|clinicaltrials\.gov|\bprospero\b|\bcookies\b.{0,60}\b(?:site|accept|browser)|\bjavascript\b.{0,30}\b(?:enabled?|disabled)|\b(?:sign|log) in to\b|\bclick here\b|no abstract|contains sections titled|abstract (?:is )?(?:not |un)available|abstract truncated|\bwe thank\b|(?:was|is) (?:supported|funded) (?:in part )?by .{0,60}(?:grant|foundation|council)|\bthe authors declare\b/i;

/** The real sentences of an abstract or a text, each with the part it stands in. Furniture is left out. */
export function readStatements(text: string): Statement[] {
  const statements: Statement[] = [];
  let part: Part | null = null;
  let opens = true;
  for (const paragraph of text.split(/\n\s*\n/)) {
    for (const raw of splitSentences(paragraph)) {
      if (raw.startsWith("#") || (raw === paragraph.trim() && BARE_HEADING.test(raw))) {
        [part, opens] = [partOfHeading(raw), true];
        continue;
      }
      const { label, rest } = splitLabel(raw.replace(/^(?:[-*+•>]|\d{1,2}[.)]) +/, ""));
      if (label) [part, opens] = [partNamed(label), true];
      const sentence = rest.replace(/\s{2,}|[^\S ]/g, " ");
      if (part === "aside" || !isRealSentence(sentence)) continue;
      statements.push({ text: sentence, part, opens });
      opens = false;
    }
  }
  return statements;
}

/** "Results: It rose." has a label; "Results show that it rose." has none. */
export function splitLabel(sentence: string): { label: string | null; rest: string } {
  // "Abstract Background: …" has two.
  const outer = splitOneLabel(sentence);
  const inner = outer.label ? splitOneLabel(outer.rest) : outer;
  return inner.label ? inner : outer;
}

function splitOneLabel(sentence: string): { label: string | null; rest: string } {
  const [whole = "", label = "", mark = ""] = LABEL.exec(sentence) ?? [];
  const rest = sentence.slice(whole.length);
  const setApart = /[:.—–*_]/.test(mark) || rest === "" || whole.includes("\n");
  const shouted = label === label.toUpperCase() && /\p{Ll}/u.test(rest);
  const runsIn = /^(?:\p{Lu}\p{Ll}+|A) \p{Ll}/u.test(rest);
  if (!partNamed(label) || !(setApart || shouted || runsIn)) return { label: null, rest: sentence };
  return { label, rest };
}

/** "Measuring the sample" is the title of a subsection, not the name of a part. */
function partOfHeading(heading: string): Part | null {
  const { label } = splitLabel(heading.replace(/^[#\s]*(?:[\dIVX]+[.\d]*\s+)?/, ""));
  return label || /\bconclu/i.test(heading) ? partNamed(heading) : null;
}

/** The later part wins, so "Background and aims" is an aim and "Methods and results" holds results. */
function partNamed(label: string): Part | null {
  if (/conclu/i.test(label)) return "conclusion";
  return PARTS.findLast(([, names]) => names.test(label))?.[0] ?? null;
}

function isRealSentence(sentence: string): boolean {
  if (/[。！．]/.test(sentence)) return sentence.length >= 10;
  if (
    /(?:…|\.\.\.)\W{0,2}$/.test(sentence) ||
    /^(?:[|!<]|\$\$|\[[!^]|\W{0,2}(?:Fig(?:ure|\.)?|Table) ?\d+\W{0,2}[.:|])/.test(sentence)
  )
    return false;
  const words = sentence.split(" ");
  const plain = words.filter((word) => /^[\p{Ll}\p{Lo}][\p{L}\p{M}-]+[,.;:]?$/u.test(word)).length;
  return words.length >= 5 && plain >= Math.max(3, words.length / 4) && !BOILERPLATE.test(sentence);
}
