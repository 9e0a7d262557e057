import type { FullText } from "../../formats/full-text";
import { openingWords, printsTitle } from "../../formats/pdf/printed";
import type { Candidate } from "../../services/service";
import { type Work, namedPeople } from "../../wiki/sources/work";
import { type IdentityCheck, disagreementsOf, identityCheck, namesPerson, yearsOf } from "./identity-check";

/** A shorter title, such as "Introduction", turns up on any page. */
const FEWEST_PRINTED_LETTERS = 15;

interface Evidence {
  /** The copy that the details were read from. What its opening pages print outweighs a guess. */
  text: FullText | null;
  /** The candidate is the answer for the work's own identifier, rather than a match from a search. */
  isByIdentifier: boolean;
}

/** The identity check for details that may be thin or guessed: what is there must agree, or the copy must print it. */
export function recordCheck(
  wanted: Work,
  { work, years }: Pick<Candidate, "work" | "years">,
  { text, isByIdentifier }: Evidence,
): IdentityCheck {
  // A file's name, or a title with lost characters, says nothing.
  const hasTitle = /\p{L}{2}/u.test(wanted.title ?? "") && !wanted.title?.includes("\ufffd");
  const check = identityCheck(hasTitle ? wanted : { ...wanted, title: null }, work, years);
  if (check.passes) return check;
  const [words, dated, [first]] = [text ? openingWords(text) : [], yearsOf(work, years), namedPeople(work)];
  const title = work.title ?? "";
  const isPrinted = text !== null && title.length >= FEWEST_PRINTED_LETTERS && printsTitle(text, title);
  // A comment prints the title of the paper that it is about, and part II that of part I.
  const isRelative = check.relation === "notice" || check.relation === "part";
  const lacksSubtitle = check.relation === "longer" && check.author === "agrees" && isByIdentifier;
  const isContained = check.relation === "longer" && !isByIdentifier && title.length < (wanted.title ?? "").length;
  const weighed: IdentityCheck = {
    ...check,
    title: (isPrinted && !isRelative && !isContained) || lacksSubtitle ? "agrees" : check.title,
    author: first && namesPerson(words, first) ? "agrees" : check.author,
    year: dated.some((year) => words.includes(String(year))) ? "agrees" : check.year,
  };
  const isEnough = isByIdentifier || (weighed.title === "agrees" && weighed.author === "agrees");
  const passes = isEnough && ![weighed.title, weighed.author, weighed.year].includes("differs");
  return { ...weighed, passes, disagreements: passes ? [] : disagreementsOf(weighed, work, dated) };
}
