import { cataloguing } from "../../compile/catalogue";
import { WikiSearch } from "../../discovery/search/search";
import { wordsOf } from "../../discovery/search/words";
import { Refusal } from "../../refusal";
import { gradually } from "../../task";
import { nameOf } from "../../text/paths";
import { projectsIn } from "../../wiki/projects";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { membersOf } from "../../workspace/projects/members";
import { requireManuscripts } from "../manuscript/binding";
import { isWritten, manuscriptFilesAt } from "../manuscript/find";
import { loadManuscripts } from "../manuscript/load";
import type { Assessment } from "./assessment";
import { citedWorks, coveredConcepts } from "./covered";
import { unknownCitations, unknownTerms } from "./lacking";
import { withLooseEntries } from "./loose-entries";
import { missed } from "./missed";
import { passagesIn } from "./passages";
import { read } from "./reading";

/** What a repository holds that is not about its subject. */
const BESIDE_THE_POINT =
  /(?:^|\/)(?:node_modules|vendor|third[_-]party|site-packages|venv)\/|(?:^|\/)(?:changelog|licen[cs]e|code[_-]of[_-]conduct|contributing)\.\w+$/i;
const MOST_FILES = 2000;

/** Compares a draft, a folder or a project's page with the wiki. `search` must be up to date. It writes nothing. */
export async function assess(draft: WikiDraft, path: string, search?: WikiSearch): Promise<Assessment> {
  const [wiki, { task }] = [await draft.wiki(), draft];
  const project = projectsIn(wiki).find((each) => each.path === path);
  const members = project && membersOf(wiki, project);
  if (!members) await requireManuscripts(draft, wiki, [path]);
  // An output cites every paper of the project, which would hide those that the manuscripts miss.
  const outputs = members?.manuscripts.length === 0 ? members.outputs : [];
  const pages = [...outputs, ...(members?.pages ?? [])].map((page) => page.path);
  const named = members ? [...members.manuscripts, ...pages.filter((page) => isWritten(wiki, page))] : [path];
  const links = await wiki.linksIn(draft.host.vault);
  const { manuscripts: loaded, absent } = await loadManuscripts(draft, wiki, links, await filesAt(draft, wiki, named));
  const manuscripts = loaded.map((each) => withLooseEntries(wiki, each));
  const faults = manuscripts.flatMap((each) => each.faults.map(({ message }) => message));
  const goal = project?.goal ? [{ path, line: project.page.propertyLines.goal ?? 1, text: project.goal }] : [];
  const passages = [...goal, ...manuscripts.flatMap(passagesIn)];
  const subject = project?.name ?? (nameOf(path).replace(/^\.+$/, "") || "this folder");
  const reading = await read(wiki, manuscripts, passages, task);
  if (passages.length + reading.cited.size === 0)
    throw new Refusal(faults[0] ?? `There is no Markdown or LaTeX text in ${subject} to assess.`);
  if (!search) await (search = new WikiSearch(draft.host.files)).update(wiki, task);
  await gradually(task, "Matching references", cataloguing(wiki));
  return {
    subject,
    files: [...goal.map(() => path), ...manuscripts.flatMap(({ files }) => [...files.keys()])],
    words: passages.reduce((sum, { text }) => sum + wordsOf(text).length, 0),
    ...(await missed(reading, search.pageIndex, members?.papers ?? [], task)),
    unknown: unknownCitations(reading),
    terms: await unknownTerms(reading, task),
    coveredConcepts: coveredConcepts(reading),
    cited: citedWorks(reading),
    limits: [
      ...faults,
      ...absent.map((file) => `${file} is not on this device, and was not read.`),
      ...(wiki.vocabulary.terms.length === 0 ? ["The vocabulary is empty, so no concepts were compared."] : []),
      "Relevance is judged by shared wording and citations, and contradictions are those that the wiki records.",
    ],
  };
}

/** A path that is not there is kept, to be reported. */
async function filesAt(draft: WikiDraft, wiki: Wiki, paths: readonly string[]): Promise<string[]> {
  const files: string[] = [];
  for (const path of paths) {
    const found = (await manuscriptFilesAt(draft, wiki, path)) ?? [path];
    files.push(...found.filter((file) => !BESIDE_THE_POINT.test(file.slice(path.length))));
  }
  if (files.length > MOST_FILES)
    throw new Refusal(
      `That is ${files.length} documents, and at most ${MOST_FILES} are assessed. Name a smaller folder.`,
    );
  return files;
}
