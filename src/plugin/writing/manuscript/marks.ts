import { type EditorState, type Extension, StateEffect, StateField, type Transaction } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  type Tooltip,
  ViewPlugin,
  hoverTooltip,
  tooltips,
} from "@codemirror/view";
import { editorInfoField } from "obsidian";
import type { Finding } from "../../../core/upkeep/lint/rule";
import { drawMessage, drawSeverity } from "../../upkeep/lint/finding-parts";
import type { Checks } from "./checks";

const TYPING = ["input", "delete", "move"];

/** Underlines the findings of the last check in every editor of a checked file, and explains them on hover. */
export function findingMarks(checks: Checks): Extension {
  const placeAgain = StateEffect.define();
  const marks = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(standing, change) {
      // Placing compares whole texts, which is too slow for a key, but brings a mark back after an undo or a sync.
      const isTyping = TYPING.some((event) => change.isUserEvent(event));
      if (change.effects.some((effect) => effect.is(placeAgain)) || (change.docChanged && !isTyping))
        return marksFor(checks, pathOf(change.startState), () => change.newDoc.toString());
      return change.docChanged ? carriedThrough(standing, change) : standing;
    },
    provide: (field) => EditorView.decorations.from(field),
  });

  const follower = ViewPlugin.define((view) => {
    let timer = 0;
    let path = pathOf(view.state);
    // An editor cannot be changed during its own update.
    const placeSoon = (): void => {
      window.clearTimeout(timer);
      timer = window.setTimeout(() => {
        if (checks.marks(path) || view.state.field(marks).size > 0) view.dispatch({ effects: placeAgain.of(null) });
      });
    };
    const stopListening = checks.onMarks(placeSoon);
    placeSoon();
    return {
      update({ state }): void {
        if (pathOf(state) !== path) placeSoon();
        path = pathOf(state);
      },
      destroy(): void {
        window.clearTimeout(timer);
        stopListening();
      },
    };
  });

  const tips = hoverTooltip((view, at) => tipFor(view.state.field(marks), at, paneOf(view).width), {
    hideOnChange: true,
  });
  return [marks, follower, tips, tooltips({ tooltipSpace: paneOf })];
}

/** A pane cuts off whatever reaches beyond it. */
function paneOf({ dom }: EditorView): DOMRect {
  return (dom.closest(".view-content") ?? dom.ownerDocument.documentElement).getBoundingClientRect();
}

function pathOf(state: EditorState): string {
  return state.field(editorInfoField, false)?.file?.path ?? "";
}

function marksFor(checks: Checks, path: string, shown: () => string): DecorationSet {
  const marks = checks
    .placedIn(path, shown)
    .map(({ from, to, finding }) =>
      Decoration.mark({ class: `litwiki-mark mod-${finding.severity}`, finding }).range(from, to),
    );
  return Decoration.set(marks, true);
}

/** A mark moves with its words, and goes when they are edited. */
function carriedThrough(marks: DecorationSet, { changes }: Transaction): DecorationSet {
  let kept = marks;
  changes.iterChangedRanges((start, end) => {
    kept = kept.update({ filterFrom: start, filterTo: end, filter: (from, to) => to <= start || from >= end });
  });
  return kept.map(changes);
}

function tipFor(marks: DecorationSet, at: number, room: number): Tooltip | null {
  const found: { from: number; to: number; finding: Finding }[] = [];
  marks.between(at, at, (from, to, { spec }) => void found.push({ from, to, ...(spec as { finding: Finding }) }));
  const [narrowest] = found.sort((a, b) => a.to - a.from - (b.to - b.from));
  if (!narrowest) return null;
  const dom = createDiv("litwiki-tip");
  dom.setCssProps({ "--litwiki-room": `${room}px` });
  for (const { finding } of found) {
    const row = dom.createDiv("litwiki-tip-row");
    drawSeverity(row, finding.severity);
    drawMessage(row.createDiv(), finding);
  }
  const mount = (): void => dom.parentElement?.addClass("litwiki-tip-frame");
  return { pos: narrowest.from, end: narrowest.to, above: true, create: () => ({ dom, mount }) };
}
