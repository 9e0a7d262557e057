import { asMap } from "../../../core/markdown/yaml/read";
import { Cancelled } from "../../../core/task";
import { redraw } from "../../sidebar/tab";
import { textButton } from "../../ui/controls";
import { YieldingTask } from "../../ui/progress";
import { guarded } from "../../ui/toasts";
import type { Workbench } from "../../workbench";
import { gapsPicture } from "./gaps";
import { mapPicture } from "./map";
import type { Scene, Subject } from "./scene";
import { trendsPicture } from "./trends";

const PICTURES = [
  { id: "map", name: "Citation map", picture: mapPicture },
  { id: "gaps", name: "Gaps", picture: gapsPicture },
  { id: "trends", name: "Trends", picture: trendsPicture },
] as const;
/** The padding on both sides, and room for a scroll bar. */
const MARGINS = 44;

/** The Library's pictures, one at a time. */
export class PicturesPane {
  readonly el = createDiv("litwiki-pictures");
  private readonly barEl = this.el.createDiv("litwiki-pictures-bar");
  private readonly tabs = PICTURES.map((each) =>
    textButton(this.barEl, each.name, () => this.choose(each), "clickable-icon"),
  );
  private readonly toolsEl = this.barEl.createDiv("litwiki-pictures-tools");
  private readonly bodyEl = this.el.createDiv("litwiki-pictures-body");
  private chosen: (typeof PICTURES)[number] = PICTURES[0];
  private axes: Record<string, unknown> = {};
  private scale = 1;
  private width = 0;
  private subject: Subject | null = null;
  private task: YieldingTask | undefined;

  constructor(
    private readonly bench: Workbench,
    private readonly library: Pick<Scene, "list" | "showMostCited">,
  ) {}

  get state(): object {
    return { ...this.axes, picture: this.chosen.id };
  }

  restore(state: unknown): void {
    const { picture, ...axes } = asMap(state);
    [this.chosen, this.axes] = [PICTURES.find(({ id }) => id === picture) ?? this.chosen, axes];
  }

  /** Null hides the pane, and stops its work. */
  show(subject: Subject | null): void {
    this.subject = subject;
    this.el.toggle(subject !== null);
    if (!subject) this.bodyEl.empty();
    this.update();
  }

  resized(): void {
    if (this.el.isShown() && this.el.clientWidth !== this.width) this.update();
  }

  focus(): void {
    (this.bodyEl.querySelector<HTMLElement>("[tabindex='0']") ?? this.tabs[0])?.focus();
  }

  private choose(chosen: typeof this.chosen): void {
    [this.chosen, this.scale] = [chosen, 1];
    this.toolsEl.empty();
    this.bodyEl.empty();
    this.remember();
  }

  private remember(): void {
    this.bench.app.workspace.requestSaveLayout();
    this.update();
  }

  private update(): void {
    const { subject } = this;
    this.task?.cancel();
    this.task = undefined;
    for (const [index, tab] of this.tabs.entries()) {
      tab.toggleClass("is-active", PICTURES[index] === this.chosen);
      tab.setAttr("aria-pressed", PICTURES[index] === this.chosen);
    }
    if (subject) guarded(() => this.draw(subject))();
  }

  /** The picture that is there stays until the new one is ready. */
  private async draw(subject: Subject): Promise<void> {
    const { bodyEl, toolsEl } = this;
    const task = (this.task = new YieldingTask());
    this.width = this.el.clientWidth;
    bodyEl.setAttr("aria-busy", true);
    if (!bodyEl.hasChildNodes()) bodyEl.createDiv({ cls: "litwiki-empty", text: "Drawing…" });
    try {
      const draw = await this.chosen.picture(this.sceneOf(subject, task));
      if (task !== this.task) return;
      redraw(toolsEl, () => redraw(bodyEl, () => draw(toolsEl, bodyEl)));
      bodyEl.setAttr("aria-busy", false);
    } catch (error) {
      if (!(error instanceof Cancelled)) throw error;
    }
  }

  private sceneOf(subject: Subject, task: YieldingTask): Scene {
    // An axis may have been renamed since it was chosen, or belong to another wiki.
    const known = Object.entries(this.axes).filter(([, axis]) =>
      subject.wiki.settings.axes.some(({ name }) => name === axis),
    );
    return {
      ...subject,
      ...this.library,
      bench: this.bench,
      task,
      width: Math.max(this.width - MARGINS, 200),
      scale: this.scale,
      axes: Object.fromEntries(known),
      chooseAxis: (role, axis) => ((this.axes[role] = axis), this.remember()),
      rescale: (scale) => ((this.scale = scale), this.update()),
    };
  }
}
