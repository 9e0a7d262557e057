import { addTo, unique } from "../../text/collections";
import { foldedWords } from "../../text/fold";
import { tidyReference } from "../../wiki/cited/fingerprint";
import type { Source } from "../../wiki/sources/source";
import { namedPeople } from "../../wiki/sources/work";
import type { Wiki } from "../../wiki/wiki";
import { type Tie, untrashed, worksBy } from "./entries";
import { surnameKey } from "./keys";
import type { Citation } from "./manuscript";

const YEAR = /\b(?:1[5-9]|20)\d\d[a-z]?\b/g;
const UNDATED = /\bn\. ?d\b|\bin press\b|\bforthcoming\b/i;
const AFTER_FIRST_AUTHOR = /[,;(&]| and | et al|\b\d{4}/;

/**
 * Finds what "Vale (2021)" means: by the manuscript's own reference list, and failing that by the library.
 * It gives null where the list has the entry and the entry is at fault, which is then reported once, there.
 */
export function mentionResolver(wiki: Wiki, ties: readonly Tie[]): (mention: Citation) => Source[] | null {
  const listed = new Map<string, Tie[]>();
  let names: string[] = [];
  for (const tie of ties) {
    const text = tidyReference(tie.entry.text);
    // A rule in place of the names repeats the authors of the entry before.
    if (!/^[-–—_]{2,}|^—/.test(text)) names = foldedWords(text.split(AFTER_FIRST_AUTHOR, 1)[0] ?? "").map(surnameKey);
    const years = unique([...text.matchAll(YEAR)].flatMap(([year]) => [year, year.slice(0, 4)]));
    if (years.length === 0 || UNDATED.test(tie.entry.text)) years.push("");
    for (const name of unique(names)) for (const year of years) addTo(listed, `${name} ${year}`, tie);
  }
  return ({ key, named = { family: "", year: "" } }) => {
    const year = UNDATED.test(named.year) ? "" : named.year;
    const entries = listed.get(`${surnameKey(named.family)} ${year}`) ?? [];
    if (entries.some(({ works }) => works.length !== 1)) return null;
    const isOfYear = ({ work }: Source): boolean => work.year === (year === "" ? null : parseInt(year));
    const tied = unique(entries.flatMap(({ works }) => works));
    const works = tied.length > 0 ? tied : untrashed(worksBy(wiki, named.family).filter(isOfYear));
    return narrowed(narrowed(works, isOfYear), (source) => fitsAuthors(key, source));
  };
}

function narrowed(works: Source[], fits: (source: Source) => boolean): Source[] {
  const fitting = works.length > 1 ? works.filter(fits) : works;
  return fitting.length > 0 ? fitting : works;
}

/** "Vale", "Vale and Moor" and "Vale et al." are three works. */
function fitsAuthors(written: string, { work }: Source): boolean {
  const [, second, third] = namedPeople(work);
  if (/\bet al\b/.test(written)) return third !== undefined || work.etAl;
  if (!/ and |&/.test(written)) return second === undefined;
  return second !== undefined && foldedWords(written).map(surnameKey).includes(surnameKey(second.family));
}
