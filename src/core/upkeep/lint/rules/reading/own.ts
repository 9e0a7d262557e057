import type { Source } from "../../../../wiki/sources/source";
import type { Wiki } from "../../../../wiki/wiki";
import { firstOf, fixEach } from "../../gather";
import type { Flaw } from "../../rule";
import { readableSources } from "../../scope";

const MOST_LISTED = 5;

/** An adopted note may use `read`, `via` and `related` in a sense of its own. */
export function ownSources(wiki: Wiki): Source[] {
  return readableSources(wiki).filter(({ isAdopted }) => !isAdopted);
}

/** Many flaws of one kind come of one habit or one bulk change, and are one finding. `label` names their joint fix. */
export function gathered(flaws: Flaw[], summary: (count: number) => string, label?: string): Flaw[] {
  if (flaws.length <= MOST_LISTED) return flaws;
  const { path, line, also } = firstOf(flaws);
  const each = flaws.flatMap(({ fixes }) => fixes?.[0] ?? []);
  const fixes = label ? [fixEach(label, each, async (fix, repair) => fix.apply(repair))] : [];
  return [{ path, line, spansPages: true, subject: "many", message: summary(flaws.length) + also, fixes }];
}
