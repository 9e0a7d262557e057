import { renderBlock } from "../../markdown/block-edits";
import { inertLine } from "../../markdown/inert";
import { slugify } from "../../markdown/names";
import { renderHeader, setProperties } from "../../markdown/properties";
import { editableTexts } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import { unique } from "../../text/collections";
import { oneLine } from "../../text/lines";
import { folderOf, stemOf } from "../../text/paths";
import { keepsName, relink } from "../../wiki/links/relink";
import { pathForTitle } from "../../wiki/new-pages";
import { PROJECT_BLOCK, type Project, memberTest, projectKey, projectNamed } from "../../wiki/projects";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { keepsRecordInProperties, makingOf, withMaking } from "../../writing/outputs/record";
import { requireProject } from "./members";

const LONGEST_NAME = 70;

/** Why a project cannot have this name, or null. `own` is the path of the one that is being renamed. */
export function nameFault(wiki: Wiki, name: string, own?: string): string | null {
  if (!/[\p{L}\p{N}]/u.test(name)) return "Give the project a name.";
  if (name.length > LONGEST_NAME) return `A project's name can have at most ${LONGEST_NAME} characters.`;
  if (/["“”]|\[\[/.test(name)) return "A project's name cannot hold a link or double quotation marks.";
  const other = [name, slugify(name)].map((each) => projectNamed(wiki, each)).find((one) => one && one.path !== own);
  return other ? `There is already ${other.isArchived ? "an archived" : "a"} project named "${other.name}".` : null;
}

export function goalFault(goal: string): string | null {
  return goal.trim() === "" ? "State the project's goal: what it is for, in a sentence." : null;
}

function refuse(fault: string | null): void {
  if (fault) throw new Refusal(fault);
}

/** This and the others give the path of the project's page. */
export function newProject(typed: string, goal: string): Operation<string> {
  return {
    name: "project",
    async run(draft) {
      const [wiki, title] = [await draft.wiki(), oneLine(typed)];
      refuse(nameFault(wiki, title) ?? goalFault(goal));
      const path = pathForTitle(draft, wiki.settings.paths.projects, title);
      const header = renderHeader({ type: "project", title, goal: oneLine(goal), created: draft.today });
      draft.create(path, `${header}\n# ${inertLine(title)}\n\n${renderBlock({ name: PROJECT_BLOCK, rows: [] })}\n`);
      return { subject: `started the project ${title}`, result: path };
    },
  };
}

/** `change` says what it did, and may give a new path. */
export function onProject(
  name: string,
  change: (draft: WikiDraft, wiki: Wiki, project: Project) => Promise<[subject: string, path?: string]>,
): Operation<string> {
  return {
    name: "project",
    async run(draft) {
      const wiki = await draft.wiki();
      const project = requireProject(wiki, name);
      const [subject, result = project.path] = await change(draft, wiki, project);
      return { subject, result };
    },
  };
}

export function setGoal(name: string, goal: string): Operation<string> {
  return onProject(name, async (draft, _, project) => {
    refuse(goalFault(goal));
    await draft.edit(project.path, (text) => setProperties(text, { goal: oneLine(goal) }));
    return [`stated the goal of ${project.name}`];
  });
}

/** No file moves, and every member keeps its place in it. */
export function archiveProject(name: string, archives: boolean): Operation<string> {
  return onProject(name, async (draft, _, project) => {
    if (project.isArchived !== archives)
      await draft.edit(project.path, (text) => setProperties(text, { archived: archives ? draft.today : null }));
    return [`${archives ? "archived" : "restored"} the project ${project.name}`];
  });
}

/** The members follow. One that is in it by a tag keeps the tag, and gains the new name. */
export function renameProject(name: string, typed: string): Operation<string> {
  return onProject(name, async (draft, wiki, { path, names, name: former }) => {
    const title = oneLine(typed);
    refuse(nameFault(wiki, title, path));
    const members = title === former ? [] : [...wiki.pages.values()].filter(memberTest(wiki, path));
    for (const [index, page] of members.entries()) {
      await draft.task.step("Renaming", index, members.length);
      await draft.edit(page.path, (text) => {
        const values = editableTexts(page.properties, "projects");
        const renamed = values.map((value) => (names.includes(projectKey(value)) ? title : value));
        return setProperties(text, { projects: unique([...renamed, title]) });
      });
    }
    // An output is made again from the selection that it records.
    for (const page of title === former ? [] : wiki.otherPages) {
      const making = makingOf(page);
      if (!making?.selection.project || !names.includes(projectKey(making.selection.project))) continue;
      const renamed = { ...making, selection: { ...making.selection, project: title } };
      await draft.edit(page.path, (text) => withMaking(text, renamed, keepsRecordInProperties(page)));
    }
    const headed = (line: string): string => (line === `# ${inertLine(former)}` ? `# ${inertLine(title)}` : line);
    await draft.edit(path, (text) => setProperties(text, { title }).replace(/^# .*/gm, headed));
    const stays = title === former || slugify(title) === slugify(stemOf(path)) || (await keepsName(draft, path));
    const to = stays ? path : pathForTitle(draft, folderOf(path), title);
    if (!stays) {
      draft.move(path, to);
      await relink(draft, wiki, new Map([[path, to]]));
    }
    return [`renamed the project ${former} to ${title}`, to];
  });
}
