import { type JsonObject, isObject, textOf } from "../formats/records/json";
import type { Host } from "../ports";
import { Refusal } from "../refusal";
import type { Task } from "../task";
import { webAddress } from "./addresses";
import { at, objectFrom, objectsOf, unreadable } from "./asking/replies";
import { LONG_REPLY, withQuery } from "./asking/requests";
import { type Contract, ServiceClient } from "./client";
import { ServiceFailure } from "./failure";

type Parameters = Record<string, string | number | undefined>;

/** The most revisions whose text one request may ask for. */
const BATCH = 50;
const MAXLAG_SECONDS = 5;
const LONGEST_LAG_SECONDS = 60;
const TRIES = 4;

/** The Action API of one site. Its methods throw `ServiceFailure`. */
export class MediaWiki {
  private readonly client: ServiceClient;
  private readonly contract: Contract;
  private readonly api: string;

  constructor(
    private readonly work: { host: Host; task: Task },
    address: string,
  ) {
    const url = webAddress(address);
    if (!url?.pathname.endsWith("api.php"))
      throw new Refusal("Give the address of the site's api.php, which its page Special:Version names.");
    this.api = url.origin + url.pathname;
    this.contract = { title: url.host, pause: 1000, budget: 2000 };
    this.client = new ServiceClient(work.host, work.task);
  }

  async about(): Promise<{ site?: string; base?: string }> {
    const general = at(await this.ask({ meta: "siteinfo" }), "query", "general");
    if (!isObject(general)) throw unreadable(this.contract);
    return { site: textOf(general.sitename), base: textOf(general.base) };
  }

  async *pages(
    namespace: string,
    redirects: boolean,
    prefix?: string,
  ): AsyncGenerator<Record<"id" | "title" | "revision", string>[]> {
    const gapfilterredir = redirects ? "all" : "nonredirects";
    const list = { generator: "allpages", gapnamespace: namespace, gapprefix: prefix, gapfilterredir, gaplimit: BATCH };
    for await (const pages of this.continued({ ...list, prop: "info" }))
      yield pages.map(({ pageid, title, lastrevid }) => {
        return { id: textOf(pageid) ?? "", title: textOf(title) ?? "", revision: textOf(lastrevid) ?? "" };
      });
  }

  /** By revision. Older sites put the text elsewhere. */
  async texts(revisions: readonly string[]): Promise<Map<string, { text: string; timestamp: string }>> {
    const texts = new Map<string, { text: string; timestamp: string }>();
    if (revisions.length === 0) return texts;
    const asked = { prop: "revisions", revids: revisions.join("|"), rvprop: "ids|timestamp|content", rvslots: "main" };
    for await (const pages of this.continued(asked))
      for (const revision of pages.flatMap((page) => objectsOf(page.revisions))) {
        const slot = at(revision, "slots", "main") ?? revision;
        const text = textOf(at(slot, "content") ?? at(slot, "*")) ?? "";
        texts.set(textOf(revision.revid) ?? "", { text, timestamp: textOf(revision.timestamp) ?? "" });
      }
    return texts;
  }

  private async *continued(parameters: Parameters): AsyncGenerator<JsonObject[]> {
    const followed = new Set<string>();
    for (let next: unknown = {}; isObject(next);) {
      if (followed.size === followed.add(JSON.stringify(next)).size) throw unreadable(this.contract);
      const reply = await this.ask({ ...parameters, ...(next as Parameters) });
      yield objectsOf(Object.values(at(reply, "query", "pages") ?? []));
      next = reply.continue ?? Object.values(reply["query-continue"] ?? {})[0];
    }
  }

  /** A site whose databases lag says so with status 200, and names a wait. */
  private async ask(parameters: Parameters): Promise<JsonObject> {
    const { title } = this.contract;
    const url = withQuery(this.api, {
      ...parameters,
      action: "query",
      format: "json",
      formatversion: 2,
      maxlag: MAXLAG_SECONDS,
    });
    for (let tries = 1; ; tries++) {
      const received = await this.client.ask(this.contract, url, LONG_REPLY);
      const reply = objectFrom(this.contract, received);
      const code = textOf(at(reply, "error", "code"));
      if (code === undefined) return reply;
      if (code !== "maxlag" && code !== "ratelimited")
        throw new ServiceFailure(
          `${title} refused the request. Check the namespaces, and that it can be read without signing in.`,
          false,
        );
      const seconds = Number(received.headers["retry-after"]) || MAXLAG_SECONDS;
      if (tries === TRIES || seconds > LONGEST_LAG_SECONDS)
        throw new ServiceFailure(`${title} is busy. Try again later.`, true);
      for (let waited = 0; waited < seconds; waited++) {
        await this.work.task.step(`Waiting for ${title}`, waited, seconds);
        await this.work.host.clock.wait(1000);
      }
    }
  }
}
