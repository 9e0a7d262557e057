import { sourceLink } from "../../compile/rows";
import type { BlockContent } from "../../markdown/block-edits";
import { inertLine } from "../../markdown/inert";
import { wikilink } from "../../markdown/links";
import { isSafeName } from "../../markdown/names";
import { paragraphs, titled } from "../../markdown/rows";
import { GRADE_WORDS, filingOf } from "../../papers/library/filing";
import { filterTerm } from "../../papers/library/grammar";
import { nameOf } from "../../text/paths";
import { shortened } from "../../text/wording";
import { type Page, titleOf } from "../../wiki/page";
import { PROJECT_BLOCK, type Project, hasProjectBlock, projectsIn } from "../../wiki/projects";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import { membersOf, progressOf } from "./members";

const MOST_PAPERS = 300;

/** A page that was written by hand gets its block once it states a goal. */
export function projectBlocks(wiki: Wiki): Map<string, BlockContent> {
  const listed = projectsIn(wiki).filter(({ goal, page }) => goal !== null || hasProjectBlock(page));
  return new Map(
    listed.map((project) => {
      const rows = rowsOf(wiki, project);
      // Words typed into a row look like any others, so without a checksum only today's rows are known to be ours.
      const isGenerated = (row: string): boolean => rows.includes(row.trim());
      return [project.path, { name: PROJECT_BLOCK, rows, isGenerated }];
    }),
  );
}

function rowsOf(wiki: Wiki, project: Project): string[] {
  const { path, name } = project;
  const { papers, notes, outputs, pages, manuscripts } = membersOf(wiki, project);
  const pageRow = (page: Page): string => `- ${wikilink(path, page.path, titleOf(page))}`;
  const fileRow = (file: string): string =>
    `- ${file.endsWith(".md") && isSafeName(nameOf(file)) ? wikilink(path, file, nameOf(file)) : inertLine(file)}`;
  const paperRow = (paper: Source): string => {
    const title = inertLine(shortened(paper.work.title ?? paper.key, 200));
    return `- ${sourceLink(path, paper)} · ${title} · *${GRADE_WORDS[filingOf(paper).grade]}*`;
  };
  const rest = `And ${papers.length - MOST_PAPERS} more. The filter ${inertLine(filterTerm("project", name))} lists all.`;
  const rows = paragraphs(
    titled("## Manuscripts", manuscripts.map(fileRow)),
    titled("## Outputs", outputs.map(pageRow)),
    titled("## Pages", pages.map(pageRow)),
    titled(
      "## Notes",
      notes.map(({ page }) => pageRow(page)),
    ),
    papers.length > 0 ? [`## Papers (${papers.length})`, "", `Reading: ${progressOf(papers)}.`] : [],
    papers.slice(0, MOST_PAPERS).map(paperRow),
    papers.length > MOST_PAPERS ? [rest] : [],
  );
  return rows.length > 0 ? rows : ["Nothing is in this project yet. Add papers, outputs or manuscripts to it."];
}
