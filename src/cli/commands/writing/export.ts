import { Option } from "commander";
import { FORMATS, FORMAT_IDS, type FormatId } from "../../../core/formats/writers/formats";
import { Refusal } from "../../../core/refusal";
import { extensionOf, nameOf } from "../../../core/text/paths";
import { counted } from "../../../core/text/wording";
import { type ExportRequest, exportWorks } from "../../../core/writing/export/export";
import { type Incomplete, describeIncomplete } from "../../../core/writing/export/gaps";
import { LIGHTKONE, describeWriteBack, writeLightkone } from "../../../core/writing/export/lightkone/write-back";
import { QUERY_LIMIT, type Selection } from "../../../core/writing/export/selection";
import type { Context, Report } from "../../context";
import { type CommandGroup, positiveNumber, repeated } from "../command";

interface Options extends Omit<Selection, "tags" | "terms"> {
  all?: true;
  tag?: string[];
  term?: string[];
  format?: FormatId | typeof LIGHTKONE;
  out?: string;
  label?: string;
}

const INCOMPLETE_LISTED = 20;

export const exportCommands: CommandGroup = (program, act) => {
  program
    .command("export")
    .description("write a bibliography of the papers that meet every selector")
    .option("--all", "every paper outside the trash")
    .option("--keys <keys>", "these keys or identifiers, with commas between them", keyList)
    .option("--tag <tag>", "with this keyword or Obsidian tag (repeatable)", repeated)
    .option("--term <term>", "tagged with this term or a narrower one (repeatable)", repeated)
    .option("--project <name>", "in this project")
    .option("--since <date>", "added on or after this day")
    .option("--until <date>", "added on or before this day")
    .option("--filter <filter>", 'those that "list" gives for this filter')
    .option("--query <text>", "the best hits of this search")
    .option("--limit <n>", `how many hits of --query (default: ${QUERY_LIMIT})`, positiveNumber)
    .addOption(
      new Option("--format <format>", "by default from the file's name, else bibtex").choices([
        ...FORMAT_IDS,
        LIGHTKONE,
      ]),
    )
    .option("--out <file>", "where to write (default: outputs/bib/<date>-<label>)")
    .option("--label <text>", "names the file and the line in the log")
    .action(
      act((context, options: Options) => {
        const selection = selectionFrom(options);
        const out = options.out === undefined ? undefined : context.pathOf(options.out);
        const format = options.format ?? formatOf(out ?? "");
        return format === LIGHTKONE
          ? writeBack(context, selection, out)
          : write(context, { selection, format, out, label: options.label });
      }),
    );
};

async function write(context: Context, request: ExportRequest): Promise<Report> {
  const planned = await context.perform(exportWorks(request));
  const { json, lines } = context.reportOn(planned);
  const { keys, incomplete, path, saved } = planned.result;
  const summary = `${counted(keys.length, "paper")} as ${FORMATS[request.format].name} ${context.writes ? "in" : "would go in"} ${path}`;
  return {
    json: { ...json, ...planned.result },
    lines: [
      `${summary}${saved === "replaced" ? ", in place of what it held" : ""}.`,
      ...lines,
      ...incompleteLines(incomplete),
    ],
  };
}

async function writeBack(context: Context, selection: Selection, out: string | undefined): Promise<Report> {
  if (out === undefined) throw new Refusal("Name the library to write with --out, such as lightkone/library.json.");
  const planned = await context.perform(writeLightkone(out, selection));
  const { json, lines } = context.reportOn(planned);
  return {
    json: { ...json, ...planned.result },
    lines: [...describeWriteBack(planned.result, context.writes), ...lines],
  };
}

function formatOf(path: string): FormatId | typeof LIGHTKONE {
  if (nameOf(path) === "library.json") return LIGHTKONE;
  return FORMAT_IDS.find((id) => FORMATS[id].extension === extensionOf(path)) ?? "bibtex";
}

function keyList(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...value.split(",").flatMap((key) => key.trim() || [])];
}

function selectionFrom({ all, keys, tag, term, project, since, until, filter, query, limit }: Options): Selection {
  const selectors = { keys, tag, term, project, since, until, filter, query };
  const given = Object.entries(selectors).filter(([, value]) => value !== undefined);
  // A script's unset variable must not widen an export to the whole library.
  const [empty] = given.find(([, value]) => [value].flat().join("").trim() === "") ?? [];
  if (empty) throw new Refusal(`--${empty} is empty. Give it a value, or leave it out.`);
  if (!all && given.length === 0)
    throw new Refusal(
      "Say what to export: --all, --keys, --tag, --term, --project, --since, --until, --filter or --query.",
    );
  if (limit !== undefined && query === undefined) throw new Refusal("--limit counts the hits of --query. Give both.");
  return { keys, tags: tag, terms: term, project, since, until, filter, query, limit };
}

function incompleteLines(incomplete: readonly Incomplete[]): string[] {
  if (incomplete.length === 0) return [];
  const more = incomplete.length - INCOMPLETE_LISTED;
  return [
    `${counted(incomplete.length, "paper lacks", "papers lack")} something that a citation needs:`,
    ...incomplete.slice(0, INCOMPLETE_LISTED).map((work) => `  ${describeIncomplete(work)}`),
    ...(more > 0 ? [`  and ${more} more, which --json lists.`] : []),
  ];
}
