import { type App, FileSystemAdapter, Platform, type RequestUrlParam, requestUrl } from "obsidian";
import type { Outside, Reply, RequestLimits } from "../../core/ports";
import { tooLargeError, watched } from "../../core/services/watched";
import { credentialsOf } from "./credentials";

const CLOCK = {
  now: () => Date.now(),
  wait: (milliseconds: number) => new Promise<void>((resolve) => window.setTimeout(resolve, milliseconds)),
};

/** `requestUrl` follows redirects unseen and cannot be stopped, so the limits end only the waiting and the keeping. */
async function send(request: RequestUrlParam, limits?: RequestLimits): Promise<Reply> {
  const pending = requestUrl({ ...request, throw: false });
  const reply = await (limits ? watched(pending, limits, CLOCK) : pending);
  if (limits && reply.arrayBuffer.byteLength > limits.bytes) throw tooLargeError();
  const named = Object.entries(reply.headers).map(([name, value]) => [name.toLowerCase(), value] as const);
  return { status: reply.status, headers: Object.fromEntries(named), body: new Uint8Array(reply.arrayBuffer) };
}

export function outsideWorld(app: App): Outside {
  return {
    get: (url, headers, limits) => send({ url, headers }, limits),
    post: (url, headers, body, limits) => send({ url, method: "POST", headers, body }, limits),
    credentials: () => credentialsOf(app),
    async readFile(path) {
      const buffer = Platform.isDesktopApp ? await FileSystemAdapter.readLocalFile(path).catch(() => null) : null;
      return buffer && new Uint8Array(buffer);
    },
  };
}
