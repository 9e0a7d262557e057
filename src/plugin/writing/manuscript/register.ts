import { type Editor, type Menu, type TAbstractFile, TFile } from "obsidian";
import type { Finding } from "../../../core/upkeep/lint/rule";
import { type Commands, type Named, addMenuItem } from "../../commands/kit";
import { guarded } from "../../ui/toasts";
import { actionsFor, dismissFindings } from "../../upkeep/lint/finding-actions";
import type { Workbench } from "../../workbench";
import { checkChosenManuscript, checkManuscript, isManuscriptFile } from "./actions";
import { findingMarks } from "./marks";

const CHECK: Named = { id: "check-manuscript", name: "Check this manuscript", icon: "file-check" };

export function registerManuscript(commands: Commands): void {
  const { plugin, bench } = commands;
  const { workspace } = bench.app;
  const checking = (file: TAbstractFile | null): (() => void) =>
    commands.inWiki(file, (live) => {
      return file ? checkManuscript(bench, live, live.fromVault(file.path)) : checkChosenManuscript(bench, live);
    });
  commands.add(CHECK, () => {
    const file = workspace.getActiveFile();
    checking(file && isManuscriptFile(file) ? file : null)();
  });
  commands.onFileMenu((menu, file) => {
    if (!(file instanceof TFile)) addMenuItem(menu, { ...CHECK, name: "Check as a manuscript" }, checking(file));
    else if (isManuscriptFile(file)) addMenuItem(menu, CHECK, checking(file));
  });
  plugin.registerEditorExtension(findingMarks(bench.checks));
  plugin.registerEvent(
    workspace.on("editor-menu", (menu, editor, { file }) => offerFixes(bench, menu, editor, file?.path ?? "")),
  );
}

/** What can be done about the marks at the cursor. A claim's mark spans its sentence, so the narrowest comes first. */
function offerFixes(bench: Workbench, menu: Menu, editor: Editor, path: string): void {
  const at = editor.posToOffset(editor.getCursor());
  const here = bench.checks.placedIn(path, () => editor.getValue()).filter(({ from, to }) => from <= at && at <= to);
  const [narrowest] = here.sort((a, b) => a.to - a.from - (b.to - b.from));
  if (!narrowest) return;
  // An extract's own menu already leads to the paper.
  const isOnSourcePage = Boolean(narrowest.live.latest?.sourceAt(narrowest.finding.path));
  const offered = (finding: Finding): Finding => (isOnSourcePage ? { ...finding, evidence: undefined } : finding);
  const actions = [
    ...here.flatMap((placed) => actionsFor(bench, placed, offered(placed.finding))),
    {
      name: "Dismiss this finding",
      icon: "eye-off",
      run: () => dismissFindings(bench, narrowest, [narrowest.finding.id]),
    },
  ];
  for (const action of actions) {
    const run = guarded(() => action.run());
    menu.addItem((item) => item.setSection("correction").setTitle(action.name).setIcon(action.icon).onClick(run));
  }
}
