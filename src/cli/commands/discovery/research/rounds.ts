import { touchedPaths } from "../../../../core/changes/plan";
import { describeDone, runJob } from "../../../../core/discovery/assist/job";
import { splitFrom, splitJob } from "../../../../core/discovery/research/jobs";
import {
  type Kind,
  type Row,
  claimOn,
  kindOf,
  rowsOfRound,
  stateOf,
} from "../../../../core/discovery/research/research";
import {
  type Searched,
  beginResearch,
  planRound,
  requireBrief,
  searchRound,
} from "../../../../core/discovery/research/rounds";
import { sustain } from "../../../../core/discovery/research/sustain";
import { Refusal } from "../../../../core/refusal";
import { Cancelled } from "../../../../core/task";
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
  minTime?: number;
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
  const report = await planAndSearch(
    context,
    beginResearch({ ...brief, split: done ? splitFrom(done) : undefined }),
    brief.minTime,
  );
  return {
    ...report,
    json: { ...report.json, modelFailures: done?.failures ?? [] },
    lines: [...report.lines, ...(done ? describeDone(done) : [])],
  };
}

export async function next(
  context: Context,
  page: string,
  options: Pick<StartOptions, "from" | "rounds" | "minTime">,
): Promise<Report> {
  const [, { path }] = await researchAt(context, page);
  return planAndSearch(context, planRound(path, options), options.minTime);
}

export async function resume(context: Context, page: string): Promise<Report> {
  const [, research] = await researchAt(context, page);
  if (stateOf(research) !== "cut") throw new Refusal('No search is due. "litwiki research next" begins another round.');
  return search(context, research.path, []);
}

/** A dry run shows the searches, and makes none. */
async function planAndSearch(context: Context, planning: Operation<string>, minTime?: number): Promise<Report> {
  const planned = await context.perform(planning);
  if (context.writes)
    return minTime
      ? searchFor(context, planned.result, minTime)
      : search(context, planned.result, touchedPaths(planned.plan));
  const { json, lines } = context.reportOn(planned);
  return { json, lines: [...lines, "No search was made."] };
}

async function search(context: Context, path: string, earlier: readonly string[]): Promise<Report> {
  const planned = await context.perform(searchRound(path));
  const written = unique([...earlier, ...touchedPaths(planned.plan)]);
  const { json, lines } = context.reportOn(planned);
  return told(context, planned.result, rowsOfRound(planned.result.research), { json: { ...json, written }, lines });
}

async function searchFor(context: Context, path: string, minTime: number): Promise<Report> {
  const before = (await researchAt(context, path))[1].rows.length;
  const sustained = await sustain(context.wiki, path, minTime, context.task).catch((error: unknown) => {
    if (error instanceof Cancelled) return null;
    throw error;
  });
  if (!sustained) {
    const lines = [
      `Stopped. The rounds so far are saved, and "litwiki research show ${stemOf(path)}" lists their works.`,
    ];
    return { json: { written: [path], path, stopped: "cancelled" }, lines, failed: true };
  }
  const { stopped, written, warnings, ...searched } = sustained;
  const json = { written, warnings, dryRun: false, stopped };
  return told(context, searched, searched.research.rows.slice(before), { json, lines: warnings });
}

async function told(context: Context, searched: Searched, rows: Row[], changes: Report): Promise<Report> {
  const { research, added, dropped, failures, gaps, summary } = searched;
  const [finds, name] = [
    findsReport(await context.wiki.load(context.task), research, rows, gaps),
    stemOf(research.path),
  ];
  const step = stateOf(research) === "cut" ? `resume ${name}` : added > 0 ? `add ${name} ROWS` : `show ${name}`;
  return {
    json: { ...changes.json, ...finds.json, added, dropped, failures },
    lines: [
      ...finds.lines,
      ...summary,
      ...changes.lines,
      ...(context.writes ? [`Next: litwiki research ${step}`] : []),
    ],
    failed: failures.length > 0,
  };
}
