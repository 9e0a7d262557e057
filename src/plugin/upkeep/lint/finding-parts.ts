import { setIcon } from "obsidian";
import type { Range } from "../../../core/markdown/splice";
import { lineStart, nextLineStart } from "../../../core/text/lines";
import type { Finding, Severity } from "../../../core/upkeep/lint/rule";
import { appendMarked } from "../../ui/controls";

const ICONS: Record<Severity, string> = { error: "circle-x", warning: "triangle-alert", info: "info" };
export const SEVERITY_NOUNS: Record<Severity, string> = { error: "error", warning: "warning", info: "suggestion" };

/** A line of LaTeX is often a whole paragraph. */
const AROUND = 50;
const LONGEST_MARKED = 160;

export function drawSeverity(parent: HTMLElement, severity: Severity): void {
  const attr = { "aria-label": SEVERITY_NOUNS[severity] };
  setIcon(parent.createSpan({ cls: `litwiki-severity mod-${severity}`, attr }), ICONS[severity]);
}

/** For a misquotation, with the quoted words over the paper's and the differences marked. */
export function drawMessage(parent: HTMLElement, finding: Finding): void {
  parent.createDiv({ text: finding.comparison?.summary ?? finding.message });
  if (!finding.comparison) return;
  const { place } = finding.comparison;
  const box = parent.createDiv("litwiki-comparison");
  for (const [side, label] of [
    ["quoted", "Quoted"],
    ["paper", place === null ? "In the paper" : `In the paper, ${place}`],
  ] as const) {
    box.createSpan({ cls: "litwiki-quiet", text: label });
    appendMarked(box.createDiv(), finding.comparison[side], `litwiki-differs mod-${side}`);
  }
}

/** The line on which a range starts, for a file that Obsidian cannot show. */
export function drawLine(parent: HTMLElement, text: string, { from, to }: Range, severity: Severity): void {
  const [first, last] = [lineStart(text, from), nextLineStart(text, Math.max(from, to - 1))];
  const marked = Math.min(to, from + LONGEST_MARKED);
  const start = from - first <= AROUND ? first : from - AROUND + text.slice(from - AROUND, from).indexOf(" ") + 1;
  const end = last - marked <= AROUND ? last : Math.max(marked, text.lastIndexOf(" ", marked + AROUND));
  const line = parent.createEl("code", { cls: "litwiki-line", text: start > first ? "…" : "" });
  const marks = [{ from: from - start, to: marked - start }];
  appendMarked(line, { text: text.slice(start, end).trimEnd(), marks }, `litwiki-mark mod-${severity}`);
  if (text.slice(end, last).trim() !== "") line.appendText("…");
}
