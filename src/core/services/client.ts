import type { Credentials, Host, Outside, Reply } from "../ports";
import { Refusal } from "../refusal";
import { Cancelled, type Task } from "../task";
import { memoised } from "../text/collections";
import { counted, fileSize } from "../text/wording";
import { isPrivateHost, webAddress } from "./addresses";
import { ServiceFailure } from "./failure";

/** How one service asks to be treated. */
export interface Contract {
  /** As people know it, such as "Crossref". */
  title: string;
  /** Milliseconds from one reply to the next request. */
  pause: number;
  /** The most such requests that one piece of work may make. */
  budget?: number;
  /** Tells a reply that must not be retried, whatever its status says. `closedFor` stops all requests to the host. */
  finalError?(reply: Reply): { message: string; isPassing: boolean; closedFor?: number } | null;
}

interface Request {
  /** Only `Accept` and `Range` follow a redirect to another host. */
  headers?: Record<string, string>;
  /** Makes it a POST. */
  body?: string;
  largest?: number;
  patience?: number;
  /** For a host that takes several requests at once: requests with different numbers do not wait for each other. */
  lane?: number;
}

/** With the address that answered, as far as the host can tell. A service's may hold the user's key. */
export type Received = Reply & { url: string };

/** Requests to one host go one at a time, unless they are numbered. All keep its pace. */
interface Lane {
  turns: Promise<unknown>[];
  nextAt: number;
  /** By the credentials that it is closed to, or "" for all. */
  closed: Map<string, { until: number; failure: ServiceFailure }>;
}

const USER_AGENT = "LiteratureWiki (an Obsidian plugin)";
const DEFAULTS = { largest: 20_000_000, patience: 30_000 };
const WEB_PAUSE = 1000;
/** Its hosts share one pace, which holds for files too. */
const ARXIV = /(^|\.)arxiv\.org$/;
const ARXIV_PAUSE = 3000;
const TRIES = 3;
const MOST_REDIRECTS = 8;
/** Told to wait longer than this, it gives up and says when to come back. */
const LONGEST_WAIT = 60_000;
const SLICE = 250;
const REDIRECTS = [301, 302, 303, 307, 308];
const BUSY = [408, 429, 500, 502, 503, 504, 529];

/** Paces outlast a piece of work, since services count by the device. */
const lanesOf = memoised((_outside: Outside) => new Map<string, Lane>());

/** The one way to the services and the web. Make one for each piece of work. */
export class ServiceClient {
  /** What is shown while it waits. The caller keeps it current. */
  progress: { label?: string; done: number; total: number } = { done: 0, total: 1 };
  private readonly spent = new Map<Contract, number>();
  /** By host, newest first. One failure may be its item's fault; after two in a row the host is left alone. */
  private readonly failures = new Map<string, ServiceFailure[]>();

  constructor(
    private readonly host: Pick<Host, "outside" | "clock">,
    private readonly task: Task,
  ) {}

  get credentials(): Credentials {
    return this.host.outside.credentials();
  }

  /** Asks a service, trying again while it is busy. Any other status is a reply. It throws `ServiceFailure`. */
  async ask(contract: Contract, url: string, request: Request = {}): Promise<Received> {
    const spent = this.spent.get(contract) ?? 0;
    if (spent >= (contract.budget ?? Infinity)) {
      const made = counted(spent, "request");
      throw new ServiceFailure(`${contract.title} has had ${made}, which is the limit for one run. Try again.`, true);
    }
    this.spent.set(contract, spent + 1);
    return this.follow(new URL(url), request, contract);
  }

  /** Gets a page or a file. Only an address that the user typed may be a private one, and then not where it redirects. */
  async download(address: string, origin: "typed" | "found", request: Request = {}): Promise<Received> {
    return this.follow(await this.allowed(address, origin), request, null);
  }

  private async follow(first: URL, request: Request, contract: Contract | null): Promise<Received> {
    for (let [url, hops] = [first, 0]; hops <= MOST_REDIRECTS; hops++) {
      const isFirstHost = url.origin === first.origin;
      const accept = Object.entries(request.headers ?? {}).filter(([name]) => /^(?:accept|range)$/i.test(name));
      const sent = isFirstHost ? request : { ...request, headers: Object.fromEntries(accept), body: undefined };
      const pause = ARXIV.test(url.hostname) ? ARXIV_PAUSE : WEB_PAUSE;
      const terms = (isFirstHost && contract) || { title: url.host, pause };
      const reply = await this.inLane(url, request.lane ?? 0, (lane) => this.tryRepeatedly(lane, url, sent, terms));
      const { location } = reply.headers;
      if (!REDIRECTS.includes(reply.status) || location === undefined) return { ...reply, url: url.href };
      url = await this.allowed(location, "found", url.href);
    }
    throw new ServiceFailure(`${first.host} redirects without end. Open the address in a browser.`, false);
  }

  private async allowed(address: string, origin: "typed" | "found", base?: string): Promise<URL> {
    const url = webAddress(address, base);
    if (!url) throw new ServiceFailure("Only http and https addresses without a user name are followed.", false);
    if (origin === "typed") return url;
    if (isPrivateHost(url.hostname) || (await this.host.outside.addressesOf?.(url.hostname))?.some(isPrivateHost))
      throw new ServiceFailure(`A link leads to ${url.host}, a private address, and so was not followed.`, false);
    return url;
  }

  private inLane(url: URL, number: number, work: (lane: Lane) => Promise<Reply>): Promise<Reply> {
    const lanes = lanesOf(this.host.outside);
    const name = ARXIV.test(url.hostname) ? "arxiv.org" : url.host;
    const lane = lanes.get(name) ?? { turns: [], nextAt: 0, closed: new Map() };
    lanes.set(name, lane);
    const result = Promise.resolve(lane.turns[number]).then(() => work(lane));
    lane.turns[number] = result.catch(() => undefined);
    return result;
  }

  private async tryRepeatedly(lane: Lane, url: URL, request: Request, contract: Contract): Promise<Reply> {
    const { clock } = this.host;
    // A budget is spent for one key, and a new key opens it again.
    const account = JSON.stringify(this.credentials);
    const close = (failure: ServiceFailure, milliseconds = 0, to = ""): ServiceFailure => {
      lane.closed.set(to, { until: clock.now() + milliseconds, failure });
      return failure;
    };
    for (const closed of [lane.closed.get(""), lane.closed.get(account)])
      if (closed && closed.until > clock.now()) throw closed.failure;
    const [failure, ...earlier] = this.failures.get(url.host) ?? [];
    if (failure && earlier.length > 0) throw failure;
    for (let tries = 1; ; tries++) {
      for (let left; (left = lane.nextAt - clock.now()) > 0; await clock.wait(Math.min(left, SLICE)))
        await this.step(contract);
      const reply = await this.send(url, request, contract);
      lane.nextAt = clock.now() + Math.max(contract.pause, statedPause(reply));
      const final = contract.finalError?.(reply);
      if (final) throw close(new ServiceFailure(final.message, final.isPassing), final.closedFor, account);
      if (!BUSY.includes(reply.status)) {
        this.failures.delete(url.host);
        return reply;
      }
      const wait = retryAfter(reply, clock.now()) ?? 1000 * 2 ** tries;
      const busy = `${contract.title} is busy or down (status ${reply.status}).`;
      if (wait > LONGEST_WAIT) {
        const minutes = counted(Math.ceil(wait / 60_000), "minute");
        throw close(new ServiceFailure(`${busy} It asked for a wait of ${minutes}.`, true), wait);
      }
      lane.nextAt = Math.max(lane.nextAt, clock.now() + wait);
      if (tries === TRIES) throw this.failed(url, `${busy} Try again later.`);
    }
  }

  private async send(url: URL, request: Request, contract: Contract): Promise<Reply> {
    const { outside } = this.host;
    const { largest = DEFAULTS.largest, patience = DEFAULTS.patience, body } = request;
    const headers = { "User-Agent": USER_AGENT, ...request.headers };
    const limits = { bytes: largest, milliseconds: patience, heartbeat: () => this.step(contract) };
    await this.step(contract);
    try {
      return await (body === undefined
        ? outside.get(url.href, headers, limits)
        : outside.post(url.href, headers, body, limits));
    } catch (error) {
      if (error instanceof Cancelled) throw error;
      if (error instanceof Refusal) throw this.failed(url, error.message);
      const { title } = contract;
      const name = (error as { name?: string } | null)?.name;
      if (name === "TooLarge")
        throw new ServiceFailure(`${title} sent more than ${fileSize(largest)}, which is the limit.`, false);
      throw this.failed(
        url,
        name === "TimeoutError"
          ? `${title} did not answer within ${patience / 1000} seconds. Try again later.`
          : `${title} cannot be reached. Check the connection, and try again.`,
      );
    }
  }

  private failed(url: URL, message: string): ServiceFailure {
    const failure = new ServiceFailure(message, true);
    this.failures.set(url.host, [failure, ...(this.failures.get(url.host) ?? [])]);
    return failure;
  }

  private step({ title }: Contract): Promise<void> {
    const { label = `Asking ${title}`, done, total } = this.progress;
    return this.task.step(label, done, total);
  }
}

/** In milliseconds. The header gives seconds or a date. */
function retryAfter({ headers }: Reply, now: number): number | null {
  const value = headers["retry-after"]?.trim() ?? "";
  const wait = /^\d+(\.\d+)?$/.test(value) ? Number(value) * 1000 : Date.parse(value) - now;
  return Number.isNaN(wait) ? null : Math.max(0, wait);
}

/** The pace that Crossref states in each reply. */
function statedPause({ headers }: Reply): number {
  const seconds = Number(/^(\d+)s$/.exec(headers["x-rate-limit-interval"] ?? "")?.[1]);
  const pause = (seconds * 1000) / Number(headers["x-rate-limit-limit"]);
  return Number.isFinite(pause) ? Math.min(pause, LONGEST_WAIT) : 0;
}
