import type { Clock } from "../../ports";

const BEAT = 100;

export class NoAnswer extends Error {}

/**
 * Gives up on work that never ends, such as a pdf.js whose worker did not start. If `heartbeat` throws, so does this.
 * It counts beats and not the time of day, which goes on while a phone suspends the app.
 */
export async function within<T>(
  clock: Clock,
  seconds: number,
  work: Promise<T>,
  heartbeat?: () => Promise<void>,
): Promise<T> {
  const ended = Promise.allSettled([work]).then(() => true);
  for (let waited = 0; waited < seconds * 1000; waited += BEAT) {
    if (await Promise.race([ended, clock.wait(BEAT).then(() => false)])) return work;
    await heartbeat?.();
  }
  throw new NoAnswer(`There was no answer in ${seconds} seconds.`);
}
