import { type Audited, audit } from "../../../core/evidence/audit/audit";
import {
  MEASURES,
  SCALE,
  type Scored,
  scorePages,
  tallyScores,
} from "../../../core/evidence/audit/librarian/librarian";
import { saveAudit, saveScores, summaryOf } from "../../../core/evidence/audit/reports";
import { workNamed } from "../../../core/evidence/audit/subjects";
import type { Operation } from "../../../core/wiki/wiki-draft";
import type { Context, Report } from "../../context";
import type { CommandGroup } from "../command";

interface Options {
  save?: true;
  all?: true;
}

export const auditCommands: CommandGroup = (program, act) => {
  program
    .command("audit")
    .description("follow a page's chain down to the kept copies, and give a verdict")
    .argument("[page]", "a page, a work's key, a project's page or a manuscript; with none, all that is written")
    .option("--all", "for the whole wiki, print the reasons that support a page too")
    .option("--save", "save it as a dated report")
    .action(
      act(async (context, page: string | undefined, { save, all }: Options) => {
        const found = await audit(await context.wiki.scratch(context.task), await nameOf(context, page));
        const pages = found.pages.flatMap((one) => auditLines(one, all ?? page !== undefined));
        const failed = found.pages.some(({ verdict }) => verdict === "contradicted");
        const lines = [...pages, `${summaryOf(found)}.`, ...found.limits];
        return withSaved(context, { json: found, lines, failed }, save && saveAudit(found));
      }),
    );
  program
    .command("librarian")
    .description("score pages for staleness and quality")
    .argument("[page]", "a page or a work's key; with none, every concept and all that is written")
    .option("--all", "print the parts of pages that are not flagged too")
    .option("--save", "save the scores as a dated report")
    .action(
      act(async (context, page: string | undefined, { save, all }: Options) => {
        const pages = await scorePages(await context.wiki.scratch(context.task), await nameOf(context, page));
        const lines = pages.flatMap((one) => scoreLines(one, all ?? (one.flagged || page !== undefined)));
        const report = { json: { pages }, lines: [...lines, `${tallyScores(pages)}. ${SCALE}`] };
        return withSaved(context, report, save && saveScores(pages));
      }),
    );
};

/** A key, an identifier or a path as reports print it, is taken as it stands. Any other path is from the working folder. */
async function nameOf(context: Context, given: string | undefined): Promise<string | undefined> {
  if (given === undefined) return undefined;
  const [wiki, path] = [await context.wiki.load(context.task), context.pathOf(given)];
  const isKnown = workNamed(wiki, given) ?? wiki.files.get(given) ?? wiki.pages.get(`${given}.md`);
  return isKnown && !wiki.files.has(path) ? given : path;
}

async function withSaved(context: Context, report: Report, saving: Operation<string> | undefined): Promise<Report> {
  if (!saving) return report;
  const planned = await context.perform(saving);
  const { json, lines } = context.reportOn(planned);
  return { ...report, json: { ...report.json, ...json, report: planned.result }, lines: [...report.lines, ...lines] };
}

function auditLines({ path, verdict, reasons }: Audited, inFull: boolean): string[] {
  const lines = reasons
    .filter((reason) => inFull || reason.verdict !== "supported")
    .map(({ evidence, ...reason }) => {
      const within = evidence?.page ? `#page=${evidence.page}` : evidence?.line ? `:${evidence.line}` : "";
      const place = reason.path === path ? `line ${reason.line}` : `${reason.path}:${reason.line}`;
      return `  ${reason.verdict}, ${place}: ${reason.text}${evidence ? ` → ${evidence.path}${within}` : ""}`;
    });
  return [`${path}: ${verdict}`, ...lines, ""];
}

function scoreLines(page: Scored, inFull: boolean): string[] {
  const scores = MEASURES.map((measure) => `${measure} ${page[measure].score}`).join(", ");
  const parts = MEASURES.flatMap((measure) => page[measure].parts).map(
    ({ name, points, reason }) => `  ${String(points).padStart(2)}/25 ${name.padEnd(17)} ${reason}`,
  );
  return [
    `${page.path}: ${scores} (${page.volatility})${page.flagged ? ", flagged" : ""}`,
    ...(inFull ? [...parts, ""] : []),
  ];
}
