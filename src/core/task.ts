/** Lets long work report its progress, give way to the interface and be cancelled. Each host supplies its own. */
export interface Task {
  /** Call once for each item. It is cheap, waits only when the host is due a turn, and throws `Cancelled`. */
  step(label: string, done: number, total: number): Promise<void>;
}

export class Cancelled extends Error {
  constructor() {
    super("Cancelled. Nothing was changed.");
  }
}

/** For work that nobody watches. */
export const unwatched: Task = { step: () => Promise.resolve() };

/** For one item of a batch that has steps of its own. They are shown under their own label, as the batch's progress. */
export function partOf(task: Task, index: number, count: number): Task {
  return count === 1 ? task : { step: (label) => task.step(label, index, count) };
}

const ITEMS_A_STEP = 16;

/** Work that can pause. It yields how much of how much it has done. */
export type Gradual<Result> = Generator<readonly [done: number, total: number], Result, undefined>;

export function atOnce<Result>(work: Gradual<Result>): Result {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}

export async function gradually<Result>(task: Task, label: string, work: Gradual<Result>): Promise<Result> {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
    await task.step(label, ...next.value);
  }
}

/** Maps many items, each of which is quick. Pausing after every one would cost more than the work. */
export function* mapping<Item, Result>(
  items: readonly Item[],
  map: (item: Item, index: number) => Result,
): Gradual<Result[]> {
  const results: Result[] = [];
  for (let index = 0; index < items.length; index++) {
    // The first few are slow, since the engine compiles their code and patterns as it meets them.
    if (index < ITEMS_A_STEP || index % ITEMS_A_STEP === 0) yield [index, items.length];
    results.push(map(items[index] as Item, index));
  }
  return results;
}

export function inSlices<Item, Result>(
  task: Task,
  label: string,
  items: readonly Item[],
  map: (item: Item, index: number) => Result,
): Promise<Result[]> {
  return gradually(task, label, mapping(items, map));
}
