import { isObject } from "../../formats/records/json";
import { oneLine } from "../../text/lines";
import { type Found, answerAll, doiKey, isPlainInFilter, only, orFailure } from "../asking/batches";
import { at, isMissing, objectFrom, required, unreadable } from "../asking/replies";
import { LONG_REPLY, MATCHES, contactOf, inPath, searchWords, withQuery } from "../asking/requests";
import type { Contract, ServiceClient } from "../client";
import { ServiceFailure } from "../failure";
import type { Answer, Candidate, Service } from "../service";
import { registryCandidate } from "./registry-record";

const title = "Crossref";
const WORKS = "https://api.crossref.org/works";
const LONGEST_REFERENCE = 600;

/** A contact address joins the polite pool. The client slows down further when a reply says so. */
const POOLS: Record<"public" | "polite", Record<"single" | "list", Contract>> = {
  public: { single: { title, pause: 200 }, list: { title, pause: 1000 } },
  polite: { single: { title, pause: 100 }, list: { title, pause: 334 } },
};

export const crossref: Service = {
  name: "crossref",
  title,
  kinds: ["doi"],
  lookUp: (client, identifiers) =>
    answerAll(identifiers, {
      title,
      keyOf: doiKey,
      batches: { size: 40, groupOf: (doi) => (isPlainInFilter(doi) ? "doi" : null) },
      ask: (dois) => (dois.length === 1 ? one(client, dois[0]) : several(client, dois)),
    }),
  async search(client, { text }) {
    if (searchWords(text) === "") return [];
    return list(client, { "query.bibliographic": oneLine(text).slice(0, LONGEST_REFERENCE), rows: MATCHES });
  },
};

/** The best matches for some words. One request takes up to 1,000. It throws `ServiceFailure`. */
export function crossrefWorks(client: ServiceClient, words: string, most: number): Promise<Candidate[]> {
  return list(client, { "query.bibliographic": words, rows: most });
}

/**
 * For a check that must miss nothing. What a list leaves out or fails on is asked for alone, since a list spoilt by one
 * DOI is rejected whole and a filter does not follow a DOI that has become another's alias.
 */
export async function crossrefRecords(client: ServiceClient, dois: readonly string[]): Promise<Answer[]> {
  const plain = dois.filter(isPlainInFilter);
  const listed = plain.length > 0 ? await orFailure(several(client, plain)) : new Map<string, Answer>();
  const found = listed instanceof ServiceFailure ? new Map<string, Answer>() : listed;
  const rest = dois.filter((doi) => !found.has(doi)).map((value) => ({ kind: "doi" as const, value }));
  const alone = (await answerAll(rest, { title, keyOf: doiKey, ask: ([doi]) => one(client, doi) })).values();
  return dois.map((doi) => found.get(doi) ?? alone.next().value ?? "unknown");
}

async function one(client: ServiceClient, doi: string): Promise<Found> {
  const mailto = contactOf(client);
  const contract = POOLS[mailto ? "polite" : "public"].single;
  const reply = await client.ask(contract, withQuery(`${WORKS}/${inPath(doi)}`, { mailto }));
  if (isMissing(reply, WORKS)) return only(doi, null);
  const { message } = objectFrom(contract, reply);
  const candidate = isObject(message) && registryCandidate("crossref", message);
  if (!candidate) throw unreadable(contract);
  return only(doi, candidate);
}

async function several(client: ServiceClient, dois: string[]): Promise<Found> {
  const found = await list(client, { filter: dois.map((doi) => `doi:${doi}`).join(","), rows: dois.length });
  return new Map(found.map((candidate) => [candidate.work.doi?.toLowerCase() ?? "", candidate]));
}

async function list(client: ServiceClient, query: Record<string, string | number>): Promise<Candidate[]> {
  const mailto = contactOf(client);
  const contract = POOLS[mailto ? "polite" : "public"].list;
  const reply = objectFrom(contract, await client.ask(contract, withQuery(WORKS, { ...query, mailto }), LONG_REPLY));
  return required(contract, at(reply, "message", "items")).flatMap((item) => registryCandidate("crossref", item) ?? []);
}
