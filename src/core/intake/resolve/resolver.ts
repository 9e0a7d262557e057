import { SERVICES } from "../../services";
import type { ServiceClient } from "../../services/client";
import { ServiceFailure } from "../../services/failure";
import type { Answer, Candidate, Identifier, ServiceName } from "../../services/service";
import type { IdentityCheck } from "./identity-check";
import { type ExtraService, isCandidate, lookUp } from "./look-up";
import { withPublishedVersions } from "./published";
import { bestFitting, placeOf } from "./ties";

/** What is to be found, and how an answer is judged. */
export interface Question {
  identifier: Identifier | null;
  /** What to search for when there is no identifier, or it names another work. */
  query: { text: string; title: string | null } | null;
  /** Text that may give the venue, volume and pages, which decide between records that all pass. */
  cited?: string;
  /** Null for a bare identifier, which has nothing to be checked against. */
  check: ((candidate: Candidate, isByIdentifier: boolean) => IdentityCheck) | null;
}

export interface Rejected {
  candidate: Candidate;
  check: IdentityCheck;
  /** It is the answer for an identifier, rather than a match from a search. */
  isByIdentifier?: true;
}

export interface Resolution {
  /** The record that passed. */
  found: Candidate | null;
  /** Identifiers of the work that its record has no field for, such as the DOI of its preprint. */
  otherIds: string[];
  /** The nearest first. */
  rejected: Rejected[];
  /** The identifier's own record is that of another work. */
  namesAnother: boolean;
  /** Why a service gave no answer. With it, finding nothing says nothing about the work. */
  failure: ServiceFailure | null;
}

const SEARCHED: ServiceName[] = ["crossref", "openalex"];
const MOST_OFFERED = 5;
/** Titles less alike than this share only what any two texts do. */
const NEAR_TITLES = 0.6;

/** Identifiers are asked for together. A search goes to Crossref, and to OpenAlex only while nothing has passed. */
export async function resolve(
  client: ServiceClient,
  questions: readonly Question[],
  extra: readonly ExtraService[] = [],
): Promise<Resolution[]> {
  const identifiers = questions.flatMap(({ identifier }) => identifier ?? []);
  const answers = (await lookUp(client, identifiers, extra)).values();
  const resolutions: Resolution[] = [];
  for (const [done, question] of questions.entries()) {
    client.progress = { done, total: questions.length };
    const resolution = judged(question, question.identifier ? answers.next().value : undefined);
    // While its own identifier may yet answer, a match from a search would be second best.
    if (!resolution.failure?.isPassing) await search(client, question, resolution, extra);
    resolutions.push(resolution);
  }
  return withPublishedVersions(client, resolutions);
}

function judged({ check }: Question, answer: Answer | undefined): Resolution {
  const failure = answer instanceof ServiceFailure ? answer : null;
  const nothing = { found: null, otherIds: [], rejected: [], namesAnother: false, failure };
  if (!isCandidate(answer)) return nothing;
  const result = check?.(answer, true);
  if (!result || result.passes) return { ...nothing, found: answer };
  return {
    ...nothing,
    rejected: [{ candidate: answer, check: result, isByIdentifier: true }],
    namesAnother: result.title === "differs",
  };
}

async function search(
  client: ServiceClient,
  { query, check, cited = "" }: Question,
  resolution: Resolution,
  extra: readonly ExtraService[],
): Promise<void> {
  if (!query || !check) return;
  for (const name of [...SEARCHED, ...extra]) {
    if (resolution.found && SEARCHED.includes(name)) continue;
    const candidates = await SERVICES[name].search?.(client, query).catch((error: unknown) => {
      if (!(error instanceof ServiceFailure)) throw error;
      if (!resolution.failure?.isPassing) resolution.failure = error;
    });
    const checked = (candidates ?? []).map((candidate) => ({ candidate, check: wordForWord(check(candidate, false)) }));
    const passing = checked.filter((each) => each.check.passes);
    const fitting = bestFitting(passing, cited);
    const [best, rival] = fitting;
    if (!best) resolution.rejected.push(...checked.filter(agreesInAnything));
    else if (!rival)
      resolution.found = resolution.found ? withIdentifiers(resolution.found, best.candidate) : best.candidate;
    else if (!resolution.found) {
      // The next service might know only one of them, which would settle nothing.
      resolution.rejected.unshift(...fitting.map(tied));
      break;
    }
  }
  resolution.rejected = nearest(resolution.rejected);
}

/** With no identifier to vouch for it, a title that differs in a whole word may be that of a sister paper. */
function wordForWord(check: IdentityCheck): IdentityCheck {
  if (!check.changed || check.relation !== "same") return check;
  const [wanted, found] = check.changed;
  const how = found === "" ? `lacks “${wanted}”` : wanted === "" ? `adds “${found}”` : `has “${found}” for “${wanted}”`;
  const disagreements = [`The title differs in a word: it ${how}.`, ...check.disagreements];
  return { ...check, title: "differs", passes: false, disagreements };
}

function tied({ candidate, check }: Rejected): Rejected {
  const place = placeOf(candidate.work);
  const sentence = `Another record agrees as well. This one ${place === "" ? "names no venue" : `is in ${place}`}.`;
  return { candidate, check: { ...check, disagreements: [sentence] } };
}

function agreesInAnything({ check: { title, author, year, relation, similarity } }: Rejected): boolean {
  return [title, author, year].includes("agrees") || relation !== "other" || similarity >= NEAR_TITLES;
}

/** A further answer for the same work adds its identifiers and nothing else. */
export function withIdentifiers(first: Candidate, other: Candidate): Candidate {
  const { doi, arxiv, pmid } = first.work;
  return {
    ...first,
    work: {
      ...first.work,
      doi: doi ?? other.work.doi,
      arxiv: arxiv ?? other.work.arxiv,
      pmid: pmid ?? other.work.pmid,
    },
    openalex: first.openalex ?? other.openalex,
    zbmath: first.zbmath ?? other.zbmath,
  };
}

function nearest(rejected: readonly Rejected[]): Rejected[] {
  const distinct = new Map<string, Rejected>();
  for (const each of rejected) {
    const { doi, title, year } = each.candidate.work;
    const key = (doi ?? `${title} ${year}`).toLowerCase();
    if (title !== null && !distinct.has(key)) distinct.set(key, each);
  }
  const nearness = ({ check }: Rejected): number => check.similarity - check.disagreements.length / 4;
  const ranked = [...distinct.values()].sort((a, b) => nearness(b) - nearness(a));
  // An identifier's own record is always offered, however far off it is.
  const room = MOST_OFFERED - ranked.slice(MOST_OFFERED - 1).filter(({ isByIdentifier }) => isByIdentifier).length;
  return ranked.filter(({ isByIdentifier }, index) => isByIdentifier ?? index < room);
}
