import { textOf, textsOf } from "../../formats/records/json";
import type { Reply } from "../../ports";
import { type Found, type Keys, answerAll, doiKey, isPlainInFilter, only, orFailure, pmidKey } from "../asking/batches";
import { at, bodyOf, isMissing, objectFrom, required, unreadable } from "../asking/replies";
import { KeyRefused, MATCHES, inPath, keyFor, searchWords, setting, withQuery } from "../asking/requests";
import type { Contract, Received, ServiceClient } from "../client";
import { ServiceFailure } from "../failure";
import type { Answer, Candidate, Identifier, Service } from "../service";
import { FIELDS, openalexCandidate, withSignals } from "./openalex-record";

type Query = Record<string, string | number>;
type Final = ReturnType<NonNullable<Contract["finalError"]>>;

const title = "OpenAlex";
const WORKS = "https://api.openalex.org/works";
const PAGE = 100;
const GET_A_KEY = `A free key, put in ${setting("LITWIKI_OPENALEX_KEY")}, allows ten times as much as none.`;
const [HOUR, DAY] = [3_600_000, 86_400_000];

const LOOK_UP: Contract = { title, pause: 120, finalError };
/** One run may spend half of a day's searches: 100 without a key, and 1,000 with a free one. */
const SEARCH_WITH_KEY: Contract = { ...LOOK_UP, budget: 500 };
const SEARCH: Contract = { ...LOOK_UP, budget: 50, finalError: (reply) => finalError(reply) ?? shedSearch(reply) };

export const openalex: Service = {
  name: "openalex",
  title,
  kinds: ["doi", "pmid", "openalex"],
  lookUp: (client, identifiers) =>
    answerAll(identifiers, {
      title,
      keyOf,
      batches: { size: 50, groupOf: (key) => (isPlainInFilter(valueOf(key)) ? kindOf(key) : null) },
      ask: async (keys) => (keys.length === 1 ? only(keys[0], await one(client, keys[0])) : several(client, keys)),
    }),
  async search(client, query) {
    const search = searchWords(query.title ?? query.text);
    if (search === "") return [];
    return list(client, keyFor(client, "openalex") ? SEARCH_WITH_KEY : SEARCH, { search, per_page: MATCHES });
  },
};

/** Works by a filter or a search, a page at a time, up to `most`. It throws `ServiceFailure`, whichever page fails. */
export async function openalexWorks(
  client: ServiceClient,
  query: { filter?: string; search?: string; sort?: string },
  most: number,
): Promise<Candidate[]> {
  const [found, size] = [[] as Candidate[], Math.min(most, PAGE)];
  let cursor: string | null = "*";
  for (let asked = 0; cursor !== null && asked < most; asked += size) {
    const page = objectFrom(openalex, await askOpenalex(client, WORKS, { ...query, per_page: size, cursor }));
    const results = required(openalex, page.results);
    found.push(...results.flatMap((record) => withSignals(record) ?? []));
    cursor = results.length < size ? null : (textOf(at(page, "meta", "next_cursor")) ?? null);
  }
  return found.slice(0, most);
}

/** The ids of the works that OpenAlex holds to be related to one. It throws `ServiceFailure`. */
export async function openalexRelated(client: ServiceClient, id: string): Promise<string[]> {
  const record = objectFrom(LOOK_UP, await ask(client, LOOK_UP, `${WORKS}/${id}`, { select: "id,related_works" }));
  if (!Array.isArray(record.related_works)) throw unreadable(LOOK_UP);
  return textsOf(record.related_works).flatMap((address) => /W\d+$/.exec(address) ?? []);
}

/** Any other route, at the same pace and within the same budget. */
export function askOpenalex(client: ServiceClient, route: string, query: Query): Promise<Received> {
  return ask(
    client,
    query.search === undefined ? LOOK_UP : keyFor(client, "openalex") ? SEARCH_WITH_KEY : SEARCH,
    route,
    query,
  );
}

/** Such as "doi:10.5555/x", "pmid:12" or "openalex:W34". */
function keyOf(identifier: Identifier): string | null {
  const { kind, value } = identifier;
  const id =
    kind === "openalex" ? /^W\d+$/.exec(value.toUpperCase())?.[0] : (doiKey(identifier) ?? pmidKey(identifier));
  return id ? `${kind}:${id}` : null;
}

const kindOf = (key: string): string => key.slice(0, key.indexOf(":"));
const valueOf = (key: string): string => key.slice(key.indexOf(":") + 1);

/** This route is free, which the one by a DOI's address is not. A merged record redirects to its successor. */
async function one(client: ServiceClient, key: string): Promise<Candidate | null> {
  const prefix = kindOf(key) === "openalex" ? "" : `${kindOf(key)}:`;
  const reply = await ask(client, LOOK_UP, `${WORKS}/${prefix}${inPath(valueOf(key))}`);
  if (isMissing(reply, WORKS)) return null;
  const candidate = openalexCandidate(objectFrom(LOOK_UP, reply));
  if (!candidate) throw unreadable(LOOK_UP);
  return candidate;
}

async function several(client: ServiceClient, keys: Keys): Promise<Found> {
  const kind = kindOf(keys[0]);
  const filter = `${kind === "doi" ? kind : `ids.${kind}`}:${keys.map(valueOf).join("|")}`;
  // One DOI can have several records, so the page has room for more works than were asked for.
  const found = await list(client, LOOK_UP, { filter, per_page: 100 });
  const answers = new Map<string, Answer>();
  for (const candidate of found.toReversed()) {
    const { doi, pmid } = candidate.work;
    for (const key of [`doi:${doi?.toLowerCase()}`, `pmid:${pmid}`, `openalex:${candidate.openalex}`])
      answers.set(key, candidate);
  }
  // A filter does not follow a merge.
  for (const key of kind === "openalex" ? keys : [])
    if (!answers.has(key)) answers.set(key, (await orFailure(one(client, key))) ?? "unknown");
  return answers;
}

/** Only `results` is read: `meta` holds prose that is addressed to models. */
async function list(client: ServiceClient, contract: Contract, query: Query): Promise<Candidate[]> {
  const { results } = objectFrom(contract, await ask(client, contract, WORKS, { ...query, corpus: "all" }));
  return required(contract, results).flatMap((record) => openalexCandidate(record) ?? []);
}

async function ask(client: ServiceClient, contract: Contract, route: string, query: Query = {}): Promise<Received> {
  const key = keyFor(client, "openalex");
  const headers = key ? { Authorization: `Bearer ${key}` } : undefined;
  const reply = await client.ask(contract, withQuery(route, { select: FIELDS.join(","), ...query }), { headers });
  if (reply.status !== 401) return reply;
  if (key) throw new KeyRefused("openalex");
  throw new ServiceFailure(`OpenAlex asks for a key. Put a free one in ${setting("LITWIKI_OPENALEX_KEY")}.`, false);
}

function finalError(reply: Reply): Final {
  const words = reply.status === 429 ? bodyOf(reply) : "";
  if (/plan upgrade required/i.test(words))
    return { message: "OpenAlex answers this request only on a paid plan. Use another service.", isPassing: false };
  if (!/insufficient budget/i.test(words)) return null;
  const reset = Number(reply.headers["x-ratelimit-reset"] ?? reply.headers["retry-after"]) * 1000;
  const message = `Today's budget at OpenAlex is spent, and is renewed at midnight UTC. ${GET_A_KEY}`;
  return { message, isPassing: true, closedFor: reset > 0 ? Math.min(reset, DAY) : HOUR };
}

/** Retries would end with the client giving up on OpenAlex altogether, though it still answers look-ups. */
function shedSearch(reply: Reply): Final {
  const isShed = reply.status === 503 || (reply.status === 429 && !/per second/i.test(bodyOf(reply)));
  const message = `OpenAlex is too busy for searches without a key. Try later, or put one in ${setting("LITWIKI_OPENALEX_KEY")}.`;
  return isShed ? { message, isPassing: true } : null;
}
