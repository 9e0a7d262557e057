import { readSection } from "../../markdown/sections";
import { asText } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import { groupBy } from "../../text/collections";
import { nameOf } from "../../text/paths";
import { type Page, notesText, plainText } from "../../wiki/page";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { changeMembers } from "../../workspace/projects/membership";
import { nameFault, newProject } from "../../workspace/projects/operations";
import type { Survey } from "./survey";

const FOLDER = /^output\/projects\/[^/]+(?=\/)/;
/** The second is that of earlier versions. */
const GOAL_FILES = ["why.md", "_project.md"];

/** Makes a project of each of an LLM wiki's project folders, whose pages stay where they are. Gives their number. */
export async function carryProjects(draft: WikiDraft, { notes, files }: Survey): Promise<number> {
  let count = 0;
  for (const [folder, pages] of groupBy(notes, ({ path }) => FOLDER.exec(path)?.[0])) {
    // One that was taken in before, and perhaps renamed or deleted since, is not made again.
    if (folder === undefined || pages.some(({ properties }) => "projects" in properties)) continue;
    const members = pages.filter(({ path }) => nameOf(path) !== "_index.md" && !files.get(path)?.isReadOnly);
    try {
      const project = await startProject(draft, folder, pages);
      count++;
      const paths = members.map(({ path }) => path);
      await changeMembers(project, paths, true).run(draft);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      draft.warnings.push(`${folder}: ${error.message}`);
    }
  }
  return count;
}

async function startProject(draft: WikiDraft, folder: string, pages: readonly Page[]): Promise<string> {
  const [why] = GOAL_FILES.flatMap((name) =>
    pages.filter(({ path }) => path.slice(folder.length + 1).toLowerCase() === name),
  );
  if (why?.problem)
    throw new Refusal(`${nameOf(why.path)} cannot be read as it is, so it is no project yet. The check says why.`);
  const goal = why ? (asText(why.properties.goal) ?? goalIn(await draft.text(why.path))) : "";
  if (!goal) throw new Refusal("No WHY.md gives its goal, so it is no project yet. Write one, and adopt again.");
  const title = asText(why?.properties.title) ?? why?.heading ?? "";
  // A heading may only repeat the file's name, or be a whole sentence.
  const isName = !/^(why|goal)\b/i.test(title) && nameFault(await draft.wiki(), title) === null;
  return (await newProject(isName ? title : nameOf(folder), goal).run(draft)).result;
}

/** The first paragraph under "Goal", or else of the page. */
function goalIn(text: string): string {
  const [first = ""] = (readSection(text, ["Goal"]) || notesText(text)).trim().split(/\n\s*\n/);
  return plainText(first);
}
