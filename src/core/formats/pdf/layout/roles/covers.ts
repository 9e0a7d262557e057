import type { LinedPage } from "./margins";

const REPOSITORY =
  /jstor is a not-for-profit|terms (and|&) conditions of (access and )?use|nutzungsbedingungen|citation for published version|general rights|see discussions, stats|take.?down policy|open access archive|brought to you (for free|by)/i;
const HOW_TO_CITE = /to cite this (article|version)|(recommended|suggested) citation|this version is available/i;

/** Whether the first page was put in front of the paper by a repository or a publisher's site. */
export function hasCover([first, second]: readonly LinedPage[]): boolean {
  if (!first || !second || first.lines.length > 80) return false;
  const text = first.lines.map((line) => line.text).join(" ");
  if (REPOSITORY.test(text)) return text.length < 3500;
  // A paper's own first page may also say how to cite it.
  return HOW_TO_CITE.test(text) && (text.length < 1500 || Math.abs(first.height - second.height) > 5);
}
