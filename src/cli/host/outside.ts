import { statSync } from "node:fs";
import type { Outside } from "../../core/ports";
import { Refusal } from "../../core/refusal";
import { promised, readIfPresent } from "./disk";

const PATIENCE = 120_000;

export function outsideWorld(offline: boolean): Outside {
  return {
    async get(url, headers) {
      if (offline) throw new Refusal("This needs a request, and --offline forbids any.");
      const reply = await fetch(url, { headers, redirect: "manual", signal: AbortSignal.timeout(PATIENCE) });
      return {
        status: reply.status,
        headers: Object.fromEntries(reply.headers),
        body: new Uint8Array(await reply.arrayBuffer()),
      };
    },
    // Reading a pipe or a device would never end.
    readFile: (path) => promised(() => (statSync(path).isFile() ? readIfPresent(path) : null)).catch(() => null),
  };
}
