import { slugify } from "../../markdown/names";
import type { Task } from "../../task";
import { compareText } from "../../text/fold";
import type { Term } from "../../wiki/vocabulary/term";
import { likelyAxis } from "./axes";
import type { Candidate } from "./candidates";
import type { Casing } from "./casing";
import type { Decisions } from "./decisions";
import { namesOf } from "./naming";

/** A candidate written out as the term that it would become. */
export interface Draft {
  term: Term;
  candidate: Candidate;
  termhood: number;
  /** The user has already approved or rejected it. */
  isDecided: boolean;
}

interface Setting {
  casing: Casing;
  decisions: Decisions;
  axes: [string, ...string[]];
  /** How many undecided drafts are wanted. */
  most: number;
}

/** Drafts the most promising candidates, best first. */
export async function draftTerms(
  rated: readonly [Candidate, number][],
  setting: Setting,
  task: Task,
): Promise<Draft[]> {
  const ranked = rated
    .map(([candidate, termhood]) => ({
      candidate,
      termhood,
      promise: worth(candidate, termhood, candidate.papers.size),
    }))
    .sort((a, b) => b.promise - a.promise || compareText(a.candidate.key, b.candidate.key));
  const drafts: Draft[] = [];
  let undecided = 0;
  for (const { candidate, termhood } of ranked) {
    await task.step("Naming terms", undecided, Math.min(setting.most, ranked.length));
    const draft = draftOf(candidate, termhood, setting);
    drafts.push(draft);
    if (!draft.isDecided && ++undecided === setting.most) break;
  }
  return drafts;
}

/** A concept page is worth more the more papers fill it. Papers that only discuss the term count for a little. */
export function worth({ uses, papers: tagged }: Candidate, termhood: number, papers: number): number {
  const discussing = [...uses].filter(([paper, count]) => count >= 2 && !tagged.has(paper)).length;
  // Square roots are exact on every device; logarithms are not.
  return termhood * Math.sqrt(Math.sqrt(papers + Math.min(1, discussing / 4) - 0.75));
}

function draftOf(candidate: Candidate, termhood: number, { casing, decisions, axes }: Setting): Draft {
  const [canonical, ...variants] = namesOf(candidate, casing);
  // A known acronym may mean something else, so it is dropped and the long form is still offered.
  const isDecided = [canonical, ...variants].some(
    (name) => decisions.covers(name) && (name === canonical || !candidate.acronyms.includes(name)),
  );
  const aliases = variants.filter((alias) => !decisions.covers(alias));
  const broader = decisions.broaderThan(canonical).filter(({ axis }) => axes.includes(axis));
  const likely = likelyAxis(candidate, canonical, axes);
  // Where the user has put the broader term says more than any cue.
  const parent = broader.find(({ axis }) => axis === likely) ?? broader[0];
  const term = {
    axis: parent?.axis ?? likely,
    slug: slugify(canonical),
    canonical,
    aliases,
    parent: parent?.slug ?? null,
    definition: null,
  };
  return { term, candidate, termhood, isDecided };
}
