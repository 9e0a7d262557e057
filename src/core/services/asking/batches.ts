import { groupBy, unique } from "../../text/collections";
import { normaliseDoi } from "../../text/identifiers";
import { shortened } from "../../text/wording";
import { ServiceFailure } from "../failure";
import type { Answer, Candidate, Identifier } from "../service";
import { Rejection } from "./replies";
import { KeyRefused, encoded } from "./requests";

/** How one service is asked about identifiers. */
interface Asking {
  title: string;
  /** The one spelling by which it is asked for and matched. Null when the service cannot take it. */
  keyOf(identifier: Identifier): string | null;
  /** Without this, each key is asked for alone. Keys of one group may share a request; null is no group. */
  batches?: { size: number; groupOf(key: string): string | null };
  /** The answers by key. A key that is left out is unknown. */
  ask(keys: Keys): Promise<Found>;
}

export type Keys = [string, ...string[]];
export type Found = ReadonlyMap<string, Answer>;

/** OpenAlex takes addresses of up to 4 KB, and the rest of one needs room. */
const LONGEST_LIST = 3000;
/** A service that rejects everything must not be asked twice for every key. */
const MOST_SPLITS_IN_A_ROW = 24;
/** Behind a sign-in page or with a bad key, the next thousand requests would fail like these. */
const MOST_FAILURES_IN_A_ROW = 3;

/** One answer for each identifier. A rejected batch is halved until the identifier at fault stands alone. */
export async function answerAll(identifiers: readonly Identifier[], asking: Asking): Promise<Answer[]> {
  const keys = identifiers.map((identifier) => asking.keyOf(identifier));
  const answers = new Map<string, Answer>();
  let splits = 0;
  let failures: ServiceFailure[] = [];

  async function settle(batch: Keys): Promise<void> {
    const found = failures[MOST_FAILURES_IN_A_ROW - 1] ?? (await orFailure(asking.ask(batch)));
    if (found instanceof Rejection && batch.length > 1 && splits++ < MOST_SPLITS_IN_A_ROW) {
      const middle = Math.ceil(batch.length / 2);
      await settle(batch.slice(0, middle) as Keys);
      return settle(batch.slice(middle) as Keys);
    }
    const hasFailed = found instanceof ServiceFailure;
    if (!hasFailed) splits = 0;
    failures = hasFailed && found.isPassing ? [...failures.slice(0, MOST_FAILURES_IN_A_ROW), found] : [];
    if (found instanceof KeyRefused) failures = Array<ServiceFailure>(MOST_FAILURES_IN_A_ROW).fill(found);
    for (const key of batch) answers.set(key, hasFailed ? found : (found.get(key) ?? "unknown"));
  }

  for (const batch of batchesOf(unique(keys.filter((key) => key !== null)), asking)) await settle(batch);
  return identifiers.map(({ value }, index) => answers.get(keys[index] ?? "") ?? malformed(asking.title, value));
}

export function orFailure<T>(work: Promise<T>): Promise<T | ServiceFailure> {
  return work.catch((error: unknown) => {
    if (error instanceof ServiceFailure) return error;
    throw error;
  });
}

/** The answer to a request for one key. */
export function only(key: string, candidate: Candidate | null): Found {
  return new Map([[key, candidate ?? "unknown"]]);
}

export function doiKey({ kind, value }: Identifier): string | null {
  return kind === "doi" ? (normaliseDoi(value)?.toLowerCase() ?? null) : null;
}

export function pmidKey({ kind, value }: Identifier): string | null {
  return kind === "pmid" ? (/^0*([1-9]\d{0,8})$/.exec(value.trim())?.[1] ?? null) : null;
}

/** Commas, bars, colons and the like mean something in a filter, and no encoding protects them there. */
export function isPlainInFilter(doi: string): boolean {
  return /^[\w./()-]+$/.test(doi);
}

function malformed(title: string, value: string): ServiceFailure {
  return new ServiceFailure(`"${shortened(value, 60)}" is not an identifier that ${title} takes. Check it.`, false);
}

function batchesOf(keys: string[], { batches: rule }: Asking): Keys[] {
  const batches: Keys[] = [];
  for (const [group, members] of groupBy(keys, (key) => rule?.groupOf(key) ?? null)) {
    const size = group === null ? 1 : (rule?.size ?? 1);
    let open: Keys | undefined;
    let length = 0;
    for (const key of members) {
      const needed = encoded(`doi:${key},`).length;
      length += needed;
      if (open && open.length < size && length <= LONGEST_LIST) open.push(key);
      else {
        batches.push((open = [key]));
        length = needed;
      }
    }
  }
  return batches;
}
