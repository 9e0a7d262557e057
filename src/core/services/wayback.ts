import { Refusal } from "../refusal";
import { textFrom, unreadable } from "./asking/replies";
import { LONG_REPLY, withQuery } from "./asking/requests";
import type { Contract, ServiceClient } from "./client";
import { ServiceFailure } from "./failure";

export interface Capture {
  /** The archive's spelling of the address, which is the same for all of its captures. */
  key: string;
  timestamp: string;
  url: string;
  type: string;
  digest: string;
}

const ARCHIVE = "https://web.archive.org";
const INDEX: Contract = { title: "The Wayback Machine", pause: 2500, budget: 200 };
const REPLAY: Contract = { title: INDEX.title, pause: 2000 };
const PAGE = 500;

/** The captures of an address, or of all under one that ends in *. Those of one address come oldest first. */
export async function* captures(
  client: ServiceClient,
  { location, from, to }: { location: string; from?: string; to?: string },
): AsyncGenerator<Capture> {
  const asked = { url: location, from: stamp(from), to: stamp(to), filter: "statuscode:200", collapse: "digest" };
  const followed = new Set<string | undefined>();
  for (let resumeKey: string | undefined; !followed.has(resumeKey);) {
    followed.add(resumeKey);
    const url = withQuery(`${ARCHIVE}/cdx/search/cdx`, { ...asked, limit: PAGE, showResumeKey: "true", resumeKey });
    const reply = await client.ask(INDEX, url, LONG_REPLY);
    if (reply.status === 403) throw new ServiceFailure(`${INDEX.title} withholds the captures of this address.`, false);
    const lines = textFrom(INDEX, reply)
      .split("\n")
      .map((line) => line.trim())
      .filter((line) => line !== "" && line !== "[]");
    resumeKey = lines.length > 1 && !lines.at(-1)?.includes(" ") ? lines.pop() : undefined;
    for (const line of lines) {
      const [key = "", timestamp = "", original = "", type = "", , digest] = line.split(" ");
      if (!/^\d{14}$/.test(timestamp) || digest === undefined) throw unreadable(INDEX);
      yield { key, timestamp, url: original.replace(/^(http:\/\/[^/]+):80(?=\/|$)/, "$1"), type, digest };
    }
  }
}

/** With "id_", the archive gives the page as it was sent, without its own banner and links. */
export function captureAddress({ timestamp, url }: Capture): string {
  return `${ARCHIVE}/web/${timestamp}id_/${url}`;
}

export async function replay(client: ServiceClient, capture: Capture): Promise<Uint8Array> {
  const { status, body } = await client.ask(REPLAY, captureAddress(capture), LONG_REPLY);
  if (status !== 200) throw new ServiceFailure(`${REPLAY.title} does not give this capture (status ${status}).`, false);
  return body;
}

function stamp(date: string | undefined): string | undefined {
  if (date && !/^\d{4}(-\d\d){0,2}$/.test(date))
    throw new Refusal(`“${date}” is not a date such as 2019, 2019-03 or 2019-03-31.`);
  return date?.replaceAll("-", "") || undefined;
}
