import { type YamlMap, asText, asTexts } from "../../markdown/yaml/read";
import { isDate } from "../../text/dates";
import { listed } from "../../text/wording";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";

/** `field` is the name under which its target is stored. `window` is how many of the newest a look takes. */
export const KINDS = {
  citing: { field: "work", window: 200, words: "Cites" },
  related: { field: "work", window: 50, words: "Related to" },
  author: { field: "author", window: 200, words: "By" },
  arxiv: { field: "query", window: 50, words: "On arXiv:" },
  github: { field: "query", window: 50, words: "On GitHub:" },
} as const;
export type Kind = keyof typeof KINDS;

/** A standing question to a service. It may have been edited by hand, so `faultOf` says whether it can be run. */
export interface Watch {
  name: string;
  kind: string;
  /** A work's key, an author's OpenAlex id, or a query. */
  target: string;
  authorName: string | null;
  since: string;
  why: string | null;
  /** The services that have answered it. None means that it has never run. */
  answeredBy: string[];
  /** The first id of each work that it has met, the latest first. */
  seen: string[];
  /** The entry as it was read, so that what a later version added is kept. */
  written?: YamlMap;
}

export function isKind(kind: string): kind is Kind {
  return Object.keys(KINDS).includes(kind);
}

export function isOfWork(kind: string): boolean {
  return isKind(kind) && KINDS[kind].field === "work";
}

/** A key that was changed, or whose work was merged into another, still leads to it. */
export function watchedWork(wiki: Wiki, { kind, target }: Watch): Source | null {
  if (!isOfWork(kind)) return null;
  const heirs = wiki.withIdentifier(`key:${target}`);
  return wiki.source(target) ?? heirs.find(({ record }) => record.formerKeys.includes(target)) ?? null;
}

/** Such as "Cites Vale 2021". It is also the reason that its candidates show. */
export function describeWatch(wiki: Wiki, watch: Watch): string {
  const words = isKind(watch.kind) ? KINDS[watch.kind].words : watch.kind;
  return `${words} ${watchedWork(wiki, watch)?.label ?? watch.authorName ?? watch.target}`.trim();
}

/** Why it cannot be run, as a whole sentence. */
export function faultOf(wiki: Wiki, watch: Watch): string | null {
  const { kind, target, since } = watch;
  if (!isKind(kind)) return `Its kind must be ${listed(Object.keys(KINDS), "or")}.`;
  if (target === "") return `It names no ${KINDS[kind].field}.`;
  if (isOfWork(kind) && !watchedWork(wiki, watch)) return `No work has the key "${target}".`;
  if (kind === "author" && !/^A\d+$/i.test(target)) return "Its author must be an OpenAlex id, such as A5023888391.";
  return isDate(since) ? null : 'Its "since" must be a date, such as 2026-03-31.';
}

/** Null for an entry without a name. */
export function readWatch(written: YamlMap): Watch | null {
  const [name, kind] = [asText(written.name), asText(written.kind)?.toLowerCase() ?? ""];
  if (name === null) return null;
  return {
    ...{ name, kind, written },
    target: (isKind(kind) && asText(written[KINDS[kind].field])) || "",
    authorName: asText(written.author_name),
    since: asText(written.since) ?? "",
    why: asText(written.why),
    answeredBy: asTexts(written.answered_by),
    seen: asTexts(written.seen),
  };
}

export function writtenWatch(wiki: Wiki, watch: Watch): YamlMap {
  const { name, kind, since, why, seen } = watch;
  return {
    ...{ ...watch.written, name, kind },
    ...(isKind(kind) && { [KINDS[kind].field]: watchedWork(wiki, watch)?.key ?? watch.target }),
    ...{ author_name: watch.authorName, since, why, answered_by: watch.answeredBy, seen },
  };
}
