import type { Task } from "../../task";
import { compareText } from "../../text/fold";
import { STOP_WORDS } from "../stop-words";
import { withoutAcronymPlural } from "../tokens";
import type { Candidate } from "./candidates";
import type { Library } from "./library";
import { isCoined } from "./word-classes";
import { keyOf, keyOfName, textOf, type Clause } from "./words";

/** The long forms of one acronym, each with the papers that define it so. */
type Meanings = Map<Candidate, Set<number>>;

/**
 * Makes each defined acronym an alias of its long form, so that it is no longer a candidate of its own.
 * An acronym that would tag papers which mean something else by it is an alias of nothing.
 */
export async function attachAcronyms(library: Library, candidates: Map<string, Candidate>, task: Task): Promise<void> {
  const users = await usersOfAcronyms(library, task);
  for (const [acronym, meanings] of meaningsOfAcronyms(library, candidates)) {
    attach(acronym, meanings, [...(users.get(acronym) ?? [])], candidates);
  }
  mergeAbbreviated(candidates);
}

function attach(acronym: string, meanings: Meanings, users: number[], candidates: Map<string, Candidate>): void {
  const definers = (meaning: Candidate): Set<number> => meanings.get(meaning) ?? new Set();
  const [long, ...others] = [...meanings.keys()]
    .filter(({ key }) => candidates.has(key))
    .sort((a, b) => definers(b).size - definers(a).size || b.papers.size - a.papers.size || compareText(a.key, b.key));
  if (!long) return;
  const rewordings = others.filter((other) => isRewording(other.words, long.words));
  const isContested = others.some(
    (other) => !rewordings.includes(other) && users.some((paper) => definers(other).has(paper)),
  );
  const spellOut = users.filter((paper) =>
    [long, ...rewordings].some(({ uses, papers }) => uses.has(paper) || papers.has(paper)),
  ).length;
  // "DNA" is the name, and its long form a curiosity.
  const isHousehold =
    acronym.length > 2 && users.length >= 10 && Math.max(spellOut, long.papers.size) < users.length / 5;
  const isExplained = isExplainedName(acronym, long, users.length - spellOut);

  const key = keyOfName(acronym);
  const found = candidates.get(key.toUpperCase()) ?? candidates.get(key);
  const short = found && isCoined(textOf(found.words)) ? found : undefined;
  if (short) candidates.delete(short.key);
  for (const rewording of rewordings) merge(rewording, long, candidates);
  // Two letters stand for too many things to be taken on trust in papers that never spell them out.
  const isDoubtful = acronym.length <= 2 && (spellOut < users.length * 0.75 || STOP_WORDS.has(key));
  if (isContested || isDoubtful) return;
  long.acronyms.push(acronym);
  if (isHousehold || isExplained) long.knownAs ??= acronym;
  // A long form in brackets opens its clause, where capitals otherwise count for nothing.
  if (isExplained && long.casings.size === 0) long.casings.set(textOf(long.words), 1);
  for (const paper of users) long.papers.add(paper);
  if (short) absorb(long, short);
}

/**
 * Whether a long form is the Title Case gloss of a name, given once and dropped. Authors also capitalise common terms
 * as they define them, so a plain initialism such as "PIV" must be seen to go without its long form in other papers.
 */
function isExplainedName(acronym: string, long: Candidate, bareUsers: number): boolean {
  const { words, casings, uses, definedIn, inTitle, asKeyword, neighbours } = long;
  const isTitled = (text: string): boolean =>
    text.split(" ").every((word) => STOP_WORDS.has(word) || /^[\p{Lu}\d]/u.test(word));
  const repeats = [...uses.values()].reduce((sum, count) => sum + count, 0) - definedIn.size;
  const isCounted = neighbours.has("<a") || neighbours.has("<an") || isPluralOfKind(words);
  return (
    words.length > 1 &&
    [textOf(words), ...casings.keys()].every(isTitled) &&
    inTitle.size + asKeyword.size === 0 &&
    repeats <= definedIn.size / 2 + bareUsers / 2 &&
    !isCounted &&
    (!/^[A-Z]{2,3}$/.test(acronym) || bareUsers > definedIn.size)
  );
}

/** "Deep Belief Networks" are a sort of thing; "Representations from Transformers" are not several of anything. */
function isPluralOfKind(words: Clause): boolean {
  const last = words.at(-1);
  return last?.text.toLowerCase() === `${last?.head ?? ""}s` && !words.some(({ key }) => STOP_WORDS.has(key));
}

/** "Early-onset AD" is another spelling of "early-onset Alzheimer's disease". */
function mergeAbbreviated(candidates: Map<string, Candidate>): void {
  const longKeys = new Map(
    [...candidates.values()]
      .filter(({ knownAs }) => knownAs === null)
      .flatMap(({ key, acronyms }) => acronyms.map((acronym) => [acronym, key])),
  );
  for (const candidate of [...candidates.values()].filter(({ words }) => words.length > 1)) {
    const spelt = candidate.words.map(({ text, key }) => longKeys.get(withoutAcronymPlural(text)) ?? key).join("");
    const full = candidates.get(spelt);
    if (full && full !== candidate && full.papers.size > 0) merge(candidate, full, candidates);
  }
}

function merge(variant: Candidate, into: Candidate, candidates: Map<string, Candidate>): void {
  absorb(into, variant);
  variant.spellings.forEach((spelling, text) => into.spellings.set(text, spelling));
  variant.definedIn.forEach((paper) => into.definedIn.add(paper));
  into.acronyms.push(...variant.acronyms);
  candidates.delete(variant.key);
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

function meaningsOfAcronyms({ papers }: Library, candidates: ReadonlyMap<string, Candidate>): Map<string, Meanings> {
  const meanings = new Map<string, Meanings>();
  papers.forEach(({ definitions }, paper) => {
    for (const { acronym, long } of definitions) {
      const candidate = candidates.get(keyOf(long));
      if (!candidate) continue;
      const known = meanings.get(acronym) ?? new Map<Candidate, Set<number>>();
      meanings.set(acronym, known.set(candidate, (known.get(candidate) ?? new Set<number>()).add(paper)));
    }
  });
  return new Map([...meanings].sort(([a], [b]) => compareText(a, b)));
}

/** The papers that each acronym would tag. */
async function usersOfAcronyms({ papers }: Library, task: Task): Promise<Map<string, Set<number>>> {
  const users = new Map(
    papers.flatMap(({ definitions }) => definitions.map(({ acronym }) => [acronym, new Set<number>()])),
  );
  for (const [paper, { passages }] of papers.entries()) {
    await task.step("Reading acronyms", paper, papers.length);
    for (const clause of passages.filter(({ place }) => place !== "prose").flatMap(({ clauses }) => clauses)) {
      for (const { text } of clause.filter((word) => word.class !== "break" && isCoined(word.text))) {
        for (const part of [text, ...text.split("-")]) users.get(withoutAcronymPlural(part))?.add(paper);
      }
    }
  }
  return users;
}

/** "Randomized controlled trial" and "randomised clinical trials" are one meaning; "cancer" and "cardiac stem cell" are two. */
function isRewording(a: Clause, b: Clause): boolean {
  const stems = (words: Clause): string[] =>
    words
      .flatMap(({ text }) => text.toLowerCase().split("-"))
      .filter((part) => !STOP_WORDS.has(part))
      .map((part) => part.slice(0, 4));
  const [x, y] = [stems(a), stems(b)];
  return x.length === y.length && x.every((stem, index) => stem === y[index] || (x.length === 3 && index === 1));
}

function absorb(long: Candidate, short: Candidate): void {
  for (const set of ["papers", "inTitle", "asKeyword", "standsAlone"] as const)
    short[set].forEach((paper) => long[set].add(paper));
  short.uses.forEach((count, paper) => long.uses.set(paper, (long.uses.get(paper) ?? 0) + count));
  short.neighbours.forEach((count, word) => long.neighbours.set(word, (long.neighbours.get(word) ?? 0) + count));
  long.closed += short.closed;
}
