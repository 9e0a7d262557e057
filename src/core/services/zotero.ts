import { type JsonObject, isObject, listOf, parseJson, textOf } from "../formats/records/json";
import type { Outside, Reply } from "../ports";
import { Refusal } from "../refusal";
import type { Task } from "../task";
import { oneLine } from "../text/lines";
import { shortened } from "../text/wording";
import { bodyOf } from "./asking/replies";

export const ZOTERO_ADDRESS = "http://127.0.0.1:23119";

/** Without the first, Zotero drops a request that looks like a browser's, as Obsidian's do. */
const HEADERS = { "Zotero-Allowed-Request": "1", "Zotero-API-Version": "3" };
/** Zotero searches and sorts afresh for each page, and stands still while it builds one. */
const PAGE_SIZE = 500;
const SETTING = "“Allow other applications on this computer to communicate with Zotero”";

/** An item, a collection or a group. */
export interface ZoteroObject {
  key: string;
  data: JsonObject;
  meta: JsonObject;
  links: JsonObject;
}

/** Zotero is closed, has its API off, or is not what listens there. Trying again can help. */
export class ZoteroUnavailable extends Refusal {}

/** Zotero's local API and Better BibTeX's JSON-RPC. It only reads. */
export class ZoteroClient {
  readonly address: string;

  constructor(
    private readonly outside: Outside,
    address = ZOTERO_ADDRESS,
  ) {
    const fault = addressFault(address);
    if (fault) throw new Refusal(fault);
    this.address = `http://${hostOf(address)}`;
  }

  /** Every object under a path such as "users/0/items/top", oldest first, a page at a time. */
  async list(path: string, progress?: { task: Task; label: string }): Promise<ZoteroObject[]> {
    const objects = new Map<string, ZoteroObject>();
    // Only items can be sorted. This order stays as it is when one is edited meanwhile.
    const order = path.includes("/items") ? "sort=dateAdded&direction=asc&" : "";
    for (let start = 0, total = 1; start < total;) {
      const reply = await this.get(`${path}${path.includes("?") ? "&" : "?"}${order}start=${start}&limit=${PAGE_SIZE}`);
      const page = parseJson(bodyOf(reply));
      if (reply.status !== 200 || !Array.isArray(page)) throw this.failure(reply);
      const before = objects.size;
      for (const object of page.flatMap(objectOf)) objects.set(object.key, object);
      if (objects.size === before) break;
      start += page.length;
      total = Number(reply.headers["total-results"]) || (page.length < PAGE_SIZE ? start : start + PAGE_SIZE);
      await progress?.task.step(progress.label, Math.min(start, total) - 1, total);
    }
    return [...objects.values()];
  }

  /** The `file:` address of an attachment, or null when it has none. */
  async fileAddress(library: string, key: string): Promise<string | null> {
    const reply = await this.get(`${library}/items/${key}/file/view/url`);
    return reply.status === 200 && bodyOf(reply).startsWith("file:") ? bodyOf(reply).trim() : null;
  }

  /** The result of a call to Better BibTeX. Undefined when it is not installed or has no answer. */
  async betterBibtex(method: string, ...params: unknown[]): Promise<unknown> {
    const headers = { ...HEADERS, "Content-Type": "application/json", Accept: "application/json" };
    const body = JSON.stringify({ jsonrpc: "2.0", method, params, id: 1 });
    const reply = await this.reach(this.outside.post(`${this.address}/better-bibtex/json-rpc`, headers, body));
    const answer = parseJson(bodyOf(reply));
    return isObject(answer) ? answer.result : undefined;
  }

  private get(path: string): Promise<Reply> {
    return this.reach(this.outside.get(`${this.address}/api/${path}`, HEADERS));
  }

  private async reach(request: Promise<Reply>): Promise<Reply> {
    try {
      return await request;
    } catch (error) {
      if (error instanceof Refusal) throw error;
      throw new ZoteroUnavailable(
        isObject(error) && error.name === "TimeoutError"
          ? "Zotero is open but took too long to answer. Let it finish what it is doing, or restart it, and try again."
          : `Zotero is not running: nothing answers at ${this.address}. Open Zotero and try again.`,
      );
    }
  }

  private failure(reply: Reply): Refusal {
    const said = shortened(oneLine(bodyOf(reply).slice(0, 500)), 120);
    if (reply.status === 403) {
      return new ZoteroUnavailable(
        `Zotero is open, but its local API is off. In Zotero's Settings, under Advanced, turn on ${SETTING}, and try again.`,
      );
    }
    if (reply.status === 404 && /no endpoint/i.test(said)) {
      return new ZoteroUnavailable(
        "This Zotero has no local API, which came with Zotero 7. Update it, or export the library and ingest that file.",
      );
    }
    return new ZoteroUnavailable(
      Object.keys(reply.headers).some((name) => name.includes("zotero"))
        ? `Zotero answered with status ${reply.status} (${said}). Restart it and try again.`
        : `What answers at ${this.address} does not seem to be Zotero (status ${reply.status}). Check the address.`,
    );
  }
}

/** Zotero answers only on the computer that it runs on. */
export function addressFault(address: string): string | null {
  return hostOf(address) ? null : `Give Zotero's address on this computer with its port, such as ${ZOTERO_ADDRESS}.`;
}

function hostOf(address: string): string | undefined {
  return /^(?:http:\/\/)?((?:localhost|127\.0\.0\.1|\[::1\]):\d{1,5})(?:\/api\b.*|\/)?$/i.exec(address.trim())?.[1];
}

/** A group has an `id` where the others have a `key`. */
function objectOf(value: unknown): ZoteroObject[] {
  const key = isObject(value) ? textOf(value.key ?? value.id) : undefined;
  if (!isObject(value) || key === undefined || !/^\w+$/.test(key)) return [];
  const part = (name: string): JsonObject => listOf(value[name]).find(isObject) ?? {};
  return [{ key, data: part("data"), meta: part("meta"), links: part("links") }];
}
