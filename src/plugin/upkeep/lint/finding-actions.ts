import { FileSystemAdapter, MarkdownView, type PaneType, type TFile, type WorkspaceLeaf } from "obsidian";
import { counted } from "../../../core/text/wording";
import { type FixChoice, applyFixes, dismiss } from "../../../core/upkeep/lint/operations";
import type { Finding } from "../../../core/upkeep/lint/rule";
import { showInCopy } from "../../evidence/extracts/show";
import type { LiveWiki } from "../../live-wiki";
import { announce } from "../../ui/toasts";
import type { Workbench } from "../../workbench";
import type { Origin } from "../../writing/manuscript/checks";
import { compilingAgain } from "../retract/compile-again";

/** Something to do about a finding, for a button or a menu. */
interface FindingAction {
  name: string;
  icon: string;
  run(): Promise<void>;
}

/** Its fixes, and the way to the place in the paper. */
export function actionsFor(bench: Workbench, origin: Origin, finding: Finding): FindingAction[] {
  const { id, fixes, evidence } = finding;
  const actions = fixes.map(({ label }, index) => {
    return { name: label, icon: "wrench", run: () => fixFindings(bench, origin, [{ id, fix: index }], label) };
  });
  const again = compilingAgain(bench, origin.live, finding);
  if (again) actions.push({ name: "Compile again…", icon: "sparkles", run: again });
  if (!evidence) return actions;
  return [
    ...actions,
    { name: "Show in the paper", icon: "book-open", run: () => showEvidence(bench, origin.live, finding) },
  ];
}

export async function fixFindings(
  bench: Workbench,
  { live, scope }: Origin,
  choices: FixChoice[],
  title: string,
): Promise<void> {
  const applied = await bench.perform(live, applyFixes(choices, { ...scope, opensPdfs: true }), {
    preview: { title, button: "Apply", notes: ({ skipped }) => skipped },
    message: ({ fixed, skipped }) => [`Fixed ${counted(fixed, "finding")}.`, ...skipped.slice(0, 3)],
  });
  if (applied?.result.skipped.length === 0) bench.checks.forget(choices.map(({ id }) => id));
  const [created, another] = applied?.result.created ?? [];
  if (created !== undefined && another === undefined) await bench.openPage(live, created);
}

export async function dismissFindings(bench: Workbench, { live, scope }: Origin, ids: string[]): Promise<void> {
  await bench.perform(live, dismiss(ids, { ...scope, opensPdfs: true }));
  bench.checks.forget(ids);
}

/** Selects the finding's words, in the tab that has its file open if one does. Obsidian hands a .tex file to the system. */
export async function goToFinding(
  bench: Workbench,
  live: LiveWiki,
  finding: Finding,
  pane: PaneType | boolean,
): Promise<void> {
  const file = bench.fileOf(live, finding.path);
  const leaf = (pane === false ? leafShowing(bench, file) : undefined) ?? bench.app.workspace.getLeaf(pane);
  await leaf.openFile(file, { active: true, eState: finding.line > 1 ? { line: finding.line - 1 } : {} });
  const { view } = leaf;
  if (!(view instanceof MarkdownView) || view.file !== file || view.getMode() !== "source") return;
  const { editor } = view;
  const placed = bench.checks
    .placedIn(file.path, () => editor.getValue())
    .find((each) => each.finding.id === finding.id);
  if (!placed) return;
  const [from, to] = [editor.offsetToPos(placed.from), editor.offsetToPos(placed.to)];
  editor.setSelection(from, to);
  editor.scrollIntoView({ from, to }, true);
  editor.focus();
}

/** In the form that editors and terminals take. */
export async function copyPlace({ app }: Workbench, live: LiveWiki, { path, line }: Finding): Promise<void> {
  const { adapter } = app.vault;
  const inVault = live.toVault(path);
  const place = `${adapter instanceof FileSystemAdapter ? adapter.getFullPath(inVault) : inVault}:${line}`;
  await navigator.clipboard.writeText(place);
  announce(`Copied ${place}`);
}

/** Beside the manuscript, and in the same tab each time. */
async function showEvidence(bench: Workbench, live: LiveWiki, { evidence, comparison }: Finding): Promise<void> {
  if (!evidence) return;
  const open = leafShowing(bench, bench.fileOf(live, evidence.path));
  if (open) bench.app.workspace.setActiveLeaf(open);
  await showInCopy(bench, live, { ...evidence, words: comparison?.paper.text ?? "" }, open ? false : "tab");
}

function leafShowing({ app: { workspace } }: Workbench, { path, extension }: TFile): WorkspaceLeaf | undefined {
  const leaves = workspace.getLeavesOfType(extension === "pdf" ? "pdf" : "markdown");
  const showing = leaves.filter((leaf) => leaf.getViewState().state?.file === path);
  return showing.find((leaf) => leaf === workspace.getMostRecentLeaf()) ?? showing[0];
}
