import type { Command } from "commander";
import { homedir } from "node:os";
import { isAbsolute } from "node:path";
import { bodyStartOf } from "../../../core/markdown/properties";
import { counted } from "../../../core/text/wording";
import type { Wiki } from "../../../core/wiki/wiki";
import type { Operation } from "../../../core/wiki/wiki-draft";
import type { Access } from "../../../core/workspace/datasets/head";
import {
  type Dataset,
  STATUSES,
  datasetsOf,
  papersOf,
  placeKind,
  requireDataset,
} from "../../../core/workspace/datasets/manifest";
import {
  DATASET_FIELDS,
  type DatasetDetails,
  addDataset,
  editDataset,
} from "../../../core/workspace/datasets/operations";
import { SAMPLE_ROWS, profileDataset, sampleDataset } from "../../../core/workspace/datasets/profile";
import { suggestedPapers } from "../../../core/workspace/datasets/suggest";
import type { Context, Report } from "../../context";
import { diskShelf } from "../../host/shelf";
import { type CommandGroup, positiveNumber, repeated } from "../command";
import { addMigration } from "./migrate";

type Options = Omit<DatasetDetails, "papers" | "aliases"> & {
  paper?: string[];
  alias?: string[];
  dropPaper?: string[];
};
type ReadOptions = { yes?: true; download?: true; rows?: number };

export const datasetCommands: CommandGroup = (program, act) => {
  const group = program.command("dataset").description("keep a manifest for each dataset, without copying the data in");
  group.command("list", { isDefault: true }).description("list the datasets").action(act(list));
  withDetails(group.command("add").description("make a manifest").argument("<title...>")).action(
    act((context, words: string[], options: Options) =>
      change(context, addDataset({ ...detailsFrom(context, options), title: words.join(" ") })),
    ),
  );
  group
    .command("show")
    .description("print a manifest, and papers that name the dataset")
    .argument("<dataset>")
    .action(act(show));
  withDetails(
    group.command("edit").description("change a manifest; an empty value removes what it had").argument("<dataset>"),
  )
    .option("--title <text>")
    .option("--drop-paper <key>", "a paper that does not use it (repeatable)", repeated)
    .action(act(edit));
  withReading(group.command("profile").description("describe its size, rows and columns")).action(
    act(async (context, name: string, options: ReadOptions) =>
      describe(context, options, profileDataset(name, await accessTo(context, name, options))),
    ),
  );
  withReading(group.command("sample").description("show its first rows"))
    .option("--rows <n>", `${SAMPLE_ROWS.usual} unless given, and at most ${SAMPLE_ROWS.most}`, positiveNumber)
    .action(
      act(async (context, name: string, options: ReadOptions) =>
        describe(context, options, sampleDataset(name, await accessTo(context, name, options), options.rows)),
      ),
    );
  addMigration(group, act, "datasets");
};

function withDetails(command: Command): Command {
  return command
    .option("--location <place>", "a file, a folder or an address")
    .option("--format <format>", "by default from the location's name")
    .option("--licence <licence>")
    .option("--status <status>", STATUSES.join(", "))
    .option("--summary <text>")
    .option("--alias <name>", "another name that papers use; give each one that it is to have", repeated)
    .option("--paper <key>", "a paper that uses it (repeatable)", repeated);
}

function withReading(command: Command): Command {
  return command
    .argument("<dataset>")
    .option("--yes", "write it into the manifest")
    .option("--download", "fetch up to 2 MB of a web address");
}

/** A relative path is typed from the working folder, and stored from the wiki's. */
function detailsFrom(context: Context, { paper, alias, location, ...details }: Options): DatasetDetails {
  const isRelative =
    location?.trim() && placeKind(location) === "file" && !isAbsolute(location) && !location.startsWith("~/");
  return {
    ...details,
    papers: paper,
    aliases: alias,
    location: location && isRelative ? context.pathOf(location) : location,
  };
}

async function change(context: Context, operation: Operation<string>): Promise<Report> {
  const planned = await context.perform(operation);
  const { json, lines } = context.reportOn(planned);
  const wiki = await context.loadFor("datasets");
  const dataset = datasetsOf(wiki).find(({ path }) => path === planned.result);
  const suggested = dataset ? suggestedPapers(wiki, dataset).map(({ key }) => key) : [];
  return { json: { ...json, path: planned.result, suggested }, lines: [...lines, ...suggesting(suggested)] };
}

async function edit(context: Context, name: string, options: Options): Promise<Report> {
  const wiki = await context.loadFor("datasets");
  const { path, papers: had } = requireDataset(wiki, name);
  const { paper = [], dropPaper = [] } = options;
  const dropped = dropPaper.map((key) => (had.includes(key) ? key : wiki.requireSource(key).key));
  const kept = had.filter((target) => !dropped.includes(wiki.sourceNamed(target, path)?.key ?? target));
  const papers = paper.length + dropPaper.length > 0 ? [...kept, ...paper] : undefined;
  return change(context, editDataset(path, { ...detailsFrom(context, options), papers }));
}

async function list(context: Context): Promise<Report> {
  const wiki = await context.loadFor("datasets");
  const datasets = datasetsOf(wiki).map((dataset) => withKeys(wiki, dataset));
  const lines = datasets.map(
    ({ title, status, format, licence, papers, path }) =>
      `${title} (${path}): ${[status, format, licence, counted(papers.length, "paper")].filter(Boolean).join(" · ")}`,
  );
  return {
    json: { datasets },
    lines: lines.length > 0 ? lines : ['No datasets yet. Add one with "litwiki dataset add TITLE --location PLACE".'],
  };
}

async function show(context: Context, name: string): Promise<Report> {
  const wiki = await context.loadFor("datasets");
  const found = requireDataset(wiki, name);
  const [dataset, suggested] = [withKeys(wiki, found), suggestedPapers(wiki, found).map(({ key }) => key)];
  const text = await (await context.wiki.scratch(context.task)).text(found.path);
  const facts = [...DATASET_FIELDS, "papers" as const].flatMap((field) =>
    dataset[field]?.length ? `${field.padEnd(9)}${[dataset[field]].flat().join(", ")}` : [],
  );
  const body = text
    .slice(bodyStartOf(text))
    .replace(/^<!-- AUTO.*\n/gm, "")
    .trimEnd();
  return { json: { ...dataset, suggested, text }, lines: [...facts, ...suggesting(suggested), body] };
}

function withKeys(wiki: Wiki, dataset: Dataset): Dataset {
  return { ...dataset, papers: papersOf(wiki, dataset).map(({ key }) => key) };
}

function suggesting(keys: readonly string[]): string[] {
  return keys.length > 0
    ? [`Also named by ${keys.join(", ")}. Add those that use it with "litwiki dataset edit DATASET --paper KEY".`]
    : [];
}

async function accessTo(context: Context, name: string, { download }: ReadOptions): Promise<Access> {
  const { location } = requireDataset(await context.loadFor("datasets"), name);
  const path = context.pathOf(context.fileAt((location ?? "").replace(/^~(?=\/)/, homedir())));
  return { shelf: diskShelf(context.wiki.host.files, (file) => context.fileAt(file)), path, mayDownload: download };
}

async function describe(
  context: Context,
  { yes }: ReadOptions,
  operation: Operation<{ lines: string[] }>,
): Promise<Report> {
  const planned = await context.performIf(yes, operation);
  const unwritten = { json: { written: [] }, lines: ["Nothing was written. Add --yes to put this in the manifest."] };
  const { json, lines } = yes ? context.reportOn(planned) : unwritten;
  return { json: { ...json, ...planned.result }, lines: [...planned.result.lines, "", ...lines] };
}
