import { Refusal } from "../../refusal";
import { groupBy, memoised, unique } from "../../text/collections";
import { fold } from "../../text/fold";
import { counted } from "../../text/wording";
import { type Ledger, readEntries, writeEntries } from "../../wiki/ledger";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { type Watch, describeWatch, faultOf, readWatch, watchedWork, writtenWatch } from "./watch";

export const WATCHES: Ledger = {
  name: "watches",
  pathIn: ({ paths }) => paths.watches,
  opening: "What you watch, and the works that each watch has seen. A watch runs only when you ask.",
};

export const watchesIn = memoised((wiki: Wiki): readonly Watch[] => {
  // A sync keeps both lines when two devices have run one watch.
  const twins = groupBy(readEntries(wiki, WATCHES, readWatch), (watch) => identityOf(wiki, watch));
  return [...twins.values()].map((lines) =>
    lines.reduce((first, other) => ({
      ...first,
      why: unique([first.why ?? [], other.why ?? []].flat()).join(" · ") || null,
      answeredBy: unique([...first.answeredBy, ...other.answeredBy]),
      seen: unique([...first.seen, ...other.seen]),
      written: { ...other.written, ...first.written },
    })),
  );
});

/** Entries that agree in this are one watch. */
export function identityOf(wiki: Wiki, watch: Watch): string {
  return JSON.stringify([watch.name, watch.kind, watchedWork(wiki, watch)?.key ?? watch.target]);
}

export function watchNamed(wiki: Wiki, name: string): Watch | undefined {
  const all = watchesIn(wiki);
  return all.find((watch) => watch.name === name) ?? all.find((watch) => fold(watch.name) === fold(name.trim()));
}

export function requireWatch(wiki: Wiki, name: string): Watch {
  const watch = watchNamed(wiki, name);
  if (!watch) throw new Refusal(`No watch is named "${name}". The list of watches gives their names.`);
  return watch;
}

export async function saveWatches(draft: WikiDraft, watches: readonly Watch[]): Promise<void> {
  const wiki = await draft.wiki();
  const entries = watches.map((watch) => writtenWatch(wiki, watch));
  await writeEntries(draft, WATCHES, readWatch, entries);
}

/** Such as "Cites Vale 2021 · since 2026-03-01 · 12 works seen". */
export function stateOf(wiki: Wiki, watch: Watch): string {
  const what = describeWatch(wiki, watch);
  const progress = watch.answeredBy.length > 0 ? `${counted(watch.seen.length, "work")} seen` : "never run";
  return [what !== watch.name && what, faultOf(wiki, watch) ?? `since ${watch.since} · ${progress}`, watch.why]
    .filter(Boolean)
    .join(" · ");
}
