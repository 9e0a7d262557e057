import type { FileEntry } from "../ports";
import { memoised } from "../text/collections";
import { numberHash } from "../text/hash";
import type { Settings } from "./settings/settings";
import { isDebate } from "./standing/contradictions";
import type { Wiki } from "./wiki";

/** The files are dealt among so many sums, so that changes to several cannot cancel out by chance. */
const SUMS = 16;

/** Stays the same while only notes are edited. The terms are taken in whole, since they may come from outside the wiki. */
export const printOf = memoised((wiki: Wiki): string => {
  const { files, pages, settings, vocabulary, folder } = wiki;
  const [sums, inbox] = [new Int32Array(SUMS), `${settings.paths.inbox}/`];
  let count = 0;
  for (const entry of files.values()) {
    if (entry.path === settings.paths.log || entry.path.startsWith(inbox)) continue;
    const page = pages.get(entry.path);
    // The links in their notes decide which pages a debate is about, and which of an adopted folder's are papers.
    const hasNotesAlone = page && settings.adopted === null && !isDebate(wiki, page);
    const at = count++ % SUMS;
    sums[at] = Math.imul(sums[at] ?? 0, 0x01000193) ^ (hasNotesAlone ? page.print : stampPrint(entry));
  }
  return `${count} ${sums.join()} ${numberHash(JSON.stringify([folder, settings, vocabulary.complete, vocabulary.terms]))}`;
});

const stampPrint = memoised(({ path, stamp }: FileEntry): number => numberHash(`${path} ${stamp}`));

/** For what does not depend on the notes: it is worked out again only when the print has changed. */
export function apartFromNotes<V>(compute: (wiki: Wiki) => V): (wiki: Wiki) => V {
  // The loader hands on the settings from one wiki to the next, and no other wiki has them.
  const known = new WeakMap<Settings, { print: string; value: V }>();
  return (wiki) => {
    const [print, last] = [printOf(wiki), known.get(wiki.settings)];
    if (last?.print === print) return last.value;
    const value = compute(wiki);
    known.set(wiki.settings, { print, value });
    return value;
  };
}
