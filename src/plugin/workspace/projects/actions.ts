import { Setting } from "obsidian";
import { type Project, activeProjects, projectsIn } from "../../../core/wiki/projects";
import type { Wiki } from "../../../core/wiki/wiki";
import { exportProject } from "../../../core/workspace/projects/export";
import { membersOf, tallyOf } from "../../../core/workspace/projects/members";
import { changeMembers, holds } from "../../../core/workspace/projects/membership";
import {
  archiveProject,
  goalFault,
  nameFault,
  newProject,
  renameProject,
} from "../../../core/workspace/projects/operations";
import type { LiveWiki } from "../../live-wiki";
import { FormDialog, askForText, unless } from "../../ui/form";
import { pick } from "../../ui/pick";
import type { Workbench } from "../../workbench";

type Row = { text: string; flair?: string; run(): Promise<unknown> };

async function choose(bench: Workbench, placeholder: string, items: Row[]): Promise<void> {
  const row = await pick(bench.app, { placeholder, items, text: ({ text }) => text, flair: ({ flair = "" }) => flair });
  await row?.run();
}

/** Gives the path of its page, unless the dialog was closed. */
async function start(bench: Workbench, live: LiveWiki, wiki: Wiki): Promise<string | undefined> {
  const dialog = new FormDialog<[string, string]>(bench.app, "New project");
  const typed = { Name: "", Goal: "" };
  for (const field of ["Name", "Goal"] as const)
    new Setting(dialog.contentEl)
      .setName(field)
      .setDesc(field === "Goal" ? "What it is for, in a sentence." : "")
      .setClass("litwiki-stacked")
      .addText((input) => input.onChange((text) => (typed[field] = text.trim())));
  const given = await dialog.ask({
    label: "Start",
    answer: () => unless(nameFault(wiki, typed.Name) ?? goalFault(typed.Goal), [typed.Name, typed.Goal]),
  });
  return given ? (await bench.perform(live, newProject(...given)))?.result : undefined;
}

export async function browseProjects(bench: Workbench, live: LiveWiki): Promise<void> {
  const wiki = await bench.read(live);
  const open = async (path?: string): Promise<unknown> => path && bench.openPage(live, path);
  const rowOf = (project: Project): Row => ({
    text: project.name,
    flair: tallyOf(membersOf(wiki, project)),
    run: () => open(project.path),
  });
  const archived = projectsIn(wiki).filter(({ isArchived }) => isArchived);
  const restoring = archived.map((project) => ({
    ...rowOf(project),
    run: () => archive(bench, live, project.path, false),
  }));
  const restore = { text: "Restore an archived project…", run: () => choose(bench, "Restore…", restoring) };
  await choose(bench, "Open a project…", [
    ...activeProjects(wiki).map(rowOf),
    { text: "New project…", run: async () => open(await start(bench, live, wiki)) },
    ...(archived.length > 0 ? [restore] : []),
  ]);
}

/** Papers, pages or manuscripts, by their paths. A change to several is previewed. */
export async function fileInProject(bench: Workbench, live: LiveWiki, paths: readonly string[]): Promise<void> {
  const wiki = await bench.read(live);
  const change = async (project: string | undefined, adds: boolean): Promise<unknown> => {
    const preview = paths.length > 1 ? { title: "Change the project", button: adds ? "Add" : "Remove" } : undefined;
    return project && bench.perform(live, changeMembers(project, paths, adds), { preview });
  };
  const rows = (adds: boolean): Row[] =>
    activeProjects(wiki)
      .filter((project) => paths.some((path) => holds(wiki, project, path) !== adds))
      .map(({ name, path }) => ({ text: adds ? name : `Remove from ${name}`, run: () => change(path, adds) }));
  const fresh = { text: "New project…", run: async () => change(await start(bench, live, wiki), true) };
  await choose(bench, "Add to a project…", [...rows(true), fresh, ...rows(false)]);
}

export function archive(bench: Workbench, live: LiveWiki, path: string, archives: boolean): Promise<unknown> {
  return bench.perform(live, archiveProject(path, archives));
}

export async function rename(bench: Workbench, live: LiveWiki, path: string): Promise<void> {
  const wiki = await bench.read(live);
  const words = { title: "Rename the project", button: "Rename" };
  const name = await askForText(bench.app, {
    ...words,
    about: "The papers and pages in it take the new name.",
    value: projectsIn(wiki).find((project) => project.path === path)?.name,
    faultOf: (text) => nameFault(wiki, text, path),
  });
  if (name) await bench.perform(live, renameProject(path, name), { preview: words });
}

export function bundle(bench: Workbench, live: LiveWiki, path: string): Promise<unknown> {
  return bench.perform(live, exportProject(path), { message: (file) => `Exported to ${live.toVault(file)}.` });
}
