import { Keymap, Menu, setIcon } from "obsidian";
import { extensionOf, folderOf, leavesWiki, relativePath } from "../../../core/text/paths";
import { byRule, tallyFindings } from "../../../core/upkeep/lint/check";
import { restoreDismissed, safeFixes } from "../../../core/upkeep/lint/operations";
import type { Finding, Rule } from "../../../core/upkeep/lint/rule";
import { setOptions } from "../../../core/workspace/setup/options";
import { verifyWorks } from "../../intake/verify/actions";
import { editSourceDetails } from "../../papers/sources/actions";
import { growingList, iconButton, textButton } from "../../ui/controls";
import { previewOnHover } from "../../ui/hover";
import { guarded } from "../../ui/toasts";
import type { Workbench } from "../../workbench";
import type { Checked } from "../../writing/manuscript/checks";
import { actionsFor, copyPlace, dismissFindings, fixFindings, goToFinding } from "./finding-actions";
import { drawLine, drawMessage, drawSeverity } from "./finding-parts";

const SHOWN_AT_FIRST = 20;
/** Its findings are work to do some day, and not faults, so they start folded. */
export const WORKLIST_RULE = "unbacked-claim";

/** Draws the parts of a check's report. It remembers which groups were folded, and how far each was unrolled. */
export class FindingList {
  private readonly collapsed = new Set([WORKLIST_RULE]);
  private readonly shown = new Map<string, number>();

  constructor(
    private readonly bench: Workbench,
    private readonly list: HTMLElement,
  ) {}

  drawSummary(checked: Checked, findings: Finding[]): void {
    const summary = this.list.createDiv("litwiki-summary");
    summary.createSpan({ text: tallyFindings(findings) });
    const safe = safeFixes(findings);
    const fixAll = (): unknown => fixFindings(this.bench, checked, safe, "Fix what needs no choice");
    if (safe.length > 1) textButton(summary, `Fix ${safe.length}…`, fixAll);
  }

  drawGroups(checked: Checked, findings: Finding[]): void {
    const groups = byRule(findings);
    groups.sort((a, b) => Number(a.rule.code === WORKLIST_RULE) - Number(b.rule.code === WORKLIST_RULE));
    for (const group of groups) this.drawGroup(checked, group.rule, group.findings);
  }

  drawCoverage({ live, report }: Checked): void {
    const coverage = this.list.createDiv("litwiki-coverage");
    coverage.createEl("h6", { text: "Coverage" });
    for (const text of report.coverage) coverage.createEl("p", { text });
    const restore = (): unknown => this.bench.perform(live, restoreDismissed());
    if (report.dismissed > 0) textButton(coverage, "Bring back dismissed findings", restore);
  }

  private drawGroup(checked: Checked, rule: Rule, findings: Finding[]): void {
    const { code, title } = rule;
    const group = this.list.createEl("details", { cls: "litwiki-group", attr: { "data-rule": code } });
    group.open = !this.collapsed.has(code);
    group.addEventListener("toggle", () => (group.open ? this.collapsed.delete(code) : this.collapsed.add(code)));
    const header = group.createEl("summary");
    drawSeverity(header, findings[0]?.severity ?? "info");
    header.createSpan({ cls: "litwiki-group-title", text: title });
    header.createSpan({ cls: "litwiki-flair", text: String(findings.length) });
    setIcon(header.createSpan("litwiki-folded"), "chevron-right");
    iconButton(header, "ellipsis", `Options for ${title}`, (event) => {
      event.preventDefault();
      this.showGroupMenu(event, checked, rule, findings);
    });
    growingList(group, findings, (list, finding) => this.drawFinding(list, checked, finding), {
      first: this.shown.get(code) ?? SHOWN_AT_FIRST,
      onGrow: (shown) => this.shown.set(code, shown),
    });
  }

  private drawFinding(list: HTMLElement, checked: Checked, finding: Finding): void {
    const { bench } = this;
    const { live } = checked;
    const { path, code, id, range, severity } = finding;
    const row = list.createDiv("litwiki-finding");
    const go = (event: MouseEvent): unknown => goToFinding(bench, live, finding, Keymap.isModEvent(event));
    const target = textButton(row, "", go, "litwiki-row-button");
    previewOnHover(bench.app, target, live, path);
    target.createSpan({ cls: "litwiki-place", text: placeOf(checked, finding) });
    drawMessage(target, finding);
    const isTex = extensionOf(path) === "tex";
    const text = isTex && !finding.comparison ? bench.checks.textBehind(live.toVault(path), finding) : null;
    if (text !== null && range) drawLine(target, text, range, severity);

    const buttons = row.createDiv("litwiki-buttons");
    if (code === "missing-fields") textButton(buttons, "Edit details", () => editSourceDetails(bench, live, path));
    const lacking = code === "missing-fields" && live.latest?.sourceAt(path);
    if (lacking) textButton(buttons, "Look up online", () => verifyWorks(bench, live, [lacking.key]));
    for (const action of actionsFor(bench, checked, finding)) textButton(buttons, action.name, () => action.run());
    if (isTex) textButton(buttons, "Copy path and line", () => copyPlace(bench, live, finding));
    iconButton(row, "eye-off", "Dismiss", () => dismissFindings(bench, checked, [id]));
  }

  private showGroupMenu(event: MouseEvent, checked: Checked, { code, title }: Rule, findings: Finding[]): void {
    const { bench } = this;
    const { live } = checked;
    const ids = findings.map(({ id }) => id);
    const fixable = findings.flatMap(({ id, fixes }) => (fixes.length > 0 ? [{ id, fix: 0 }] : []));
    const switchOff = async (): Promise<unknown> => {
      const rulesOff = [...(await bench.read(live)).settings.rulesOff, code];
      return bench.perform(live, setOptions({ rulesOff }), {
        message: () => [`Switched off “${title}”.`, "It can be switched on again in the settings."],
      });
    };
    const items = [
      ...(fixable.length > 0
        ? [{ name: "Fix all…", icon: "wrench", run: () => fixFindings(bench, checked, fixable, `Fix: ${title}`) }]
        : []),
      { name: "Dismiss all", icon: "eye-off", run: () => dismissFindings(bench, checked, ids) },
      { name: "Switch this rule off", icon: "ban", run: switchOff },
    ];
    const menu = new Menu();
    for (const { name, icon, run } of items)
      menu.addItem((item) => item.setTitle(name).setIcon(icon).onClick(guarded(run)));
    const { left, bottom } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    menu.showAtPosition({ x: left, y: bottom });
  }
}

/** A manuscript's own name heads its list, so its findings need only what tells them apart. */
function placeOf({ live, scope }: Checked, { path, line }: Finding): string {
  const [manuscript] = scope.manuscripts ?? [];
  if (path === manuscript) return `Line ${line}`;
  const beside = manuscript === undefined ? path : relativePath(folderOf(manuscript), path);
  const name = leavesWiki(beside) ? live.toVault(path) : beside;
  return `${name.replace(/\.md$/, "")}${line > 1 || manuscript !== undefined ? `, line ${line}` : ""}`;
}
