import { identityCheck } from "../../intake/resolve/identity-check";
import { addTo, memoised, unique } from "../../text/collections";
import { foldedWords } from "../../text/fold";
import { evidenceFor } from "../../wiki/cited/evidence";
import { type Fingerprint, packReferences, unpackReferences } from "../../wiki/cited/fingerprint";
import { codesOf, targetOf } from "../../wiki/cited/target";
import type { Source } from "../../wiki/sources/source";
import { namedPeople } from "../../wiki/sources/work";
import type { Wiki } from "../../wiki/wiki";
import { surnameKey, worksWithKey } from "./keys";
import type { ReferenceEntry } from "./manuscript";

export interface Tie {
  entry: ReferenceEntry;
  /** One, when all is well. */
  works: Source[];
  /** For an entry that ties to none: the work that it most resembles, and what speaks against it. */
  nearest: { source: Source; disagreements: string[] } | null;
}

/** The first author stands among an entry's first words. */
const NAME_WORDS = 5;
const LEAST_SIMILARITY = 0.6;

const indexOf = memoised((wiki: Wiki) => {
  const index = new Map<string, Source[]>();
  for (const source of wiki.everySource) for (const code of codesOf(targetOf(source))) addTo(index, code, source);
  return index;
});

const byFirstAuthor = memoised((wiki: Wiki) => {
  const index = new Map<string, Source[]>();
  for (const source of wiki.everySource) addTo(index, surnameKey(namedPeople(source.work)[0]?.family ?? ""), source);
  index.delete("");
  return index;
});

export function worksBy(wiki: Wiki, family: string): readonly Source[] {
  return byFirstAuthor(wiki).get(surnameKey(family)) ?? [];
}

export function tieEntries(wiki: Wiki, entries: readonly ReferenceEntry[]): Tie[] {
  const prints = unpackReferences(packReferences(entries.map(({ text }) => text)));
  return entries.map((entry, index) => tie(wiki, entry, prints[index]));
}

function tie(wiki: Wiki, entry: ReferenceEntry, print: Fingerprint | undefined): Tie {
  const codes = print ? [...print.ids, ...print.possibleIds, ...print.titles, print.place ?? ""] : [];
  const indexed = unique(codes.flatMap((code) => indexOf(wiki).get(code) ?? []));
  const ranked = indexed.map((source) => ({ source, rank: print ? rankOf(print, source) : 0 }));
  const most = Math.max(1, ...ranked.map(({ rank }) => rank));
  const best = ranked.filter(({ rank }) => rank === most).map(({ source }) => source);
  if (best.length > 0) return { entry, works: untrashed(best), nearest: null };

  const names = foldedWords(entry.text).slice(0, NAME_WORDS);
  const keyed = entry.key === null ? [] : worksWithKey(wiki, entry.key);
  const checked = unique([...indexed, ...keyed, ...names.flatMap((name) => worksBy(wiki, name))]).map((source) => ({
    source,
    ...identityCheck(entry.text, source.work),
  }));
  // Physics gives no titles, so a \bibitem's key is believed where its author and year bear it out.
  const passing = checked.filter(
    ({ source, passes, author, year }) =>
      passes ||
      ((keyed.includes(source) || givesMainTitle(entry.text, source)) && author === "agrees" && year === "agrees"),
  );
  if (passing.length > 0) return { entry, works: untrashed(passing.map(({ source }) => source)), nearest: null };
  const [nearest = null] = checked
    .filter(({ similarity, author, year }) => similarity >= LEAST_SIMILARITY || (author === year && year === "agrees"))
    .sort((a, b) => b.similarity - a.similarity);
  return { entry, works: [], nearest };
}

/** Whether an entry has a work's title up to its subtitle, and no subtitle of its own. */
function givesMainTitle(entry: string, { work }: Source): boolean {
  const [main = "", subtitle] = (work.title ?? "").split(/[:?.] | [–—-] |—/);
  const words = foldedWords(main).join(" ");
  const isMain = (part: string): boolean => foldedWords(part).join(" ") === words;
  return subtitle !== undefined && words !== "" && entry.split(/[.?!“”"]|\d{4}[a-z]?\)/).some(isMain);
}

/** A paper's own reference list is forgiven a wrong year. The user's is not, since it can still be put right. */
function rankOf(print: Fingerprint, source: Source): number {
  const target = targetOf(source);
  const isIdentified = [...print.ids, ...print.possibleIds].some((id) => target.ids.includes(id));
  const isMisdated = target.year !== null && print.years.length > 0 && !print.years.includes(target.year);
  return isMisdated && !isIdentified && !print.isPreprint && !target.isPreprint ? 0 : evidenceFor(print, target);
}

/** Trashing one of two duplicates settles which is meant. */
export function untrashed(works: readonly Source[]): Source[] {
  const live = works.filter(({ isTrashed }) => !isTrashed);
  return live.length > 0 ? live : [...works];
}
