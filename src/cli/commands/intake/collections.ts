import { type Command, Option } from "commander";
import { describePlan } from "../../../core/changes/preview";
import { DATE_ORDERS } from "../../../core/formats/table/dates";
import { hasFailed, previewOf } from "../../../core/intake/collections/account";
import { ingestCollection } from "../../../core/intake/collections/ingest";
import { manifestsIn } from "../../../core/intake/collections/manifest";
import { Members } from "../../../core/intake/collections/members";
import {
  ADAPTERS,
  type AdapterName,
  type Recipe,
  adapterFor,
  columnsFrom,
  isRemote,
} from "../../../core/intake/collections/recipe";
import { slugify } from "../../../core/markdown/names";
import { Refusal } from "../../../core/refusal";
import { counted } from "../../../core/text/wording";
import type { Context, Report } from "../../context";
import { diskShelf } from "../../host/shelf";
import { type CommandGroup, positiveNumber, repeated } from "../command";

interface Flags extends Pick<Recipe, "include" | "exclude" | "limit" | "redirects" | "dates" | "from" | "to"> {
  as?: AdapterName;
  name?: string;
  namespace?: string[];
  column?: string[];
  yes?: boolean;
}

export const collectionCommands: CommandGroup = (program, act) => {
  const group = program
    .command("collection")
    .description("ingest a folder, a MediaWiki, rows or Wayback captures in bulk");

  withBounds(group.command("add <location>").description("preview a collection, and with --yes ingest it"))
    .addOption(new Option("--as <kind>", "what it is, where its name does not say").choices(Object.keys(ADAPTERS)))
    .option("--name <name>", "what to call it")
    .action(
      act(async (context, given: string, flags: Flags) => {
        const isFolder = (await context.wiki.host.files.kindOf(context.pathOf(given))) === "folder";
        return bringIn(context, placed(context, flags.as ?? adapterFor(given, isFolder), given), flags);
      }),
    );

  withBounds(
    group.command("update <name> [location]").description("bring in what is new or changed in a collection"),
  ).action(
    act(async (context, name: string, given: string | undefined, flags: Flags) => {
      const wiki = await context.loadFor("collections");
      const recipe = manifestsIn(wiki).find((each) => each.name === slugify(name))?.recipe;
      if (!recipe) throw new Refusal(`There is no collection ${name}. "litwiki collection list" names them.`);
      if (recipe.isPicked && given === undefined)
        throw new Refusal(`${recipe.location} was chosen in a file picker. Give its path after the collection's name.`);
      const { adapter, location } = recipe;
      return bringIn(context, given === undefined ? { adapter, location } : placed(context, adapter, given), {
        ...flags,
        name,
      });
    }),
  );

  group
    .command("list")
    .description("list the collections")
    .action(
      act(async (context) => {
        const wiki = await context.loadFor("collections");
        const collections = manifestsIn(wiki).map(({ name, path, recipe: { adapter, location }, isUnfinished }) => {
          return { name, path, adapter, location, sources: new Members(wiki, name).count, unfinished: isUnfinished };
        });
        const lines = collections.map(
          (each) =>
            `${each.name}  ${counted(each.sources, "source")} from ${each.location}${each.unfinished ? " (unfinished)" : ""}`,
        );
        return {
          json: { collections },
          lines: lines.length > 0 ? lines : ['There is none yet. Use "litwiki collection add".'],
        };
      }),
    );
};

function withBounds(command: Command): Command {
  return command
    .option("--yes", "do it; without this, only show the preview")
    .option("--limit <number>", "take only the first so many (1000, or 100 captures)", positiveNumber)
    .option("--include <pattern>", "only paths, titles or addresses like this; * is anything", repeated)
    .option("--exclude <pattern>", "none like this", repeated)
    .option("--column <role=name>", "rows: the column for a role, such as title=Name", repeated)
    .addOption(new Option("--dates <order>", "rows: whether days or months come first").choices(DATE_ORDERS))
    .option("--namespace <number>", "MediaWiki: this namespace (0)", repeated)
    .option("--redirects", "MediaWiki: take redirects too")
    .option("--from <date>", "Wayback: the first year, month or day")
    .option("--to <date>", "Wayback: the last");
}

function placed(context: Context, adapter: AdapterName, given: string): Recipe {
  return { adapter, location: isRemote(adapter) ? given : context.pathOf(given), isPicked: false };
}

async function bringIn(context: Context, place: Recipe, flags: Flags): Promise<Report> {
  const { include, exclude, limit, redirects, dates, from, to, namespace, column = [] } = flags;
  const bounds = {
    include,
    exclude,
    limit,
    redirects,
    dates,
    from,
    to,
    namespaces: namespace,
    columns: columnsFrom(column),
  };
  const shelf = diskShelf(context.wiki.host.files, (path) => context.fileAt(path));
  const operation = ingestCollection({ ...place, ...bounds }, shelf, flags.name);
  const planned = await context.performIf(flags.yes, operation);
  const { result, plan } = planned;
  const [report, failed] = [context.reportOn(planned), hasFailed(result)];
  const json = { ...result, ...report.json };
  if (flags.yes || context.flags.dryRun || plan.changes.length === 0)
    return { json, lines: [...previewOf(result), ...report.lines], failed };
  const advice = `${describePlan(plan)} Nothing was written. Add --yes to do it.`;
  return { json: { ...json, written: [], dryRun: true }, lines: [...previewOf(result), advice], failed };
}
