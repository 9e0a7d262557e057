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
