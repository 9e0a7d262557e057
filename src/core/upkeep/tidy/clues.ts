import { memoised, unique } from "../../text/collections";
import { foldedWords } from "../../text/fold";
import { type Source, identifiersOf } from "../../wiki/sources/source";
import { type Work, namedPeople } from "../../wiki/sources/work";

/** What works can share, strongest evidence first, each as it follows "They have". */
export const EVIDENCE = {
  doi: "the same DOI",
  arxiv: "the same arXiv id",
  pmid: "the same PubMed id",
  copies: "the same kept copy",
  title: "the same title",
  "short-title": "the same title and first author",
  "near-title": "nearly the same title and the same first author",
} as const;
export type Evidence = keyof typeof EVIDENCE;

const LONG_TITLE = 21;
const SHORT_TITLE = 4;

/** Each starts with its kind of evidence and a colon. Works that have one in common are suggested as duplicates. */
export const cluesOf = memoised(({ work, record }: Source): string[] => {
  const title = lettersOf(work.title);
  const weight = weightOf(title);
  const surname = weight >= SHORT_TITLE && weight < LONG_TITLE ? firstSurname(work) : null;
  return unique([
    ...identifiersOf(work),
    ...record.otherIds,
    ...record.copies.map(({ sha256 }) => `copies:${sha256}`),
    ...(weight >= LONG_TITLE ? [`title:${title}`] : []),
    ...(surname === null ? [] : [`short-title:${title} ${surname}`]),
  ]);
});

/** What speaks against works being one. */
export function doubtsAbout(sources: readonly Source[], evidence: readonly Evidence[]): string[] {
  const differ = (of: (work: Work) => string | null | undefined): boolean =>
    unique(sources.map(({ work }) => of(work)).filter(Boolean)).length > 1;
  const years = sources.flatMap(({ work }) => work.year ?? []);
  const doubts = {
    titles: !evidence.includes("near-title") && differ(({ title }) => lettersOf(title)),
    "first authors": differ(firstSurname),
    DOIs: differ(({ doi }) => doi?.toLowerCase()),
    "arXiv ids": differ(({ arxiv }) => arxiv),
    years: unique(years).length > 1,
    venues: differ(({ entryType }) => entryType) && differ(({ venue }) => lettersOf(venue)),
  };
  return Object.entries(doubts).flatMap(([name, holds]) => (holds ? [name] : []));
}

/** The number of letters, where a CJK character says about as much as three. */
export function titleWeight({ title }: Work): number {
  return weightOf(lettersOf(title));
}

function weightOf(letters: string): number {
  return letters.length + 2 * (letters.match(/[\u2e80-\ud7af]/g)?.length ?? 0);
}

/** Its last word, since particles and double names are split differently from place to place. */
export function firstSurname(work: Work): string | null {
  return foldedWords(namedPeople(work)[0]?.family ?? "").at(-1) ?? null;
}

export function lettersOf(text: string | null): string {
  return foldedWords(text ?? "").join("");
}
