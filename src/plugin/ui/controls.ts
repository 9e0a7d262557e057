import { setIcon, setTooltip } from "obsidian";
import type { Marked } from "../../core/discovery/search/passage";
import { guarded } from "./toasts";

const GROWTH = 100;

// Real buttons throughout, so that everything can be reached with the Tab key.

export function textButton(
  parent: HTMLElement,
  text: string,
  action: (event: MouseEvent) => unknown,
  cls = "",
): HTMLButtonElement {
  const button = parent.createEl("button", { text, cls, attr: { type: "button" } });
  button.addEventListener("click", guarded(action));
  return button;
}

export function iconButton(
  parent: HTMLElement,
  icon: string,
  label: string,
  action: (event: MouseEvent) => unknown,
): HTMLButtonElement {
  const button = textButton(parent, "", action, "clickable-icon");
  setIcon(button, icon);
  setTooltip(button, label);
  return button;
}

export function emptyState(parent: HTMLElement, text: string): HTMLElement {
  const box = parent.createDiv("litwiki-empty");
  box.createEl("p", { text });
  return box;
}

/** Draws a long list a part at a time. `onGrow` hears how many are showing. */
export function growingList<T>(
  parent: HTMLElement,
  items: readonly T[],
  draw: (list: HTMLElement, item: T) => void,
  { first, onGrow }: { first: number; onGrow?: (shown: number) => void },
): void {
  const list = parent.createDiv();
  let shown = 0;
  const grow = (count: number): void => {
    for (const item of items.slice(shown, shown + count)) draw(list, item);
    shown += count;
    more.setText(`Show more (${items.length - shown} left)`);
    if (shown >= items.length) more.detach();
  };
  const showMore = (): void => {
    grow(GROWTH);
    onGrow?.(shown);
  };
  const more = textButton(parent, "", showMore, "litwiki-more");
  grow(first);
}

export function appendMarked(parent: HTMLElement, { text, marks }: Marked, cls = "suggestion-highlight"): void {
  let drawn = 0;
  for (const { from, to } of marks) {
    parent.appendText(text.slice(drawn, from));
    parent.createSpan({ cls, text: text.slice(from, to) });
    drawn = to;
  }
  parent.appendText(text.slice(drawn));
}
