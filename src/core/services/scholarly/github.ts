import { parseIssued } from "../../formats/records/dates";
import { textOf, textsOf } from "../../formats/records/json";
import { keywordsOf, organisation } from "../../formats/records/values";
import { type Work, emptyWork } from "../../wiki/work";
import { answerAll, only } from "../asking/batches";
import { candidateOf } from "../asking/candidates";
import { abstractFrom } from "../asking/markup";
import { isMissing, objectFrom, unreadable } from "../asking/replies";
import type { Contract, ServiceClient } from "../client";
import type { Candidate, Service } from "../service";

const REPOSITORIES = "https://api.github.com/repos";
const REPOSITORY = /^[\w-]+\/(?!\.+$)[\w.-]+$/;
const HOUR = 3_600_000;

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
  const headers = { Accept: "application/vnd.github+json" };
  const reply = await client.ask(CONTRACT, `${REPOSITORIES}/${asked}`, { headers });
  if (isMissing(reply, REPOSITORIES)) return null;
  const record = objectFrom(CONTRACT, reply);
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
