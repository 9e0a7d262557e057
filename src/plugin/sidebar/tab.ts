import type { Task } from "../../core/task";

/** One tab of the sidebar, for one wiki. It keeps what the user has typed and ticked while it is refreshed. */
export interface Tab {
  readonly el: HTMLElement;
  refresh(task: Task): Promise<void>;
}

/** Redraws a list without losing the keyboard's place in it. */
export function redraw(list: HTMLElement, draw: () => void): void {
  const controls = (): HTMLElement[] => list.findAll("button, input, select, summary");
  const focused = controls().findIndex((control) => control === list.ownerDocument.activeElement);
  const { scrollTop } = list;
  list.empty();
  draw();
  list.scrollTop = scrollTop;
  if (focused >= 0) (controls()[focused] ?? controls().at(-1))?.focus({ preventScroll: true });
}
