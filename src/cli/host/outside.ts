import { lookup } from "node:dns/promises";
import { statSync } from "node:fs";
import { setTimeout as wait } from "node:timers/promises";
import type { Outside, Reply, RequestLimits } from "../../core/ports";
import { Refusal } from "../../core/refusal";
import { tooLargeError, watched } from "../../core/services/watched";
import type { Environment } from "../terminal";
import { promised, readIfPresent } from "./disk";

const UNLIMITED: RequestLimits = { bytes: Infinity, milliseconds: 120_000, heartbeat: () => Promise.resolve() };

export function outsideWorld(offline: boolean, environment: Environment = {}): Outside {
  async function send(url: string, request: RequestInit, limits = UNLIMITED): Promise<Reply> {
    if (offline) throw new Refusal("This needs a request, and --offline forbids any.");
    const abandon = new AbortController();
    const { signal } = abandon;
    const clock = { now: () => Date.now(), wait: (time: number) => wait(time, undefined, { signal }) };
    try {
      return await watched(receive(url, { ...request, redirect: "manual", signal }, limits.bytes), limits, clock);
    } finally {
      abandon.abort();
    }
  }
  return {
    get: (url, headers, limits) => send(url, { headers }, limits),
    post: (url, headers, body, limits) => send(url, { method: "POST", headers, body }, limits),
    async addressesOf(hostname) {
      const found = offline ? [] : await lookup(hostname, { all: true }).catch(() => []);
      return found.map(({ address }) => address);
    },
    credentials: () => ({
      contact: environment.LITWIKI_CONTACT || undefined,
      openalex: environment.LITWIKI_OPENALEX_KEY || undefined,
      semanticscholar: environment.LITWIKI_SEMANTIC_SCHOLAR_KEY || undefined,
      pubmed: environment.LITWIKI_PUBMED_KEY || undefined,
      embeddings: environment.LITWIKI_EMBEDDINGS_KEY || undefined,
      embeddingsUrl: environment.LITWIKI_EMBEDDINGS_URL || undefined,
      embeddingsModel: environment.LITWIKI_EMBEDDINGS_MODEL || undefined,
      model: environment.LITWIKI_MODEL_KEY || undefined,
      modelUrl: environment.LITWIKI_MODEL_URL || undefined,
      modelName: environment.LITWIKI_MODEL || undefined,
      modelProvider: environment.LITWIKI_MODEL_PROVIDER || undefined,
      modelParallel: environment.LITWIKI_MODEL_PARALLEL || undefined,
    }),
    // Reading a pipe or a device would never end.
    readFile: (path) => promised(() => (statSync(path).isFile() ? readIfPresent(path) : null)).catch(() => null),
  };
}

/** It counts the bytes as they come, since a server need not say how many it will send. */
async function receive(url: string, request: RequestInit, largest: number): Promise<Reply> {
  const reply = await fetch(url, request);
  const reader = reply.body?.getReader();
  const chunks: Uint8Array[] = [];
  for (let size = 0, next; reader && !(next = await reader.read()).done; chunks.push(next.value)) {
    size += next.value.length;
    if (size > largest) throw tooLargeError();
  }
  return {
    status: reply.status,
    headers: Object.fromEntries(reply.headers),
    body: new Uint8Array(Buffer.concat(chunks)),
  };
}
