import type { Task } from "../../core/task";
import type { LiveWiki } from "../live-wiki";
import { WikiCheck } from "../upkeep/lint/wiki-check";
import type { Workbench } from "../workbench";
import { ManuscriptCheck } from "../writing/manuscript/sidebar-check";
import type { Tab } from "./tab";

/** Shows the check of the manuscript that was asked for, or else of the whole wiki. */
export class CheckTab implements Tab {
  readonly el = createDiv("litwiki-tab");
  private readonly whole: WikiCheck;
  private manuscript: ManuscriptCheck | undefined;

  constructor(
    private readonly bench: Workbench,
    private readonly live: LiveWiki,
  ) {
    this.whole = new WikiCheck(bench, live);
  }

  refresh(task: Task): Promise<void> {
    const path = this.bench.checks.manuscriptOf(this.live);
    if (path !== this.manuscript?.path)
      this.manuscript = path === null ? undefined : new ManuscriptCheck(this.bench, this.live, path);
    const part = this.manuscript ?? this.whole;
    if (part.el.parentElement !== this.el) this.el.replaceChildren(part.el);
    return part.refresh(task);
  }
}
