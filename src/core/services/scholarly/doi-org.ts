import { isObject, parseJson } from "../../formats/records/json";
import { answerAll, doiKey, only } from "../asking/batches";
import { Rejection, at, bodyOf, isMissing, unreadable } from "../asking/replies";
import { inPath } from "../asking/requests";
import type { Contract, ServiceClient } from "../client";
import { ServiceFailure } from "../failure";
import type { Candidate, Service } from "../service";
import { registryCandidate } from "./registry-record";

const BASE = "https://doi.org";
const CONTRACT: Contract = { title: "doi.org", pause: 1000 };
const HANDLE = { exists: 1, missing: 100 };

export const doiOrg: Service = {
  name: "doi.org",
  title: CONTRACT.title,
  kinds: ["doi"],
  lookUp: (client, identifiers) =>
    answerAll(identifiers, {
      title: CONTRACT.title,
      keyOf: doiKey,
      ask: async ([doi]) => only(doi, await negotiate(client, doi)),
    }),
};

async function negotiate(client: ServiceClient, doi: string): Promise<Candidate | null> {
  const headers = { Accept: "application/vnd.citationstyles.csl+json" };
  const reply = await client.ask(CONTRACT, `${BASE}/${inPath(doi)}`, { headers });
  if (isMissing(reply, BASE)) return null;
  if (reply.status === 400) throw new Rejection(CONTRACT);
  // Crossref states no type at all for its CSL.
  const isJson = reply.status === 200 && /json/i.test(reply.headers["content-type"] ?? "json");
  const record = isJson ? parseJson(bodyOf(reply)) : undefined;
  const isCsl = isObject(record) && ("DOI" in record || "title" in record);
  return (isCsl && registryCandidate("doi.org", { DOI: doi, ...record })) || withoutRecord(client, doi);
}

/** An agency that does not negotiate sends the publisher's page. Only the handle tells that from a network's sign-in page. */
async function withoutRecord(client: ServiceClient, doi: string): Promise<null> {
  const reply = await client.ask(CONTRACT, `${BASE}/api/handles/${inPath(doi)}`);
  const code = at(parseJson(bodyOf(reply)), "responseCode");
  if (code === HANDLE.missing) return null;
  if (code !== HANDLE.exists) throw unreadable(CONTRACT);
  const remedy = "Add the work by its web address or its PDF instead.";
  throw new ServiceFailure(`The DOI exists, but its agency gave doi.org no details of the work. ${remedy}`, false);
}
