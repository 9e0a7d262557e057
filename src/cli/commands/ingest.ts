import { linkBibliography, refreshLinked, unlinkBibliography } from "../../core/ingest/import/linked";
import { ingest } from "../../core/ingest/ingest";
import { type IngestResult, remarksOn, tally } from "../../core/ingest/report";
import { joinPath, leavesWiki } from "../../core/text/paths";
import { capitalised } from "../../core/text/wording";
import type { Operation } from "../../core/wiki/wiki-draft";
import type { Context, Report } from "../context";
import type { CommandGroup } from "./command";

/** Of a longer batch, only the failures are listed one by one. */
const LISTED_IN_FULL = 40;

export const ingestCommands: CommandGroup = (program, act) => {
  program
    .command("ingest")
    .description("bring in clips, Markdown, text or bibliographies; with no input, the inbox")
    .argument("[inputs...]", "files or folders")
    .option("--no-pdfs", "do not copy the PDFs that a bibliography names")
    .action(
      act((context, inputs: string[], { pdfs }: { pdfs: boolean }) => {
        return reportBatch(
          context,
          ingest(
            inputs.map((given) => ({ given, path: context.pathOf(given) })),
            { pdfs },
          ),
        );
      }),
    );

  program
    .command("link <file>")
    .description("import a bibliography that another program keeps exporting, and remember it")
    .action(act((context, file: string) => reportBatch(context, linkBibliography(linkedPath(context, file)))));

  program
    .command("refresh")
    .description("bring in what changed in the linked bibliographies")
    .action(act((context) => reportBatch(context, refreshLinked)));

  program
    .command("unlink <file>")
    .description("stop following a bibliography; its works stay")
    .action(
      act(async (context, file: string) => {
        const { linkedBibliographies } = (await context.wiki.load(context.task)).settings;
        return context.performAndReport(
          unlinkBibliography(linkedBibliographies.includes(file) ? file : linkedPath(context, file)),
        );
      }),
    );
};

/** From the wiki's folder while the file is in the vault, so that the link holds on other devices. */
function linkedPath(context: Context, file: string): string {
  const path = context.pathOf(file);
  return leavesWiki(joinPath(context.wiki.host.vault.folder, path)) ? context.onDisk(file) : path;
}

async function reportBatch(context: Context, operation: Operation<IngestResult[]>): Promise<Report> {
  const planned = await context.perform(operation);
  const { result: results, held, warnings } = planned;
  const changes = context.reportOn(planned);
  const failures = results.filter(({ status }) => status === "failed");
  const remarks = remarksOn(results);
  const isLong = results.length > LISTED_IN_FULL;
  const lines = isLong
    ? [...remarks.slice(0, LISTED_IN_FULL), ...failures.flatMap(resultLines)]
    : results
        .filter(
          (result) =>
            result.entry === null ||
            result.key === null ||
            result.status !== "duplicate" ||
            remarksOn([result]).length > 0,
        )
        .flatMap(resultLines);
  const more =
    isLong && remarks.length > LISTED_IN_FULL
      ? [`${remarks.length - LISTED_IN_FULL} more remarks are in the output of --json.`]
      : [];
  return {
    json: { results, ...changes.json },
    lines: [
      ...lines,
      ...more,
      `${capitalised(tally(results))}.`,
      ...(context.flags.dryRun || held.length > 0 ? changes.lines : warnings),
    ],
    failed: failures.length > 0,
  };
}

function resultLines({ status, key, entry, title, input, message }: IngestResult): string[] {
  const subject = key === null ? [input, entry].filter(Boolean).join(", ") : `${key}  ${title ?? input}`;
  return [`${status.padEnd(11)} ${subject}`, ...(message === null ? [] : [`${"".padEnd(11)} ${message}`])];
}
