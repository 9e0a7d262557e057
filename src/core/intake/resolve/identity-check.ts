import { unique } from "../../text/collections";
import { foldedWords } from "../../text/fold";
import { listed, shortened } from "../../text/wording";
import { type Person, type Work, namedPeople } from "../../wiki/sources/work";
import { titleInReference } from "./reference-title";
import { type TitleComparison, type TitleRelation, compareTitles, titleWords } from "./titles";

/** "unknown" means that one side does not say. */
type Agreement = "agrees" | "differs" | "unknown";

interface Agreements {
  title: Agreement;
  author: Agreement;
  year: Agreement;
}

export interface IdentityCheck extends Agreements, TitleComparison {
  /** Title, first author and year all agree. */
  passes: boolean;
  /** A sentence for each that does not. */
  disagreements: string[];
}

const TITLE_FAULTS: Record<TitleRelation, string> = {
  same: "",
  notice: "One title is that of a correction, comment or reply.",
  part: "The titles differ in a number, as parts of a series do.",
  longer: "One title only contains the other.",
  other: "The title differs.",
};

/**
 * Whether `found` is the work that a reference, or another record, names. It makes no request.
 * `years` are further years that `found` is dated to, such as online and in print.
 */
export function identityCheck(wanted: string | Work, found: Work, years: readonly number[] = []): IdentityCheck {
  const dated = yearsOf(found, years);
  const facts = typeof wanted === "string" ? againstReference(wanted, found, dated) : againstWork(wanted, found, dated);
  const passes = [facts.title, facts.author, facts.year].every((agreement) => agreement === "agrees");
  return { ...facts, passes, disagreements: disagreementsOf(facts, found, dated) };
}

export function yearsOf({ year }: Work, years: readonly number[]): number[] {
  return unique([...(year === null ? [] : [year]), ...years]);
}

export function disagreementsOf(facts: Agreements & TitleComparison, found: Work, years: readonly number[]): string[] {
  const name = shortened(namedPeople(found)[0]?.family ?? "", 60);
  const sentences = {
    title: { differs: TITLE_FAULTS[facts.relation], unknown: "There is no title to compare." },
    author: { differs: `The first author differs: it has ${name}.`, unknown: "There is no first author to compare." },
    year: {
      differs: `The year differs: it has ${listed(years.map(String))}.`,
      unknown: "There is no year to compare.",
    },
  };
  return (["title", "author", "year"] as const).flatMap((field) => {
    const agreement = facts[field];
    return agreement === "agrees" ? [] : [sentences[field][agreement]];
  });
}

/** Whether a family name stands among folded words. Its last word is enough, since particles come and go. */
export function namesPerson(words: readonly string[], { family, organisation }: Person): boolean {
  const name = foldedWords(family).map(spelledPlainly);
  const [last = "", whole] = [name.at(-1), name.join("")];
  const plain = words.map(spelledPlainly);
  if (whole === "") return false;
  if (organisation || /[\u2e80-\ud7af]/.test(whole)) return plain.join("").includes(whole.replace(/^the/, ""));
  return plain.some((word, index) => word === last || word === whole || word + (plain[index + 1] ?? "") === whole);
}

/** Müller is also written Mueller, and a name on a title page may carry the number of its affiliation. */
function spelledPlainly(word: string): string {
  return word.replace(/([aou])e/g, "$1").replace(/(\D)\d{1,2}$/, "$1");
}

function againstReference(reference: string, found: Work, years: number[]): Agreements & TitleComparison {
  const people = namedPeople(found);
  const names = people.slice(0, 3).flatMap(({ family }) => foldedWords(family).slice(-1));
  const title = titleWords(found.title ?? "");
  const { rest, ...comparison } = titleInReference(reference, title, [...names, ...years.map(String)]);
  const stated = rest.flatMap((word) => (/^(1[5-9]|20)\d\d[a-z]?$/.test(word) ? [parseInt(word)] : []));
  // Where the title is not found, only the shape of the text tells a reference from a bare title.
  const mayName =
    comparison.relation === "other"
      ? stated.length > 0 || /[,.] /.test(reference)
      : rest.some((word) => /^\p{L}/u.test(word));
  const isNamed = people[0] !== undefined && namesPerson(rest, people[0]);
  return {
    ...comparison,
    title: agreement(title.length > 0, comparison.relation === "same"),
    author: agreement(people.length > 0 && (mayName || isNamed), isNamed),
    year: agreement(
      years.length > 0 && stated.length > 0,
      stated.some((year) => years.includes(year)),
    ),
  };
}

function againstWork(wanted: Work, found: Work, years: number[]): Agreements & TitleComparison {
  const [ours, theirs] = [titleWords(wanted.title ?? ""), titleWords(found.title ?? "")];
  const comparison = compareTitles(ours, theirs);
  const [[first], [other]] = [namedPeople(wanted), namedPeople(found)];
  return {
    ...comparison,
    title: agreement(ours.length > 0 && theirs.length > 0, comparison.relation === "same"),
    author: first && other ? agreement(true, areOnePerson(first, other)) : "unknown",
    year: agreement(wanted.year !== null && years.length > 0, years.includes(wanted.year ?? 0)),
  };
}

/** Given and family names are often swapped, so a name that has both the other way round counts. */
function areOnePerson(a: Person, b: Person): boolean {
  const isIn = (text: string, person: Person): boolean => namesPerson(foldedWords(text), person);
  return isIn(a.family, b) || isIn(b.family, a) || (isIn(a.given, b) && isIn(b.given, a));
}

function agreement(isKnown: boolean, agrees: boolean): Agreement {
  return !isKnown ? "unknown" : agrees ? "agrees" : "differs";
}
