import { findLinks } from "../../../../markdown/links";
import { applySplices } from "../../../../markdown/splice";
import { groupBy } from "../../../../text/collections";
import { lineStart } from "../../../../text/lines";
import { retargeted } from "../../../../wiki/links/relink";
import { fixEach } from "../../gather";
import type { Fix, RuleContext } from "../../rule";
import type { WrittenLink } from "./scan";

/** Rewrites links to lead to one file. `keepsWords` gives a bare link a label, so that its sentence reads as before. */
export function pointAt(
  { links }: RuleContext,
  group: readonly WrittenLink[],
  destination: string,
  keepsWords: boolean,
): Fix {
  const label = `Point ${group.length === 1 ? "it" : "them"} at ${destination}`;
  return fixEach(label, [...groupBy(group, ({ path }) => path)], ([path, onPage], { draft }) => {
    const isMeant = (target: string): boolean => onPage.some((link) => link.target === target);
    return draft.edit(path, (text) => {
      const labelled = keepsWords ? withLabels(text, isMeant) : text;
      return retargeted(labelled, path, links, (target) => (isMeant(target) ? destination : null));
    });
  });
}

function withLabels(text: string, isMeant: (target: string) => boolean): string {
  const bare = findLinks(text).filter(({ target, label, embed, inProperties }) => {
    return isMeant(target) && label === null && !embed && !inProperties && !target.includes("/");
  });
  const splices = bare.map(({ from, to: end, twin, target }) => {
    const to = twin?.start ?? end;
    const isInTable = /^[\s>]*\|/.test(text.slice(lineStart(text, from), from));
    return { from: to - 2, to: to - 2, insert: `${isInTable ? "\\|" : "|"}${target}` };
  });
  return applySplices(text, splices);
}
