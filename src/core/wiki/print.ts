import type { FileEntry } from "../ports";
import { memoised } from "../text/collections";
import { numberHash } from "../text/hash";
import { isInside } from "../text/paths";
import { isDebate } from "./roles";
import type { Wiki } from "./wiki";

/** The files are dealt among so many sums, so that changes to several cannot cancel out by chance. */
const SUMS = 16;

const prints = new WeakMap<Wiki, string>();

/** Stays the same while only notes are edited. The terms are taken in whole, since they may come from outside the wiki. */
export function printOf(wiki: Wiki): string {
  const known = prints.get(wiki);
  if (known !== undefined) return known;
  const { files, settings, vocabulary, folder } = wiki;
  const sums = new Int32Array(SUMS);
  let count = 0;
  for (const entry of files.values()) {
    const share = shareOf(wiki, entry);
    if (share === null) continue;
    const at = count++ % SUMS;
    sums[at] = Math.imul(sums[at] ?? 0, 0x01000193) ^ share;
  }
  const conventions = numberHash(JSON.stringify([folder, settings, vocabulary.complete, vocabulary.terms]));
  const print = `${count} ${sums.join()} ${conventions}`;
  prints.set(wiki, print);
  return print;
}

/** Spares a wiki the pass over its files, where it differs from an earlier one only by the notes of the edited ones. */
export function handOnPrint(earlier: Wiki, wiki: Wiki, edited: readonly FileEntry[]): void {
  const print = prints.get(earlier);
  const isSame = (entry: FileEntry): boolean =>
    shareOf(wiki, entry) === shareOf(earlier, earlier.files.get(entry.path) as FileEntry);
  if (print !== undefined && edited.every(isSame)) prints.set(wiki, print);
}

/** What a file adds to the print. */
function shareOf(wiki: Wiki, entry: FileEntry): number | null {
  const { paths, adopted } = wiki.settings;
  if (entry.path === paths.log || isInside(entry.path, paths.inbox)) return null;
  const page = wiki.pages.get(entry.path);
  if (!page) return stampPrint(entry);
  // The links in their notes decide which pages a debate is about, and which of an adopted folder's are papers.
  // The stamp alone would not do: it is the same whether or not the file could be opened.
  return adopted === null && !isDebate(wiki, page) ? page.print : page.print ^ stampPrint(entry);
}

const stampPrint = memoised(({ path, stamp }: FileEntry): number => numberHash(`${path} ${stamp}`));
