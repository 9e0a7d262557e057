import { TFile } from "obsidian";
import { isInside } from "../../../core/text/paths";
import { activeProjects, projectsIn } from "../../../core/wiki/projects";
import type { Wiki } from "../../../core/wiki/wiki";
import { isWritten } from "../../../core/writing/manuscript/find";
import { type Commands, type Extra, addMenuItem, onSource } from "../../commands/kit";
import { showAssessment } from "../../writing/assess/dialog";
import { isManuscriptFile } from "../../writing/manuscript/actions";
import { offerToFollowMoves } from "../../writing/manuscript/moves";
import { archive, browseProjects, bundle, fileInProject, rename } from "./actions";

/** Whether the page is a project, and if `archived` is given, one in that state. */
const onProject =
  (archived?: boolean) =>
  (wiki: Wiki, path: string): boolean =>
    projectsIn(wiki).some(
      (project) => project.path === path && project.isArchived === (archived ?? project.isArchived),
    );

export function registerProjects(commands: Commands): void {
  const { bench } = commands;
  const add = (id: string, name: string, icon: string, run: Extra["run"], when?: Extra["when"]): Extra => {
    const extra = { id, name, icon, run, when };
    commands.addExtra(extra);
    return extra;
  };
  offerToFollowMoves(commands);
  add("projects", "Manage projects…", "folder-kanban", browseProjects);
  const filing = add(
    "project-add",
    "Add to a project…",
    "folder-kanban",
    (_, live, path) => fileInProject(bench, live, [path]),
    (wiki, path) => onSource(wiki, path) || isWritten(wiki, path),
  );
  const assessing = add("assess", "Assess against the wiki", "scan-search", showAssessment, (wiki, path) =>
    [isWritten, onProject()].some((test) => test(wiki, path)),
  );
  add("project-export", "Export this project", "package", bundle, onProject());
  add("project-rename", "Rename this project…", "pencil", rename, onProject());
  for (const archives of [true, false]) {
    const verb = archives ? "Archive" : "Restore";
    const run: Extra["run"] = (_, live, path) => archive(bench, live, path, archives);
    add(`project-${verb.toLowerCase()}`, `${verb} this project`, "archive", run, onProject(!archives));
  }
  commands.onFileMenu((menu, file) => {
    const live = bench.wikis.holding(file.path) ?? bench.wikis.current;
    if (!live || (file instanceof TFile && !isManuscriptFile(file))) return;
    const [wiki, path] = [live.latest, live.fromVault(file.path)];
    const isOffered = (extra: Extra): boolean =>
      !wiki ||
      (file instanceof TFile ? (extra.when?.(wiki, path) ?? true) : !isInside(`${path}/.`, wiki.settings.paths.raw));
    // Whoever has no project is spared the item.
    for (const extra of (wiki && activeProjects(wiki).length > 0 ? [assessing, filing] : [assessing]).filter(isOffered))
      addMenuItem(
        menu,
        extra,
        commands.inWiki(file, () => extra.run(bench, live, path)),
      );
  });
}
