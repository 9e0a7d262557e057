import { type Input, inputFor } from "../../../core/intake/ingest/arrivals";
import { linkBibliography, unlinkBibliography } from "../../../core/intake/ingest/import/linked";
import { ingest } from "../../../core/intake/ingest/ingest";
import type { Choice } from "../../../core/intake/ingest/look-ups/file-request";
import { LookUps } from "../../../core/intake/ingest/look-ups/look-ups";
import { type IngestResult, remarksOn, tally } from "../../../core/intake/ingest/report";
import type { ExtraService } from "../../../core/intake/resolve/look-up";
import { readRequests, requestInArgument } from "../../../core/intake/resolve/requests";
import { Refusal } from "../../../core/refusal";
import { decodeText } from "../../../core/text/decode";
import { joinPath, leavesWiki } from "../../../core/text/paths";
import { capitalised } from "../../../core/text/wording";
import type { Operation } from "../../../core/wiki/wiki-draft";
import type { Context, Report } from "../../context";
import { type CommandGroup, positiveNumber } from "../command";
import { type PickFlags, choiceOf, offerLines, serviceOption } from "./verify";

interface IngestFlags extends PickFlags {
  pdfs: boolean;
  from?: string;
  lookUp?: boolean;
  service?: ExtraService[];
}

/** Of a longer batch, only the failures are listed one by one. */
const LISTED_IN_FULL = 40;
const PLANNED: Partial<Record<IngestResult["status"], string>> = { added: "to add", merged: "to merge" };

export const ingestCommands: CommandGroup = (program, act) => {
  program
    .command("ingest")
    .description("bring in papers and bibliographies, or look papers up; with no input, the inbox")
    .argument("[inputs...]", "files, folders, identifiers, web addresses or references")
    .option("--no-pdfs", "do not copy the PDFs that a bibliography names")
    .option("--from <file>", "look up the identifiers, addresses and references in a text file")
    .option("--look-up", "ask the services for the details of each PDF")
    .addOption(serviceOption())
    .option("--pick <number>", "take this candidate, although it did not pass the identity check", positiveNumber)
    .option("--reason <text>", "why, for the page's notes")
    .action(
      act(async (context, given: string[], flags: IngestFlags) => {
        const inputs: Input[] = [
          ...given.map((argument) => ({ given: argument, path: context.pathOf(argument), mayBeRequest: true })),
          ...(flags.from === undefined ? [] : await requestsIn(context, flags.from)),
        ];
        const options = { pdfs: flags.pdfs, looksUpPdfs: flags.lookUp, picks: picksOf(inputs, flags) };
        return reportBatch(context, ingest(inputs, { ...options, lookUps: new LookUps(flags.service) }));
      }),
    );

  program
    .command("link <file>")
    .description("import a bibliography that another program keeps exporting, and remember it")
    .action(act((context, file: string) => reportBatch(context, linkBibliography(linkedPath(context, file)))));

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

async function requestsIn(context: Context, file: string): Promise<Input[]> {
  const bytes = await context.wiki.host.outside.readFile(context.onDisk(file));
  if (!bytes) throw new Refusal(`There is no file ${file}.`);
  const requests = readRequests(decodeText(bytes) ?? "");
  if (requests.length === 0) throw new Refusal(`${file} is not a text that lists identifiers or references.`);
  return requests.map(inputFor);
}

function picksOf(inputs: readonly Input[], flags: PickFlags): Map<string, Choice> | undefined {
  const choice = choiceOf(flags);
  if (!choice) return undefined;
  const [only, other] = inputs;
  const request = only && (only.request ?? requestInArgument(only.given));
  if (!request?.isReference || other) throw new Refusal("--pick is for one reference. Give that alone.");
  return new Map([[request.text, choice]]);
}

/** From the wiki's folder while the file is in the vault, so that the link holds on other devices. */
function linkedPath(context: Context, file: string): string {
  const path = context.pathOf(file);
  return leavesWiki(joinPath(context.wiki.host.vault.folder, path)) ? context.onDisk(file) : path;
}

export async function reportBatch(context: Context, operation: Operation<IngestResult[]>): Promise<Report> {
  const planned = await context.perform(operation);
  const { result: results, held, warnings } = planned;
  const changes = context.reportOn(planned);
  const failures = results.filter(({ status }) => status === "failed");
  const remarks = remarksOn(results);
  const linesOf = (result: IngestResult): string[] => resultLines(result, context.writes);
  const isLong = results.length > LISTED_IN_FULL;
  const lines = isLong
    ? [...remarks.slice(0, LISTED_IN_FULL), ...failures.flatMap(linesOf)]
    : results
        .filter(
          (result) =>
            result.entry === null ||
            result.key === null ||
            result.status !== "duplicate" ||
            remarksOn([result]).length > 0,
        )
        .flatMap(linesOf);
  const more =
    isLong && remarks.length > LISTED_IN_FULL
      ? [`${remarks.length - LISTED_IN_FULL} more remarks are in the output of --json.`]
      : [];
  return {
    json: { results, ...changes.json },
    lines: [
      ...lines,
      ...more,
      `${capitalised(tally(results, context.writes))}.`,
      ...(context.flags.dryRun || held.length > 0 ? changes.lines : warnings),
    ],
    failed: failures.length > 0,
  };
}

function resultLines(result: IngestResult, isDone: boolean): string[] {
  const { status, key, entry, title, input, message, pending, candidates = [] } = result;
  const word = pending ? "pending" : isDone ? status : (PLANNED[status] ?? status);
  const subject = key === null ? [input, entry].filter(Boolean).join(", ") : `${key}  ${title ?? input}`;
  const details = [
    ...(message === null ? [] : [message]),
    ...candidates.flatMap(offerLines),
    ...(candidates.length > 0 ? ['To take one, give this reference alone with --pick N --reason "why".'] : []),
  ];
  return [`${word.padEnd(11)} ${subject}`, ...details.map((line) => `${"".padEnd(11)} ${line}`)];
}
