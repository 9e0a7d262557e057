import type { Task } from "../../task";
import { EVERYDAY_WORDS } from "../lexicon/everyday-words";
import { STOCK_PHRASES } from "../lexicon/stock-phrases";
import { isUnspacedScript } from "../tokens";
import { kindByHead, kindByPhrase } from "./axes";
import { isDeclared, isRecurringKeyword, type Candidate } from "./candidates";
import { COMMON_NOUN_ENDING } from "./casing";
import { isNoun, phrasesOf } from "./phrases";
import { isCoined, namesActivity } from "./word-classes";
import { keyOf, keyOfName, textOf, type Word } from "./words";

/** Below this, a candidate is more often junk than a term. */
const LEAST_TERMHOOD = 1;

/** Even where papers are about it, an everyday word will also tag some that are not. */
const EVERYDAY_COST = 0.3;

const STOCK_KEYS = new Set([...STOCK_PHRASES].map(keyOfName));
/** A phrase whose papers nearly all go on to the same longer phrase is only a piece of it. */
const FRAGMENT_SHARE = 0.75;
/** "Machine learning techniques" adds nothing to "machine learning". */
const PADDING = /^(?:technique|method|approach|application|group|experiment|data|procedure|framework|strategy|tool)$/;

/** How much each candidate looks like the name of a concept, whatever the number of its papers. */
export async function rateCandidates(
  candidates: ReadonlyMap<string, Candidate>,
  task: Task,
): Promise<Map<Candidate, number>> {
  const ratings = new Map<Candidate, number>();
  const fragments: Candidate[] = [];
  for (const longer of candidates.values()) {
    await task.step("Weighing phrases", ratings.size, candidates.size);
    const rating = termhood(longer);
    ratings.set(longer, rating);
    if (rating < LEAST_TERMHOOD && !STOCK_KEYS.has(longer.key)) continue;
    for (const { key } of phrasesOf(longer.words)) {
      const part = candidates.get(key);
      if (!part || part === longer || (isDeclared(part) && part.standsAlone.size > 0)) continue;
      const shared = [...longer.papers].filter((paper) => part.papers.has(paper)).length;
      if (shared >= part.papers.size * FRAGMENT_SHARE && part.standsAlone.size <= part.papers.size / 2)
        fragments.push(part);
    }
  }
  const isTerm = (candidate: Candidate): boolean => (ratings.get(candidate) ?? 0) >= LEAST_TERMHOOD;
  const padded = [...ratings.keys()].filter(({ words, papers, definedIn }) => {
    const core =
      PADDING.test(words.at(-1)?.key ?? "") && definedIn.size === 0 && candidates.get(keyOf(words.slice(0, -1)));
    return core && isTerm(core) && core.papers.size >= 2 * papers.size;
  });
  for (const candidate of [...fragments, ...padded]) if (!isRecurringKeyword(candidate)) ratings.delete(candidate);
  return new Map([...ratings].filter(([candidate, rating]) => rating >= (keywordRating(candidate) || LEAST_TERMHOOD)));
}

function termhood(candidate: Candidate): number {
  const { papers, key, knownAs } = candidate;
  if (papers.size === 0 || STOCK_KEYS.has(key) || (knownAs !== null && STOCK_KEYS.has(keyOfName(knownAs)))) return 0;
  const asKeyword = keywordRating(candidate);
  if (!hasTermForm(candidate)) return asKeyword;
  const evidence = formRating(candidate) + usageRating(candidate) + declaredRating(candidate);
  const rating = papers.size > 1 ? evidence : evidence + lonePaperRating(candidate);
  if (isEveryday(candidate)) return Math.max(asKeyword, isSubjectOfPapers(candidate) ? rating - EVERYDAY_COST : 0);
  return Math.max(asKeyword, rating, knownAs !== null || isCommonCurrency(candidate) ? LEAST_TERMHOOD : 0);
}

/** The least that a recurring keyword is worth. A broad one, such as "water", is still offered, but late. */
function keywordRating(candidate: Candidate): number {
  const { words } = candidate;
  if (!isRecurringKeyword(candidate) || !namesSubject(words)) return 0;
  const isBroad = isEveryday(candidate) || (words.length === 1 && words[0]?.class === "plain");
  return isBroad ? LEAST_TERMHOOD / 2 : LEAST_TERMHOOD;
}

/** "Review", "important" and "cortical" are keywords that no page could be about. */
function namesSubject(words: readonly Word[]): boolean {
  const [only, second] = words;
  if (second) return words.some(isNoun) && words[0]?.class !== "break";
  return only !== undefined && (only.class === "plain" || only.class === "special" || isUnspacedScript(only.text));
}

function isEveryday({ words: [only, second], acronyms, key }: Candidate): boolean {
  return only !== undefined && !second && acronyms.length === 0 && !isCoined(only.text) && EVERYDAY_WORDS.has(key);
}

/** Whether a good part of the papers that a word would tag say, by title or keyword, that they are about it. */
function isSubjectOfPapers({ papers, asKeyword, inTitle, standsAlone }: Candidate): boolean {
  const declaring = new Set([...asKeyword, ...[...inTitle].filter((paper) => standsAlone.has(paper))]);
  return declaring.size >= 3 && declaring.size >= papers.size / 2;
}

/** A name, a method or a task that paper after paper mentions without a word of explanation is one that the field shares. */
function isCommonCurrency(candidate: Candidate): boolean {
  const { words, papers, standsAlone } = candidate;
  const last = words.at(-1);
  if (!last || standsAlone.size < 3 || standsAlone.size < papers.size * 0.6) return false;
  if (words.length === 1) return isCoined(last.text) || (last.text.includes("-") && namesActivity(last.head));
  return formRating(candidate) > 0.4 && (namesActivity(last.head) || kindByPhrase(textOf(words)) !== null);
}

/** With one paper behind it, a phrase needs that paper to be about it, or other papers' prose to discuss it. */
function lonePaperRating(candidate: Candidate): number {
  const { papers, uses, inTitle } = candidate;
  const own = uses.get([...papers][0] ?? -1) ?? 0;
  const others = [...uses].filter(([paper, count]) => !papers.has(paper) && count >= 2).length;
  const insistence = Math.min(0.3, own / 40) + Math.min(0.3, others * 0.15);
  if (isDeclared(candidate)) return insistence - (inTitle.size > 0 || others > 0 ? 0.45 : own >= 3 ? 0.7 : 0.85);
  const [only, second] = candidate.words;
  if (only && !second && !isCoined(only.text) && !isProperName(candidate) && !kindByHead(only)) return -Infinity;
  if (inTitle.size > 0 && (own >= 3 || others > 0)) return insistence - 0.3;
  const inAbstract = [...candidate.spellings.values()].reduce((sum, { count }) => sum + count, 0);
  return inAbstract >= 3 || others >= 2 ? insistence - (second ? 0.6 : 0.9) : -Infinity;
}

function hasTermForm(candidate: Candidate): boolean {
  const { words, uses } = candidate;
  const [first, last] = [words[0], words.at(-1)];
  if (!first || !last) return false;
  if (isUnspacedScript(last.text)) return candidate.asKeyword.size > 0;
  if (words.length === 1) {
    // A one-word keyword that no paper's text uses is a reader's private label.
    if (uses.size === 0) return first.class === "special" && kindByHead(first) !== null;
    if (candidate.acronyms.length > 0) return isNoun(first);
    return first.class === "special" && first.key.length >= (isCoined(first.text) || kindByHead(first) ? 3 : 4);
  }
  if (candidate.definedIn.size > 0) return true;
  if (candidate.asKeyword.size > 0)
    return last.class !== "break" && last.class !== "empty" && !words.some(({ key }) => key === "and");
  return candidate.standsAlone.size > 0;
}

/** What the words themselves suggest. */
function formRating(candidate: Candidate): number {
  const { words } = candidate;
  const [first, last] = [words[0], words.at(-1)] as [Word, Word];
  if (words.length === 1) {
    const isName = isCoined(first.text) || isProperName(candidate);
    return isName
      ? 0.65
      : kindByHead(first)
        ? 0.55
        : /(?:ing|tion|sion|ment|ness|ity|[ae]nce|[ae]ncy)$/.test(first.key)
          ? -0.1
          : 0.1;
  }
  const specialised = words.filter(
    (word) => word.class === "special" || word.class === "modifier" || word.class === "symbol",
  );
  let rating = specialised.length > 0 ? 0.65 : 0.45;
  if (last.class === "light")
    rating -= words.length > 2 || words.some((word) => word.class === "special") ? 0.15 : 0.35;
  if (first.class === "light") rating -= 0.3;
  if (first.class === "qualifier" && !first.text.includes("-") && words.length === 2 && last.class !== "special")
    rating -= 0.15;
  if (
    /^(?:high|low|large|small|human|single|multiple|normal|total|strong|weak|common|early|late|\w+(?:creased|duced|hanced|vated|tered))$/.test(
      first.key,
    )
  )
    rating -= 0.4;
  if (words.some(({ key }) => key === "of")) rating -= 0.6;
  if (!isNoun(last) && last.class !== "symbol") rating -= 0.5;
  // A word in -s before the head is more often a verb than a plural.
  if (words.slice(0, -1).some(({ text, head }) => text.toLowerCase() === `${head}s` && /^\p{Ll}/u.test(text)))
    rating -= 0.4;
  // "Preventing postoperative complications" is a verb with its object.
  if (first.head.endsWith("ing") && first.class === "plain" && words.length > 2) rating -= 0.4;
  if (isOnlyCounted(candidate)) rating -= 0.3;
  return rating;
}

/** "Water samples" and "training steps", always plural and never in a title, are what papers count, not what they study. */
function isOnlyCounted(candidate: Candidate): boolean {
  const isPlural = (last: Word | undefined): boolean => last?.text === `${last?.head ?? ""}s` && !kindByHead(last);
  return (
    candidate.inTitle.size === 0 &&
    !isDeclared(candidate) &&
    [...candidate.spellings.values()].every(({ words }) => isPlural(words.at(-1)))
  );
}

/** A paper's subject is in its title, comes up again and again, and is spoken of by itself. */
function usageRating({ papers, inTitle, uses, standsAlone, closed }: Candidate): number {
  const counts = [...uses.values()];
  const total = counts.reduce((sum, count) => sum + count, 0);
  const titled = inTitle.size / (papers.size + 1);
  const repeated = counts.filter((count) => count >= 2).length / (uses.size + 1);
  const alone = standsAlone.size / (Math.max(uses.size, papers.size) + 1);
  const describesOthers = total >= 3 && closed < total * 0.25;
  return (
    Math.min(0.8, 0.8 * titled + 0.7 * repeated) +
    Math.min(0.3, 0.8 * alone - 0.2, 4 * alone - 0.6) -
    (describesOthers ? 0.5 : 0)
  );
}

function declaredRating({ asKeyword, definedIn, papers }: Candidate): number {
  const weight = (declaring: Set<number>): number =>
    declaring.size === 0 ? 0 : Math.min(0.6, 0.25 + (1.5 * declaring.size) / (papers.size + 2));
  return Math.min(0.9, weight(asKeyword) + weight(definedIn));
}

function isProperName({ casings, key }: Candidate): boolean {
  return (
    casings.size > 0 && !COMMON_NOUN_ENDING.test(key) && [...casings.keys()].every((text) => /^\p{Lu}/u.test(text))
  );
}
