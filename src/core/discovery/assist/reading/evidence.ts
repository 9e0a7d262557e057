import { wordsKey } from "../../../evidence/extracts/wording";
import { findingScore, hasKeyNumber } from "../../../language/cues";
import { asText } from "../../../markdown/yaml/read";
import { unique } from "../../../text/collections";
import { retractionRemark } from "../../../upkeep/notices/wording";
import type { Page } from "../../../wiki/page";
import { retractionOf } from "../../../wiki/standing/notices";
import type { WikiDraft } from "../../../wiki/wiki-draft";
import { indexTermsOf } from "../../search/pages/documents";
import type { Answer, WikiSearch } from "../../search/search";
import { fitting } from "../prompts";
import type { Passage } from "../proposal";
import { abstractPassages, copyPassages, pagePassages } from "./passages";

interface Reach {
  pages: number;
  /** How many passages from each. */
  each: number;
  /** Passages that have been seen already. */
  without?: readonly Passage[];
  /** Words of which a passage must have two, or one when they are few. */
  about?: string;
  /** The only pages to read, whether or not they rank among the first. */
  among?: readonly string[];
}

/** A passage must have this share of what the best one has of the query. */
const LEAST_OF_BEST = 0.4;
/** How far down the ranking to look for the order of given pages. */
const DEEPEST = 500;

/**
 * The passages of the wiki that answer a query best, as many as fit one prompt. The best of each page come first.
 * Retracted works are no evidence, and `spared` says which were passed over.
 */
export async function gather(
  draft: WikiDraft,
  search: WikiSearch,
  query: string,
  { pages, each, without = [], about, among }: Reach,
): Promise<{ passages: Passage[]; answer: Answer; spared: string[] }> {
  const [wiki, answer] = [
    await draft.wiki(),
    await search.ask(query, among ? DEEPEST : 3 * pages, undefined, "deep", undefined, 0),
  ];
  const seen = new Set(without.map(({ text }) => wordsKey(text)));
  const subject = new Set(indexTermsOf(about ?? ""));
  const isOnSubject = (text: string): boolean =>
    unique(indexTermsOf(text)).filter((stem) => subject.has(stem)).length >= Math.min(2, subject.size / 3);
  const byPage: Passage[][] = [];
  const spared: string[] = [];
  const ranked = answer.hits.map(({ path }) => path);
  for (const path of among ? unique([...ranked.filter((one) => among.includes(one)), ...among]) : ranked) {
    const page = wiki.pages.get(path);
    // A filed answer is not evidence for the next one.
    if (byPage.length >= pages || !page || asText(page.properties.question) !== null) continue;
    const source = wiki.sourceAt(path);
    if (source && retractionOf(source)) {
      spared.push(`${source.label} is left out of the evidence. ${retractionRemark(source)}`);
      continue;
    }
    await draft.task.step("Looking for evidence", byPage.length, pages);
    const all = (await everyPassage(draft, page)).filter(({ text }) => !seen.has(wordsKey(text)) && isOnSubject(text));
    if (all.length > 0) byPage.push(all);
  }
  const scores = scored(byPage.flat(), unique(indexTermsOf(query)));
  const least = LEAST_OF_BEST * [...scores.values()].reduce((a, b) => Math.max(a, b), 0);
  const bearing = byPage
    .map((all) => all.filter((passage) => (scores.get(passage) ?? -1) >= least))
    .filter(({ length }) => length > 0);
  // Where few pages bear on it, each may give more.
  const count = Math.max(each, Math.floor((each * pages) / 2 / bearing.length));
  const best = bearing.map((all) => bestOf(all, count, (passage) => scores.get(passage) ?? 0));
  return { passages: fitting(inTurns(best)), answer, spared };
}

/** Extracts first and the abstract last, so that of two equal sentences the one with the best link is kept. */
export async function everyPassage(draft: WikiDraft, page: Page): Promise<Passage[]> {
  const source = (await draft.wiki()).sourceAt(page.path);
  const all = [
    ...(await pagePassages(draft, page)),
    ...(source ? [...(await copyPassages(draft, source)), ...abstractPassages(source)] : []),
  ];
  const seen = new Set<string>();
  return all.filter(({ text }) => seen.size < seen.add(wordsKey(text)).size);
}

export function bestOf(passages: readonly Passage[], count: number, scoreOf: (passage: Passage) => number): Passage[] {
  const ranked = passages.map((passage) => ({ passage, score: scoreOf(passage) })).sort((a, b) => b.score - a.score);
  return ranked.slice(0, count).map(({ passage }) => passage);
}

/** How much a sentence reads as something that was found. An extract was chosen as one. */
export function weightOf({ text, subpath }: Passage): number {
  return (
    findingScore({ text, part: null, opens: false }) + Number(hasKeyNumber(text)) + (subpath.startsWith("#^") ? 4 : 0)
  );
}

/** The first of each list, then the second of each, so that a cut at any point is fair to all. */
export function inTurns<T>(lists: readonly (readonly T[])[]): T[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, at) => lists.flatMap((list) => list[at] ?? [])).flat();
}

/** By the query's words that each has, the rarer among these passages the more. One with none has no score. */
function scored(passages: readonly Passage[], stems: readonly string[]): Map<Passage, number> {
  const held = passages.map(({ text }) => new Set(indexTermsOf(text)));
  const rarities = stems.map((stem) =>
    Math.log(2 + passages.length / (1 + held.filter((has) => has.has(stem)).length)),
  );
  return new Map(
    passages.flatMap((passage, at) => {
      const sum = stems.reduce((total, stem, index) => total + (held[at]?.has(stem) ? (rarities[index] ?? 0) : 0), 0);
      return sum === 0 ? [] : [[passage, sum * (1 + Math.max(0, Math.min(weightOf(passage), 6)) / 15)] as const];
    }),
  );
}
