import { listOf } from "../../formats/records/json";
import { doiKey } from "../asking/batches";
import { copiesOf, versionOf } from "../asking/candidates";
import { bodyOf, isMissing, objectFrom, objectsOf, unreadable } from "../asking/replies";
import { contactOf, inPath, setting, withQuery } from "../asking/requests";
import type { Contract, ServiceClient } from "../client";
import { ServiceFailure } from "../failure";
import type { OpenCopy } from "../service";

const BASE = "https://api.unpaywall.org/v2";
const CONTRACT: Contract = { title: "Unpaywall", pause: 1000 };

/** Best first. Without a contact address, which Unpaywall requires, nothing is asked. It throws `ServiceFailure`. */
export async function unpaywallCopies(client: ServiceClient, doi: string): Promise<OpenCopy[]> {
  const [email, key] = [contactOf(client), doiKey({ kind: "doi", value: doi })];
  if (email === undefined || key === null) return [];
  const reply = await client.ask(CONTRACT, withQuery(`${BASE}/${inPath(key)}`, { email }));
  if (isMissing(reply, BASE)) return [];
  if (reply.status === 422) throw refusal(bodyOf(reply));
  const record = objectFrom(CONTRACT, reply);
  if (!("is_oa" in record || "oa_locations" in record || "best_oa_location" in record)) throw unreadable(CONTRACT);
  const locations = objectsOf([record.best_oa_location, ...listOf(record.oa_locations)]);
  return copiesOf(locations.map(({ url_for_pdf: url, version }) => ({ url, version: versionOf(version) })));
}

/** One status stands both for a bad address and for too many requests. */
function refusal(words: string): ServiceFailure {
  if (/too many|per second/i.test(words)) return new ServiceFailure("Unpaywall is busy. Try again later.", true);
  const remedy = `Put an e-mail address of your own in ${setting("LITWIKI_CONTACT")}.`;
  return new ServiceFailure(`Unpaywall does not accept the contact address. ${remedy}`, false);
}
