import type { AutoBlock } from "../../markdown/auto-blocks";
import type { Link } from "../../markdown/links";
import { type Splice, covers } from "../../markdown/splice";
import { twinOf } from "../../markdown/twins";
import { type YamlMap, asText } from "../../markdown/yaml/read";

/** An output is generated from top to bottom. Slides are not read on GitHub, and have no room for twins. */
export function isReadOutput(properties: YamlMap): boolean {
  return properties.type === "output" && asText(properties.marp) !== "true";
}

/** The links that we write: relative ones, in an output or in a block without hand edits. */
export function twinnable(links: readonly Link[], blocks: readonly AutoBlock[], properties: YamlMap): Link[] {
  const intact = blocks.filter(({ checksum }) => checksum === "right");
  return links.filter(({ syntax, embed, inProperties, from, target, label }) => {
    const isOurs = /^\.\.?\//.test(target) && (isReadOutput(properties) || covers(intact, from));
    return isOurs && syntax === "wikilink" && !embed && !inProperties && !/[[\]\\]/.test(label ?? "");
  });
}

/** What gives each link its twin, or takes it away. */
export function twinSplices(text: string, links: readonly Link[], isDual: boolean): Splice[] {
  return links.flatMap((link) => {
    const [from, insert] = [link.twin?.start ?? link.to, isDual ? twinOf(link) : ""];
    return text.slice(from, link.to) === insert ? [] : [{ from, to: link.to, insert }];
  });
}
