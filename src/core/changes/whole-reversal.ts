import { type Gradual, mapping } from "../task";
import type { Reversal } from "./hunks";

/**
 * How to take back an edit to a file that is generated whole, such as a bibliography of many megabytes. It compares
 * paragraphs in one pass, where a diff of the lines would take seconds. It cannot be merged into a later change.
 */
export function* wholeReversal(before: string, after: string): Gradual<Reversal> {
  const [old, fresh] = [yield* paragraphsOf(before), yield* paragraphsOf(after)];
  const places = new Map<string, number>();
  yield* mapping(old, (paragraph, index) => places.set(paragraph, index));
  const hunks: Reversal["hunks"] = [];
  let [at, written, kept] = [0, 0, 0];
  const closeHunk = (next: number): void => {
    if (written > 0 || next > kept)
      hunks.push({ at, written, replaced: old.slice(kept, next).join(""), generated: false });
    [at, written, kept] = [at + written, 0, next + 1];
  };
  yield* mapping(fresh, (paragraph) => {
    const place = old[kept] === paragraph ? kept : (places.get(paragraph) ?? -1);
    const lines = paragraph.split("\n").length - Number(paragraph.endsWith("\n"));
    if (place < kept) return void (written += lines);
    closeHunk(place);
    at += lines;
  });
  closeHunk(old.length);
  return { hunks, prints: "" };
}

/** Each ends with its blank line, so that together they are the text. */
function* paragraphsOf(text: string): Gradual<string[]> {
  const paragraphs: string[] = [];
  let from = 0;
  for (const { 0: gap, index } of text.matchAll(/\n\r?\n/g)) {
    if (paragraphs.push(text.slice(from, (from = index + gap.length))) % 256 === 0) yield [from, text.length];
  }
  return from < text.length ? [...paragraphs, text.slice(from)] : paragraphs;
}
