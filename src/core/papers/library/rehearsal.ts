import type { Task } from "../../task";
import { foldedWords } from "../../text/fold";
import type { Wiki } from "../../wiki/wiki";

/** A smaller library answers within a frame from the first key. */
const FEWEST_WORKS = 2000;
const KEYS = 16;

/**
 * Types the start of a title into `answer`, key by key. The engine optimises code only once it has run, so the user's
 * first keys would otherwise take twice as long as the rest.
 */
export async function rehearse({ sources }: Wiki, task: Task, answer: (typed: string) => unknown): Promise<void> {
  if (sources.length < FEWEST_WORKS) return;
  const title = foldedWords(sources[0]?.work.title ?? "").join(" ");
  for (let keys = 1; keys <= KEYS; keys++) {
    await task.step("Getting ready", keys - 1, KEYS);
    await answer(title.slice(0, keys));
  }
}
