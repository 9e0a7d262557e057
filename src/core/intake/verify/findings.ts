import { readCopy } from "../../evidence/kept-text/copy-text";
import type { FullText } from "../../formats/full-text";
import { asText, asTexts } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import { ServiceClient } from "../../services/client";
import { ServiceFailure } from "../../services/failure";
import type { Answer, Candidate, Identifier } from "../../services/service";
import { partOf } from "../../task";
import { shortened } from "../../text/wording";
import type { Source } from "../../wiki/sources/source";
import type { Work } from "../../wiki/sources/work";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { fieldName } from "../resolve/field-names";
import { identifierOf, identifiersOfWork } from "../resolve/identifiers";
import { type ExtraService, isCandidate, lookUp, serviceTitle } from "../resolve/look-up";
import { withPublishedVersions } from "../resolve/published";
import { questionAbout } from "../resolve/questions";
import { recordCheck } from "../resolve/record-check";
import { type Question, type Rejected, type Resolution, resolve, withIdentifiers } from "../resolve/resolver";
import { ownWork, wasReadFromCopy } from "./differences";

/** What the services said of one work. */
export interface Finding {
  /** The details as they stood when they were asked about. */
  asked: Work;
  /** What its first copy says, where the page's details were read from that. */
  read: Work | null;
  answer: Confirmation | Doubt;
}

export interface Doubt {
  verdict: "mismatch" | "unknown";
  message: string;
  /** What the user may pick from. */
  rejected: Rejected[];
  /** The page's identifiers whose records disagree with it. */
  disputed: { identifier: Identifier; candidate: Candidate }[];
}

export interface Confirmation {
  verdict: "verified";
  found: Candidate;
  otherIds: string[];
  by: string[];
  /** The page's identifiers that no service knows. */
  unknown: Identifier[];
}

interface Subject {
  source: Source;
  identifiers: Identifier[];
  read: Work | null;
  text: FullText | null;
}

const OPENING_PAGES = 3;

/** Asks at every identifier of each work, all together, and searches by title for the works that have none or a wrong one. */
export async function askAbout(
  draft: WikiDraft,
  sources: readonly Source[],
  extra: readonly ExtraService[],
): Promise<Map<string, Finding>> {
  const client = new ServiceClient(draft.host, draft.task);
  const subjects: Subject[] = [];
  for (const [index, source] of sources.entries()) {
    await draft.task.step("Reading the papers", index, sources.length);
    subjects.push({
      source,
      identifiers: identifiersOf(source),
      ...(await copyOf(draft, source, index, sources.length)),
    });
  }
  const asked = subjects.flatMap(({ identifiers }) => identifiers);
  const answers = (await lookUp(client, asked, extra)).values();
  const answered = subjects.map((subject) => {
    const own = subject.identifiers.map(() => answers.next().value ?? "unknown");
    return { subject, direct: own.length > 0 ? fromAnswers(subject, own) : null };
  });
  const unsettled = answered.filter(({ direct }) => direct === null || direct.verdict === "mismatch");
  const questions = unsettled.map(({ subject }) => questionOn(subject));
  const searched = (await resolve(client, questions, extra)).values();

  const judged = answered.map(({ subject, direct }) => {
    const answer =
      direct?.verdict === "mismatch"
        ? withAlternatives(direct, subject, searched.next().value)
        : (direct ?? fromSearch(searched.next().value));
    const isOpen =
      answer.verdict === "verified" &&
      answer.found.publishedAs?.toLowerCase() !== subject.source.work.doi?.toLowerCase();
    return { subject, answer, found: isOpen && direct ? answer.found : null, otherIds: [] };
  });
  return new Map(
    (await withPublishedVersions(client, judged)).map(({ subject: { source, read }, answer, found, otherIds }) => [
      source.key,
      { asked: source.work, read, answer: found ? { ...answer, found, otherIds } : answer },
    ]),
  );
}

/** By title, and at the identifier that its copy gave and that was left out. */
function questionOn({ source, read, text }: Subject): Question {
  const [dropped = ""] = asTexts(source.page.record.dropped_ids);
  const identifier = identifierOf(dropped);
  return {
    ...questionAbout(ownWork(source, read), text),
    identifier: identifier && "kind" in identifier ? identifier : null,
  };
}

/** OpenAlex's budget is small, so its id is used only where there is no other. */
function identifiersOf({ work, page }: Source): Identifier[] {
  const own = identifiersOfWork(work);
  const further = (["openalex", "zbmath"] as const).flatMap((kind) => {
    const value = asText(page.properties[kind]);
    return value === null ? [] : [{ kind, value }];
  });
  return own.length > 0 ? own : further.slice(0, 1);
}

async function copyOf(
  draft: WikiDraft,
  source: Source,
  index: number,
  count: number,
): Promise<Pick<Subject, "read" | "text">> {
  const [copy] = wasReadFromCopy(source) ? (await draft.wiki()).copiesOf(source) : [];
  const reader = { host: draft.host, task: partOf(draft.task, index, count), bytes: draft.bytes.bind(draft) };
  try {
    const reading = copy && (await readCopy(reader, copy));
    if (reading) return { read: { ...reading.work, references: [] }, text: reading.text.slice(0, OPENING_PAGES) };
  } catch (error) {
    // The check reports a copy that cannot be read. Without it, the page's details stand alone.
    if (!(error instanceof Refusal)) throw error;
  }
  return { read: null, text: null };
}

/** Every answer must agree in title and first author, and one in the year, since a preprint has a year of its own. */
function fromAnswers({ source, identifiers, read, text }: Subject, answers: readonly Answer[]): Finding["answer"] {
  const checked = identifiers.flatMap((identifier, index) => {
    const candidate = answers[index];
    if (!isCandidate(candidate)) return [];
    const check = recordCheck(ownWork(source, read), candidate, { text, isByIdentifier: true });
    return [{ candidate, check, identifier, isByIdentifier: true as const }];
  });
  const disputed = checked.some(({ check }) => check.passes)
    ? checked.filter(({ check }) => check.title === "differs" || check.author === "differs")
    : checked;
  const [wrong] = disputed;
  if (wrong) {
    const { candidate, check, identifier } = wrong;
    const has = `For ${identifier.value}, ${serviceTitle(candidate.from)} has “${shortened(candidate.work.title ?? "", 160)}”.`;
    const message = [has, ...check.disagreements, "Pick the right record, or correct it with Edit details."].join(" ");
    const agreeing = checked.filter(({ check }) => check.passes).map(asAlternative);
    return { verdict: "mismatch", message, rejected: [...disputed, ...agreeing], disputed };
  }
  const failure = answers.find((answer) => answer instanceof ServiceFailure);
  if (failure) return undecided(failure.message);
  const [first, ...others] = checked.map(({ candidate }) => candidate);
  const unknown = identifiers.filter((_, index) => answers[index] === "unknown");
  if (!first) return undecided(unknown.map(unknownNote).join(" "));
  const by = [first, ...others].map(({ from }) => from);
  return { verdict: "verified", found: others.reduce(withIdentifiers, first), otherIds: [], by, unknown };
}

export function unknownNote({ kind, value }: Identifier): string {
  return `No service knows the ${fieldName(kind)} ${value}: check it for a slip.`;
}

function fromSearch(resolution: Resolution | undefined): Finding["answer"] {
  const { found, otherIds = [], failure, rejected = [] } = resolution ?? {};
  if (found) return { verdict: "verified", found, otherIds, by: [found.from], unknown: [] };
  const unmatched =
    rejected.length > 0
      ? "It has no identifier, and no record can be shown to be this work. Pick one, or add its DOI with Edit details."
      : "It has no identifier, and a search found no record that agrees. Add its DOI with Edit details.";
  return undecided(failure?.message ?? unmatched, rejected);
}

/** Where the identifier is what is wrong, the right record is one that a search finds. */
function withAlternatives(doubt: Doubt, { source, read, text }: Subject, resolution: Resolution | undefined): Doubt {
  const { found, rejected = [] } = resolution ?? {};
  const agreeing = (found ? [found] : []).map((candidate) => {
    const check = recordCheck(ownWork(source, read), candidate, { text, isByIdentifier: false });
    return asAlternative({ candidate, check });
  });
  const isOffered = ({ candidate: { work } }: Rejected): boolean =>
    work.doi !== null &&
    doubt.rejected.some(({ candidate }) => candidate.work.doi?.toLowerCase() === work.doi?.toLowerCase());
  return { ...doubt, rejected: [...doubt.rejected, ...[...agreeing, ...rejected].filter((each) => !isOffered(each))] };
}

function asAlternative({ candidate, check }: Rejected): Rejected {
  return {
    candidate,
    check: { ...check, disagreements: ["It agrees, but an identifier on the page names another record."] },
  };
}

function undecided(message: string, rejected: Rejected[] = []): Doubt {
  return { verdict: "unknown", message, rejected, disputed: [] };
}
