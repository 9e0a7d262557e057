import { STOP_WORDS } from "../stop-words";
import { withoutAcronymPlural } from "../tokens";
import type { Candidate } from "./candidates";
import type { Library } from "./library";
import { keyOf, keyOfName, textOf, type Clause } from "./words";

/**
 * Makes each defined acronym an alias of its long form, so that it is no longer a candidate of its own.
 * An acronym that would tag papers which mean something else by it is an alias of nothing.
 */
export function attachAcronyms(library: Library, candidates: Map<string, Candidate>): void {
  const users = usersOfAcronyms(library);
  for (const [acronym, meanings] of meaningsOfAcronyms(library, candidates)) {
    const key = keyOfName(acronym);
    const short = candidates.get(key.toUpperCase()) ?? candidates.get(key);
    const [main, ...others] = [...meanings].sort(
      ([a, m], [b, n]) =>
        n.size - m.size || b.papers.size - a.papers.size || a.key.length - b.key.length || (a.key < b.key ? -1 : 1),
    );
    if (!main) continue;
    const [long] = main;
    const rivals = others.filter(([other]) => !isRewording(other.words, long.words));
    const using = [...(users.get(acronym) ?? [])];
    const isContested = rivals.some(([, papers]) => using.some((paper) => papers.has(paper)));
    // Two letters stand for too many things to be taken on trust in papers that never spell them out.
    const spellOut = using.filter((paper) => long.uses.has(paper) || long.papers.has(paper)).length;
    const isDoubtful = acronym.length <= 2 && (spellOut < using.length * 0.6 || STOP_WORDS.has(key));
    const isHousehold = using.length >= 10 && spellOut < using.length / 5 && !isContested && acronym.length > 2;
    if (isHousehold) continue;
    if (short && [...short.spellings.keys()].every((text) => text !== text.toLowerCase())) candidates.delete(short.key);
    if (isContested || isDoubtful) continue;
    long.acronyms.push(acronym);
    for (const paper of using) long.papers.add(paper);
    if (short) absorb(long, short);
    for (const [other] of others) {
      if (rivals.some(([rival]) => rival === other)) continue;
      for (const [text, spelling] of other.spellings) long.spellings.set(text, spelling);
      candidates.delete(other.key);
    }
  }
}

/** Titles never define their acronyms. One is joined to a term with its initials if that is frequent and has no rival. */
export function attachInitials(terms: Map<Candidate, number>): void {
  const byInitials = new Map<string, Candidate[]>();
  for (const candidate of terms.keys()) {
    const initials = textOf(candidate.words)
      .split(/[ -]/)
      .map((part) => part.charAt(0).toUpperCase())
      .join("");
    if (initials.length >= 3) byInitials.set(initials, [...(byInitials.get(initials) ?? []), candidate]);
  }
  for (const short of [...terms.keys()].filter(({ definedIn }) => definedIn.size === 0)) {
    const acronym = withoutAcronymPlural(textOf(short.words));
    const [long, rival] = (byInitials.get(acronym) ?? []).filter(
      ({ papers }) => papers.size >= Math.max(3, short.papers.size / 2),
    );
    if (!long || rival || long.acronyms.length > 0) continue;
    long.acronyms.push(acronym);
    absorb(long, short);
    terms.delete(short);
  }
}

function meaningsOfAcronyms(
  { papers }: Library,
  candidates: ReadonlyMap<string, Candidate>,
): Map<string, Map<Candidate, Set<number>>> {
  const meanings = new Map<string, Map<Candidate, Set<number>>>();
  papers.forEach(({ definitions }, paper) => {
    for (const { acronym, long } of definitions) {
      const candidate = candidates.get(keyOf(long));
      if (!candidate) continue;
      const known = meanings.get(acronym) ?? new Map<Candidate, Set<number>>();
      meanings.set(acronym, known.set(candidate, (known.get(candidate) ?? new Set<number>()).add(paper)));
    }
  });
  return new Map([...meanings].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The papers that each acronym would tag. */
function usersOfAcronyms({ papers }: Library): Map<string, Set<number>> {
  const users = new Map(
    papers.flatMap(({ definitions }) => definitions.map(({ acronym }) => [acronym, new Set<number>()])),
  );
  papers.forEach(({ passages }, paper) => {
    for (const { text } of passages.filter(({ place }) => place !== "prose").flatMap(({ clauses }) => clauses.flat())) {
      if (!/\p{Lu}/u.test(text)) continue;
      for (const part of [text, ...text.split("-")]) users.get(withoutAcronymPlural(part))?.add(paper);
    }
  });
  return users;
}

/** "Randomized controlled trial" and "randomised control trials" are one meaning. */
function isRewording(a: Clause, b: Clause): boolean {
  const stems = (words: Clause): string =>
    words
      .flatMap(({ text }) => text.toLowerCase().split("-"))
      .filter((part) => !STOP_WORDS.has(part))
      .map((part) => part.slice(0, 4))
      .join(" ");
  return stems(a) === stems(b);
}

function absorb(long: Candidate, short: Candidate): void {
  for (const set of ["papers", "inTitle", "asKeyword", "standsAlone"] as const)
    short[set].forEach((paper) => long[set].add(paper));
  short.uses.forEach((count, paper) => long.uses.set(paper, (long.uses.get(paper) ?? 0) + count));
  short.neighbours.forEach((count, word) => long.neighbours.set(word, (long.neighbours.get(word) ?? 0) + count));
  long.closed += short.closed;
}
