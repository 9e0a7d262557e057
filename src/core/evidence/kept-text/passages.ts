import { type Marked, type Marker, bestPassage } from "../../discovery/search/passage";
import { stemOfWord, wordsOf } from "../../discovery/search/words";
import type { FullText, Paragraph } from "../../formats/full-text";
import { STOP_WORDS } from "../../language/stop-words";
import { memoised, unique } from "../../text/collections";
import { fold } from "../../text/fold";
import { splitSentences } from "../../text/sentences";
import type { Place } from "../quotations/anchor";

/** What a passage must hold: every stem, and every phrase word for word. */
export interface Wanted {
  stems: string[];
  phrases: string[][];
  /** The start of a word that is still being typed. */
  prefix: string | null;
}

export type Passage = Place & Marked;

/** A paragraph, with what continues it in the next column or on the next page. */
interface Run {
  text: string;
  folded: string;
  isReference: boolean;
  parts: { from: number; place: Place }[];
}

/** Null when there are no words. */
export function wantedBy(query: string, isTyping = false): Wanted | null {
  const parts = query.split(/["“”]/).map((part) => wordsOf(part).map(({ folded }) => folded));
  const phrases = parts.filter((words, index) => index % 2 === 1 && words.length > 0);
  const loose = parts.filter((_, index) => index % 2 === 0).flat();
  const isOpen = isTyping && /[\p{L}\p{N}]$/u.test(query);
  const prefix = (isOpen && (parts.length % 2 === 1 ? loose : phrases.at(-1))?.pop()) || null;
  const telling = loose.filter((word) => !STOP_WORDS.has(word));
  const stems = unique((telling.length > 0 || phrases.length > 0 || prefix ? telling : loose).map(stemOfWord));
  if (stems.length + phrases.length === 0 && prefix === null) return null;
  return { stems, phrases: phrases.filter(({ length }) => length > 0), prefix };
}

/** Each sentence that holds what is wanted, in order. Of a paragraph that holds it only as a whole, the best sentence. */
export function* passagesIn(text: FullText, wanted: Wanted, withReferences: boolean): Generator<Passage> {
  const { stems, phrases, prefix } = wanted;
  const marker = markerFor(wanted);
  const holdsAll = (words: string): boolean =>
    new Set(marker(words).map(({ id }) => id)).size === stems.length + phrases.length + Number(prefix !== null);
  // A stem's last letter may not be the word's, as in "estuari".
  const starts = [...stems, ...(prefix === null ? [] : [stemOfWord(prefix)])].map((stem) =>
    stem.slice(0, Math.max(1, stem.length - 1)),
  );
  const clues = [...starts, ...phrases.flat()];
  for (const run of runsOf(text)) {
    if (run.isReference && !withReferences) continue;
    if (!clues.every((clue) => run.folded.includes(clue)) || !holdsAll(run.text)) continue;
    const sentences = splitSentences(run.text);
    const whole = sentences.filter(holdsAll);
    let at = 0;
    for (const sentence of whole.length > 0 ? whole : [sentences[bestPassage(sentences, marker).part] ?? ""]) {
      at = run.text.indexOf(sentence, at);
      const first = marker(sentence).reduce((least, { from }) => Math.min(least, from), sentence.length - 1);
      const part = run.parts.findLast(({ from }) => from <= at + first);
      const { text: shown, marks } = bestPassage([sentence], marker);
      if (part) yield { ...part.place, text: shown, marks };
      at += sentence.length;
    }
  }
}

function markerFor({ stems, phrases, prefix }: Wanted): Marker {
  return (text) => {
    const words = wordsOf(text);
    return words.flatMap(({ folded, from, to }, at) => {
      const stem = stemOfWord(folded);
      const isStarted = prefix !== null && (folded.startsWith(prefix) || stem === stemOfWord(prefix));
      return [
        ...(stems.includes(stem) ? [{ from, to, id: `=${stem}` }] : []),
        ...(isStarted ? [{ from, to, id: "prefix" }] : []),
        ...phrases.flatMap((phrase, index) =>
          phrase.every((word, step) => words[at + step]?.folded === word)
            ? { from, to: words[at + phrase.length - 1]?.to ?? to, id: String(index) }
            : [],
        ),
      ];
    });
  };
}

/** A citation's mark after a full stop would hide the end of its sentence, or start the next. */
function withoutClosingMarks({ text, raised = [] }: Paragraph): string {
  return raised.reduceRight((words, [from, to]) => {
    const stop = /[.!?]["”’)]? ?$/.exec(words.slice(Math.max(0, from - 3), from));
    const isMark = stop && /^\d[\d,– -]* \p{Lu}$/u.test(words.slice(from, words[to - 1] === " " ? to + 1 : to + 2));
    return isMark ? `${words.slice(0, from).trimEnd()} ${words.slice(to).trimStart()}` : words;
  }, text);
}

const runsOf = memoised((text: FullText): Run[] => {
  const runs: Omit<Run, "folded">[] = [];
  let [section, open]: [string | null, (typeof runs)[number] | undefined] = [null, undefined];
  for (const { page, label, paragraphs } of text) {
    for (const paragraph of paragraphs) {
      const [{ role }, words] = [paragraph, withoutClosingMarks(paragraph)];
      if (role === "margin") continue;
      if (role === "heading") [section, open] = [words, undefined];
      const place = { page, label: page === null ? null : label, section };
      if (role === "body" && open && page !== null && /[\p{L}\d,-]$/u.test(open.text.slice(-2))) {
        const isBroken = open.text.endsWith("-") && /^\p{Ll}/u.test(words);
        const start: string = isBroken ? open.text.slice(0, -1) : `${open.text} `;
        open.parts.push({ from: start.length, place });
        open.text = start + words;
        continue;
      }
      runs.push({ text: words, isReference: role === "reference", parts: [{ from: 0, place }] });
      if (role === "body") open = runs.at(-1);
    }
  }
  return runs.map((run) => ({ ...run, folded: fold(run.text) }));
});
