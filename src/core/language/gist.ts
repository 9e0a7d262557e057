import { foldedWords } from "../text/fold";
import { leansBack, namesEarlier, pointsBack } from "./connectives";
import { deedScore, distraction, findingScore, hasKeyNumber, sumsUp } from "./cues";
import { singular } from "./plurals";
import { best, overlength } from "./ranking";
import { readStatements, type Statement } from "./statements";
import { STOP_WORDS } from "./stop-words";

export { oneLineClaim } from "./claim";

interface Sentence extends Statement {
  words: Set<string>;
}

/** A sentence with the scores that do not depend on which others are chosen. */
interface Rated extends Sentence {
  index: number;
  /** From 0 for the first sentence to 1 for the last. */
  place: number;
  fit: number;
  finding: number;
  dependence: number;
}

const EASY_SENTENCE_LENGTH = 260;
/** A third sentence is added only if the gist can still be read in about ten seconds. */
const GIST_LENGTH = 750;
const LONGEST_SENTENCE = 900;
const OPENING_SENTENCES = 60;
const CLOSING_SENTENCES = 10;

/** Two or three of the paper's own sentences, in order, that say what it did and found. */
export function writeGist(paper: { title: string | null; abstract: string | null; prose: string }): string | null {
  const subject = contentWords(paper.title ?? "");
  const isTitle = ({ text, words }: Sentence): boolean =>
    text === paper.title || (repeats(words, subject) && repeats(subject, words));
  const usable = (text: string): Sentence[] =>
    readStatements(text)
      .filter(({ text }) => text.length <= LONGEST_SENTENCE)
      .map(({ text, part, opens }) => ({ text, part, opens, words: contentWords(text) }))
      .filter((sentence) => !isTitle(sentence));
  const abstract = usable(paper.abstract ?? "");
  // One sentence is often a publisher's teaser, and the text may do better.
  const prose = abstract.length > 1 ? [] : tellingPassage(usable(paper.prose), subject);
  const chosen = choose(prose.length > abstract.length ? prose : abstract, subject);
  return chosen.length > 0 ? chosen.map(({ text }) => text).join(" ") : null;
}

/** The conclusion, or else the opening, provided that it speaks of this paper rather than of the site around it. */
function tellingPassage(statements: Sentence[], subject: Set<string>): Sentence[] {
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
  const speaks = (statement: Sentence): boolean =>
    deedScore(statement) >= 3 || findingScore(statement) >= 3 || relevance(statement.words, subject) >= 0.6;
  return passages.find((passage) => passage.length > 1 && passage.some(speaks)) ?? [];
}

function choose(sentences: Sentence[], subject: Set<string>): Sentence[] {
  if (sentences.length <= 2) return sentences;
  const rated = sentences.map((sentence, index) => rate(sentence, index, sentences, subject));
  const chosen: Rated[] = [];
  const pick = (score: (sentence: Rated) => number, floor: number): Rated | undefined => {
    const open = rated.filter(
      (one) => !chosen.some(({ text, words }) => text === one.text || repeats(one.words, words)),
    );
    const total = (one: Rated): number =>
      score(one) + one.fit - (chosen.some(({ index }) => index === one.index - 1) ? 0 : one.dependence);
    const winner = best(open, total);
    if (!winner || total(winner) < floor) return undefined;
    chosen.push(winner);
    return winner;
  };
  const deed = pick((one) => deedScore(one) - 2 * one.place, -Infinity);
  // What comes before the authors' own work is other people's.
  const found = (one: Rated): number => one.finding - (deed && one.index < deed.index ? 4 : 0);
  pick((one) => found(one) + (hasKeyNumber(one.text) ? 3.5 : 0) + one.place / 2, -Infinity);
  const antecedent = antecedentOf(chosen, rated);
  if (antecedent) return rated.filter((one) => one === antecedent || chosen.includes(one));
  const room = GIST_LENGTH - chosen.reduce((sum, { text }) => sum + text.length, 0);
  pick((one) => {
    if (one.text.length > Math.max(room, EASY_SENTENCE_LENGTH)) return -Infinity;
    return found(one) + (sumsUp(one) ? 2 : 0) + (one.part === "conclusion" && one.opens ? 2 : 0) + one.place;
  }, 1);
  return rated.filter((one) => chosen.includes(one));
}

function rate(
  { text, part, opens, words }: Sentence,
  index: number,
  all: readonly Sentence[],
  subject: Set<string>,
): Rated {
  return {
    text,
    part,
    opens,
    words,
    index,
    place: index / (all.length - 1),
    fit: 2 * relevance(words, subject) - overlength(text, EASY_SENTENCE_LENGTH) - distraction(text),
    finding: findingScore({ text, part, opens }),
    dependence: leansBack(text) ? 2 : pointsBack(text) && !standsAlone(all[index - 1]) ? 1 : 0,
  };
}

/** The sentence without which a gist's opening "To solve this problem" would refer to nothing. */
function antecedentOf(chosen: readonly Rated[], all: readonly Rated[]): Rated | undefined {
  const first = all.find((one) => chosen.includes(one));
  const before = first && pointsBack(first.text) ? all[first.index - 1] : undefined;
  return standsAlone(before) ? before : undefined;
}

function standsAlone(sentence: Sentence | undefined): boolean {
  return (
    sentence !== undefined &&
    !leansBack(sentence.text) &&
    !namesEarlier(sentence.text) &&
    distraction(sentence.text) === 0
  );
}

function contentWords(text: string): Set<string> {
  return new Set(
    foldedWords(text)
      .filter((word) => !STOP_WORDS.has(word))
      .map(singular),
  );
}

/** The share of the title's words that a sentence uses. */
function relevance(words: Set<string>, subject: Set<string>): number {
  return countShared(subject, words) / Math.max(subject.size, 3);
}

function repeats(words: Set<string>, others: Set<string>): boolean {
  const most = 0.85 * words.size;
  return others.size > most && countShared(words, others) > most;
}

function countShared(words: Set<string>, others: Set<string>): number {
  let count = 0;
  for (const word of words) if (others.has(word)) count++;
  return count;
}
