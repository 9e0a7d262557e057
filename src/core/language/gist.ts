import { foldedWords } from "../text/fold";
import { splitSentences, unbreakableSpans } from "../text/sentences";
import { deedScore, distraction, findingScore, hasKeyNumber, leansBack, offersSomething, sumsUp } from "./cues";
import { singular } from "./plurals";
import { readStatements, splitLabel, type Statement } from "./statements";
import { STOP_WORDS } from "./stop-words";

const CLAIM_LENGTH = 220;
const EASY_SENTENCE_LENGTH = 260;
/** A third sentence is added only if the gist can still be read in about ten seconds. */
const GIST_LENGTH = 750;
const LONGEST_SENTENCE = 900;
const OPENING_SENTENCES = 60;
const CLOSING_SENTENCES = 10;

/** Two or three of the paper's own sentences, in order, that say what it did and found. */
export function writeGist(paper: { title: string | null; abstract: string | null; prose: string }): string | null {
  const subject = contentWords(paper.title ?? "");
  const isTitle = (text: string): boolean => repeats(text, paper.title ?? "") && repeats(paper.title ?? "", text);
  const usable = (text: string): Statement[] =>
    readStatements(text).filter(({ text }) => text.length <= LONGEST_SENTENCE && !isTitle(text));
  const abstract = usable(paper.abstract ?? "");
  // One sentence is often a publisher's teaser, and the text may do better.
  const prose = abstract.length > 1 ? [] : tellingPassage(usable(paper.prose), subject);
  const chosen = choose(prose.length > abstract.length ? prose : abstract, subject);
  return chosen.length > 0 ? chosen.map(({ text }) => text).join(" ") : null;
}

/** The sentence of a gist that best states the finding, short enough for one row of a list. */
export function oneLineClaim(gist: string): string {
  const sentences = splitSentences(gist)
    .filter((sentence) => !/^#{1,6} /.test(sentence))
    .map((sentence) => splitLabel(sentence.replace(/^(?:[-*+>] +)+/, "")).rest.replace(/\s+/g, " "))
    .filter((sentence) => sentence !== "")
    .map((text): Statement => ({ text, part: null, opens: false }));
  const claim = best(sentences, (sentence) => {
    const { text } = sentence;
    const stated = findingScore(sentence) + (hasKeyNumber(text) ? 2.5 : 0) + (sumsUp(sentence) ? 1 : 0);
    // Where nothing was measured, the claim is what the authors offer, and otherwise where they end up.
    const offered = offersSomething(text) ? 2 : -Math.min(Math.max(deedScore(sentence), 0), 3) / 2;
    const late = sentences.indexOf(sentence) / sentences.length / 2;
    return stated + offered + late - (leansBack(text) ? 2 : 0) - distraction(text) - overlength(text, CLAIM_LENGTH);
  });
  return shorten(claim?.text ?? "");
}

/** The conclusion, or else the opening, provided that it speaks of this paper rather than of the site around it. */
function tellingPassage(statements: Statement[], subject: Set<string>): Statement[] {
  const whole = statements.filter(({ text }) => /^[^\p{Ll}].*[.!。][^\p{L}]{0,12}$/u.test(text));
  const sections = whole.flatMap((statement, index) =>
    statement.part === "conclusion" && statement.opens ? [index] : [],
  );
  const start = sections.at(-1) ?? whole.length;
  const end = whole.findIndex(({ opens }, index) => opens && index > start);
  const closing = whole.slice(start, end < 0 ? undefined : end).slice(0, CLOSING_SENTENCES);
  const passages = [closing, whole.slice(0, OPENING_SENTENCES)].map((passage) =>
    passage.map((statement) => ({ ...statement, part: null })),
  );
  const speaks = (statement: Statement): boolean =>
    deedScore(statement) >= 3 || findingScore(statement) >= 3 || relevance(statement.text, subject) >= 0.6;
  return passages.find((passage) => passage.length > 1 && passage.some(speaks)) ?? [];
}

function choose(statements: Statement[], subject: Set<string>): Statement[] {
  if (statements.length <= 2) return statements;
  const chosen = new Set<Statement>();
  const pick = (score: (statement: Statement, place: number) => number, floor: number): Statement | undefined => {
    const open = statements.filter((statement) => ![...chosen].some(({ text }) => repeats(statement.text, text)));
    const total = (statement: Statement): number => {
      const index = statements.indexOf(statement);
      const previous = statements[index - 1];
      const dangles = leansBack(statement.text) && !(previous && chosen.has(previous));
      const fit = 2 * relevance(statement.text, subject) - overlength(statement.text, EASY_SENTENCE_LENGTH);
      return score(statement, index / (statements.length - 1)) + fit - distraction(statement.text) - (dangles ? 2 : 0);
    };
    const winner = best(open, total);
    if (!winner || total(winner) < floor) return undefined;
    chosen.add(winner);
    return winner;
  };
  const deed = pick((statement, place) => deedScore(statement) - 2 * place, -Infinity);
  // What comes before the authors' own work is other people's.
  const found = (statement: Statement): number =>
    findingScore(statement) - (deed && statements.indexOf(statement) < statements.indexOf(deed) ? 4 : 0);
  pick((statement, place) => found(statement) + (hasKeyNumber(statement.text) ? 3.5 : 0) + place / 2, -Infinity);
  const room = GIST_LENGTH - [...chosen].reduce((sum, { text }) => sum + text.length, 0);
  const opensConclusion = (statement: Statement): boolean => statement.part === "conclusion" && statement.opens;
  pick((statement, place) => {
    if (statement.text.length > Math.max(room, EASY_SENTENCE_LENGTH)) return -Infinity;
    return found(statement) + (sumsUp(statement) ? 2 : 0) + (opensConclusion(statement) ? 2 : 0) + place;
  }, 1);
  return statements.filter((statement) => chosen.has(statement));
}

function shorten(sentence: string): string {
  if (sentence.length <= CLAIM_LENGTH) return sentence;
  const spans = unbreakableSpans(sentence);
  const isFree = (at: number): boolean => !spans.some(({ from, to }) => from < at && at < to);
  const isBalanced = (at: number): boolean => !/\([^)]*$/.test(sentence.slice(0, at));
  const cuts = (pattern: RegExp): number[] =>
    [...sentence.slice(0, CLAIM_LENGTH).matchAll(pattern)].map(({ index }) => index).filter(isFree);
  const late = (at: number): boolean => at >= CLAIM_LENGTH * 0.6 && isBalanced(at);
  const cut =
    cuts(/[,;:] |[，；、—]| \(/g).findLast(late) ??
    cuts(/ /g).findLast(late) ??
    cuts(/ /g).findLast((at) => at >= CLAIM_LENGTH / 4) ??
    cuts(/[^]/gu).findLast((at) => at > 0) ??
    spans[0]?.to ??
    CLAIM_LENGTH;
  if (cut >= sentence.length - 1) return sentence;
  return `${sentence.slice(0, cut).replace(/(?: (?:an?|and|as|at|by|for|in|of|on|or|that|the|to|with))*[ ,;:]*$/, "")}…`;
}

/** The first of the highest. */
function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(scores.reduce((a, b) => Math.max(a, b), -Infinity))];
}

function overlength(text: string, easy: number): number {
  return Math.max(0, text.length - easy) / 100;
}

function contentWords(text: string): Set<string> {
  return new Set(
    foldedWords(text)
      .filter((word) => !STOP_WORDS.has(word))
      .map(singular),
  );
}

/** The share of the title's words that a sentence uses. */
function relevance(text: string, subject: Set<string>): number {
  return [...contentWords(text)].filter((word) => subject.has(word)).length / Math.max(subject.size, 3);
}

function repeats(text: string, other: string): boolean {
  const [words, others] = [contentWords(text), contentWords(other)];
  return text === other || [...words].filter((word) => others.has(word)).length > 0.85 * words.size;
}
