import { touchedPaths } from "../../changes/plan";
import { Refusal } from "../../refusal";
import type { Task } from "../../task";
import { counted } from "../../text/wording";
import type { Runner } from "../../workspace/hub/vault";
import { describeState, stateOf } from "./research";
import { type Searched, planRound, searchRound } from "./rounds";

export interface Sustained extends Searched {
  stopped: "time" | "dry" | "rounds" | "failed";
  written: string[];
  warnings: string[];
}

const SECONDS = { h: 3600, m: 60, s: 1 };
const PART = /(\d+(?:[.,]\d+)?) ?(?:(h)(?:ours?|rs?)?|(s)(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?)? ?/g;

/** In milliseconds. A bare number is minutes. */
export function requireDuration(typed: string): number {
  let seconds = 0;
  const rest = typed
    .trim()
    .toLowerCase()
    .replace(PART, (_, count: string, hours?: "h", secs?: "s") => {
      seconds += Number(count.replace(",", ".")) * SECONDS[hours ?? secs ?? "m"];
      return "";
    });
  if (rest !== "" || seconds === 0) throw new Refusal(`"${typed}" is no length of time. Give one such as 10m or 1h.`);
  return 1000 * seconds;
}

/**
 * Searches the round that is due, and then further ones. None begins once the time is up, and each is saved as it
 * ends, so that a cancel or a crash costs only the one under way.
 */
export async function sustain(open: Runner, path: string, milliseconds: number, task: Task): Promise<Sustained> {
  const { clock } = open.host;
  const [end, written] = [clock.now() + milliseconds, new Set([path])];
  for (let [rounds, added] = [1, 0]; ; rounds++) {
    const { plan, result, warnings } = await open.run(searchRound(path), task);
    for (const each of touchedPaths(plan)) written.add(each);
    added += result.added;
    const ending = (stopped: Sustained["stopped"], why = ""): Sustained => {
      const found = `Found ${counted(added, "new work")} in ${counted(rounds, "round")}.`;
      const summary = [`${found} ${describeState(result.research)} ${why}`.trim(), ...result.failures];
      return { ...result, added, summary, stopped, written: [...written], warnings };
    };
    const state = stateOf(result.research);
    if (state !== "open") return ending(({ cut: "failed", done: "rounds", dry: "dry" } as const)[state]);
    if (clock.now() >= end) return ending("time", "The time is up.");
    try {
      await open.run(planRound(path, { followsFinds: true }), task);
    } catch (error) {
      if (error instanceof Refusal) return ending("dry", error.message);
      throw error;
    }
  }
}
