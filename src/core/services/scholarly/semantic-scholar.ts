import { parseIssued } from "../../formats/records/dates";
import { isObject, parseJson, textOf, textsOf } from "../../formats/records/json";
import { pagesOf } from "../../formats/records/values";
import { parseArxiv } from "../../text/identifiers";
import { type Work, emptyWork } from "../../wiki/sources/work";
import { type Found, answerAll, doiKey, only, pmidKey } from "../asking/batches";
import { candidateOf, doiFrom, peopleFrom } from "../asking/candidates";
import { abstractFrom, lineFrom } from "../asking/markup";
import { at, bodyOf, isMissing, objectFrom, objectsOf, required, textFrom, unreadable } from "../asking/replies";
import { KeyRefused, MATCHES, inPath, keyFor, searchWords, withQuery } from "../asking/requests";
import type { Contract, Received, ServiceClient } from "../client";
import { ServiceFailure } from "../failure";
import type { Answer, Candidate, Identifier, Service } from "../service";

const PAPER = "https://api.semanticscholar.org/graph/v1/paper";
const PAGE = 250;
const CONTRACT: Contract = { title: "Semantic Scholar", pause: 1000 };
const fields = "title,authors,year,publicationDate,venue,journal,publicationTypes,abstract,externalIds,openAccessPdf";
/** The first that applies counts, since a conference paper is often marked as a journal article too. */
const TYPES = [
  ["Conference", "inproceedings"],
  ["JournalArticle", "article"],
  ["BookSection", "incollection"],
  ["Book", "book"],
] as const;

export const semanticScholar: Service = {
  name: "semanticscholar",
  title: CONTRACT.title,
  kinds: ["doi", "arxiv", "pmid"],
  lookUp: (client, identifiers) =>
    answerAll(identifiers, {
      title: CONTRACT.title,
      keyOf,
      batches: { size: 100, groupOf: () => "any" },
      ask: (ids) => (ids.length === 1 ? one(client, ids[0]) : several(client, ids)),
    }),
  async search(client, { text, title }) {
    const query = searchWords(title ?? text);
    if (query === "") return [];
    const [route, limit] = title === null ? ["search", MATCHES] : ["search/match", undefined];
    const reply = await ask(client, withQuery(`${PAPER}/${route}`, { query, limit, fields }));
    if (isMissing(reply, PAPER)) return [];
    const { data, total } = objectFrom(CONTRACT, reply);
    // An empty result has no `data`.
    return total === 0 ? [] : required(CONTRACT, data).flatMap((paper) => candidateFrom(paper) ?? []);
  },
};

/** Up to `most` works that cite the one with these identifiers, in no promised order. It throws `ServiceFailure`. */
export async function semanticScholarCiting(
  client: ServiceClient,
  identifiers: readonly Identifier[],
  most: number,
): Promise<Candidate[]> {
  for (const id of identifiers.flatMap((one) => (semanticScholar.kinds.includes(one.kind) && keyOf(one)) || [])) {
    const found: Candidate[] = [];
    for (let offset = 0; ;) {
      const reply = await ask(client, withQuery(`${routeOf(id)}/citations`, { fields, offset, limit: PAGE }));
      if (offset === 0 && isMissing(reply, PAPER)) break;
      const { data, next } = objectFrom(CONTRACT, reply);
      found.push(...required(CONTRACT, data).flatMap(({ citingPaper }) => candidateFrom(citingPaper) ?? []));
      if (typeof next !== "number" || next <= offset || next >= most) return found;
      offset = next;
    }
  }
  throw new ServiceFailure("Semantic Scholar has no record of it.", true);
}

function routeOf(id: string): string {
  return `${PAPER}/${inPath(id).replace("%3A", ":")}`;
}

function keyOf(identifier: Identifier): string | null {
  const { kind, value } = identifier;
  const id = kind === "arxiv" ? parseArxiv(value)?.id : (doiKey(identifier) ?? pmidKey(identifier));
  return id ? `${kind.toUpperCase()}:${id}` : null;
}

async function one(client: ServiceClient, id: string): Promise<Found> {
  const reply = await ask(client, withQuery(routeOf(id), { fields }));
  if (isMissing(reply, PAPER)) return only(id, null);
  const candidate = candidateFrom(objectFrom(CONTRACT, reply));
  if (!candidate) throw unreadable(CONTRACT);
  return only(id, candidate);
}

/** The reply is matched by position, with null for what is unknown. */
async function several(client: ServiceClient, ids: string[]): Promise<Found> {
  const reply = await ask(client, withQuery(`${PAPER}/batch`, { fields }), JSON.stringify({ ids }));
  if (reply.status === 400 && /no valid paper ids/i.test(bodyOf(reply))) return new Map();
  const papers = parseJson(textFrom(CONTRACT, reply));
  if (!Array.isArray(papers) || papers.length !== ids.length) throw unreadable(CONTRACT);
  const answerOf = (paper: unknown): Answer =>
    paper === null ? "unknown" : (candidateFrom(paper) ?? unreadable(CONTRACT));
  return new Map(ids.map((id, index) => [id, answerOf(papers[index])]));
}

async function ask(client: ServiceClient, url: string, body?: string): Promise<Received> {
  const key = keyFor(client, "semanticscholar");
  const headers: Record<string, string> = body === undefined ? {} : { "Content-Type": "application/json" };
  if (key) headers["x-api-key"] = key;
  const reply = await client.ask(CONTRACT, url, { headers, body });
  if (key && (reply.status === 401 || reply.status === 403)) throw new KeyRefused("semanticscholar");
  return reply;
}

function candidateFrom(paper: unknown): Candidate | null {
  if (!isObject(paper) || !("paperId" in paper)) return null;
  const { journal, externalIds: ids } = paper;
  const types = textsOf(paper.publicationTypes);
  const issued = parseIssued(textOf(paper.publicationDate) ?? "");
  const year = parseIssued(textOf(paper.year) ?? "").year ?? issued.year;
  const named = lineFrom(at(journal, "name")) ?? lineFrom(paper.venue);
  // A preprint is given the journal "ArXiv" and the volume "abs/2104.01230".
  const venue = /^arxiv\b/i.test(named ?? "") ? null : named;
  const work: Work = {
    ...emptyWork(),
    entryType: (venue && TYPES.find(([theirs]) => types.includes(theirs))?.[1]) ?? (venue ? "article" : "misc"),
    title: lineFrom(paper.title),
    authors: peopleFrom(objectsOf(paper.authors).map(({ name }) => name)),
    year,
    date: issued.year === year ? issued.date : null,
    venue,
    volume: venue && lineFrom(at(journal, "volume")),
    pages: pagesOf(textOf(at(journal, "pages"))),
    doi: doiFrom(at(ids, "DOI")),
    arxiv: parseArxiv(textOf(at(ids, "ArXiv")) ?? "")?.id ?? null,
    pmid: /^\d+$/.exec(textOf(at(ids, "PubMed")) ?? "")?.[0] ?? null,
    abstract: abstractFrom(paper.abstract),
  };
  const openCopies = [{ url: at(paper, "openAccessPdf", "url"), version: null }];
  return candidateOf("semanticscholar", work, { years: [issued.year], openCopies });
}
