import { groupBy } from "../../text/collections";
import { compareText, fold, foldedWords } from "../../text/fold";
import type { Person } from "../../wiki/sources/work";

/** One way of writing a name. Case, accents and punctuation do not make another. */
export interface Spelling {
  id: string;
  /** With any suffix, since Jr. is someone else. */
  family: string;
  /** An initial is a single letter. */
  given: string[];
}

export function spellingOf(person: Person): Spelling {
  const [names = "", ...suffix] = person.given.split(",");
  const family = foldedWords([person.family, ...suffix].join(" ")).join("") || fold(person.family);
  const areCapitalsInitials = person.family !== person.family.toUpperCase();
  const given = names.split(/[\s.]+/).flatMap((word) => {
    return areCapitalsInitials && /^\p{Lu}{2,3}$/u.test(word) ? [...fold(word)] : foldedWords(word);
  });
  return { id: `${family},${given.join(" ")}`, family, given };
}

/**
 * For each spelling, the id of the person behind it. Spellings are one person when they fit each other and nothing
 * that fits one of them contradicts another. One that could be either of two people stands alone, and is `unsure`.
 */
export function identifyPeople(spellings: Iterable<Spelling>): { idOf: Map<string, string>; unsure: Set<string> } {
  const idOf = new Map<string, string>();
  const unsure = new Set<string>();
  for (const namesakes of groupBy(spellings, ({ family, given }) => `${family},${given[0]?.[0] ?? ""}`).values()) {
    const fitting = new Map(namesakes.map((one) => [one, namesakes.filter((other) => fit(one, other))]));
    for (const [{ id }, others] of fitting) {
      if (!others.every((a) => others.every((b) => fit(a, b)))) unsure.add(id);
    }
    for (const [{ id }, others] of fitting) {
      const same = unsure.has(id) ? [] : others.map((other) => other.id).filter((other) => !unsure.has(other));
      idOf.set(id, same.sort(compareText)[0] ?? id);
    }
  }
  return { idOf, unsure };
}

/** Whole names count for more than initials. */
export function fullness({ given }: Spelling): number {
  return given.reduce((sum, name) => sum + (isInitial(name) ? 1 : 10), 0);
}

function fit(a: Spelling, b: Spelling): boolean {
  const isHyphenation = ![...a.given, ...b.given].some(isInitial) && a.given.join("") === b.given.join("");
  return (
    isHyphenation ||
    a.given.every((name, index) => {
      const other = b.given[index] ?? name;
      return name === other || (name[0] === other[0] && (isInitial(name) || isInitial(other)));
    })
  );
}

/** A Chinese given name of one character is whole. */
function isInitial(name: string): boolean {
  return name.length === 1 && name !== name.toUpperCase();
}
