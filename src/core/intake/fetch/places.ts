import { SERVICES, pmcCopies, unpaywallCopies } from "../../services";
import type { ServiceClient } from "../../services/client";
import { ServiceFailure } from "../../services/failure";
import type { Answer, Identifier, OpenCopy, Service } from "../../services/service";
import { doiUrl, parseArxiv } from "../../text/identifiers";
import type { Source } from "../../wiki/sources/source";
import type { Work } from "../../wiki/sources/work";
import { type Miss, missAt } from "./report";

/** How many of the works to come are asked about in the same request. */
const AHEAD = 50;
/** A much-mirrored paper lists dozens, and the later ones are rarely better. */
const MOST_FROM_A_SERVICE = 5;

/** Finds the places that may have a copy. A service is asked only once the places before it have failed. */
export class Places {
  private readonly answers = new Map<string, Answer>();

  /** `wanting` has the works that may need a copy, in the order in which they will be fetched. */
  constructor(private readonly wanting: readonly Source[]) {}

  /** Best first. A `Miss` is a service that had nothing to offer. */
  async *of(client: ServiceClient, source: Source): AsyncGenerator<OpenCopy | Miss> {
    const { work } = source;
    if (work.arxiv !== null) {
      const latest = await this.latestOnArxiv(client, source);
      yield arxivCopy(work.arxiv, typeof latest === "string" ? latest : null);
    }
    const known = await this.ask(client, SERVICES.openalex, source, (other) => other.arxiv === null);
    if (known) yield* offered("OpenAlex", known === "unknown" ? [] : known instanceof Error ? known : known.openCopies);
    if (work.doi !== null && client.credentials.contact)
      yield* offered("Unpaywall", await unpaywallCopies(client, work.doi).catch(asFailure));
    if (work.pmid !== null) yield* offered("PubMed Central", await pmcCopies(client, work.pmid).catch(asFailure));
    for (const url of ownAddresses(work)) yield { url, version: null };
  }

  /** Such as "v3". Null when arXiv does not know the paper. */
  async latestOnArxiv(client: ServiceClient, source: Source): Promise<string | null | ServiceFailure> {
    const answer = await this.ask(client, SERVICES.arxiv, source, () => true);
    return answer === null || answer === "unknown" ? null : answer instanceof ServiceFailure ? answer : answer.version;
  }

  /** Null when the work has no identifier that the service takes. */
  private async ask(
    client: ServiceClient,
    service: Service,
    source: Source,
    willNeed: (work: Work) => boolean,
  ): Promise<Answer | null> {
    const keyOf = ({ value }: Identifier): string => `${service.name} ${value}`;
    const own = identifierFor(service, source.work);
    if (!own) return null;
    if (!this.answers.has(keyOf(own))) {
      const next = this.wanting.indexOf(source) + 1;
      const ahead = this.wanting
        .slice(next, next + AHEAD - 1)
        .flatMap(({ work }) => (willNeed(work) ? (identifierFor(service, work) ?? []) : []));
      const asked = [own, ...ahead.filter((id) => !this.answers.has(keyOf(id)))];
      const answers = await service.lookUp(client, asked);
      asked.forEach((id, index) => this.answers.set(keyOf(id), answers[index] ?? "unknown"));
    }
    return this.answers.get(keyOf(own)) ?? null;
  }
}

/** With its version, the address gives the same paper when the copy is restored. */
export function arxivCopy(id: string, version: string | null): OpenCopy {
  return { url: `https://arxiv.org/pdf/${id}${version ?? ""}`, version };
}

/** What `Places.of` would go through, as far as can be said without a request. */
export function placeNames(work: Work, hasContact: boolean): string[] {
  return [
    ...(work.arxiv === null ? [] : [arxivCopy(work.arxiv, null).url]),
    ...(identifierFor(SERVICES.openalex, work) ? ["the open copies that OpenAlex lists"] : []),
    ...(work.doi !== null && hasContact ? ["those that Unpaywall lists"] : []),
    ...(work.pmid === null ? [] : ["PubMed Central's open copy"]),
    ...ownAddresses(work),
  ];
}

function identifierFor({ name }: Service, { doi, arxiv, pmid }: Work): Identifier | null {
  if (name === "arxiv") return arxiv === null ? null : { kind: "arxiv", value: arxiv };
  if (doi !== null && !parseArxiv(doi)) return { kind: "doi", value: doi };
  return pmid === null ? null : { kind: "pmid", value: pmid };
}

/** Those that only lead back to arXiv are left out. */
function ownAddresses({ url, doi, arxiv }: Work): string[] {
  const addresses = [...(url === null ? [] : [url]), ...(doi === null ? [] : [doiUrl(doi)])];
  return addresses.filter((address) => arxiv === null || parseArxiv(address)?.id !== arxiv);
}

function offered(place: string, copies: readonly OpenCopy[] | Error): (OpenCopy | Miss)[] {
  if (copies instanceof Error) return [missAt(place, copies)];
  return copies.length > 0 ? copies.slice(0, MOST_FROM_A_SERVICE) : [{ place, why: "It knows of no open copy." }];
}

function asFailure(error: unknown): ServiceFailure {
  if (error instanceof ServiceFailure) return error;
  throw error;
}
