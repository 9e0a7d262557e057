import { setIcon } from "obsidian";
import { Refusal } from "../../../core/refusal";
import type { Task } from "../../../core/task";
import { isInside, nameOf } from "../../../core/text/paths";
import { counted } from "../../../core/text/wording";
import type { LiveWiki } from "../../live-wiki";
import { type Tab, redraw } from "../../sidebar/tab";
import { emptyState, iconButton, textButton } from "../../ui/controls";
import { FindingList, WORKLIST_RULE } from "../../upkeep/lint/finding-list";
import type { Workbench } from "../../workbench";
import { bind, unbind, writeBib } from "./actions";
import type { Checked } from "./checks";

/** The Check tab while it is narrowed to one manuscript, or to a folder of them. */
export class ManuscriptCheck implements Tab {
  readonly el = createDiv("litwiki-tab");
  private readonly list: HTMLElement;
  private readonly findings: FindingList;
  private drawnFrom = "";

  constructor(
    private readonly bench: Workbench,
    private readonly live: LiveWiki,
    readonly path: string,
  ) {
    const head = this.el.createDiv("litwiki-manuscript-head");
    const back = textButton(head, "", () => bench.showWikiCheck(), "clickable-icon litwiki-back");
    setIcon(back, "arrow-left");
    back.createSpan({ text: "Whole wiki" });
    const name = nameOf(live.toVault(path)).replace(/\.md$/, "") || "The whole vault";
    head.createDiv({ cls: "litwiki-manuscript-name", text: name, attr: { role: "heading", "aria-level": "4" } });
    this.list = this.el.createDiv("litwiki-list");
    this.findings = new FindingList(bench, this.list);
    emptyState(this.list, "Checking…");
  }

  /** A refusal is shown here and not by the sidebar, so that the way back stays. */
  async refresh(task: Task): Promise<void> {
    const { bench, live, path, list } = this;
    try {
      if (!(await live.open.host.files.kindOf(path)))
        throw new Refusal(`${live.toVault(path)} is not there. It may have been moved or deleted.`);
      const checked = await bench.checks.run(live, true, task);
      const bound = live.latest?.settings.manuscripts ?? [];
      const basis = JSON.stringify([checked.report, bound]);
      if (basis !== this.drawnFrom) redraw(list, () => this.draw(checked, bound));
      this.drawnFrom = basis;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.drawnFrom = "";
      redraw(list, () => emptyState(list, error.message));
    }
  }

  private draw(checked: Checked, bound: readonly string[]): void {
    const { bench, live, path, list } = this;
    const buttons = list.createDiv("litwiki-buttons litwiki-manuscript-actions");
    const { findings, cited = 0 } = checked.report;
    const faults = findings.filter(({ code }) => code !== WORKLIST_RULE);
    if (cited > 0)
      textButton(buttons, "Write .bib", () => writeBib(bench, live, path), faults.length === 0 ? "mod-cta" : "");
    if (bound.some((each) => each === path || isInside(path, each))) {
      buttons.createSpan({ cls: "litwiki-quiet", text: "Checked with the wiki" });
      if (bound.includes(path))
        iconButton(buttons, "x", "Stop checking with the wiki", () => unbind(bench, live, path));
    } else textButton(buttons, "Keep checking with the wiki", () => bind(bench, live, path));

    if (faults.length > 0) this.findings.drawSummary(checked, faults);
    else this.drawClean(checked);
    this.findings.drawGroups(checked, findings);
    this.findings.drawCoverage(checked);
  }

  private drawClean({ report: { cited = 0, files = [] } }: Checked): void {
    if (cited === 0) {
      emptyState(this.list, "No citation was found. Cite a work as [[key]], [@key] or \\cite{key}.");
      return;
    }
    const box = this.list.createDiv("litwiki-clean");
    setIcon(box.createDiv("litwiki-clean-icon"), "circle-check");
    box.createDiv({ text: "Nothing to correct." });
    const scope = `${counted(cited, "work")} in ${counted(files.length, "file")}`;
    box.createDiv({ cls: "litwiki-quiet", text: `Checked the citations and quotations of ${scope}.` });
  }
}
