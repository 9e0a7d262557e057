import { targetOf } from "../markdown/links";
import { asText, asTexts } from "../markdown/yaml/read";
import { memoised, unique } from "../text/collections";
import { compareText } from "../text/fold";
import { isInside, joinPath, nameOf, stemOf } from "../text/paths";
import { type Page, titleOf } from "./page";
import { looseName } from "./vocabulary/vocabulary";
import type { Wiki } from "./wiki";

export const PROJECT_BLOCK = "project";

export interface Project {
  page: Page;
  path: string;
  name: string;
  goal: string | null;
  isArchived: boolean;
  /** Files and folders, from the wiki's folder. */
  manuscripts: string[];
  /** Its title and its file's name, as they are compared. A member may give either. */
  names: string[];
}

/** People give their own notes the type "project", so in an adopted folder only our block makes one. */
export function isProject({ settings }: Wiki, page: Page): boolean {
  if (asText(page.properties.type) !== "project") return false;
  return hasProjectBlock(page) || (settings.adopted === null && isInside(page.path, settings.paths.projects));
}

export function hasProjectBlock({ blocks, blockProblems }: Page): boolean {
  return [...blocks, ...blockProblems].some(({ name }) => name === PROJECT_BLOCK);
}

/** By name, archived ones included. */
export const projectsIn = memoised((wiki: Wiki): Project[] =>
  wiki.otherPages
    .filter((page) => isProject(wiki, page))
    .map((page) => ({
      page,
      path: page.path,
      name: titleOf(page),
      goal: asTexts(page.properties.goal).join(" ").trim() || null,
      isArchived: (asText(page.properties.archived) ?? "false") !== "false",
      manuscripts: unique(asTexts(page.properties.manuscripts).map((path) => joinPath(path.replace(/\\/g, "/")))),
      names: unique([titleOf(page), stemOf(page.path)].map(looseName)),
    }))
    .sort((a, b) => compareText(looseName(a.name), looseName(b.name)) || compareText(a.path, b.path)),
);

export function activeProjects(wiki: Wiki): Project[] {
  return projectsIn(wiki).filter(({ isArchived }) => !isArchived);
}

/** A value of `projects`, which may be a link, as it is compared. */
export function projectKey(written: string): string {
  return looseName(written.startsWith("[[") ? nameOf(targetOf(written)).replace(/\.md$/, "") : written);
}

export function projectNamed(wiki: Wiki, written: string): Project | undefined {
  const key = projectKey(written);
  return projectsIn(wiki).find(({ path, names }) => path === written || names.includes(key));
}

/** The projects that a page is in by a tag such as "project/thesis/chapter-2", as they are compared. */
export function taggedProjects({ properties }: Page): string[] {
  const tags = [...asTexts(properties.tags).flatMap((tag) => tag.split(/[\s,]+/)), ...asTexts(properties.keywords)];
  return tags.flatMap((tag) => {
    const steps = /^#?project\/(.+)/i.exec(tag)?.[1]?.split("/") ?? [];
    return steps.map((_, at) => looseName(steps.slice(0, at + 1).join("/")));
  });
}

const keysOn = memoised((page: Page) => [
  ...asTexts(page.properties.projects).map(projectKey),
  ...taggedProjects(page),
]);

/** A name needs no page to select by. */
export function memberTest(wiki: Wiki, project: string): (page: Page) => boolean {
  const names = projectNamed(wiki, project)?.names ?? [projectKey(project)];
  return (page) => keysOn(page).some((key) => names.includes(key));
}

/** What pickers offer: the projects in hand, and the names on papers that have no page. */
export function projectNames(wiki: Wiki): string[] {
  const written = unique(wiki.sources.flatMap(({ page }) => asTexts(page.properties.projects)));
  const loose = [...written, ...unique(wiki.sources.flatMap(({ page }) => taggedProjects(page)))];
  return unique([...activeProjects(wiki).map(({ name }) => name), ...loose.filter((one) => !projectNamed(wiki, one))]);
}
