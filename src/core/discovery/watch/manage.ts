import { Refusal } from "../../refusal";
import { ServiceClient } from "../../services/client";
import { type Author, openalexAuthors } from "../../services/scholarly/openalex-authors";
import { isDate } from "../../text/dates";
import { fold } from "../../text/fold";
import { oneLine } from "../../text/lines";
import { counted, listed } from "../../text/wording";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { identifiersToWatch } from "./look";
import { requireWatch, saveWatches, watchesIn } from "./store";
import { KINDS, type Kind, type Watch, describeWatch, faultOf, isKind, isOfWork, watchedWork } from "./watch";

export interface WatchRequest {
  kind: Kind;
  /** A work's key or identifier; an author's name, ORCID or OpenAlex id; or a query. */
  target: string;
  /** The namesake that was chosen. Without it the target must fit one person. */
  author?: Author;
  name?: string;
  since?: string;
  why?: string;
  /** The name of the watch that is being edited. */
  replaces?: string;
}

const MONTH = 30 * 86_400_000;
const LONGEST_QUERY = 256;

/** A little way back, so that a first look has something to show. */
export function defaultSince(today: string): string {
  return new Date(Date.parse(today) - MONTH).toISOString().slice(0, 10);
}

/** The request that would leave a watch as it is. A name that was made for it is left out, so that it follows. */
export function requestFor(wiki: Wiki, watchName: string): Required<Omit<WatchRequest, "author">> {
  const watch = requireWatch(wiki, watchName);
  const { name, kind, target, since, why } = watch;
  return {
    ...{ kind: isKind(kind) ? kind : "citing", target: watchedWork(wiki, watch)?.key ?? target, since },
    ...{ name: name === describeWatch(wiki, watch) ? "" : name, why: why ?? "", replaces: name },
  };
}

/** Whether OpenAlex must be asked who is meant. */
export function needsAuthor(wiki: Wiki, { kind, target, author, replaces }: WatchRequest): boolean {
  const old = replaces === undefined ? null : requireWatch(wiki, replaces);
  return kind === "author" && !author && !(old?.kind === kind && old.target === target && !faultOf(wiki, old));
}

/** The watch that a request would make. It refuses one that could not run, or that is there already. */
export function newWatch(wiki: Wiki, request: WatchRequest, today: string): Watch {
  const { kind, author, replaces } = request;
  const old = replaces === undefined ? null : requireWatch(wiki, replaces);
  const others = watchesIn(wiki).filter((watch) => watch !== old);
  const tidy = (text = ""): string => oneLine(text).trim();
  const [given, since] = [tidy(request.target), tidy(request.since) || defaultSince(today)];
  if (given === "") throw new Refusal(`Give the ${KINDS[kind].field} to watch.`);
  if (given.length > LONGEST_QUERY) throw new Refusal(`Keep it within ${LONGEST_QUERY} characters.`);
  if (!isDate(since)) throw new Refusal(`"${since}" is not a date such as 2026-03-31.`);
  const source = isOfWork(kind) ? wiki.requireSource(given) : null;
  if (source) identifiersToWatch(source);
  const target = source?.key ?? author?.id ?? given;
  const asksTheSame = (one: Watch): boolean =>
    one.kind === kind && (watchedWork(wiki, one)?.key ?? one.target) === target;
  const twin = others.find(asksTheSame);
  if (twin) throw new Refusal(`"${twin.name}" watches that already.`);
  const [name, why] = [tidy(request.name), tidy(request.why) || null];
  if (others.some((one) => fold(one.name) === fold(name)))
    throw new Refusal(`A watch is named "${name}" already. Give another name.`);
  const same = old && asksTheSame(old) ? old : null;
  // Another question, or another date, needs a first look of its own.
  const { answeredBy = [], seen = [] } = same?.since === since ? same : {};
  const authorName = author?.name ?? same?.authorName ?? null;
  const written = old ? { ...old.written, work: null, author: null, query: null } : undefined;
  const watch = { name, kind, target, authorName, since, why, answeredBy, seen, written };
  return { ...watch, name: name || freeName(others, describeWatch(wiki, watch)) };
}

/** Those whom a name, an ORCID or an OpenAlex id fits. There is at least one. */
export async function findAuthors({ host, task }: Pick<WikiDraft, "host" | "task">, text: string): Promise<Author[]> {
  const found = await openalexAuthors(new ServiceClient(host, task), text.trim());
  if (found.length === 0)
    throw new Refusal(`OpenAlex knows no author "${text}". Try another spelling, or give an ORCID.`);
  return found;
}

/** Such as "Ida Vale · Utrecht University · 41 works · 0000-0002-1825-0097". */
export function describeAuthor({ name, institution, works, orcid }: Author): string {
  return [name, institution, counted(works, "work"), orcid].filter(Boolean).join(" · ");
}

/** Adds a watch, or with `replaces` edits one. */
export function addWatch(request: WatchRequest): Operation<Watch> {
  let { author } = request;
  return {
    name: "watch",
    isFilingOnly: true,
    async prepare(draft) {
      if (!needsAuthor(await draft.wiki(), request)) return;
      newWatch(await draft.wiki(), request, draft.today);
      const namesakes = await findAuthors(draft, request.target);
      const lines = namesakes.map((one) => `\n  ${one.id}  ${describeAuthor(one)}`);
      if (lines.length > 1) throw new Refusal(`Several authors fit. Give the id of the one to watch:${lines.join("")}`);
      [author] = namesakes;
    },
    async run(draft) {
      const wiki = await draft.wiki();
      const watch = newWatch(wiki, { ...request, author }, draft.today);
      const [all, old] = [watchesIn(wiki), request.replaces && requireWatch(wiki, request.replaces)];
      await saveWatches(draft, old ? all.map((one) => (one === old ? watch : one)) : [...all, watch]);
      return { subject: `${old ? "edited" : "added"} the watch “${watch.name}”`, result: watch };
    },
  };
}

/** The candidates that they found go on waiting. */
export function removeWatches(names: readonly string[]): Operation {
  return {
    name: "watch",
    isFilingOnly: true,
    async run(draft) {
      const wiki = await draft.wiki();
      const chosen = new Set(names.map((name) => requireWatch(wiki, name)));
      const kept = watchesIn(wiki).filter((watch) => !chosen.has(watch));
      await saveWatches(draft, kept);
      return { subject: `removed ${listed([...chosen].map(({ name }) => `the watch “${name}”`))}`, result: null };
    },
  };
}

/** Two papers, or two people, can have one label. */
function freeName(others: readonly Watch[], wanted: string): string {
  const taken = new Set(others.map(({ name }) => fold(name)));
  let name = wanted;
  for (let number = 2; taken.has(fold(name)); number++) name = `${wanted} (${number})`;
  return name;
}
