import { Option } from "commander";
import { attachPdf } from "../../../core/intake/fetch/attach";
import { type FetchOptions, fetchPdfs } from "../../../core/intake/fetch/fetch";
import { fetchFigures } from "../../../core/intake/fetch/figures";
import type { Downloads } from "../../../core/intake/fetch/groups";
import { fetchLatex } from "../../../core/intake/fetch/latex";
import { type CopyResult, copyTally } from "../../../core/intake/fetch/report";
import { restoreMissing } from "../../../core/intake/fetch/restore";
import { Refusal } from "../../../core/refusal";
import { capitalised, counted } from "../../../core/text/wording";
import type { Context, Report } from "../../context";
import type { CommandGroup } from "../command";
import { matching } from "../works";

interface Options extends FetchOptions {
  filter?: string;
  figures?: boolean;
  latex?: boolean;
  missing?: boolean;
}

/** In a longer batch, the works that were skipped are only counted. */
const LISTED_IN_FULL = 40;

export const fetchCommands: CommandGroup = (program, act) => {
  program
    .command("fetch")
    .description("download open-access PDFs, newer arXiv versions, LaTeX sources, missing copies or a clip's figures")
    .argument("[refs...]")
    .option("--filter <filter>", 'in place of keys, the works that "list" would give')
    .option("--url <address>", "for one work: try this address alone")
    .option("--reason <text>", "for one work: keep a PDF that fails the check, and record why")
    .addOption(new Option("--figures", "download the figures of clips").conflicts(["url", "reason", "missing"]))
    .addOption(
      new Option("--latex", "keep the LaTeX source that arXiv has").conflicts(["url", "reason", "missing", "figures"]),
    )
    .addOption(
      new Option(
        "--missing",
        "restore copies that are not on this device; of all works, unless some are named",
      ).conflicts(["url", "reason"]),
    )
    .action(act((context, references: string[], options: Options) => fetchChosen(context, references, options)));

  program
    .command("attach <ref> <file>")
    .description("keep a PDF as a copy of a work, also when it is a scan")
    .option("--reason <text>", "recorded when the PDF does not print the work's title and first author")
    .action(
      act(async (context, reference: string, file: string, { reason }: FetchOptions) => {
        const planned = await context.perform(
          attachPdf(reference, { given: file, path: context.pathOf(file) }, reason),
        );
        const { json, lines } = context.reportOn(planned);
        const isPlanned = !context.writes && planned.result.status === "attached";
        const told = isPlanned ? [`to attach   ${planned.result.key}`] : resultLines(planned.result);
        return { json: { results: [planned.result], ...json }, lines: [...told, ...lines] };
      }),
    );
};

async function fetchChosen(context: Context, references: string[], options: Options): Promise<Report> {
  const { filter, figures, latex, missing } = options;
  const isForAll = references.length === 0 && filter === undefined;
  if (isForAll ? !missing : references.length > 0 && filter !== undefined)
    throw new Refusal("Give either keys or --filter FILTER.");
  const { keys, remarks } =
    filter === undefined ? { keys: references, remarks: [] } : await matching(context, filter, false);
  const dryRun = context.flags.dryRun === true;
  const downloading = { open: context.wiki, task: context.task, isDryRun: dryRun };
  const done: Downloads = missing
    ? await restoreMissing(downloading, isForAll ? null : keys)
    : await (figures ? fetchFigures : latex ? fetchLatex : fetchPdfs)(downloading, keys, options);
  const { results, written, held, stopped, operations } = done;
  const listed = results.filter(({ status }) => results.length <= LISTED_IN_FULL || status !== "skipped");
  const whenNone = isForAll ? "No copy is missing." : "No work matches.";
  return {
    json: { results, written, held, stopped, operations: operations.length, remarks, dryRun },
    lines: [
      ...listed.flatMap(resultLines),
      results.length === 0 ? whenNone : `${capitalised(copyTally(results))}.`,
      ...remarks,
      ...(stopped === null ? [] : [stopped]),
      ...(operations.length > 1
        ? [`It took ${operations.length} operations, and "undo" takes back one at a time.`]
        : []),
      ...(held.length > 0 ? [`Left ${counted(held.length, "page")} as before. "litwiki lint" says why.`] : []),
      ...(dryRun ? ["This was a dry run: nothing was downloaded, and nothing was written."] : []),
    ],
    failed: stopped !== null || results.some(({ status }) => status === "failed"),
  };
}

function resultLines({ status, key, message, tried, doubtful }: CopyResult): string[] {
  const details = [
    ...tried.map(({ place, why }) => `${place}: ${why}`),
    doubtful === null ? message : `${message} Use --reason TEXT.`,
  ];
  return [`${status.padEnd(11)} ${key}`, ...details.map((line) => `${"".padEnd(11)} ${line}`)];
}
