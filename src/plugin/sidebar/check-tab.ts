import { Keymap, Menu, SearchComponent, setIcon } from "obsidian";
import { type CheckReport, byRule, checkWiki, tallyFindings } from "../../core/lint/check";
import { type FixChoice, applyFixes, dismiss, restoreDismissed, safeFixes } from "../../core/lint/operations";
import type { Finding, Rule, Severity } from "../../core/lint/rule";
import { RULES } from "../../core/lint/rules";
import { setOptions } from "../../core/setup/options";
import type { Task } from "../../core/task";
import { fold } from "../../core/text/fold";
import { counted } from "../../core/text/wording";
import { editSourceDetails } from "../actions/sources";
import { saveCheckReport } from "../actions/upkeep";
import { emptyState, growingList, iconButton, textButton } from "../controls";
import type { LiveWiki } from "../live-wiki";
import { guarded } from "../notices";
import type { Workbench } from "../workbench";
import { type Tab, redraw } from "./tab";

const ICONS: Record<Severity, string> = { error: "circle-x", warning: "triangle-alert", info: "info" };
const NOUNS: Record<Severity, string> = { error: "error", warning: "warning", info: "suggestion" };
const SHOWN_AT_FIRST = 20;

export class CheckTab implements Tab {
  readonly el = createDiv("litwiki-tab");
  private readonly list: HTMLElement;
  private readonly collapsed = new Set<string>();
  private readonly shown = new Map<string, number>();
  private report: CheckReport | undefined;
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
    iconButton(toolbar, "save", "Save as a report", () => saveCheckReport(bench, live));
    this.list = this.el.createDiv("litwiki-list");
  }

  async refresh(task: Task): Promise<void> {
    const report = await checkWiki(await this.live.open.scratch(task), { opensPdfs: this.bench.hasBeenUsed });
    const isSame = JSON.stringify(report) === JSON.stringify(this.report);
    this.report = report;
    if (!isSame) this.draw();
  }

  private draw(): void {
    const { report, list } = this;
    if (!report) return;
    const words = this.filter.split(/\s+/).filter(Boolean);
    const findings = report.findings.filter(({ code, severity, path, message }) => {
      const text = fold([code, ruleOf(code)?.title, NOUNS[severity], path, message].join(" "));
      return words.every((word) => text.includes(word));
    });
    redraw(list, () => {
      if (findings.length === 0)
        emptyState(
          list,
          report.findings.length === 0 ? "Nothing needs your attention." : "No finding matches the filter.",
        );
      else this.drawSummary(findings);
      for (const group of byRule(findings)) this.drawGroup(group.rule, group.findings);
      const coverage = list.createDiv("litwiki-coverage");
      coverage.createEl("h6", { text: "Coverage" });
      for (const text of report.coverage) coverage.createEl("p", { text });
      const restore = (): unknown => this.bench.perform(this.live, restoreDismissed());
      if (report.dismissed > 0) textButton(coverage, "Bring back dismissed findings", restore);
    });
  }

  private drawSummary(findings: Finding[]): void {
    const summary = this.list.createDiv("litwiki-summary");
    summary.createSpan({ text: tallyFindings(findings) });
    const safe = safeFixes(findings);
    if (safe.length > 1) textButton(summary, `Fix ${safe.length}…`, () => this.fix(safe, "Fix what needs no choice"));
  }

  private drawGroup({ code, title }: Rule, findings: Finding[]): void {
    const severity = findings[0]?.severity ?? "info";
    const group = this.list.createEl("details", { cls: "litwiki-group", attr: { "data-rule": code } });
    group.open = !this.collapsed.has(code);
    group.addEventListener("toggle", () => (group.open ? this.collapsed.delete(code) : this.collapsed.add(code)));
    const header = group.createEl("summary");
    setIcon(
      header.createSpan({ cls: `litwiki-severity mod-${severity}`, attr: { "aria-label": NOUNS[severity] } }),
      ICONS[severity],
    );
    header.createSpan({ cls: "litwiki-group-title", text: title });
    header.createSpan({ cls: "litwiki-flair", text: String(findings.length) });
    iconButton(header, "ellipsis", `Options for ${title}`, (event) => {
      event.preventDefault();
      this.showGroupMenu(event, code, title, findings);
    });
    growingList(group, findings, (list, finding) => this.drawFinding(list, finding), {
      first: this.shown.get(code) ?? SHOWN_AT_FIRST,
      onGrow: (shown) => this.shown.set(code, shown),
    });
  }

  private drawFinding(list: HTMLElement, finding: Finding): void {
    const { bench, live } = this;
    const { path, line, message, fixes, code, id } = finding;
    const row = list.createDiv("litwiki-finding");
    const target = textButton(
      row,
      "",
      (event) => bench.openPage(live, path, line, Keymap.isModEvent(event)),
      "litwiki-row-button",
    );
    target.createSpan({
      cls: "litwiki-place",
      text: `${path.replace(/\.md$/, "")}${line > 1 ? `, line ${line}` : ""}`,
    });
    target.createSpan({ text: message });
    const buttons = row.createDiv("litwiki-buttons");
    if (code === "missing-fields") textButton(buttons, "Edit details", () => editSourceDetails(bench, live, path));
    for (const [index, { label }] of fixes.entries())
      textButton(buttons, label, () => this.fix([{ id, fix: index }], label));
    iconButton(row, "eye-off", "Dismiss", () => bench.perform(live, dismiss([id])));
  }

  private showGroupMenu(event: MouseEvent, code: string, title: string, findings: Finding[]): void {
    const { bench, live } = this;
    const fixable = findings.flatMap(({ id, fixes }) => (fixes.length > 0 ? [{ id, fix: 0 }] : []));
    const switchOff = async (): Promise<unknown> => {
      const rulesOff = [...(await bench.read(live)).settings.rulesOff, code];
      return bench.perform(live, setOptions({ rulesOff }), {
        message: () => [`Switched off “${title}”.`, "It can be switched on again in the settings."],
      });
    };
    const items = [
      ...(fixable.length > 0
        ? [{ name: "Fix all…", icon: "wrench", run: () => this.fix(fixable, `Fix: ${title}`) }]
        : []),
      { name: "Dismiss all", icon: "eye-off", run: () => bench.perform(live, dismiss(findings.map(({ id }) => id))) },
      { name: "Switch this rule off", icon: "ban", run: switchOff },
    ];
    const menu = new Menu();
    for (const { name, icon, run } of items)
      menu.addItem((item) => item.setTitle(name).setIcon(icon).onClick(guarded(run)));
    const { left, bottom } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    menu.showAtPosition({ x: left, y: bottom });
  }

  private async fix(choices: FixChoice[], title: string): Promise<void> {
    const applied = await this.bench.perform(this.live, applyFixes(choices), {
      preview: { title, button: "Apply", notes: ({ skipped }) => skipped },
      message: ({ fixed, skipped }) => [`Fixed ${counted(fixed, "finding")}.`, ...skipped.slice(0, 3)],
    });
    const [created, another] = applied?.result.created ?? [];
    if (created !== undefined && another === undefined) await this.bench.openPage(this.live, created);
  }
}

function ruleOf(code: string): Rule | undefined {
  return RULES.find((rule) => rule.code === code);
}
