import { setProperties } from "../../markdown/properties";
import { editableTexts } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import { unique } from "../../text/collections";
import { isInside } from "../../text/paths";
import { counted } from "../../text/wording";
import type { Page } from "../../wiki/page";
import { type Project, isProject, memberTest, projectKey, taggedProjects } from "../../wiki/projects";
import { roleOf } from "../../wiki/roles";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { requireManuscripts } from "../../writing/manuscript/binding";
import { onProject } from "./operations";

/**
 * Adds or removes papers, pages and manuscripts, by their paths from the wiki's folder. A page names the project.
 * A manuscript is named on the project's page, and is never edited. One that fails does not stop the others.
 */
export function changeMembers(
  name: string,
  paths: readonly string[],
  adds: boolean,
  asManuscripts = false,
): Operation<string> {
  return onProject(name, async (draft, wiki, project) => {
    if (adds && project.isArchived) throw new Refusal(`${project.name} is archived. Restore it first.`);
    const [manuscripts, changed] = [new Set(project.manuscripts), [] as string[]];
    const change = async (path: string): Promise<boolean> => {
      const page = wiki.pages.get(path);
      const wasListed = !adds && manuscripts.delete(path);
      if (page && !(adds && (asManuscripts || isManuscript(wiki, project, page))))
        return (await changePage(draft, wiki, project, page, adds)) || wasListed;
      if (!adds || manuscripts.has(path)) return wasListed;
      await requireManuscript(draft, wiki, path);
      return Boolean(manuscripts.add(path));
    };
    for (const [index, path] of unique(paths).entries()) {
      await draft.task.step("Filing", index, paths.length);
      try {
        if (await change(path)) changed.push(wiki.sourceAt(path)?.key ?? path);
      } catch (error) {
        if (!(error instanceof Refusal) || paths.length === 1) throw error;
        draft.warnings.push(error.message);
      }
    }
    if (manuscripts.size !== project.manuscripts.length)
      await draft.edit(project.path, (text) => setProperties(text, { manuscripts: [...manuscripts] }));
    const what = changed.length === 1 ? changed.join() : counted(changed.length, "member");
    return [`${adds ? `added ${what} to` : `removed ${what} from`} ${project.name}`];
  });
}

export function holds(wiki: Wiki, project: Project, path: string): boolean {
  const page = wiki.pages.get(path);
  return project.manuscripts.includes(path) || (page !== undefined && memberTest(wiki, project.path)(page));
}

function isManuscript(wiki: Wiki, project: Project, page: Page): boolean {
  const isBound = wiki.settings.manuscripts.some((bound) => bound === page.path || isInside(page.path, bound));
  return project.manuscripts.includes(page.path) || (isBound && roleOf(wiki, page) === "note");
}

async function requireManuscript(draft: WikiDraft, wiki: Wiki, path: string): Promise<void> {
  if (path === "" || wiki.sourceAt(path) || isInside(`${path}/.`, wiki.settings.paths.raw))
    throw new Refusal(`${path || "The wiki itself"} is no manuscript. Name a draft of yours, or a folder of them.`);
  await requireManuscripts(draft, wiki, [path]);
}

async function changePage(draft: WikiDraft, wiki: Wiki, project: Project, page: Page, adds: boolean): Promise<boolean> {
  if (adds && isProject(wiki, page)) throw new Refusal(`${page.path} is a project, and cannot be in one.`);
  if (holds(wiki, project, page.path) === adds) return false;
  if (!adds && taggedProjects(page).some((key) => project.names.includes(key)))
    draft.warnings.push(`${page.path} stays in ${project.name} by its project/ tag. Delete the tag to take it out.`);
  return draft.edit(page.path, (text) => {
    const values = editableTexts(page.properties, "projects");
    const others = values.filter((value) => !project.names.includes(projectKey(value)));
    if (!adds && others.length === values.length) return text;
    return setProperties(text, { projects: adds ? [...others, project.name] : others });
  });
}
