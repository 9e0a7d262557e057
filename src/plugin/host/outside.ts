import { FileSystemAdapter, Platform, type RequestUrlParam, requestUrl } from "obsidian";
import type { Outside, Reply } from "../../core/ports";

async function send(request: RequestUrlParam): Promise<Reply> {
  const reply = await requestUrl({ ...request, throw: false });
  const named = Object.entries(reply.headers).map(([name, value]) => [name.toLowerCase(), value] as const);
  return { status: reply.status, headers: Object.fromEntries(named), body: new Uint8Array(reply.arrayBuffer) };
}

export const outsideWorld: Outside = {
  get: (url, headers) => send({ url, headers }),
  post: (url, headers, body) => send({ url, method: "POST", headers, body }),
  async readFile(path) {
    const buffer = Platform.isDesktopApp ? await FileSystemAdapter.readLocalFile(path).catch(() => null) : null;
    return buffer && new Uint8Array(buffer);
  },
};
