import { freeName } from "../../markdown/names";
import type { Task } from "../../task";
import { groupBy, memoised } from "../../text/collections";
import { compareText } from "../../text/fold";
import type { Term } from "../../wiki/vocabulary/term";
import { gatherCandidates, isRecurringKeyword, type Candidate } from "./candidates";
import { Decisions } from "./decisions";
import { draftTerms, worth, type Draft } from "./drafts";
import { readLibrary } from "./library";
import type { Origin, PaperText, Proposal } from "./proposal";
import { attachAcronyms, attachInitials } from "./short-forms";
import { examplesOf, measureReach, type Reach } from "./tagging";
import { rateCandidates } from "./termhood";

export type { PaperText, Proposal } from "./proposal";

/** More are tried than shown, because trying them reorders them and uncovers fragments. */
const DRAFTS_PER_PROPOSAL = 4;
/** A title alone gives a term far fewer chances to recur than an abstract does. */
const BARE_TITLE_WEIGHT = 0.25;
/** Two works with one abstract are more often two versions of a paper. */
const FEWEST_CHAPTERS = 3;

/** Terms that the papers use and the vocabulary lacks, best first. The order of the papers makes no difference. */
export async function proposeTerms(
  papers: readonly PaperText[],
  context: { axes: readonly string[]; known: readonly Term[]; rejected: readonly string[] },
  task: Task,
): Promise<Proposal[]> {
  const [firstAxis, ...otherAxes] = context.axes;
  if (firstAxis === undefined) return [];
  const sorted = [...papers].sort((a, b) => compareText(a.key, b.key));
  const voices = withoutEchoes(sorted);
  const { fewestPapers, mostProposals } = limitsFor(voices);
  const fewestFor = (candidate: Candidate): number =>
    Math.min(fewestPapers, isRecurringKeyword(candidate) ? 2 : Infinity);

  const library = await readLibrary(voices, task);
  const candidates = await gatherCandidates(library, fewestPapers, task);
  await attachAcronyms(library, candidates, task);
  const ratings = await rateCandidates(candidates, task);
  attachInitials(ratings);

  const drafts = await draftTerms(
    [...ratings].filter(([candidate]) => candidate.papers.size >= fewestFor(candidate)),
    {
      casing: library.casing,
      decisions: new Decisions(context.known, context.rejected),
      axes: [firstAxis, ...otherAxes],
      most: mostProposals * DRAFTS_PER_PROPOSAL,
    },
    task,
  );
  // Rejected names are tried too, so that their pieces do not take their place.
  const reach = await measureReach(
    drafts.map(({ term }) => term),
    context.known,
    sorted.map((paper, at) => [paper, voices[at] as PaperText]),
    task,
  );
  const chosen = drafts
    .filter(({ isDecided }) => !isDecided)
    .map((draft) => ({ ...draft, ...(reach.get(draft.term) ?? { papers: [], own: 0 }) }))
    .filter(({ candidate, own, papers }) => own >= fewestFor(candidate) && (own > 1 || own >= papers.length / 2))
    .sort((a, b) => worth(b.candidate, b.termhood, b.own) - worth(a.candidate, a.termhood, a.own));
  return present(chosen.slice(0, mostProposals), context.known, task);
}

/**
 * Publishers give every chapter the abstract and keywords of its book, and a phrase in them would pass for a term of
 * the field. So an abstract that several works share speaks for none of them, nor does a list of keywords that comes with it.
 */
function withoutEchoes(papers: readonly PaperText[]): PaperText[] {
  const sharing = groupBy(papers, ({ abstract }) => abstract);
  const listsWith = memoised((group: PaperText[]) => groupBy(group, ({ keywords }) => keywords.join()));
  return papers.map((paper) => {
    const group = sharing.get(paper.abstract) ?? [];
    if (paper.abstract === "" || group.length < FEWEST_CHAPTERS) return paper;
    const isBooks = (listsWith(group).get(paper.keywords.join())?.length ?? 0) >= FEWEST_CHAPTERS;
    return { ...paper, abstract: "", keywords: isBooks ? [] : paper.keywords };
  });
}

/** A small library has few recurring terms, so a paper's own count. A large one must still be reviewed in one sitting. */
function limitsFor(papers: readonly PaperText[]): { fewestPapers: number; mostProposals: number } {
  const size = papers.reduce((sum, { abstract }) => sum + (abstract === "" ? BARE_TITLE_WEIGHT : 1), 0);
  const fewestPapers = size <= 60 ? 1 : size <= 200 ? 2 : size <= 1500 ? 3 : 5;
  return { fewestPapers, mostProposals: Math.min(200, 30 + Math.round(8 * Math.sqrt(papers.length))) };
}

async function present(chosen: readonly (Draft & Reach)[], known: readonly Term[], task: Task): Promise<Proposal[]> {
  const slugs = new Set(known.map(({ axis, slug }) => `${axis}/${slug}`));
  const proposals: Proposal[] = [];
  for (const { term, candidate, papers } of chosen) {
    await task.step("Finding examples", proposals.length, chosen.length);
    const { axis, canonical, aliases, parent } = term;
    const slug = freeName(term.slug, (name) => name === "uncategorized" || slugs.has(`${axis}/${name}`));
    slugs.add(`${axis}/${slug}`);
    proposals.push({
      axis,
      slug,
      canonical,
      aliases,
      parent,
      papers: papers.map(({ key }) => key),
      examples: examplesOf(term, papers),
      origins: originsOf(candidate),
    });
  }
  return proposals;
}

function originsOf({ asKeyword, definedIn, uses }: Candidate): Origin[] {
  const origins: Origin[] = [];
  if (asKeyword.size > 0) origins.push("keyword");
  if (definedIn.size > 0) origins.push("acronym");
  if (uses.size > 1 || origins.length === 0) origins.push("phrase");
  return origins;
}
