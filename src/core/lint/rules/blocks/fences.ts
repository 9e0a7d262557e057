import { scanBlocks } from "../../../markdown/auto-blocks";
import { applySplices } from "../../../markdown/splice";
import { structureOf } from "../../../markdown/structure";
import { asList, asMap, isMap } from "../../../markdown/yaml/read";
import { unique } from "../../../text/collections";
import { appendParagraph, nextLineStart, withEndingsOf } from "../../../text/lines";
import { RECORD_LANGUAGE, readRecord, recordFence, setRecord } from "../../../wiki/record";

export interface OpenFence {
  from: number;
  /** Its backticks or tildes. */
  mark: string;
  /** Whether the page's generated block or its record has ended up inside it. */
  swallows: boolean;
}

const GENERATED = new RegExp(`^(<!--\\s*AUTO\\s*:\\s*BEGIN|\`\`\`${RECORD_LANGUAGE})`, "im");

/** A fence that runs to the end of the page, or that only the last line of the record closes. */
export function openFence(text: string): OpenFence | null {
  const { code, fences } = structureOf(text);
  for (const { from, to } of code) {
    const source = text.slice(from, to);
    const mark = /^(`{3,}|~{3,})(?=[^`\n]*(\n|$))/.exec(source)?.[0];
    if (mark === undefined) continue;
    const inside = source.slice(nextLineStart(source, 0));
    const isClosed = fences.some((fence) => fence.from === from);
    const isOpen = isClosed
      ? mark === "```" && inside.includes(`\n\`\`\`${RECORD_LANGUAGE}`)
      : text.slice(to).trim() === "";
    if (isOpen) return { from, mark, swallows: GENERATED.test(inside) };
  }
  return null;
}

/** Closes the fence. Where an operation has meanwhile added a second block and record, they are folded into the first. */
export function withFenceClosed(text: string): string {
  const fence = openFence(text);
  if (!fence) return text;
  const mended = closed(text, fence);
  const isDoubled = (name: string): boolean => scanBlocks(mended).problems.some((problem) => problem.name === name);
  const blocks = scanBlocks(text).blocks.filter(({ name, checksum }) => checksum === "right" && isDoubled(name));
  const [later, record] = [recordFence(text), readRecord(text)];
  const records = structureOf(mended).fences.filter(({ language }) => language === RECORD_LANGUAGE);
  const isSecond = later !== undefined && later.from > fence.from && !record.problem && records.length > 1;
  const spare = [...blocks, ...(isSecond ? [{ from: later.from, to: nextLineStart(text, later.to) }] : [])];
  const single = closed(
    applySplices(
      text,
      spare.filter(({ from }) => from > fence.from).map((range) => ({ ...range, insert: "" })),
    ),
    fence,
  );
  return isSecond ? setRecord(single, asMap(merged(readRecord(single).values, record.values))) : single;
}

function merged(first: unknown, later: unknown): unknown {
  if (Array.isArray(first) && Array.isArray(later)) return unique([...asList(first), ...asList(later)]);
  if (!isMap(first) || !isMap(later)) return later ?? first;
  return Object.fromEntries(Object.keys({ ...first, ...later }).map((key) => [key, merged(first[key], later[key])]));
}

/** Closes it before the next thing that is plainly not code: a section, the generated block or the record. */
function closed(text: string, fence: OpenFence): string {
  const start = nextLineStart(text, fence.from);
  const rest = text.slice(start);
  const stops = [rest.search(GENERATED), rest.search(/^## /m)].filter((at) => at !== -1);
  if (stops.length === 0) return appendParagraph(text, fence.mark);
  const code = rest.slice(0, Math.min(...stops)).trimEnd();
  const at = code === "" ? start : nextLineStart(text, start + code.length);
  return applySplices(text, [{ from: at, to: at, insert: withEndingsOf(text, `${fence.mark}\n`) }]);
}
