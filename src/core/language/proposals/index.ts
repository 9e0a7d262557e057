import { freeName, slugify } from "../../markdown/names";
import type { Task } from "../../task";
import { compareText } from "../../text/fold";
import type { Term } from "../../wiki/term";
import { likelyAxis } from "./axes";
import { gatherCandidates, type Candidate } from "./candidates";
import type { Casing } from "./casing";
import { Decisions } from "./decisions";
import { readLibrary } from "./library";
import { namesOf } from "./naming";
import type { Origin, PaperText, Proposal } from "./proposal";
import { attachAcronyms, attachInitials } from "./short-forms";
import { examplesOf, measureReach } from "./tagging";
import { rateCandidates } from "./termhood";

export type { PaperText, Proposal } from "./proposal";

interface Draft {
  term: Term;
  candidate: Candidate;
  termhood: number;
}

/** More are tried than shown, because trying them reorders them and uncovers fragments. */
const DRAFTS_PER_PROPOSAL = 4;
/** A title alone gives a term far fewer chances to recur than an abstract does. */
const BARE_TITLE_WEIGHT = 0.25;

/** Terms that the papers use and the vocabulary lacks, best first. The order of the papers makes no difference. */
export async function proposeTerms(
  papers: readonly PaperText[],
  context: { axes: readonly string[]; known: readonly Term[]; rejected: readonly string[] },
  task: Task,
): Promise<Proposal[]> {
  const [firstAxis, ...otherAxes] = context.axes;
  if (firstAxis === undefined) return [];
  const sorted = [...papers].sort((a, b) => compareText(a.key, b.key));
  const { fewestPapers, mostProposals } = limitsFor(sorted);
  const library = await readLibrary(sorted, task);
  const candidates = await gatherCandidates(library, fewestPapers, task);
  await attachAcronyms(library, candidates, task);

  const decisions = new Decisions(context.known, context.rejected);
  const ratings = await rateCandidates(candidates, task);
  attachInitials(ratings);
  const rated = [...ratings]
    .filter(([candidate]) => candidate.papers.size >= fewestPapers)
    .sort(([a, m], [b, n]) => worth(n, b.papers.size, b) - worth(m, a.papers.size, a) || compareText(a.key, b.key));
  const drafts: Draft[] = [];
  for (const [index, [candidate, termhood]] of rated.entries()) {
    if (drafts.length >= mostProposals * DRAFTS_PER_PROPOSAL) break;
    await task.step("Naming terms", index, rated.length);
    const term = draftTerm(candidate, library.casing, decisions, [firstAxis, ...otherAxes]);
    if (term) drafts.push({ term, candidate, termhood });
  }

  const reach = await measureReach(
    drafts.map(({ term }) => term),
    context.known,
    sorted,
    task,
  );
  const chosen = drafts
    .map((draft) => ({ ...draft, ...(reach.get(draft.term) ?? { papers: [], own: 0 }) }))
    .filter(({ own, papers }) => own >= fewestPapers && (own > 1 || own >= papers.length / 2))
    .sort((a, b) => worth(b.termhood, b.own, b.candidate) - worth(a.termhood, a.own, a.candidate))
    .slice(0, mostProposals);

  const slugs = new Set(context.known.map(({ axis, slug }) => `${axis}/${slug}`));
  const proposals: Proposal[] = [];
  for (const { term, candidate, papers: tagged } of chosen) {
    await task.step("Finding examples", proposals.length, chosen.length);
    const { axis, canonical, aliases, parent } = term;
    const slug = freeName(term.slug, (name) => name === "uncategorized" || slugs.has(`${axis}/${name}`));
    slugs.add(`${axis}/${slug}`);
    const keys = tagged.map(({ key }) => key);
    proposals.push({
      axis,
      slug,
      canonical,
      aliases,
      parent,
      papers: keys,
      examples: examplesOf(term, tagged),
      origins: originsOf(candidate),
    });
  }
  return proposals;
}

/** A small library has few recurring terms, so a paper's own count. A large one must still be reviewed in one sitting. */
function limitsFor(papers: readonly PaperText[]): { fewestPapers: number; mostProposals: number } {
  const size = papers.reduce((sum, { abstract }) => sum + (abstract === "" ? BARE_TITLE_WEIGHT : 1), 0);
  const fewestPapers = size <= 60 ? 1 : size <= 200 ? 2 : size <= 1500 ? 3 : 5;
  return { fewestPapers, mostProposals: Math.min(200, 30 + Math.round(8 * Math.sqrt(papers.length))) };
}

/** A concept page is worth more the more papers fill it. Papers that only discuss the term count for a little. */
function worth(termhood: number, papers: number, { uses, papers: tagged }: Candidate): number {
  const discussing = [...uses].filter(([paper, count]) => count >= 2 && !tagged.has(paper)).length;
  // Square roots are exact on every device; logarithms are not.
  return termhood * Math.sqrt(Math.sqrt(papers + Math.min(1, discussing / 4) - 0.75));
}

function draftTerm(
  candidate: Candidate,
  casing: Casing,
  decisions: Decisions,
  axes: [string, ...string[]],
): Term | null {
  const [canonical, ...variants] = namesOf(candidate, casing);
  const aliases = variants.filter((alias) => !decisions.covers(alias));
  // A known acronym may mean something else, so it is dropped and the long form is still offered.
  const isDecided = [canonical, ...variants].some(
    (name) => decisions.covers(name) && !candidate.acronyms.includes(name),
  );
  if (isDecided) return null;
  const broader = decisions.broaderThan(canonical).filter(({ axis }) => axes.includes(axis));
  const likely = likelyAxis(candidate, canonical, axes);
  // Where the user has put the broader term says more than any cue.
  const parent = broader.find(({ axis }) => axis === likely) ?? broader[0];
  return {
    axis: parent?.axis ?? likely,
    slug: slugify(canonical),
    canonical,
    aliases,
    parent: parent?.slug ?? null,
    definition: null,
  };
}

function originsOf({ asKeyword, definedIn, uses }: Candidate): Origin[] {
  const origins: Origin[] = [];
  if (asKeyword.size > 0) origins.push("keyword");
  if (definedIn.size > 0) origins.push("acronym");
  if (uses.size > 1 || origins.length === 0) origins.push("phrase");
  return origins;
}
