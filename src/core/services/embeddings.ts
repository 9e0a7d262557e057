import type { Credentials } from "../ports";
import { webAddress } from "./addresses";
import { KeyRefused, keyFor, setting } from "./asking/requests";
import type { Contract, ServiceClient } from "./client";
import { ServiceFailure } from "./failure";

/** An OpenAI-compatible server, as the user gave it. */
export interface Endpoint {
  address: string;
  model: string;
}

/** Some servers take no more in one request. */
export const BATCH = 32;

const CONTRACT: Contract = { title: "The embeddings server", pause: 0 };
const PATIENCE = { least: 30_000, eachFurtherText: 3000 };
/** How servers turn down a batch or a text that is too long for them. */
const TOO_LONG = [400, 413, 422];
const NEVER_TOO_LONG = 250;
const MOST_DIMENSIONS = 8192;

/** Null until there are both an address and a model. */
export function endpointOf({ embeddingsUrl, embeddingsModel }: Credentials): Endpoint | null {
  const [address, model] = [embeddingsUrl?.trim(), embeddingsModel?.trim()];
  return address && model ? { address, model } : null;
}

/** One vector for each text, in their order, all of one dimension. It throws `ServiceFailure`. */
export async function embed(
  client: ServiceClient,
  endpoint: Endpoint,
  texts: readonly string[],
  dimension?: number,
): Promise<number[][]> {
  const key = keyFor(client, "embeddings");
  // Half a surrogate pair, as a cut text may end in, is refused by strict readers of JSON.
  const input = texts.map((text) => text.replace(/\p{Cs}/gu, ""));
  const { status, body } = await client.ask(CONTRACT, routeOf(endpoint), {
    headers: { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) },
    body: JSON.stringify({ model: endpoint.model, input, encoding_format: "float" }),
    patience: PATIENCE.least + PATIENCE.eachFurtherText * (texts.length - 1),
  });
  if (status === 200) return vectorsIn(body, texts.length, dimension);
  if (status === 401 || status === 403) throw new KeyRefused("embeddings");
  const [first = ""] = texts;
  if (TOO_LONG.includes(status) && texts.length > 1) {
    const head = await embed(client, endpoint, texts.slice(0, texts.length >> 1), dimension);
    return [...head, ...(await embed(client, endpoint, texts.slice(head.length), head[0]?.length))];
  }
  if (TOO_LONG.includes(status) && first.length > NEVER_TOO_LONG)
    return embed(client, endpoint, [first.slice(0, first.length >> 1)], dimension);
  throw misconfigured(`${CONTRACT.title} answered with status ${status}.`);
}

function routeOf({ address }: Endpoint): string {
  const url = webAddress(address);
  if (!url) throw misconfigured("The embeddings address must start with http:// or https://, and have no user name.");
  const folders = url.pathname.split("/").filter((name) => name !== "");
  if (folders.at(-1) !== "embeddings") folders.push("embeddings");
  url.pathname = folders.join("/");
  return url.href;
}

function vectorsIn(body: Uint8Array, count: number, dimension?: number): number[][] {
  const rows = rowsIn(body);
  const byIndex = new Map(rows.map((row) => [row?.index, row?.embedding]));
  const vectors = Array.from({ length: count }, (_, index) => byIndex.get(index)).filter(isVector);
  if (rows.length !== count || vectors.length !== count)
    throw misconfigured(`${CONTRACT.title} did not give one vector for each text.`);
  if (vectors.some(({ length }) => length !== (dimension ?? vectors[0]?.length)))
    throw misconfigured(`${CONTRACT.title} gave vectors of different lengths.`);
  return vectors;
}

function rowsIn(body: Uint8Array): ({ index?: unknown; embedding?: unknown } | null)[] {
  try {
    const { data } = JSON.parse(new TextDecoder().decode(body)) as { data?: unknown };
    return Array.isArray(data) ? (data as object[]) : [];
  } catch {
    return [];
  }
}

function isVector(value: unknown): value is number[] {
  return Array.isArray(value) && value.length <= MOST_DIMENSIONS && value.every(Number.isFinite) && value.some(Boolean);
}

function misconfigured(cause: string): ServiceFailure {
  const where = setting("LITWIKI_EMBEDDINGS_URL and LITWIKI_EMBEDDINGS_MODEL");
  return new ServiceFailure(`${cause} Check the address, which usually ends in /v1, and the model in ${where}.`, false);
}
