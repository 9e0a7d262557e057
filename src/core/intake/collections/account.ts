import { counted, shortened } from "../../text/wording";
import type { Skipped } from "./harvest";

/** What a run of a collection did, or would do. */
export interface Account {
  collection: string;
  manifest: string;
  provenance: string[];
  /** "joined" is an item that was added to a work which the wiki had. */
  items: { id: string; revision: string; title: string; key: string; status: "new" | "changed" | "joined" }[];
  unchanged: number;
  skipped: Skipped[];
  /** The limit, when there is more beyond it. */
  stoppedAt: number | null;
  /** Why it did not get to the end. */
  cut: string | null;
}

const SAMPLE = 5;

/** "3 new, 1 changed, 12 unchanged, 2 skipped". */
export function totalsOf({ items, unchanged, skipped }: Account): string {
  const count = (status: string): number => items.filter((item) => item.status === status).length;
  const parts = [
    `${count("new")} new`,
    `${count("changed")} changed`,
    `${count("joined")} already in the wiki`,
    `${unchanged} unchanged`,
    `${skipped.reduce((sum, each) => sum + each.count, 0)} skipped`,
  ];
  return parts.filter((part) => !part.startsWith("0 ")).join(", ") || "nothing found";
}

/** The totals, and whatever was left to do. */
export function summaryOf(account: Account): string[] {
  const { collection, cut, stoppedAt } = account;
  return [
    `${collection}: ${totalsOf(account)}.`,
    ...(cut ? [`It was cut off. ${cut} Updating the collection goes on from there.`] : []),
    ...(stoppedAt ? [`It stops at the limit of ${counted(stoppedAt, "item")}. Raise the limit to take more.`] : []),
  ];
}

export function previewOf(account: Account): string[] {
  const some = (names: string[], count: number): string =>
    names.map((name) => shortened(name, 70)).join("; ") +
    (count > names.length ? `; and ${count - names.length} more` : "");
  const samples = Object.entries({ new: "New", changed: "Changed", joined: "Already in the wiki" }).flatMap(
    ([status, label]) => {
      const titles = account.items.flatMap((item) => (item.status === status ? item.title : []));
      return titles.length === 0 ? [] : `${label}: ${some(titles.slice(0, SAMPLE), titles.length)}`;
    },
  );
  const skipped = account.skipped.map(({ reason, examples, count }) => `Skipped ${some(examples, count)}. ${reason}`);
  return [...summaryOf(account), ...account.provenance, ...samples, ...skipped];
}

export function hasFailed({ cut, skipped }: Account): boolean {
  return cut !== null || skipped.some(({ isFailure }) => isFailure);
}
