import { touchedPaths } from "../../../../core/changes/plan";
import { describeDone, runJob } from "../../../../core/discovery/assist/job";
import { splitFrom, splitJob } from "../../../../core/discovery/research/jobs";
import { type Kind, claimOn, kindOf, rowsOfRound, stateOf } from "../../../../core/discovery/research/research";
import { beginResearch, planRound, requireBrief, searchRound } from "../../../../core/discovery/research/rounds";
import { Refusal } from "../../../../core/refusal";
import { unique } from "../../../../core/text/collections";
import { stemOf } from "../../../../core/text/paths";
import type { Operation } from "../../../../core/wiki/wiki-draft";
import type { Context, Report } from "../../../context";
import { findsReport, researchAt } from "./report";

export interface StartOptions {
  as?: Kind;
  from?: string[];
  rounds?: number;
  perRound?: number;
  model: boolean;
}

export async function start(
  context: Context,
  typed: string,
  { as, model, ...bounds }: StartOptions,
  isCatalogue: boolean,
): Promise<Report> {
  const draft = await context.wiki.scratch(context.task);
  const { pages } = await draft.wiki();
  const claim = claimOn(pages.get(typed) ?? pages.get(context.pathOf(typed)));
  const brief = { ...bounds, isCatalogue, subject: claim ?? typed, kind: as ?? (claim ? "thesis" : kindOf(typed)) };
  requireBrief(brief);
  const isSplit = model && brief.kind === "question" && !context.flags.dryRun;
  const done = isSplit ? await runJob(draft, splitJob(brief.subject), { isKept: false }) : null;
  const report = await planAndSearch(context, beginResearch({ ...brief, split: done ? splitFrom(done) : undefined }));
  return {
    ...report,
    json: { ...report.json, modelFailures: done?.failures ?? [] },
    lines: [...report.lines, ...(done ? describeDone(done) : [])],
  };
}

export async function next(
  context: Context,
  page: string,
  options: Pick<StartOptions, "from" | "rounds">,
): Promise<Report> {
  const [, { path }] = await researchAt(context, page);
  return planAndSearch(context, planRound(path, options));
}

export async function resume(context: Context, page: string): Promise<Report> {
  const [, research] = await researchAt(context, page);
  if (stateOf(research) !== "cut") throw new Refusal('No search is due. "litwiki research next" begins another round.');
  return search(context, research.path, []);
}

/** A dry run shows the searches, and makes none. */
async function planAndSearch(context: Context, planning: Operation<string>): Promise<Report> {
  const planned = await context.perform(planning);
  if (!context.flags.dryRun) return search(context, planned.result, touchedPaths(planned.plan));
  const { json, lines } = context.reportOn(planned);
  return { json, lines: [...lines, "No search was made."] };
}

async function search(context: Context, path: string, earlier: readonly string[]): Promise<Report> {
  const planned = await context.perform(searchRound(path));
  const [{ research, added, dropped, failures, gaps, summary }, changes] = [planned.result, context.reportOn(planned)];
  const finds = findsReport(await context.wiki.load(context.task), research, rowsOfRound(research), gaps);
  const step =
    stateOf(research) === "cut"
      ? `resume ${stemOf(path)}`
      : added > 0
        ? `add ${stemOf(path)} ROWS`
        : `show ${stemOf(path)}`;
  const written = unique([...earlier, ...touchedPaths(planned.plan)]);
  return {
    json: { ...changes.json, written, ...finds.json, added, dropped, failures },
    lines: [...finds.lines, ...summary, ...changes.lines, `Next: litwiki research ${step}`],
    failed: failures.length > 0,
  };
}
