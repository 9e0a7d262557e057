import { memoised, unique } from "../../text/collections";
import { type Source, identifiersOf } from "../sources/source";
import { namedPeople } from "../sources/work";
import { idCode, lettersOf, nameCode, placeCode, titleCode } from "./codes";
import { NOTICE, PREPRINT, tidyReference } from "./fingerprint";
import { PART, nameWords } from "./wording";

/** A work of the library, in the codes of a fingerprint. */
export interface Target {
  key: string;
  ids: string[];
  names: string[];
  year: number | null;
  title: string | null;
  /** The title without its subtitle, as books are often cited. */
  mainTitle: string | null;
  /** How much the title says, in letters. It is 0 for one that any journal prints again and again. */
  weight: number;
  place: string | null;
  hasDoi: boolean;
  isPreprint: boolean;
  isNotice: boolean;
  isBook: boolean;
  isTrashed: boolean;
}

const GENERIC =
  /^(?:(?:guest|general|an?|the|editors?)?(?:editorial|introduction|preface|foreword|conclusions?|overview|discussion|commentary|bookreviews?|review|lettertotheeditor|obituary|untitled|einleitung|introduccion)(?:tothespecialissue)?)$/;

export const targetOf = memoised(({ key, work, record, isTrashed }: Source): Target => {
  // A reference's label is taken off its start, and a title's own number must stay.
  const title = tidyReference(`- ${work.title ?? ""}`).slice(2);
  const letters = lettersOf(title);
  const [, main, subtitle = ""] = /^(.{12,}?)(?::|\.| [-–—]) (.+)/.exec(title) ?? [];
  const isBook = work.entryType === "book";
  const [first] = namedPeople(work);
  const words = first ? [...nameWords(first.family), ...nameWords(first.family.replace(/-/g, " "))] : [];
  const page = /\d+/.exec(work.pages ?? "")?.[0];
  return {
    key,
    ids: unique([...identifiersOf(work), ...record.otherIds].map(idCode)),
    names: first ? unique([...words, first.family, first.family + first.given].map(nameCode)) : [],
    year: work.year,
    title: letters === "" ? null : titleCode(title),
    mainTitle: isBook && main && !PART.test(subtitle) && !/\bvol/i.test(subtitle) ? titleCode(main) : null,
    // A character of Chinese, Japanese or Korean says about as much as three letters.
    weight: GENERIC.test(letters) ? 0 : letters.length + 2 * (letters.match(/[\u3040-\ud7af]/g)?.length ?? 0),
    place: page && work.volume && /\d/.test(work.volume) ? placeCode(work.volume, page) : null,
    hasDoi: work.doi !== null,
    isPreprint: work.arxiv !== null || PREPRINT.test(`${work.venue} ${work.publisher}`),
    isNotice: NOTICE.test(title),
    isBook,
    isTrashed,
  };
});

/** The codes under which the index lists a work. A reference that has none of them cannot name it. */
export function codesOf({ ids, title, mainTitle, place }: Target): string[] {
  return [...ids, title, mainTitle, place].filter((code) => code !== null);
}
