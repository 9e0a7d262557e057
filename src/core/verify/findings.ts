import { readCopy } from "../compile/copy-text";
import type { FullText } from "../formats/full-text";
import { asText } from "../markdown/yaml/read";
import { Refusal } from "../refusal";
import { identifiersOfWork } from "../resolve/identifiers";
import { type ExtraService, isCandidate, lookUp, serviceTitle } from "../resolve/look-up";
import { withPublishedVersions } from "../resolve/published";
import { questionAbout } from "../resolve/questions";
import { recordCheck } from "../resolve/record-check";
import { type Resolution, resolve, withIdentifiers } from "../resolve/resolver";
import { ServiceClient } from "../services/client";
import { ServiceFailure } from "../services/failure";
import type { Answer, Candidate, Identifier } from "../services/service";
import { partOf } from "../task";
import { shortened } from "../text/wording";
import type { Source } from "../wiki/source";
import type { WikiDraft } from "../wiki/wiki-draft";
import type { Work } from "../wiki/work";
import { ownWork, wasReadFromCopy } from "./differences";

/** What the services said of one work. */
export interface Finding {
  /** The details as they stood when they were asked about. */
  asked: Work;
  /** What its first copy says, where the page's details were read from that. */
  read: Work | null;
  answer: Confirmation | { verdict: "mismatch" | "unknown"; message: string };
}

export interface Confirmation {
  verdict: "verified";
  found: Candidate;
  otherIds: string[];
  by: string[];
}

interface Subject {
  source: Source;
  identifiers: Identifier[];
  read: Work | null;
  text: FullText | null;
}

const OPENING_PAGES = 3;

/** Asks at every identifier of each work, all together, and searches by title for the works that have none. */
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
  const unnamed = subjects.filter(({ identifiers }) => identifiers.length === 0);
  const questions = unnamed.map(({ source, read, text }) => questionAbout(ownWork(source, read), text));
  const searched = (await resolve(client, questions, extra)).values();

  const judged = subjects.map((subject) => {
    const own = subject.identifiers.map(() => answers.next().value ?? "unknown");
    const answer = own.length > 0 ? fromAnswers(subject, own) : fromSearch(searched.next().value);
    const isOpen =
      answer.verdict === "verified" &&
      answer.found.publishedAs?.toLowerCase() !== subject.source.work.doi?.toLowerCase();
    return { subject, answer, found: isOpen && own.length > 0 ? answer.found : null, otherIds: [] };
  });
  return new Map(
    (await withPublishedVersions(client, judged)).map(({ subject: { source, read }, answer, found, otherIds }) => [
      source.key,
      { asked: source.work, read, answer: found ? { ...answer, found, otherIds } : answer },
    ]),
  );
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
  const checked = answers.flatMap((answer, index) => {
    if (!isCandidate(answer)) return [];
    const check = recordCheck(ownWork(source, read), answer, { text, isByIdentifier: true });
    return [{ answer, check, id: identifiers[index]?.value }];
  });
  const wrong =
    checked.find(({ check }) => check.title === "differs" || check.author === "differs") ??
    (checked.some(({ check }) => check.passes) ? undefined : checked[0]);
  if (wrong) {
    const { answer, check, id } = wrong;
    const has = `For ${id}, ${serviceTitle(answer.from)} has “${shortened(answer.work.title ?? "", 160)}”.`;
    return { verdict: "mismatch", message: [has, ...check.disagreements, "Correct it with Edit details."].join(" ") };
  }
  const failure = answers.find((answer) => answer instanceof ServiceFailure);
  if (failure) return { verdict: "unknown", message: failure.message };
  const [first, ...others] = checked.map(({ answer }) => answer);
  const unknown = identifiers[answers.indexOf("unknown")];
  if (unknown || !first)
    return { verdict: "unknown", message: `No service knows ${unknown?.value}. Check it for a slip.` };
  const by = [first, ...others].map(({ from }) => from);
  return { verdict: "verified", found: others.reduce(withIdentifiers, first), otherIds: [], by };
}

function fromSearch(resolution: Resolution | undefined): Finding["answer"] {
  const { found, otherIds = [], failure } = resolution ?? {};
  if (found) return { verdict: "verified", found, otherIds, by: [found.from] };
  const unmatched = "It has no identifier, and a search found no record that agrees. Add its DOI with Edit details.";
  return { verdict: "unknown", message: failure?.message ?? unmatched };
}
