import { termsIn } from "../../../compile/tagging";
import { indexTermsOf } from "../../../discovery/search/pages/documents";
import { best } from "../../../language/ranking";
import { STOP_WORDS } from "../../../language/stop-words";
import { addTo, groupBy, unique } from "../../../text/collections";
import { capitalised } from "../../../text/wording";
import type { Term } from "../../../wiki/vocabulary/term";
import type { Wiki } from "../../../wiki/wiki";
import type { Paper } from "./paper";

/** Each paper is in one theme. */
export interface Theme {
  name: string;
  term?: Term;
  /** Oldest first. */
  papers: Paper[];
  /** Those that it is named for. The others are close to one of them. None, for the papers that are left over. */
  core: Paper[];
  /** All that have its term or phrase, those in other themes included. */
  onSubject: Paper[];
}

type Likeness = (a: Paper, b: Paper) => number;

const MOST_THEMES = 12;
/** How alike in wording papers must be: to share a term, to share a mere phrase, and to join a theme with neither. */
const LEAST = { term: 0.035, phrase: 0.12, joining: 0.14 };
/** The user chose the terms, and one that stands in the titles is what the papers are about. */
const BONUS = { term: 0.02, inTitles: 1.2 };

/** By the terms, or else the phrases, that hold like papers together. What nearly all have tells none apart. */
export function themesOf(wiki: Wiki, papers: readonly Paper[]): Theme[] {
  const like = likenessAmong(papers);
  const candidates = [...byTerm(wiki, papers), ...byPhrase(papers)].filter(
    ({ core }) => core.length > 1 && core.length <= 0.75 * papers.length,
  );
  const named = ({ source }: Paper): Term[] =>
    termsIn(wiki.vocabulary, source.work.title ?? "").flatMap((term) => wiki.vocabulary.lineage(term));
  const inTitle = new Map(papers.map((paper) => [paper, named(paper)]));
  const [themes, left] = [[] as Theme[], new Set(papers)];
  while (themes.length < MOST_THEMES) {
    const rated = candidates.flatMap((candidate) => {
      const core = candidate.core.filter((paper) => left.has(paper));
      const pairs = core.flatMap((a, at) => core.slice(0, at).map((b) => like(a, b)));
      const mean = pairs.reduce((sum, each) => sum + each, 0) / pairs.length;
      const { term } = candidate;
      const titled = core.filter((paper) => term && inTitle.get(paper)?.includes(term)).length / core.length;
      const merit = Math.sqrt(core.length) * (term ? (mean + BONUS.term) * (1 + BONUS.inTitles * titled) : mean);
      const least = term ? (papers.length > 20 ? LEAST.term : 0) : LEAST.phrase;
      return mean >= least ? { ...candidate, core, onSubject: candidate.core, papers: [...core], merit } : [];
    });
    const theme = best(rated, ({ merit }) => merit);
    if (!theme) break;
    themes.push(theme);
    for (const paper of theme.core) left.delete(paper);
  }
  for (const paper of left) {
    const tie = (other: Paper): number => like(paper, other) + (areTied(wiki, paper, other) ? 0.1 : 0);
    const closeness = ({ core }: Theme): number => Math.max(...core.map(tie));
    const nearest = best(themes, closeness);
    if (nearest && closeness(nearest) >= LEAST.joining && left.delete(paper)) nearest.papers.push(paper);
  }
  themes.sort((a, b) => b.papers.length - a.papers.length);
  if (left.size > 0)
    themes.push({ name: themes.length > 0 ? "Other work" : "The papers", papers: [...left], core: [], onSubject: [] });
  return themes.map((theme) => ({ ...theme, papers: papers.filter((paper) => theme.papers.includes(paper)) }));
}

function areTied(wiki: Wiki, { source: a }: Paper, { source: b }: Paper): boolean {
  const names = (from: typeof a): (typeof a)[] => [
    ...wiki.cites(from),
    ...(["extends", "contradicts", "supersedes", "related"] as const).flatMap((name) => wiki.related(from, name)),
  ];
  return names(a).includes(b) || names(b).includes(a);
}

function byTerm(wiki: Wiki, papers: readonly Paper[]): Omit<Theme, "papers" | "onSubject">[] {
  const tagged = new Map<Term, Paper[]>();
  for (const paper of papers)
    for (const term of unique(wiki.termsOf(paper.source).flatMap((each) => wiki.vocabulary.lineage(each))))
      addTo(tagged, term, paper);
  return [...tagged].map(([term, core]) => ({ name: capitalised(term.canonical), term, core }));
}

/** A few words in a row of a title or a keyword, which other papers' abstracts have too. Longer ones first. */
function byPhrase(papers: readonly Paper[]): Omit<Theme, "papers" | "onSubject">[] {
  const stems = (text: string): string => ` ${indexTermsOf(text).join(" ")} `;
  const texts = papers.map((paper) => stems(wordsOf(paper)));
  const names = papers.flatMap(({ source: { work } }) => [work.title ?? "", ...work.keywords]);
  const runs = names.flatMap((name) => name.split(/[:;,.?()–—]/)).flatMap(runsIn);
  const phrases = [4, 3, 2].flatMap((length) =>
    runs.flatMap((run) => (run.length < length ? [] : run.slice(-length).join(" "))),
  );
  return [...groupBy(phrases, stems)].map(([key, [name = ""]]) => ({
    name: capitalised(name),
    core: papers.filter((_, at) => texts[at]?.includes(key)),
  }));
}

/** The words between those such as "of" and "the". A run ends in its noun. */
function runsIn(text: string): string[][] {
  const runs: string[][] = [[]];
  for (const word of text.split(" "))
    if (/^[\p{L}\d’'‐-]+$/u.test(word) && !STOP_WORDS.has(word.toLowerCase())) runs.at(-1)?.push(word);
    else runs.push([]);
  return runs;
}

function wordsOf({ source: { work, page } }: Paper): string {
  return [work.title, work.title, ...work.keywords, page.abstract || page.gist].join("\n");
}

/** The cosine of their words, the rarer among these papers the weightier. */
function likenessAmong(papers: readonly Paper[]): Likeness {
  const counts = papers.map((paper) => groupBy(indexTermsOf(wordsOf(paper)), (stem) => stem));
  const holders = groupBy(
    counts.flatMap((count) => [...count.keys()]),
    (stem) => stem,
  );
  const vectors = counts.map((count) => {
    const weights = [...count].map(([stem, { length }]) => {
      return [stem, Math.sqrt(length) * Math.log((papers.length + 1) / (holders.get(stem)?.length ?? 1))] as const;
    });
    const size = Math.hypot(...weights.map(([, weight]) => weight));
    return new Map(weights.map(([stem, weight]) => [stem, weight / size]));
  });
  const cosines = vectors.map((a) =>
    vectors.map((b) => [...a].reduce((sum, [stem, weight]) => sum + weight * (b.get(stem) ?? 0), 0)),
  );
  const places = new Map(papers.map((paper, at) => [paper, at]));
  return (a, b) => cosines[places.get(a) ?? 0]?.[places.get(b) ?? 0] ?? 0;
}
