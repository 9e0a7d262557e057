import { compareText, fold } from "../../text/fold";
import type { Kind } from "../lexicon/kinds";
import { createMatcher } from "../matcher";
import { singular } from "../plurals";
import { withoutAcronymPlural } from "../tokens";
import { kindByHead } from "./axes";
import type { Candidate } from "./candidates";
import { commonest, type Casing } from "./casing";
import { keyOf, textOf, type Clause } from "./words";

const COUNTED_KINDS: readonly (Kind | null)[] = [
  "model",
  "system",
  "bodyPart",
  "molecule",
  "substance",
  "condition",
  "treatment",
  "drug",
];
const NAMED_KINDS: readonly (Kind | null)[] = ["organisation", "dataset", "tool", "place", "period", "work"];

/**
 * The canonical name, then each variant that the matcher would not find by itself, then the acronyms.
 * A thing that is known by its acronym has that first.
 */
export function namesOf(candidate: Candidate, casing: Casing): [string, ...string[]] {
  const all = [...candidate.spellings.values()];
  const usual = all.reduce((a, b) => (b.count > a.count ? b : a), { words: candidate.words, count: 0 });
  // A common term that is once run together or split is a slip of the typesetter.
  const spellings = all
    .filter(
      ({ words, count }) =>
        count > 1 ||
        usual.count < 10 ||
        words.length === usual.words.length ||
        keyOf(words) !== candidate.key ||
        textOf(words).includes("-"),
    )
    .sort((a, b) => b.count - a.count || compareText(textOf(b.words), textOf(a.words)))
    .map(({ words }) => words);
  const own = [...spellings.filter((words) => keyOf(words) === candidate.key), candidate.words];
  const write = (words: Clause): string =>
    isGloss(candidate) ? textOf(words) : withoutEnding(written(words, candidate, casing), words, candidate);
  const names: [string, ...string[]] = [write(own.find((words) => isUsualSingular(words, candidate)) ?? own[0] ?? [])];
  for (const variant of [...spellings.map(write), ...candidate.acronyms]) {
    // Comparing in lower case keeps a slip such as "gan" for "GaN" from undoing the acronym's rule of case.
    if (!names.some((name) => isSameName(name.toLowerCase(), variant.toLowerCase()))) names.push(variant);
  }
  const { knownAs } = candidate;
  return knownAs === null ? names : [knownAs, ...names.filter((name) => name !== knownAs)];
}

/** The long form of a name keeps the capitals and the ending that its authors gave it. */
function isGloss({ knownAs, casings }: Candidate): boolean {
  return knownAs !== null && casings.size > 0 && [...casings.keys()].every((text) => /^\p{Lu}.* \p{Lu}/u.test(text));
}

/** Whether the matcher, given the first name, would find the whole of the second. */
function isSameName(name: string, other: string): boolean {
  const term = { axis: "", slug: "", canonical: name, aliases: [], parent: null, definition: null };
  return (
    name === other ||
    createMatcher([term])
      .find(other)
      .some(({ from, to }) => to - from === other.length)
  );
}

/** Drops a possessive, and the plural of an acronym or of something that is plainly counted. */
function withoutEnding(name: string, words: Clause, { definedIn }: Candidate): string {
  const last = words.at(-1);
  const isCounted =
    last &&
    !/ (?:of|for|and) /.test(name) &&
    (definedIn.size > 0 || COUNTED_KINDS.includes(kindByHead(last))) &&
    name.endsWith(`${last.head}s`);
  return isCounted ? name.slice(0, -1) : name.replace(/'s$/, "").replace(/\S+$/, withoutAcronymPlural);
}

/** "Neural network" names the concept, but nobody writes "human right" or "material science" for those. */
function isUsualSingular(words: Clause, { spellings }: Candidate): boolean {
  const isSingular = (clause: Clause): boolean => {
    const last =
      fold(clause.at(-1)?.text ?? "")
        .split("-")
        .at(-1) ?? "";
    return singular(last) === last;
  };
  const count = (list: { count: number }[]): number => list.reduce((sum, spelling) => sum + spelling.count, 0);
  const all = [...spellings.values()];
  return isSingular(words) && count(all.filter((spelling) => isSingular(spelling.words))) >= count(all) / 8;
}

/** Ordinary words keep their capitals only in a proper name, which running text never writes without them. */
function written(words: Clause, { casings, papers }: Candidate, casing: Casing): string {
  const natural = casing.natural(words);
  const seen = new Map([...casings].filter(([text]) => fold(text) === fold(natural)));
  const usual = commonest(seen);
  const last = words.at(-1);
  if (usual === undefined || !last || seen.has(natural)) return natural;
  const isAlwaysCapitalised = [...casings.keys()].every((text) => /^\p{Lu}/u.test(text));
  const isName = NAMED_KINDS.includes(kindByHead(last)) || papers.size >= 3;
  const differsOnlyInSymbols = usual === usual.toLowerCase() && !/\p{Lu}\p{L}/u.test(natural);
  return differsOnlyInSymbols || (isAlwaysCapitalised && isName) ? usual : natural;
}
