import { statSync } from "node:fs";
import type { Outside, Reply } from "../../core/ports";
import { Refusal } from "../../core/refusal";
import { promised, readIfPresent } from "./disk";

const PATIENCE = 120_000;

export function outsideWorld(offline: boolean): Outside {
  async function send(url: string, request: RequestInit): Promise<Reply> {
    if (offline) throw new Refusal("This needs a request, and --offline forbids any.");
    const reply = await fetch(url, { ...request, redirect: "manual", signal: AbortSignal.timeout(PATIENCE) });
    return {
      status: reply.status,
      headers: Object.fromEntries(reply.headers),
      body: new Uint8Array(await reply.arrayBuffer()),
    };
  }
  return {
    get: (url, headers) => send(url, { headers }),
    post: (url, headers, body) => send(url, { method: "POST", headers, body }),
    // Reading a pipe or a device would never end.
    readFile: (path) => promised(() => (statSync(path).isFile() ? readIfPresent(path) : null)).catch(() => null),
  };
}
