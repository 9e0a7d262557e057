import { COLLECTION_STYLE, EVENT_ID, SCALAR_STYLE, getScalarValue, parseEvents } from "js-yaml";
import type { Range } from "../splice";

export type YamlNode = Range &
  (
    | { kind: "scalar"; value: string }
    | { kind: "list"; inline: boolean; items: YamlNode[] }
    | { kind: "map"; inline: boolean; entries: YamlEntry[] }
  );

export interface YamlEntry {
  key: string;
  keyRange: Range;
  /** Just after the colon. */
  valueFrom: number;
  value: YamlNode;
}

/** Where each key and value stands in valid YAML. Null when it holds only comments. */
export function yamlTree(text: string): YamlNode | null {
  const events = parseEvents(text, {});
  let next = 1;

  /** `emptyAt` is the place given to a value that has no text. */
  function readNode(emptyAt: number): YamlNode {
    const event = events[next++];
    if (event?.type === EVENT_ID.ALIAS)
      return { kind: "scalar", value: "", from: event.anchorStart - 1, to: event.anchorEnd };
    if (event?.type === EVENT_ID.SCALAR && event.valueStart >= 0) {
      const quote = event.style === SCALAR_STYLE.DOUBLE_QUOTED || event.style === SCALAR_STYLE.SINGLE_QUOTED ? 1 : 0;
      let to = event.valueEnd + quote;
      while (to > emptyAt && /\s/.test(text.charAt(to - 1))) to--;
      return { kind: "scalar", value: getScalarValue(text, event), from: Math.min(event.valueStart - quote, to), to };
    }
    if (event?.type !== EVENT_ID.SEQUENCE && event?.type !== EVENT_ID.MAPPING) {
      return { kind: "scalar", value: "", from: emptyAt, to: emptyAt };
    }
    const inline = event.style === COLLECTION_STYLE.FLOW;
    const items: YamlNode[] = [];
    const entries: YamlEntry[] = [];
    let end = event.start + (inline ? 1 : 0);
    while (events[next]?.type !== EVENT_ID.POP) {
      const first = readNode(event.type === EVENT_ID.SEQUENCE && !inline ? after(/-/, end) : end);
      end = first.to;
      if (event.type === EVENT_ID.SEQUENCE) {
        items.push(first);
        continue;
      }
      const valueFrom = after(/:/, end);
      const value = readNode(valueFrom);
      entries.push({ key: first.kind === "scalar" ? first.value : "", keyRange: first, valueFrom, value });
      end = value.to;
    }
    next++;
    const range = { from: event.start, to: inline ? after(/[\]}]/, end) : end, inline };
    return event.type === EVENT_ID.SEQUENCE ? { kind: "list", items, ...range } : { kind: "map", entries, ...range };
  }

  /** The offset after `mark`, when only space, commas and comments come before it. */
  function after(mark: RegExp, from: number): number {
    const filler = /(?:[\s,]|#[^\n]*)*/y;
    filler.lastIndex = from;
    filler.test(text);
    return mark.test(text.charAt(filler.lastIndex)) ? filler.lastIndex + 1 : from;
  }

  return events.length === 0 ? null : readNode(0);
}

export function entryAt(root: YamlNode | null, path: readonly string[]): YamlEntry | undefined {
  let entry: YamlEntry | undefined;
  let node = root;
  for (const key of path) {
    entry = node?.kind === "map" ? node.entries.find((candidate) => candidate.key === key) : undefined;
    node = entry?.value ?? null;
  }
  return entry;
}

export function scalarsIn(node: YamlNode): Range[] {
  if (node.kind === "scalar") return [node];
  if (node.kind === "list") return node.items.flatMap(scalarsIn);
  return node.entries.flatMap((entry) => [entry.keyRange, ...scalarsIn(entry.value)]);
}
