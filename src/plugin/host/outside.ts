import { FileSystemAdapter, Platform, requestUrl } from "obsidian";
import type { Outside } from "../../core/ports";

export const outsideWorld: Outside = {
  async get(url, headers) {
    const reply = await requestUrl({ url, headers, throw: false });
    const named = Object.entries(reply.headers).map(([name, value]) => [name.toLowerCase(), value] as const);
    return { status: reply.status, headers: Object.fromEntries(named), body: new Uint8Array(reply.arrayBuffer) };
  },
  async readFile(path) {
    const buffer = Platform.isDesktopApp ? await FileSystemAdapter.readLocalFile(path).catch(() => null) : null;
    return buffer && new Uint8Array(buffer);
  },
};
