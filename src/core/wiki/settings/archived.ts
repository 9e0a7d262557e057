import { type YamlMap, asText } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import { oneLine } from "../../text/lines";

/** What `wiki.md` says of a wiki that has been put away. A ticked box gives no date. */
export interface ArchiveMark {
  on: string | null;
  because: string | null;
}

export function archiveMarkOf(values: YamlMap): ArchiveMark | null {
  const [mark, because] = [asText(values.archived), asText(values.archived_because)];
  if (mark === null || /^(false|no)$/i.test(mark)) return null;
  return { on: /^(true|yes)$/i.test(mark) ? null : oneLine(mark), because: because && oneLine(because) };
}

/** "archived on 2026-03-31 (thesis handed in)". */
export function describeArchived({ on, because }: ArchiveMark): string {
  return `archived${on ? ` on ${on}` : ""}${because ? ` (${because})` : ""}`;
}

export function requireActive({ archived }: { archived: ArchiveMark | null }): void {
  if (!archived) return;
  throw new Refusal(
    `This wiki was ${describeArchived(archived)}, so nothing was written. Use “More… → Restore an archived wiki…” or "litwiki wikis restore" first.`,
  );
}
