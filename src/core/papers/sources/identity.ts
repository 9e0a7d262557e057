import { addTo, memoised, unique } from "../../text/collections";
import { foldedWords } from "../../text/fold";
import { shortHash } from "../../text/hash";
import { normaliseUrl } from "../../text/identifiers";
import { isPreprint, isPreprintDoi } from "../../wiki/sources/preprints";
import { type Source, identifiersOf } from "../../wiki/sources/source";
import { type Work, namedPeople } from "../../wiki/sources/work";
import { isInternal } from "../../wiki/standing/evidence";

/** Shorter titles, such as "Introduction" or "Deep learning", belong to many works. */
const LONG_TITLE_LETTERS = 20;

/** Recognises a work that is already in the wiki. A wrong merge loses a paper, so it wants evidence. */
export class IdentityIndex {
  private readonly sources = new Map<string, Source>();
  private readonly keysByClue = new Map<string, string[]>();

  constructor(sources: readonly Source[]) {
    for (const source of sources) this.put(source);
  }

  /** Adds a work, or brings it up to date. */
  put(source: Source): void {
    this.sources.set(source.key, source);
    const hashes = source.record.copies.map(({ sha256 }) => `file:${sha256}`);
    const keys = [source.key, ...source.record.formerKeys, ...source.record.arrivalKeys].map((key) => `key:${key}`);
    // A draft of the user's may bear the title of the paper that it became, and is not that paper.
    for (const clue of [
      ...hashes,
      ...keys,
      ...source.record.otherIds,
      ...(isInternal(source) ? [] : cluesOf(source.work)),
    ])
      addTo(this.keysByClue, clue, source.key);
  }

  withFile(sha256: string): Source | null {
    return this.lookUp([`file:${sha256}`])[0] ?? null;
  }

  sameWork(work: Work): Source | null {
    return this.lookUp(cluesOf(work)).find((source) => isSameWork(work, source)) ?? null;
  }

  /** A key is evidence only together with the title, since libraries give one key to several works. */
  sameByKey(key: string, work: Work): Source | null {
    const title = titleHash(work.title ?? "");
    const fits = ({ work: known, record }: Source): boolean =>
      (titleHash(known.title ?? "") === title || record.formerTitles.includes(title)) &&
      // A former key may be that of a work which the user merged into this one, whatever differed.
      (record.formerKeys.includes(key) ||
        (!identifiersConflict(work, known) &&
          !arePublishedApart(work, known) &&
          (agreement(firstAuthor(work), firstAuthor(known)) !== "differ" || record.typed.includes("authors"))));
    return this.lookUp([`key:${key}`]).find(fits) ?? null;
  }

  get(key: string): Source | undefined {
    return this.sources.get(key);
  }

  all(): Iterable<Source> {
    return this.sources.values();
  }

  /** Works that share an identifier or a long title with this one. */
  resembling(work: Work): Source[] {
    return this.lookUp(cluesOf(work).filter((clue) => !clue.startsWith("url:")));
  }

  private lookUp(clues: readonly string[]): Source[] {
    return unique(clues.flatMap((clue) => this.keysByClue.get(clue) ?? [])).flatMap(
      (key) => this.sources.get(key) ?? [],
    );
  }
}

/** Equal for titles that differ only in case, accents, spacing and punctuation. */
export function titleHash(title: string): string {
  return shortHash(titleLetters(title), 8);
}

export function longTitleOf({ title }: Work): string | null {
  const letters = titleLetters(title ?? "");
  // A CJK character says about as much as three letters.
  const weight = letters.length + 2 * (letters.match(/[\u2e80-\ud7af]/g)?.length ?? 0);
  return weight > LONG_TITLE_LETTERS ? letters : null;
}

const cluesOf = memoised((work: Work): string[] => {
  const url = work.url && normaliseUrl(work.url);
  const title = longTitleOf(work);
  return [...identifiersOf(work), ...(url ? [`url:${url}`] : []), ...(title ? [`title:${title}`] : [])];
});

function isSameWork(arrival: Work, { work, record }: Source): boolean {
  const known = [...cluesOf(work), ...record.otherIds];
  const shares = (kind: RegExp): boolean => cluesOf(arrival).some((clue) => kind.test(clue) && known.includes(clue));
  const titlesFit = (allowed: readonly Likeness[]): boolean =>
    arrival.title === null ||
    work.title === null ||
    allowed.includes(likeness(arrival.title, work.title)) ||
    record.formerTitles.includes(titleHash(arrival.title));
  if (shares(/^(doi|arxiv|pmid):/)) return titlesFit(["same", "reworded"]);
  if (identifiersConflict(arrival, work) || arePublishedApart(arrival, work)) return false;
  const authors = agreement(firstAuthor(arrival), firstAuthor(work));
  // Chapters share an address, and their titles may differ in a single word.
  if (shares(/^url:/)) return titlesFit(["same"]) && (authors !== "differ" || record.typed.includes("authors"));
  const years = agreement(arrival.year, work.year);
  const yearsConflict = years === "differ" && isPreprint(arrival) === isPreprint(work);
  return shares(/^title:/) && (authors === "agree" || years === "agree") && authors !== "differ" && !yearsConflict;
}

/** A preprint and its published version have two DOIs, and are still one work. */
function identifiersConflict(a: Work, b: Work): boolean {
  const areAlike = isPreprintDoi(a.doi) === isPreprintDoi(b.doi);
  return (
    (areAlike && agreement(a.doi?.toLowerCase(), b.doi?.toLowerCase()) === "differ") ||
    agreement(a.arxiv, b.arxiv) === "differ" ||
    agreement(a.pmid, b.pmid) === "differ"
  );
}

/** Volumes of one book share a title, and so do a thesis and the article that came of it. */
function arePublishedApart(a: Work, b: Work): boolean {
  const kindOf = ({ entryType }: Work): string | null => {
    if (entryType === null || /^(misc|online|unpublished|electronic)$/.test(entryType)) return null;
    return /thesis$/.test(entryType)
      ? "thesis"
      : /^(mv)?(book|collection|proceedings)$/.test(entryType)
        ? "book"
        : "paper";
  };
  const volumeOf = (work: Work): string | undefined =>
    isPreprint(work) ? undefined : foldedWords(work.volume ?? "").at(-1);
  return agreement(kindOf(a), kindOf(b)) === "differ" || agreement(volumeOf(a), volumeOf(b)) === "differ";
}

type Likeness = "same" | "reworded" | "other";

/** A dropped subtitle leaves a title the same, and a changed word or two rewords it. Another part number makes another. */
function likeness(a: string, b: string): Likeness {
  if (titleLetters(a) === titleLetters(b)) return "same";
  const [shorter = [], longer = []] = [foldedWords(a), foldedWords(b)].sort((x, y) => x.length - y.length);
  const [inShorter, inLonger] = [new Set(shorter), new Set(longer)];
  const differing = [...shorter, ...longer].filter((word) => !inShorter.has(word) || !inLonger.has(word));
  const isPartNumber = (word: string | undefined): boolean => /^(\d+|[ivx]+|[b-d]|part)$/.test(word ?? "");
  if (shorter.length >= 3 && shorter.every((word, index) => word === longer[index]))
    return isPartNumber(longer[shorter.length]) ? "other" : "same";
  const isClose = differing.length <= (shorter.length + longer.length) / 5 && !differing.some(isPartNumber);
  return isClose ? "reworded" : "other";
}

/** The last word of the family name, since particles and double names are split differently from place to place. */
function firstAuthor(work: Work): string | undefined {
  return foldedWords(namedPeople(work)[0]?.family ?? "").at(-1);
}

function agreement<T>(a: T | null | undefined, b: T | null | undefined): "agree" | "differ" | "unknown" {
  return a === null || a === undefined || b === null || b === undefined ? "unknown" : a === b ? "agree" : "differ";
}

function titleLetters(title: string): string {
  return foldedWords(title).join("");
}
