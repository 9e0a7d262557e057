import { ItemView, type ViewStateResult, type WorkspaceLeaf, setIcon } from "obsidian";
import { asMap } from "../../core/markdown/yaml/read";
import { messageOf } from "../../core/refusal";
import { Cancelled } from "../../core/task";
import type { LiveWiki } from "../live-wiki";
import { emptyState, textButton } from "../ui/controls";
import { YieldingTask } from "../ui/progress";
import { SIDEBAR_VIEW, type TabName, type Workbench } from "../workbench";
import { restore, switchWiki } from "../workspace/hub/actions";
import { setUpWiki } from "../workspace/setup/actions";
import { CheckTab } from "./check-tab";
import { HistoryTab } from "./history-tab";
import { ReviewTab } from "./review-tab";
import type { Tab } from "./tab";

export const SIDEBAR_ICON = "library";

const TABS = {
  check: { title: "Check", make: CheckTab },
  review: { title: "Review", make: ReviewTab },
  history: { title: "History", make: HistoryTab },
};
const TAB_NAMES = Object.keys(TABS) as TabName[];

export class Sidebar extends ItemView {
  private showing: TabName = "check";
  private live: LiveWiki | null = null;
  private readonly tabs = new Map<TabName, Tab>();
  private readonly tabButtons = new Map<TabName, HTMLElement>();
  private readonly switcherEl = createDiv("litwiki-switcher");
  private readonly statusEl = createDiv("litwiki-status");
  private readonly bodyEl = createDiv({ cls: "litwiki-tab-body", attr: { role: "tabpanel" } });
  private task: YieldingTask | undefined;
  private isOutOfDate = true;

  constructor(
    leaf: WorkspaceLeaf,
    private readonly bench: Workbench,
  ) {
    super(leaf);
  }

  getViewType(): string {
    return SIDEBAR_VIEW;
  }

  getDisplayText(): string {
    return "Literature Wiki";
  }

  override getIcon(): string {
    return SIDEBAR_ICON;
  }

  override getState(): Record<string, unknown> {
    return { tab: this.showing };
  }

  override async setState(state: unknown, result: ViewStateResult): Promise<void> {
    this.show(TAB_NAMES.find((name) => name === asMap(state).tab) ?? this.showing);
    await super.setState(state, result);
  }

  override onOpen(): Promise<void> {
    this.contentEl.addClass("litwiki-sidebar");
    this.contentEl.append(this.switcherEl);
    const bar = this.contentEl.createDiv({ cls: "litwiki-tabs", attr: { role: "tablist" } });
    for (const name of TAB_NAMES) {
      const button = textButton(bar, TABS[name].title, () => this.show(name));
      button.setAttr("role", "tab");
      this.tabButtons.set(name, button);
    }
    this.contentEl.append(this.statusEl, this.bodyEl);
    this.bench.wikis.onChange(this, () => this.show(this.showing));
    this.show(this.showing);
    return Promise.resolve();
  }

  override onClose(): Promise<void> {
    this.task?.cancel();
    return Promise.resolve();
  }

  /** Also called when a hidden sidebar comes back into sight. */
  override onResize(): void {
    if (this.isOutOfDate) this.show(this.showing);
  }

  private show(name: TabName): void {
    this.showing = name;
    for (const [other, button] of this.tabButtons) button.setAttr("aria-selected", String(other === name));
    this.task?.cancel();
    // A sidebar that nobody can see does no work.
    this.isOutOfDate = !this.contentEl.isShown();
    if (!this.isOutOfDate) void this.refresh();
  }

  private async refresh(): Promise<void> {
    const live = this.bench.wikis.current;
    if (live !== this.live) this.tabs.clear();
    this.live = live;
    this.drawSwitcher(live && this.bench.wikis.areSeveral ? live.name : "");
    this.statusEl.empty();
    if (!live) return this.invite();
    const tab = this.tabs.get(this.showing) ?? new TABS[this.showing].make(this.bench, live);
    this.tabs.set(this.showing, tab);
    if (tab.el.parentElement !== this.bodyEl) this.bodyEl.replaceChildren(tab.el);

    const started = performance.now();
    const task = (this.task = new YieldingTask((label, done, total) => {
      if (performance.now() - started > 500) this.statusEl.setText(`${label} (${done + 1} of ${total})`);
    }));
    this.bodyEl.setAttr("aria-busy", true);
    try {
      await tab.refresh(task);
    } catch (error) {
      if (error instanceof Cancelled || task !== this.task) return;
      this.bodyEl.empty();
      emptyState(this.bodyEl, messageOf(error));
    }
    if (task !== this.task) return;
    this.statusEl.empty();
    this.bodyEl.setAttr("aria-busy", false);
  }

  private drawSwitcher(name: string): void {
    if (this.switcherEl.textContent === name) return;
    this.switcherEl.empty();
    if (name === "") return;
    const button = textButton(this.switcherEl, "", () => switchWiki(this.bench));
    button.ariaLabel = `Switch wiki from ${name}`;
    button.createSpan({ text: name });
    setIcon(button.createSpan(), "chevrons-up-down");
  }

  private invite(): void {
    this.bodyEl.empty();
    const hasArchived = this.bench.wikis.archived.length > 0;
    const box = emptyState(
      this.bodyEl,
      hasArchived ? "Every wiki here is archived." : "This vault has no literature wiki yet.",
    );
    if (hasArchived) textButton(box, "Restore an archived wiki…", () => restore(this.bench));
    textButton(box, "Set up a wiki", () => setUpWiki(this.bench), "mod-cta");
  }
}
