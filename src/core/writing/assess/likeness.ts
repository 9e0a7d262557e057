import type { TextIndex } from "../../discovery/search/pages/text-index";
import { likenessTo } from "../../discovery/search/ranking/rerank";
import { stemOfWord, wordsOf } from "../../discovery/search/words";
import { STOP_WORDS } from "../../language/stop-words";
import type { Range } from "../../markdown/splice";
import type { Task } from "../../task";
import { groupBy } from "../../text/collections";
import { plainText } from "../../wiki/page";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import type { Passage } from "./passages";

/** How a paper's wording resembles a draft's. */
export interface Likeness {
  /** From 0 to 1. */
  score: number;
  /** The paragraph that is most like it. */
  passage: Passage;
  /** What both say, the most telling first. */
  phrases: string[];
  /** The stems that say most about why. */
  stems: Set<string>;
}

type Vector = Map<string, number>;

/** So many of a paragraph's words are searched for, and so many of the papers found are looked at closely. */
const [WORDS_SOUGHT, FOUND_EACH, CLOSE_LOOKS] = [25, 5, 300];
/** A heading or a short line is like too much. */
const FEWEST_WORDS = 8;
/** Past so many characters, a phrase that is used once says nothing of the subject. */
const LONG_DRAFT = 15_000;

export function textsOf({ work, page }: Source): string[] {
  return [work.abstract ?? "", plainText(page.gist), work.title ?? "", work.keywords.join(". ")];
}

/** Of the papers that search finds for the draft and its paragraphs, and of `also`. */
export async function likenesses(
  wiki: Wiki,
  index: TextIndex,
  passages: readonly Passage[],
  also: Iterable<Source>,
  task: Task,
): Promise<Map<Source, Likeness>> {
  const rarity = (stem: string): number => index.rarity(index.numberOf(stem) ?? -1);
  const vectorOf = (text: string): Vector => weighed(stemsIn(text), rarity);
  const text = passages.map((passage) => passage.text).join("\n\n");
  const [whole, pairs] = [vectorOf(text), groupBy(pairsIn(text), ({ stems }) => stems.join())];
  const fewestUses = text.length > LONG_DRAFT ? 2 : 1;
  const long = passages.filter((passage) => stemsIn(passage.text).length >= FEWEST_WORDS);
  const parts = (long.length > 0 ? long : passages).map((passage) => ({ passage, vector: vectorOf(passage.text) }));
  const papers = new Set(search(wiki, index, whole, CLOSE_LOOKS / 3));
  for (const [at, { vector }] of parts.entries()) {
    await task.step("Searching the wiki", at, parts.length);
    if (papers.size < CLOSE_LOOKS) for (const paper of search(wiki, index, vector, FOUND_EACH)) papers.add(paper);
  }
  for (const paper of also) papers.add(paper);
  const found = new Map<Source, Likeness>();
  for (const paper of papers) {
    await task.step("Comparing papers", found.size, papers.size);
    const [abstract, gist, title, keywords] = textsOf(paper);
    const own = [title, title, keywords, abstract || gist].join("\n\n");
    const vector = vectorOf(own);
    const [best] = parts.map((part) => ({ ...part, score: cosine(vector, part.vector) })).sort(byScore);
    if (!best) continue;
    const worth = (stem: string): number => (vector.get(stem) ?? 0) * (whole.get(stem) ?? 0);
    const shared = pairsIn(own).filter(({ stems }) => (pairs.get(stems.join())?.length ?? 0) >= fewestUses);
    const stems = [...vector.keys()].filter(worth).sort((a, b) => worth(b) - worth(a));
    found.set(paper, {
      score: (cosine(vector, whole) + best.score) / 2,
      passage: best.passage,
      phrases: phrasesOf(own, shared, worth),
      stems: new Set(stems.slice(0, 8)),
    });
  }
  return found;
}

export function byScore(a: { score: number }, b: { score: number }): number {
  return b.score - a.score;
}

function search(wiki: Wiki, index: TextIndex, vector: Vector, most: number): Source[] {
  const known = [...vector].flatMap(([stem, score]) => {
    const number = index.numberOf(stem);
    return number === undefined ? [] : { number, score };
  });
  const sought = known.sort(byScore).slice(0, Math.max(WORDS_SOUGHT, most));
  const sums = likenessTo(index, new Map(sought.map(({ number, score }) => [number, score])));
  const scored = wiki.sources.map((paper) => ({ paper, score: sums[index.slotOf(paper.path) ?? -1] ?? 0 }));
  const best = scored.filter(({ score }) => score > 0).sort(byScore);
  return best.slice(0, most).map(({ paper }) => paper);
}

function isTelling(folded: string): boolean {
  return folded.length > 1 && !STOP_WORDS.has(folded) && /\p{L}/u.test(folded);
}

function stemsIn(text: string): string[] {
  return wordsOf(text).flatMap(({ folded }) => (isTelling(folded) ? stemOfWord(folded) : []));
}

interface Pair extends Range {
  stems: [string, string];
}

/** Telling words that stand side by side. */
function pairsIn(text: string): Pair[] {
  const words = wordsOf(text);
  return words.flatMap((second, at): Pair[] => {
    const first = words[at - 1];
    if (!first || !isTelling(first.folded) || !isTelling(second.folded)) return [];
    const stems: Pair["stems"] = [stemOfWord(first.folded), stemOfWord(second.folded)];
    return /^[\s‐‑-]?$/.test(text.slice(first.to, second.from)) ? [{ from: first.from, to: second.to, stems }] : [];
  });
}

/** Pairs that overlap are one phrase. A phrase that repeats a pair of a better one is left out. */
function phrasesOf(text: string, pairs: readonly Pair[], worth: (stem: string) => number): string[] {
  const runs: (Range & { score: number; names: string[] })[] = [];
  for (const { from, to, stems } of pairs) {
    const [last, score, name] = [runs.at(-1), Math.min(...stems.map(worth)), stems.join()];
    if (last && from < last.to) Object.assign(last, { to, score: last.score + score, names: [...last.names, name] });
    else runs.push({ from, to, score, names: [name] });
  }
  const said = new Set<string>();
  return runs.sort(byScore).flatMap(({ from, to, names }) => {
    if (names.some((name) => said.has(name))) return [];
    for (const name of names) said.add(name);
    return text.slice(from, to);
  });
}

/** Of length one. */
function weighed(stems: readonly string[], rarity: (stem: string) => number): Vector {
  const counts: Vector = new Map();
  for (const stem of stems) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  const weights = [...counts].map(([stem, count]) => [stem, (1 + Math.log(count)) * rarity(stem)] as const);
  const length = Math.sqrt(weights.reduce((sum, [, weight]) => sum + weight ** 2, 0)) || 1;
  return new Map(weights.map(([stem, weight]) => [stem, weight / length]));
}

function cosine(a: Vector, b: Vector): number {
  let sum = 0;
  for (const [stem, weight] of a) sum += weight * (b.get(stem) ?? 0);
  return sum;
}
