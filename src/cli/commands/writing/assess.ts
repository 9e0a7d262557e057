import { projectNamed } from "../../../core/wiki/projects";
import { assess } from "../../../core/writing/assess/assess";
import { type Point, sectionsOf, summaryOf } from "../../../core/writing/assess/assessment";
import { detailOf, saveAssessment } from "../../../core/writing/assess/report";
import type { Context, Report } from "../../context";
import type { CommandGroup } from "../command";
import { fileNamed } from "../workspace/projects";

const POINTS_PRINTED = 20;

export const assessCommands: CommandGroup = (program, act) => {
  program
    .command("assess")
    .description("compare a draft, a folder or a project with the wiki")
    .argument("<path>", "a Markdown or LaTeX file, a folder, or a project's name")
    .option("--save", "keep the report among the outputs")
    .action(act(compare));
};

async function compare(context: Context, given: string, { save }: { save?: true }): Promise<Report> {
  const draft = await context.wiki.scratch(context.task);
  const wiki = await draft.wiki();
  const path = (await fileNamed(context, wiki, given)) ?? projectNamed(wiki, given)?.path ?? context.pathOf(given);
  const found = await assess(draft, path);
  const saved = save && (await context.perform(saveAssessment(found)));
  const written = saved && context.reportOn(saved);
  const linesOf = (point: Point): string[] => [
    `  ${point.title}`,
    `    ${detailOf(found, point)}`,
    ...(point.passage ? [`    “${point.passage}”`] : []),
  ];
  const sections = sectionsOf(found).flatMap(({ title, points }) => [
    "",
    `${title} (${points.length})`,
    ...points.slice(0, POINTS_PRINTED).flatMap(linesOf),
    ...(points.length > POINTS_PRINTED ? [`  and ${points.length - POINTS_PRINTED} more, which --json lists.`] : []),
  ]);
  return {
    json: { ...found, ...written?.json, report: saved?.result ?? null },
    lines: [summaryOf(found), ...sections, "", ...found.limits, ...(written?.lines ?? [])],
  };
}
