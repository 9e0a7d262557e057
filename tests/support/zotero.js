import { createServer } from "node:http";

const object = (key, data, more = {}) => ({ key, version: 1, links: {}, meta: {}, data: { key, ...data }, ...more });

export const collection = (key, name, parentCollection = false, data = {}) =>
  object(key, { name, parentCollection, ...data });

export const paper = (key, data = {}, more) =>
  object(
    key,
    {
      itemType: "journalArticle",
      title: "Tidal transport of fine silt",
      creators: [{ creatorType: "author", firstName: "Ida", lastName: "Vale" }],
      date: "2021",
      extra: "",
      tags: [],
      collections: [],
      relations: {},
      dateAdded: "2030-01-02T23:30:00Z",
      ...data,
    },
    more,
  );

export const note = (key, parentItem, html, data) => object(key, { itemType: "note", parentItem, note: html, ...data });

/** A stored PDF. Zotero gives no `length` for one that has not been downloaded. */
export const pdf = (key, parentItem, href, length, data) =>
  object(
    key,
    { itemType: "attachment", parentItem, linkMode: "imported_url", contentType: "application/pdf", ...data },
    { links: { enclosure: { href, type: "application/pdf", length } } },
  );

export const linkedPdf = (key, parentItem, href) =>
  object(
    key,
    {
      itemType: "attachment",
      parentItem,
      linkMode: "linked_file",
      contentType: "application/pdf",
      path: "attachments:x",
    },
    { fileAddress: href },
  );

export const highlight = (key, parentItem, annotationText, pageIndex, data) =>
  object(key, {
    itemType: "annotation",
    parentItem,
    annotationType: "highlight",
    annotationText,
    annotationComment: "",
    annotationPageLabel: "",
    annotationSortIndex: `${String(pageIndex).padStart(5, "0")}|000000|00000`,
    annotationPosition: JSON.stringify({ pageIndex, rects: [] }),
    ...data,
  });

/** Answers as Zotero's local API and Better BibTeX do. `answer` also fits the stand-in's `respond`. */
export class FakeZotero {
  isOpen = true;
  apiIsOn = true;
  requests = [];

  /** `groups` are `{ id, name, items, collections }`, and `bibtexKeys` is null without Better BibTeX. */
  constructor({ items = [], collections = [], groups = [], bibtexKeys = null } = {}) {
    Object.assign(this, { items, collections, groups, bibtexKeys });
  }

  /** Nothing, for a request that is dropped. Every caller is taken for a browser, as Obsidian is. */
  answer = ({ url, method, headers, body }) => {
    const isAllowed = Object.keys(headers).some((name) => name.toLowerCase() === "zotero-allowed-request");
    if (!this.isOpen || !isAllowed) return undefined;
    const { pathname, searchParams } = new URL(url, "http://zotero.invalid");
    this.requests.push(pathname);
    if (method === "POST" && this.bibtexKeys) return { json: this.call(JSON.parse(body)) };
    if (!pathname.startsWith("/api/")) return { status: 404, body: "No endpoint found" };
    if (!this.apiIsOn) return { status: 403, body: "Local API is not enabled" };
    const found = this.find(pathname, searchParams.get("itemType")?.split(" || "));
    if (typeof found === "string") return { body: found };
    if (!found) return { status: 404, headers: { "Zotero-API-Version": "3" }, body: "Not found" };
    const start = Number(searchParams.get("start"));
    const json = found.slice(start, start + (Number(searchParams.get("limit")) || found.length));
    return { headers: { "Total-Results": String(found.length), "Zotero-API-Version": "3" }, json };
  };

  find(pathname, types) {
    const [, id, path] = /^\/api\/(?:users|groups)\/(\d+)\/(.*)$/.exec(pathname) ?? [];
    const { items, collections = [] } = id === "0" ? this : this.groups.find((group) => String(group.id) === id);
    const key = path.split("/")[1];
    const top = items.filter(({ data }) => !data.parentItem);
    const typed = items.filter(({ data }) => (types ? types.includes(data.itemType) : data.itemType !== "annotation"));
    return {
      groups: this.groups.map(({ id, name }) => ({ id, data: { id, name } })),
      collections,
      items: typed,
      "items/top": top,
      [`collections/${key}/items/top`]: top.filter(({ data }) => data.collections?.includes(key)),
      [`items/${key}/children`]: typed.filter(({ data }) => data.parentItem === key),
      [`items/${key}/file/view/url`]: items.find((item) => item.key === key)?.fileAddress,
    }[path];
  }

  call({ method, params }) {
    const result =
      method === "user.groups"
        ? this.groups.map(({ name }, index) => ({ id: index + 2, name }))
        : Object.fromEntries(params[0].map((key) => [key, this.bibtexKeys[key] ?? null]));
    return { jsonrpc: "2.0", result, id: 1 };
  }

  /** Serves on a port that the system picks. */
  async listen() {
    this.server = createServer(async (request, response) => {
      const body = Buffer.concat(await request.toArray()).toString();
      const reply = this.answer({ url: request.url, method: request.method, headers: request.headers, body });
      if (!reply) return request.socket.destroy();
      response.writeHead(reply.status ?? 200, { ...reply.headers, Connection: "close" });
      response.end(reply.body ?? JSON.stringify(reply.json));
    });
    await new Promise((resolve) => this.server.listen(0, "127.0.0.1", resolve));
    this.url = `http://127.0.0.1:${this.server.address().port}`;
    return this;
  }

  close() {
    return new Promise((resolve) => this.server.close(resolve));
  }
}
