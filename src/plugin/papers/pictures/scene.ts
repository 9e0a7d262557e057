import { DropdownComponent, setTooltip } from "obsidian";
import type { Task } from "../../../core/task";
import { capitalised } from "../../../core/text/wording";
import type { Source } from "../../../core/wiki/sources/source";
import type { Wiki } from "../../../core/wiki/wiki";
import type { LiveWiki } from "../../live-wiki";
import { textButton } from "../../ui/controls";
import type { Workbench } from "../../workbench";

/** The papers that the Library's filter selects. */
export interface Subject {
  live: LiveWiki;
  wiki: Wiki;
  sources: readonly Source[];
  filter: string;
}

type AxisRole = "rows" | "columns" | "axis";

export interface Scene extends Subject {
  bench: Workbench;
  task: Task;
  width: number;
  axes: Partial<Record<AxisRole, string>>;
  /** Doubles each time that more is asked for. */
  scale: number;
  chooseAxis(role: AxisRole, axis: string): void;
  rescale(scale: number): void;
  /** Lists the papers that also meet this filter. */
  list(filter: string): void;
  showMostCited(): void;
}

/** Works a picture out, giving way meanwhile, and returns what draws it. */
export type Picture = (scene: Scene) => Promise<(tools: HTMLElement, body: HTMLElement) => void>;

export const NARROW = 560;

export function axisMenu(tools: HTMLElement, scene: Scene, role: AxisRole, chosen: string): void {
  const label = tools.createEl("label", { text: capitalised(role) });
  const menu = new DropdownComponent(label);
  for (const { name } of scene.wiki.settings.axes) menu.addOption(name, capitalised(name));
  menu.setValue(chosen).onChange((axis) => scene.chooseAxis(role, axis));
}

/** Says what is shown and what is not. */
export function drawNote(body: HTMLElement, scene: Scene, text: string, hasMore: boolean): void {
  const note = body.createDiv("litwiki-picture-note litwiki-buttons");
  note.createSpan({ text });
  if (hasMore) textButton(note, "Show more", () => scene.rescale(scene.scale * 2));
  else if (scene.scale > 1) textButton(note, "Show fewer", () => scene.rescale(1));
}

/** A mark of a picture. */
export function spot(parent: HTMLElement, label: string, action: (event: MouseEvent) => unknown): HTMLElement {
  const button = textButton(parent, "", action, "litwiki-spot");
  setTooltip(button, label);
  return button;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Makes the marks of a picture one stop of the Tab key. An arrow goes to the nearest mark on that side. */
export function steerByArrows(picture: HTMLElement): void {
  const spots = picture.findAll(".litwiki-spot");
  const rest = (at: unknown): void => spots.forEach((each) => (each.tabIndex = each === at ? 0 : -1));
  rest(spots[0]);
  picture.addEventListener("focusin", ({ target }) => rest(target));
  picture.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const [[dx, dy], from] = [arrow, (event.target as HTMLElement).getBoundingClientRect()];
    const ahead = spots.flatMap((el) => {
      const to = el.getBoundingClientRect();
      const [x, y] = [to.left + to.right - from.left - from.right, to.top + to.bottom - from.top - from.bottom];
      const along = x * dx + y * dy;
      return along > 4 ? [{ el, cost: along + 8 * Math.abs(x * dy + y * dx) }] : [];
    });
    ahead.sort((a, b) => a.cost - b.cost)[0]?.el.focus();
  });
}
