import { Refusal } from "../../refusal";
import { unique } from "../../text/collections";
import { abridged } from "../../text/wording";
import type { Fix, Flaw } from "./rule";

/** For a cause that shows in several places: the first, and a sentence that names the rest. */
export function firstOf(places: readonly Pick<Flaw, "path" | "line">[]): { path: string; line: number; also: string } {
  const [{ path, line } = { path: "", line: 1 }] = places;
  const others = unique(places.map((place) => `${place.path}:${place.line}`)).slice(1);
  return { path, line, also: others.length === 0 ? "" : ` Also at ${abridged(others)}.` };
}

/** A fix that works through many pages. One that refuses is reported after the others have been done. */
export function fixEach<Item>(
  label: string,
  items: readonly Item[],
  apply: (item: Item, ...repair: Parameters<Fix["apply"]>) => Promise<unknown>,
): Fix {
  return {
    label,
    async apply(repair) {
      const refusals: string[] = [];
      for (const [index, item] of items.entries()) {
        await repair.draft.task.step("Fixing", index, items.length);
        await apply(item, repair).catch((error: unknown) => {
          if (!(error instanceof Refusal)) throw error;
          refusals.push(error.message);
        });
      }
      if (refusals.length > 0) throw new Refusal(refusals.join(" "));
    },
  };
}

/** Does nothing by itself, since every operation ends with a regeneration. */
export function byRegenerating(label: string): Fix {
  return { label, apply: () => undefined };
}

export function asChoice(fix: Fix): Fix {
  return { ...fix, needsChoice: true };
}
