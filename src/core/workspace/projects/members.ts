import { asText } from "../../markdown/yaml/read";
import { GRADES, GRADE_WORDS, filingOf } from "../../papers/library/filing";
import { Refusal } from "../../refusal";
import { groupBy } from "../../text/collections";
import { compareText } from "../../text/fold";
import { counted } from "../../text/wording";
import type { Page } from "../../wiki/page";
import { type Project, activeProjects, memberTest, projectNamed, projectsIn } from "../../wiki/projects";
import { type Source, byYear } from "../../wiki/sources/source";
import { papersAndNotes } from "../../wiki/standing/evidence";
import { retractedWord } from "../../wiki/standing/notices";
import type { Wiki } from "../../wiki/wiki";

interface Members {
  /** Newest first, without those in the trash. */
  papers: Source[];
  /** Those that the user captured. */
  notes: Source[];
  outputs: Page[];
  /** Answers and any other pages. */
  pages: Page[];
  manuscripts: string[];
}

export function requireProject(wiki: Wiki, name: string): Project {
  const project = projectNamed(wiki, name);
  if (project) return project;
  const others = activeProjects(wiki).map((each) => each.name);
  throw new Refusal(
    `No project is named "${name}". ${others.length > 0 ? `The projects are: ${others.join(", ")}.` : "Make it first."}`,
  );
}

export function membersOf(wiki: Wiki, { path, manuscripts }: Project): Members {
  const isMember = memberTest(wiki, path);
  const pages = wiki.otherPages
    .filter((page) => page.path !== path && isMember(page))
    .sort((a, b) => compareText(a.path, b.path));
  const isOutput = (page: Page): boolean => asText(page.properties.type) === "output";
  const [papers, notes] = papersAndNotes(wiki.sources.filter(({ page }) => isMember(page)).sort(byYear));
  return {
    papers,
    notes,
    outputs: pages.filter(isOutput),
    pages: pages.filter((page) => !isOutput(page)),
    manuscripts,
  };
}

/** Such as "12 papers, 1 output". */
export function tallyOf(members: Members): string {
  const kinds = (["paper", "note", "output", "manuscript", "page"] as const).filter(
    (kind) => members[`${kind}s`].length > 0,
  );
  return kinds.map((kind) => counted(members[`${kind}s`].length, kind)).join(", ") || "empty";
}

/** Such as "3 unread, 2 read in full; 1 retracted or withdrawn". */
export function progressOf(papers: readonly Source[]): string {
  const byGrade = groupBy(papers, (paper) => filingOf(paper).grade);
  const grades = GRADES.filter((grade) => byGrade.has(grade));
  const retracted = papers.filter(retractedWord).length;
  const read = grades.map((grade) => `${byGrade.get(grade)?.length} ${GRADE_WORDS[grade]}`).join(", ");
  return retracted > 0 ? `${read}; ${retracted} retracted or withdrawn` : read;
}

export function listsAnyOf(wiki: Wiki, paths: ReadonlySet<string>): boolean {
  const pages = [...paths].flatMap((path) => wiki.pages.get(path) ?? []);
  return projectsIn(wiki).some(({ path }) => pages.some(memberTest(wiki, path)));
}
