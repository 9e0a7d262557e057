import { parseIssued } from "../../formats/records/dates";
import { type JsonObject, textOf, textsOf } from "../../formats/records/json";
import { keywordsOf, organisation } from "../../formats/records/values";
import { type Work, emptyWork } from "../../wiki/sources/work";
import { answerAll, only } from "../asking/batches";
import { candidateOf } from "../asking/candidates";
import { abstractFrom } from "../asking/markup";
import { Rejection, isMissing, objectFrom, required, unreadable } from "../asking/replies";
import { withQuery } from "../asking/requests";
import type { Contract, ServiceClient } from "../client";
import { ServiceFailure } from "../failure";
import type { Candidate, Service } from "../service";

const REPOSITORIES = "https://api.github.com/repos";
const REPOSITORY = /^[\w-]+\/(?!\.+$)[\w.-]+$/;
const SEARCH = "https://api.github.com/search/repositories";
const HOUR = 3_600_000;
const headers = { Accept: "application/vnd.github+json" };

const CONTRACT: Contract = {
  title: "GitHub",
  pause: 1000,
  finalError({ status, headers }) {
    if ((status !== 403 && status !== 429) || headers["x-ratelimit-remaining"] !== "0") return null;
    const left = Number(headers["x-ratelimit-reset"]) * 1000 - Date.parse(headers.date ?? "");
    const message = "GitHub's hourly limit of requests from this network is reached. Try again in an hour.";
    return { message, isPassing: true, closedFor: left > 0 ? Math.min(left, HOUR) : 0 };
  },
};

/** Searches have a limit of their own: ten a minute. */
const SEARCHING: Contract = {
  title: CONTRACT.title,
  pause: 6000,
  finalError(reply) {
    const final = CONTRACT.finalError?.(reply) ?? null;
    return (
      final && { ...final, message: "GitHub's limit of searches from this network is reached. Try again in a minute." }
    );
  },
};

export const github: Service = {
  name: "github",
  title: CONTRACT.title,
  kinds: ["github"],
  lookUp: (client, identifiers) =>
    answerAll(identifiers, {
      title: CONTRACT.title,
      keyOf: ({ kind, value }) => (kind === "github" && REPOSITORY.test(value) ? value.toLowerCase() : null),
      ask: async ([name]) => only(name, await repository(client, name)),
    }),
};

/** Its title is its name, since a description changes. A renamed repository redirects, and a private one is unknown. */
async function repository(client: ServiceClient, asked: string): Promise<Candidate | null> {
  const reply = await client.ask(CONTRACT, `${REPOSITORIES}/${asked}`, { headers });
  if (isMissing(reply, REPOSITORIES)) return null;
  return candidateFrom(objectFrom(CONTRACT, reply));
}

/** Repositories that fit a search in GitHub's own syntax, the last updated first. It throws `ServiceFailure`. */
export async function githubRepositories(client: ServiceClient, q: string, most: number): Promise<Candidate[]> {
  const reply = await client.ask(SEARCHING, withQuery(SEARCH, { q, sort: "updated", order: "desc", per_page: most }), {
    headers,
  });
  if (reply.status === 422) throw new Rejection(SEARCHING);
  const { items, incomplete_results: isPartial } = objectFrom(SEARCHING, reply);
  if (isPartial === true)
    throw new ServiceFailure("GitHub ran out of time for the search. Try again, or narrow it.", true);
  return required(SEARCHING, items).map(candidateFrom);
}

function candidateFrom(record: JsonObject): Candidate {
  const name = textOf(record.full_name) ?? "";
  if (!REPOSITORY.test(name)) throw unreadable(CONTRACT);
  const work: Work = {
    ...emptyWork(),
    ...parseIssued(textOf(record.created_at) ?? ""),
    entryType: "software",
    title: name,
    authors: [organisation(name.slice(0, name.indexOf("/")))],
    publisher: "GitHub",
    url: `https://github.com/${name}`,
    abstract: abstractFrom(record.description),
    keywords: keywordsOf(textsOf(record.topics)),
  };
  return candidateOf("github", work, { years: [parseIssued(textOf(record.pushed_at) ?? "").year] });
}
