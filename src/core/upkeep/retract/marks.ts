import { spliceKeepingSums } from "../../markdown/block-edits";
import { inertLine, unescaped } from "../../markdown/inert";
import { type Range, applySplices } from "../../markdown/splice";
import { outsideCode } from "../../markdown/structure";
import { unique } from "../../text/collections";
import { shortHash } from "../../text/hash";
import { lineStart, nextLineStart, withEndingsOf } from "../../text/lines";
import { RETRACTION_MARK } from "../../wiki/standing/retraction-mark";

export const CAUSES = ["retracted from this wiki", "changed on the web", "gone from the web"] as const;
type Cause = (typeof CAUSES)[number];

/** Stands after a statement until someone resolves it. The range takes in the space that came with it. */
export interface Mark extends Range {
  cause: Cause;
  key: string;
  /** Where the mark itself starts. */
  at: number;
  /** Stays the same while lines move and other marks are taken out. */
  print: string;
}

export const MARK_SIGN = "==⚠";
export const MARK = new RegExp(`${MARK_SIGN}\\ufe0f?\\s(${CAUSES.join("|")}):\\s((?:\\\\.|[^\\\\\\n]){1,400}?)==`, "g");
/** The rest of the brackets around a citation, or the locator after one, which a mark must not split. */
const REST_OF_CITATION = /^(?:[^[\](){}|\n]{0,200}[\])}](?:\([^()\n]*\))?| \[[^[\]\n]{1,60}\](?![([]))?/;

/** Regeneration looks for it straight after its link. */
const PUBLISHERS_MARK = new RegExp(`^${RETRACTION_MARK.source}`);

export function markText(cause: Cause, key: string): string {
  return `${MARK_SIGN} ${cause}: ${inertLine(key).replace(/=$/, "&#61;")}==`;
}

export function marksIn(text: string): Mark[] {
  if (!text.includes(MARK_SIGN)) return [];
  return [...outsideCode(text).matchAll(MARK)].map(({ 0: whole, 1: cause, 2: key = "", index: at }) => {
    const to = at + whole.length;
    const isAlone = text.slice(to, nextLineStart(text, to)).trim() === "";
    const gap = (isAlone ? /(?:\r?\n\r?\n| )$/ : / $/).exec(text.slice(Math.max(0, at - 4), at))?.[0] ?? "";
    const from = at - gap.length;
    const statement = text.slice(lineStart(text, from), from).replace(MARK, "").replace(/\s/g, "");
    return { from, to, at, cause: cause as Cause, key: unescaped(key), print: shortHash(cause + key + statement, 8) };
  });
}

/** Only inserts: one mark for each sentence, after its last link. What `isWhole` gets its mark as the next paragraph. */
export function withMarks(text: string, places: readonly (Range & { isWhole?: boolean })[], mark: string): string {
  const spots = places
    .map(({ to, isWhole }) => {
      const line = text.slice(lineStart(text, to), nextLineStart(text, to)).replace(/\r?\n$/, "");
      // A mark inside a heading would break the links to it.
      if (isWhole || /^#{1,6} /.test(line))
        return { at: lineStart(text, to) + line.length, gap: withEndingsOf(text, "\n\n") };
      const end = to + (PUBLISHERS_MARK.exec(text.slice(to, to + 40))?.[0].length ?? 0);
      return { at: end + (REST_OF_CITATION.exec(text.slice(end, end + 2000))?.[0].length ?? 0), gap: " " };
    })
    .sort((a, b) => a.at - b.at);
  const endsSentence = (from: number, to: number): boolean =>
    /\n|[.!?。]\s/.test(text.slice(from, to).replace(/\[[^[\]]*\]/g, ""));
  const marked = marksIn(text).filter(({ at, to }) => text.slice(at, to) === mark);
  const splices = spots
    .filter(({ at }, index) => index === spots.length - 1 || endsSentence(at, spots[index + 1]?.at ?? at))
    .filter(({ at }) => !marked.some(({ from }) => from >= at && !endsSentence(at, from)))
    .map(({ at, gap }) => ({ from: at, to: at, insert: gap + mark }));
  return spliceKeepingSums(text, splices);
}

export function withoutMarks(text: string, isMeant: (mark: Mark) => boolean): string {
  return spliceKeepingSums(text, cuts(marksIn(text).filter(isMeant)));
}

/** What a model may be given: no line that rests on a retracted work, and no mark. */
export function asEvidence(text: string): string {
  const starts = marksIn(text).flatMap(({ cause, at }) => (cause === CAUSES[0] ? lineStart(text, at) : []));
  const lines = unique(starts).map((from) => ({ from, to: nextLineStart(text, from) }));
  return applySplices(text, cuts(lines)).replace(MARK, "");
}

function cuts(ranges: readonly Range[]): (Range & { insert: string })[] {
  return ranges.map(({ from, to }) => ({ from, to, insert: "" }));
}
