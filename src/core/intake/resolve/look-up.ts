import { SERVICES } from "../../services";
import type { ServiceClient } from "../../services/client";
import { ServiceFailure } from "../../services/failure";
import type { Answer, Candidate, Identifier, Service, ServiceName } from "../../services/service";
import { retractionIn } from "../../wiki/standing/notices";

/** They are asked only when the user names them. */
export const EXTRA_SERVICES = ["semanticscholar", "zbmath"] as const;
export type ExtraService = (typeof EXTRA_SERVICES)[number];

/** Crossref comes before doi.org, which leads to it for most DOIs, because it answers for many in one request. */
const ASKED_FOR: Record<Identifier["kind"], ServiceName[]> = {
  doi: ["crossref", "doi.org", "datacite"],
  arxiv: ["arxiv"],
  pmid: ["pubmed"],
  isbn: ["openlibrary"],
  openalex: ["openalex"],
  zbmath: ["zbmath"],
  github: ["github"],
};

export function isServiceName(name: string): name is ServiceName {
  return Object.keys(SERVICES).includes(name);
}

/** A service's mark is taken off the title, so it must be told some other way. */
export function retractionNotes({ notices = [], from }: Candidate): string[] {
  const kind = retractionIn(notices)?.kind;
  return kind ? [`${serviceTitle(from)} marks it as ${kind === "retraction" ? "retracted" : "withdrawn"}.`] : [];
}

/** As people know it, such as "Crossref". */
export function serviceTitle(name: string): string {
  return isServiceName(name) ? SERVICES[name].title : name;
}

export function isCandidate(answer: Answer | undefined): answer is Candidate {
  return typeof answer === "object" && !(answer instanceof ServiceFailure);
}

/** Such as "doi:10.5555/silt.4", in lower case. */
export function identifierKey({ kind, value }: Identifier): string {
  return `${kind}:${value.toLowerCase()}`;
}

/**
 * One answer for each identifier, in as few requests as the services allow. What one service lacks, the next is asked
 * for. An answer is "unknown" only when every service said so. Only a cancellation throws.
 */
export async function lookUp(
  client: ServiceClient,
  identifiers: readonly Identifier[],
  extra: readonly ExtraService[] = [],
): Promise<Answer[]> {
  const answers = new Map<string, Answer>();
  const distinct = [...new Map(identifiers.map((each) => [identifierKey(each), each])).values()];
  const names = new Set([...Object.values(ASKED_FOR).flat(), ...extra]);
  const ask = async (service: Service, open: Identifier[], asked = open): Promise<void> => {
    const replies = open.length > 0 ? await service.lookUp(client, asked) : [];
    for (const [index, identifier] of open.entries()) {
      const [key, answer] = [identifierKey(identifier), checked(identifier, replies[index] ?? "unknown", service)];
      if (isCandidate(answer) || !(answers.get(key) instanceof ServiceFailure)) answers.set(key, answer);
    }
  };
  const unanswered = (): Identifier[] => distinct.filter((each) => !isCandidate(answers.get(identifierKey(each))));
  for (const service of [...names].map((name) => SERVICES[name])) {
    const isWanted = extra.some((name) => name === service.name);
    const takes = ({ kind }: Identifier): boolean =>
      ASKED_FOR[kind].includes(service.name) || (isWanted && service.kinds.includes(kind));
    await ask(service, unanswered().filter(takes));
  }
  // arXiv registers a DOI for each paper with DataCite, though none for a single version.
  const preprints = unanswered().filter(({ kind, value }) => kind === "arxiv" && !/v\d+$/.test(value));
  const dois = preprints.map(({ value }): Identifier => ({ kind: "doi", value: `10.48550/arxiv.${value}` }));
  await ask(SERVICES.datacite, preprints, dois);
  return identifiers.map((identifier) => answers.get(identifierKey(identifier)) ?? "unknown");
}

function checked({ kind, value }: Identifier, answer: Answer, { title }: Service): Answer {
  if (!isCandidate(answer)) return answer;
  if (answer.work.title === null) return new ServiceFailure(`${title} has a record of it with no title.`, false);
  if (kind !== "doi" && kind !== "arxiv" && kind !== "pmid") return answer;
  const asked = kind === "arxiv" ? value.replace(/v\d+$/, "") : value;
  return answer.work[kind]?.toLowerCase() === asked.toLowerCase()
    ? answer
    : new ServiceFailure(`${title} answered with another work than ${value}. Check the identifier.`, false);
}
