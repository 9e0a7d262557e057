import { identityCheck } from "../../intake/resolve/identity-check";
import { isCandidate, serviceTitle } from "../../intake/resolve/look-up";
import { SERVICES } from "../../services";
import type { ServiceClient } from "../../services/client";
import { ServiceFailure } from "../../services/failure";
import { crossrefRecords } from "../../services/scholarly/crossref";
import type { Answer, Candidate } from "../../services/service";
import { unique } from "../../text/collections";
import { parseArxiv } from "../../text/identifiers";
import { isPreprintDoi } from "../../wiki/sources/preprints";
import type { Source } from "../../wiki/sources/source";
import type { Notice } from "../../wiki/standing/notices";
import { noticesIn } from "./record";
import { hasPublishersDoi, heldVersion, versionNumber } from "./standing";

/** What the services said of one work. */
export interface Heard {
  /** "uncheckable" is a work that no service which tells of notices has. */
  state: "checked" | "unknown" | "uncheckable";
  /** Why it is not checked, or else what part of it could not be. */
  cause: string | null;
  notices: Notice[];
  /** The services that answered every question about it. */
  complete: string[];
}

const TELLERS = ["crossref", "arxiv", "pubmed"] as const;
type Teller = (typeof TELLERS)[number];

/** How many each takes in one request. */
const AT_ONCE = { crossref: 40, arxiv: 100, pubmed: 100 };
const NO_IDENTIFIER = "There is no DOI, arXiv id or PubMed id to ask by. Verifying the details may find one.";

/** What each service is asked about a work. */
export function questionsAbout(source: Source): Record<Teller, string[]> {
  const { work, record } = source;
  const merged = record.otherIds.flatMap((id) => /^doi:(.+)/.exec(id)?.[1] ?? []).filter((doi) => !isPreprintDoi(doi));
  // arXiv's own DOIs are DataCite's.
  const dois = unique([work.doi?.toLowerCase() ?? [], merged].flat()).filter((doi) => !doi.startsWith("10.48550/"));
  const arxiv = work.arxiv ?? (work.doi?.startsWith("10.48550/") ? parseArxiv(work.doi)?.id : null);
  return {
    crossref: dois,
    arxiv: arxiv && (!hasPublishersDoi(source) || heldVersion(source) > 0) ? [arxiv] : [],
    pubmed: work.pmid && dois.length === 0 ? [work.pmid] : [],
  };
}

/** Only a cancellation throws. */
export async function hearAbout(client: ServiceClient, sources: readonly Source[]): Promise<Map<string, Heard>> {
  const questions = sources.map(questionsAbout);
  const answers = new Map<Teller, Map<string, Answer>>();
  for (const teller of TELLERS)
    answers.set(teller, await askInBatches(client, teller, unique(questions.flatMap((each) => each[teller]))));
  return new Map(
    sources.map((source, index) => {
      const replies = TELLERS.flatMap((teller) =>
        (questions[index]?.[teller] ?? []).map((id) => ({
          teller,
          answer: vetted(answers.get(teller)?.get(id), id, source),
        })),
      );
      return [source.key, heardFrom(source, replies)];
    }),
  );
}

/** Once two whole batches in a row have failed, the rest would too, and are given the same cause. */
async function askInBatches(client: ServiceClient, teller: Teller, ids: string[]): Promise<Map<string, Answer>> {
  const answers = new Map<string, Answer>();
  let [last, failures] = [[] as Answer[], 0];
  for (let done = 0; done < ids.length; done += AT_ONCE[teller]) {
    const batch = ids.slice(done, done + AT_ONCE[teller]);
    client.progress = { done, total: ids.length };
    if (failures < 2) last = await ask(client, teller, batch);
    failures = last.every((answer) => answer instanceof ServiceFailure && answer.isPassing) ? failures + 1 : 0;
    for (const [index, id] of batch.entries()) answers.set(id, last[index] ?? last[0] ?? "unknown");
  }
  return answers;
}

function ask(client: ServiceClient, teller: Teller, ids: string[]): Promise<Answer[]> {
  if (teller === "crossref") return crossrefRecords(client, ids);
  const kind = teller === "arxiv" ? teller : "pmid";
  return SERVICES[teller].lookUp(
    client,
    ids.map((value) => ({ kind, value })),
  );
}

/** A mistyped identifier must neither retract a paper nor clear it. A title alone may have been changed or translated. */
function vetted(answer: Answer = "unknown", id: string, { work }: Source): Answer {
  if (!isCandidate(answer) || work.title === null || answer.work.title === null) return answer;
  const { title, author } = identityCheck(work, answer.work);
  if (title !== "differs" || author !== "differs") return answer;
  return new ServiceFailure(
    `${id} is another work, according to ${serviceTitle(answer.from)}. Verify the details.`,
    false,
  );
}

function heardFrom(source: Source, replies: { teller: Teller; answer: Answer }[]): Heard {
  const found = replies.flatMap(({ answer }) => (isCandidate(answer) ? [answer] : []));
  const notices = found.flatMap((record) => [...noticesIn(record, source), ...versionsIn(record, source)]);
  const complete = unique(found.map(({ from }) => from)).filter((from) =>
    replies.every(({ teller, answer }) => teller !== from || isCandidate(answer)),
  );
  // What arXiv said of the preprint lapses once the page is the published paper's.
  if (hasPublishersDoi(source) && complete.includes("crossref") && replies.every(({ teller }) => teller !== "arxiv"))
    complete.push("arxiv");
  // Of a published paper, arXiv can tell only that there is a new version.
  const decisive = replies.filter(({ teller }) => teller !== "arxiv" || !hasPublishersDoi(source));
  const failureIn = (some: typeof replies): string | null =>
    some.flatMap(({ answer }) => (answer instanceof ServiceFailure ? answer.message : []))[0] ?? null;
  const failure = failureIn(decisive);
  if (failure !== null) return { state: "unknown", cause: failure, notices, complete };
  if (decisive.some(({ answer }) => isCandidate(answer)))
    return { state: "checked", cause: failureIn(replies), notices, complete };
  const teller = decisive[0]?.teller;
  const agency = teller === "crossref" ? " The DOI may be another agency's, such as DataCite's, or mistyped." : "";
  const cause = teller ? `${serviceTitle(teller)} has no such work.${agency}` : NO_IDENTIFIER;
  return { state: "uncheckable", cause, notices, complete };
}

function versionsIn({ from, version, publishedAs, notices = [] }: Candidate, source: Source): Notice[] {
  const held = heldVersion(source);
  // The version that withdraws a paper has no text to fetch.
  const isNewer = held > 0 && versionNumber(version) > held && notices.length === 0;
  return [
    ...(publishedAs && !hasPublishersDoi(source)
      ? [{ kind: "published" as const, id: publishedAs.toLowerCase(), on: null, from }]
      : []),
    ...(isNewer ? [{ kind: "new-version" as const, id: version, on: null, from }] : []),
  ];
}
