import { diffArrays } from "diff";
import { decodeHTMLStrict } from "entities/decode";
import type { DiffLine } from "../../changes/preview";
import { withoutTags } from "../../formats/clip/markup/html";
import type { FullText } from "../../formats/full-text";
import { fold } from "../../text/fold";
import { splitSentences } from "../../text/sentences";

/** How two readings of a page differ in their words. Markup, spacing, case and order play no part. */
interface Difference {
  added: number;
  removed: number;
  /** The length of the new text, and of what is left of the old, as shares of the old. */
  size: number;
  kept: number;
  /** Not even furniture or punctuation differs. */
  isSame: boolean;
  /** A sentence to a line. */
  diff: DiffLine[];
}

interface Sentence {
  text: string;
  /** Its letters and numbers, run together. */
  key: string;
  /** Otherwise it is furniture, whose coming and going changes nothing. */
  counts: boolean;
}

/** A sign, a decimal point or a comparison is part of what a number says. */
const WORDS = /-(?=\d)|\d+(?:[.,]\d+)*%?|[<>≤≥±]|[\p{L}\p{M}]+/gu;
const CITATION_MARK = /\[\^?\d+(?:[,–-] ?\d+)*\]|\[edit\]/g;
const FURNITURE =
  /^(?:(?:last |page last )?(?:updated|modified|edited|accessed|retrieved)|©|copyright|cited by|this page was last)|^[\d,.]+k? (?:views|downloads|citations|comments|accesses|\w+ ago)\b/i;
const LONGEST_FURNITURE = 90;
/** A shorter piece may be a label or a button that one reader keeps and another drops. */
const LEAST_STATEMENT = 20;
const MOST_EDITS = 2000;

/** Says whether words stand anywhere in a page's markup, in boxes and drawings that our reader leaves out too. */
export function standsInMarkup(html: string): (words: string) => boolean {
  const text = html.replace(/<(script|style)\b[^]*?(?:<\/\1|$)|<!--[^]*?(?:-->|$)/gi, " ");
  // A clip's box keeps the signs that a formula shows, without the TeX that the markup has beside them.
  const shown = withoutTags(text.replace(/<annotation[ >][^]*?(?:<\/annotation>|$)/gi, ""));
  const running = `${keyOf(decodeHTMLStrict(text.replace(/<[^<>]*>/g, " ")))} ${keyOf(shown)}`;
  return (words) => keyOf(words).length >= LEAST_STATEMENT && running.includes(keyOf(words));
}

/** `isOnPage` is given for a clip, whose maker kept other parts of the page than our reader does. */
export function compareTexts(before: FullText, after: FullText, isOnPage?: (words: string) => boolean): Difference {
  const isOtherReader = isOnPage !== undefined;
  const [old, fresh] = [sentencesOf(before, isOtherReader), sentencesOf(after, isOtherReader)];
  const [unread, gained] = [absentFrom(old, fresh), absentFrom(fresh, old)];
  const lost = unread.filter(({ text }, index) => index > MOST_EDITS || !isOnPage?.(text));
  // "It is false that flux fell" holds every word of "Flux fell", and has still replaced it.
  const removed = new Set([...lost, ...swallowed(old, fresh, gained)]);
  const added = new Set([...gained, ...swallowed(fresh, old, lost)]);
  const whole = lengthOf(old) || 1;
  return {
    ...{ added: added.size, removed: removed.size },
    ...{ size: lengthOf(fresh) / whole, kept: 1 - lengthOf(lost) / whole },
    isSame: old.length === fresh.length && old.every(({ text }, index) => text === fresh[index]?.text),
    diff: added.size + removed.size === 0 ? [] : diffOf(old, fresh, removed, added),
  };
}

function keyOf(words: string): string {
  return (fold(words.replace(CITATION_MARK, "").replace(/[−–]/g, "-")).match(WORDS) ?? []).join("");
}

function sentencesOf(text: FullText, isOtherReader: boolean): Sentence[] {
  return text.flatMap(({ paragraphs }) =>
    paragraphs.flatMap(({ role, text: paragraph }) =>
      splitSentences(paragraph).map((sentence) => {
        const key = keyOf(sentence);
        const isFurniture = sentence.length < LONGEST_FURNITURE && FURNITURE.test(sentence);
        const isProse = role === "body" && !/^\$[^$]*\$\W*$/.test(sentence);
        const isStatement = isProse && (key.length >= LEAST_STATEMENT || /\p{L}.* .*[.!?。]$/u.test(sentence));
        const isText = isOtherReader ? isStatement : role !== "margin" && role !== "reference";
        return { text: sentence, key, counts: isText && !isFurniture && key !== "" };
      }),
    ),
  );
}

/** Two readers may cut sentences in different places, so one also stands when it runs across several of the other's. */
function absentFrom(sentences: readonly Sentence[], others: readonly Sentence[]): Sentence[] {
  const unmatched = withoutEqual(sentences, others);
  const running = others.map(({ key }) => key).join("");
  if (unmatched.length > MOST_EDITS) return unmatched;
  return unmatched.filter(({ key }) => key.length < LEAST_STATEMENT || !running.includes(key));
}

function swallowed(
  sentences: readonly Sentence[],
  others: readonly Sentence[],
  novel: readonly Sentence[],
): Sentence[] {
  const longer = novel.map(({ key }) => key).join(" ");
  return withoutEqual(sentences, others)
    .slice(0, MOST_EDITS)
    .filter(({ key }) => longer.includes(key));
}

function withoutEqual(sentences: readonly Sentence[], others: readonly Sentence[]): Sentence[] {
  const keys = new Set(others.map(({ key }) => key));
  return sentences.filter(({ key, counts }) => counts && !keys.has(key));
}

function lengthOf(sentences: readonly Sentence[]): number {
  return sentences.reduce((sum, { key, counts }) => sum + (counts ? key.length : 0), 0);
}

/** Each change with the sentence before and after it. */
function diffOf(old: Sentence[], fresh: Sentence[], removed: Set<Sentence>, added: Set<Sentence>): DiffLine[] {
  const parts = diffArrays(old, fresh, { comparator: (a, b) => a.key === b.key, maxEditLength: MOST_EDITS });
  const inOrder = parts?.flatMap((part) =>
    part.removed ? part.value.filter((each) => removed.has(each)) : part.value,
  );
  const lines = (inOrder ?? [...removed, ...added]).map((sentence): DiffLine => {
    return { kind: removed.has(sentence) ? "removed" : added.has(sentence) ? "added" : "same", text: sentence.text };
  });
  const isChange = (at: number): boolean => (lines[at]?.kind ?? "same") !== "same";
  const isShown = (at: number): boolean => isChange(at - 1) || isChange(at) || isChange(at + 1);
  const shown = lines.flatMap((line, at): DiffLine[] =>
    isShown(at) ? [line] : at > 0 && isShown(at - 1) ? [{ kind: "gap", text: "" }] : [],
  );
  return shown.at(-1)?.kind === "gap" ? shown.slice(0, -1) : shown;
}
