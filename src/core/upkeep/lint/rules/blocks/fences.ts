import { applySplices } from "../../../../markdown/splice";
import { structureOf } from "../../../../markdown/structure";
import { appendParagraph, nextLineStart, withEndingsOf } from "../../../../text/lines";
import { RECORD_LANGUAGE } from "../../../../wiki/record";

interface OpenFence {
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

/** Closes it before the next thing that is plainly not code: a section, the generated block or the record. */
export function withFenceClosed(text: string): string {
  const fence = openFence(text);
  if (!fence) return text;
  const start = nextLineStart(text, fence.from);
  const rest = text.slice(start);
  const stops = [rest.search(GENERATED), rest.search(/^## /m)].filter((at) => at !== -1);
  if (stops.length === 0) return appendParagraph(text, fence.mark);
  const code = rest.slice(0, Math.min(...stops)).trimEnd();
  const at = code === "" ? start : nextLineStart(text, start + code.length);
  return applySplices(text, [{ from: at, to: at, insert: withEndingsOf(text, `${fence.mark}\n`) }]);
}
