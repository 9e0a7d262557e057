export const SMALL_WORD = /^(a|an|the|of|in|on|for|to|and|at|by)$/;

/** One word may be written as several, as with a hyphen or in a formula. */
const JOINS = [2, 3, 4, 5].flatMap((count): [number, number][] => [
  [1, count],
  [count, 1],
]);
const GREEK = new Map(
  Object.entries({ α: "alpha", β: "beta", γ: "gamma", δ: "delta", κ: "kappa", λ: "lambda", μ: "mu", π: "pi" }),
);
const SPELLINGS: [RegExp, string][] = [
  [/([aou])e(?=.)/g, "$1"],
  [/(..)our/g, "$1or"],
  [/([iy])z/g, "$1s"],
  [/([bt])re(s?)$/, "$1er$2"],
  [/ph/g, "f"],
  [/ll(?=ing|ed|er)/, "l"],
  [/(....)[ae]n(t|[cs]e)/, "$1en$2"],
  [/^(..+)(?:ies|ied)$/, "$1y"],
  [/^(...+?)(?:ing|ed|es|e|s)$/, "$1"],
];

/**
 * The first words at which two like titles part, as each has them. A typing slip, a spelling variant, an inflection
 * and a small word are no such place. One side is empty where a word was only added.
 */
export function changedWords(a: readonly string[], b: readonly string[]): [string, string] | null {
  for (let [i, j] = [0, 0]; i < a.length || j < b.length;) {
    const [ours = "", theirs = ""] = [a[i], b[j]];
    const isJoined = ([m, n]: [number, number]): boolean =>
      i + m <= a.length && j + n <= b.length && a.slice(i, i + m).join("") === b.slice(j, j + n).join("");
    const step = JOINS.find(isJoined) ?? (areOneWord(ours, theirs) ? [1, 1] : null);
    if (step) [i, j] = [i + step[0], j + step[1]];
    else if (SMALL_WORD.test(ours)) i++;
    else if (SMALL_WORD.test(theirs)) j++;
    else return [ours, theirs];
  }
  return null;
}

function areOneWord(a: string, b: string): boolean {
  const british = (word: string): string => word.replace(/[ao]e(?=.)/g, "e");
  return a === b || plain(a) === plain(b) || plain(british(a)) === plain(british(b)) || isSlip(a, b);
}

function plain(word: string): string {
  return SPELLINGS.reduce((text, [pattern, spelled]) => text.replace(pattern, spelled), GREEK.get(word) ?? word);
}

/** One letter often makes another term, at the start (atypical, adsorption) or as a vowel (nitrite). Those are no slips. */
function isSlip(a: string, b: string): boolean {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  if (long.length < 5 || !/^[a-z]+$/.test(a + b)) return false;
  const at = [...long].findIndex((letter, index) => letter !== short[index]);
  if (short.length < long.length) return at > 0 && short.slice(at) === long.slice(at + 1);
  const [ours, theirs] = [short.charAt(at), long.charAt(at)];
  if (short.slice(at) === long.charAt(at + 1) + theirs + long.slice(at + 2)) return true;
  return long.length > 5 && at > 1 && short.slice(at + 1) === long.slice(at + 1) && !/^[aeiouy]+$/.test(ours + theirs);
}
