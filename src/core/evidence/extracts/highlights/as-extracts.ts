import type { PdfHighlight } from "../../../formats/pdf/highlights";
import { visibleLine } from "../../../markdown/inert";
import { foldedWords } from "../../../text/fold";
import { shortHash } from "../../../text/hash";
import type { KeptText } from "../../kept-text/kept-texts";
import { type Verdict, verdictOn } from "../../quotations/verdict";
import { locatorOf } from "../locator";
import type { NewExtract } from "../write";

/** An extract, and the highlights that it is made of. */
export interface Highlighted {
  ids: string[];
  /** What the record remembers them and their notes by. */
  prints: string[];
  page: number;
  extract: NewExtract;
}

const UNMATCHED = "Highlighted in the PDF, whose kept text does not have these words in this order.";
/** Enough letters to tell a place on a page by. */
const OPENING = 40;

/** Highlights that have words as extracts in the paper's own spelling, in reading order. */
export function asExtracts(highlights: readonly PdfHighlight[], copy: KeptText, today: string): Highlighted[] {
  const ask: Ask = (words, page, asCopied) => verdictOn([copy], words, { copy: copy.path, page, asCopied });
  const runs: PdfHighlight[][] = [];
  for (const highlight of inReadingOrder(highlights, copy)) {
    const run = runs.at(-1);
    if (run && goesOn(run, highlight, ask)) run.push(highlight);
    else runs.push([highlight]);
  }
  return runs.map((run) => {
    const [copied, page] = [wordsOfRun(run), run[0]?.page ?? 1];
    // Some readers put the words themselves into the comment.
    const isOwn = ({ text, comment }: PdfHighlight): boolean =>
      comment !== null && ![lettersIn(text), lettersIn(copied)].includes(lettersIn(comment) || comment);
    const comment = [...new Set(run.filter(isOwn).map((each) => each.comment))].join(" — ");
    const extract = { ...anchored(copied, page, copy, ask, today), comment };
    return { ids: run.map(({ id }) => id), prints: run.flatMap(printsOf), page, extract };
  });
}

/** A note that is written or changed after an import makes its highlight new again. */
export function printsOf({ id, comment }: PdfHighlight): string[] {
  return comment === null ? [id] : [id, shortHash(`${id} ${comment}`, 8)];
}

export function lettersIn(text: string): string {
  return foldedWords(text).join("");
}

type Ask = (words: string, page: number, asCopied: boolean) => Verdict;

function anchored(copied: string, page: number, copy: KeptText, ask: Ask, today: string): NewExtract {
  const unit = copy.text.find((each) => each.page === page);
  const isSpelt = (word: string): boolean => unit?.paragraphs.some(({ text }) => text.includes(word)) ?? false;
  const mended = copied.replace(/(\p{L}{1,40})[-‐] (\p{Ll}{1,40})/gu, (broken, head: string, tail: string) =>
    isSpelt(head + tail) ? head + tail : broken,
  );
  const verdict = ask(copied, page, true);
  const near = verdict.verdict === "not-found" ? verdict.nearest?.corrected : null;
  // The kept text spaces it otherwise, or it starts just after a negation and the fair cut is a word longer.
  const isFair =
    near && (lettersIn(near) === lettersIn(copied) || (verdict.verdict === "not-found" && verdict.fault !== null));
  const wordings =
    verdict.verdict === "found"
      ? [withClosing(visibleLine(verdict.wording), copied), mended, copied]
      : isFair
        ? [near]
        : [];
  for (const quotation of wordings) {
    // The check of the page will not know that the words were copied.
    const found = ask(quotation, page, false);
    if (found.verdict === "found" && found.page === page)
      return { ...locatorOf(copy.path, found, found.end), quotation, checked: today };
  }
  const unanchored = ask(mended, page, false).verdict === "unverifiable" ? null : UNMATCHED;
  return {
    ...locatorOf(copy.path, { page, label: unit?.label ?? null, section: null }),
    quotation: mended,
    unanchored,
  };
}

/** The paper's wording stops at the last letter, before a bracket or a full stop that was highlighted too. */
function withClosing(wording: string, copied: string): string {
  const closingOf = (words: string): string => /[)”’.!?。]{0,4}$/.exec(words)?.[0] ?? "";
  const closing = closingOf(withoutMark(copied).replace(/[,;:]$/, ""));
  return closing.startsWith(closingOf(wording)) ? wording + closing.slice(closingOf(wording).length) : wording;
}

/** Without the raised number of a citation after its last stop. */
function withoutMark(copied: string): string {
  return copied.replace(/(\D[.!?。]["”’)]?)\d[\d,–-]{0,12}$/, "$1");
}

/** A reader makes two highlights of one that crosses a page or a column. The paper says whether they adjoin. */
function goesOn(run: readonly PdfHighlight[], next: PdfHighlight, ask: Ask): boolean {
  const [first = next, last = next] = [run[0], run.at(-1)];
  const isOpen = last.endsLine && next.startsLine && !/[.!?。]["”’)]?$/.test(withoutMark(last.text));
  if (!isOpen || last.colour !== next.colour || next.page - last.page > 2) return false;
  return ask(wordsOfRun([...run, next]), first.page, true).verdict === "found";
}

/** Each part may have been given the whole of a word that is broken between them. */
function wordsOfRun(run: readonly PdfHighlight[]): string {
  return run
    .map(({ text }) => visibleLine(text))
    .reduce((words, next) => {
      const broken = /^\S{1,60}[-‐] \S{1,60}/.exec(next)?.[0];
      return broken && words.endsWith(broken) ? words + next.slice(broken.length) : `${words} ${next}`;
    });
}

/** A file may draw its columns in any order. A highlight that cannot be placed stays after the one drawn before it. */
function inReadingOrder(highlights: readonly PdfHighlight[], { text }: KeptText): PdfHighlight[] {
  let [page, letters, at] = [0, "", 0];
  const placed = highlights.map((highlight) => {
    if (highlight.page !== page) {
      const paragraphs = text.find((unit) => unit.page === highlight.page)?.paragraphs ?? [];
      [page, letters, at] = [highlight.page, lettersIn(paragraphs.map((each) => each.text).join(" ")), 0];
    }
    const opening = lettersIn(highlight.text).slice(0, OPENING);
    at = [letters.indexOf(opening, at), letters.indexOf(opening), at].find((index) => index >= 0) ?? 0;
    return { highlight, at };
  });
  return placed.sort((a, b) => a.highlight.page - b.highlight.page || a.at - b.at).map(({ highlight }) => highlight);
}
