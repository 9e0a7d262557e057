import type { AutoBlock } from "../markdown/auto-blocks";
import type { Link } from "../markdown/links";
import { type Splice, covers } from "../markdown/splice";
import { twinOf } from "../markdown/twins";

/** What gives each generated link its twin, or takes it away. A block with a hand edit is left alone. */
export function twinSplices(
  text: string,
  links: readonly Link[],
  blocks: readonly AutoBlock[],
  isDual: boolean,
): Splice[] {
  const intact = blocks.filter(({ checksum }) => checksum === "right");
  return links.flatMap((link) => {
    if (link.syntax !== "wikilink" || link.embed || !covers(intact, link.from)) return [];
    if (isDual && (!/^\.\.?\//.test(link.target) || /[[\]\\]/.test(link.label ?? ""))) return [];
    const [from, insert] = [link.twin?.start ?? link.to, isDual ? twinOf(link) : ""];
    return text.slice(from, link.to) === insert ? [] : [{ from, to: link.to, insert }];
  });
}
