import { SearchComponent } from "obsidian";
import type { Task } from "../../../core/task";
import { fold } from "../../../core/text/fold";
import { RULES } from "../../../core/upkeep/lint/rules";
import { saveCheckReport } from "../../commands/general-actions";
import { suggestNext } from "../../discovery/assist/actions";
import type { LiveWiki } from "../../live-wiki";
import { type Tab, redraw } from "../../sidebar/tab";
import { emptyState, iconButton } from "../../ui/controls";
import type { Workbench } from "../../workbench";
import { checkChosenManuscript } from "../../writing/manuscript/actions";
import type { Checked } from "../../writing/manuscript/checks";
import { FindingList } from "./finding-list";
import { SEVERITY_NOUNS } from "./finding-parts";

/** The Check tab while it shows the whole wiki. */
export class WikiCheck implements Tab {
  readonly el = createDiv("litwiki-tab");
  private readonly list: HTMLElement;
  private readonly findings: FindingList;
  private checked: Checked | undefined;
  private filter = "";

  constructor(
    private readonly bench: Workbench,
    private readonly live: LiveWiki,
  ) {
    const toolbar = this.el.createDiv("litwiki-toolbar");
    new SearchComponent(toolbar).setPlaceholder("Filter findings…").onChange((filter) => {
      this.filter = fold(filter);
      this.draw();
    });
    iconButton(toolbar, "file-check", "Check a manuscript", () => checkChosenManuscript(bench, live));
    iconButton(toolbar, "lightbulb", "Suggest next questions and readings", () => suggestNext(bench, live));
    iconButton(toolbar, "save", "Save as a report", () => saveCheckReport(bench, live));
    this.list = this.el.createDiv("litwiki-list");
    this.findings = new FindingList(bench, this.list);
  }

  async refresh(task: Task): Promise<void> {
    const checked = await this.bench.checks.run(this.live, this.bench.hasBeenUsed, task);
    const isSame = JSON.stringify(checked.report) === JSON.stringify(this.checked?.report);
    this.checked = checked;
    if (!isSame) this.draw();
  }

  private draw(): void {
    const { checked, list } = this;
    if (!checked) return;
    const all = checked.report.findings;
    const words = this.filter.split(/\s+/).filter(Boolean);
    const findings = all.filter(({ code, severity, path, message }) => {
      const title = RULES.find((rule) => rule.code === code)?.title;
      const text = fold([code, title, SEVERITY_NOUNS[severity], path, message].join(" "));
      return words.every((word) => text.includes(word));
    });
    redraw(list, () => {
      if (findings.length > 0) this.findings.drawSummary(checked, findings);
      else emptyState(list, all.length === 0 ? "Nothing needs your attention." : "No finding matches the filter.");
      this.findings.drawGroups(checked, findings);
      this.findings.drawCoverage(checked);
    });
  }
}
