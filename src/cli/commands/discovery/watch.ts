import { Argument } from "commander";
import { type WatchRequest, addWatch, removeWatches, requestFor } from "../../../core/discovery/watch/manage";
import { linesOn, tallyWatches } from "../../../core/discovery/watch/report";
import { runWatches } from "../../../core/discovery/watch/run";
import { stateOf, watchesIn } from "../../../core/discovery/watch/store";
import { KINDS, type Kind, type Watch, faultOf, watchedWork } from "../../../core/discovery/watch/watch";
import { unique } from "../../../core/text/collections";
import { capitalised } from "../../../core/text/wording";
import type { Wiki } from "../../../core/wiki/wiki";
import type { Context, Report } from "../../context";
import type { CommandGroup } from "../command";
import { candidateJson, candidateLines } from "./candidates";

const FINDS_LISTED = 10;

export const watchCommands: CommandGroup = (program, act) => {
  const watch = program.command("watch").description("follow citations, related works, authors, arXiv and GitHub");

  watch
    .command("add")
    .description("start watching")
    .addArgument(new Argument("<kind>").choices(Object.keys(KINDS)))
    .argument("<target>", "a work; an author's name, ORCID or OpenAlex id; or a query")
    .option("--name <name>", "what to call it")
    .option("--since <date>", "a first look passes over what is older (default: 30 days ago)")
    .option("--why <text>", "a note for yourself")
    .action(
      act(async (context, kind: Kind, target: string, flags: Pick<WatchRequest, "name" | "since" | "why">) => {
        const planned = await context.perform(addWatch({ ...flags, kind, target }));
        const [{ json, lines }, { result }] = [context.reportOn(planned), planned];
        const next = `Watching “${result.name}”, since ${result.since}. "litwiki watch run" looks for what is new.`;
        const watch = watchJson(await context.wiki.load(context.task), result);
        return { json: { watch, ...json }, lines: context.flags.dryRun ? lines : [next] };
      }),
    );

  watch
    .command("edit <watch>")
    .description("change a watch; after a new target or date, its next look is a first one")
    .option("--target <target>", "another work, author or query")
    .option("--name <name>")
    .option("--since <date>")
    .option("--why <text>")
    .action(
      act(async (context, name: string, flags: Partial<WatchRequest>) =>
        context.performAndReport(addWatch({ ...requestFor(await context.wiki.load(context.task), name), ...flags })),
      ),
    );

  watch
    .command("list")
    .description("list the watches")
    .action(
      act(async (context) => {
        const wiki = await context.wiki.load(context.task);
        const lines = watchesIn(wiki).flatMap((one) => [one.name, `    ${stateOf(wiki, one)}`]);
        return {
          json: { watches: watchesIn(wiki).map((one) => watchJson(wiki, one)) },
          lines: lines.length > 0 ? lines : ['Nothing is watched. Try "litwiki watch add citing KEY".'],
        };
      }),
    );

  watch
    .command("remove <names...>")
    .description("stop watching; the candidates stay")
    .action(act((context, names: string[]) => context.performAndReport(removeWatches(names))));

  watch.command("run [names...]").description("look for what is new; with no name, run all").action(act(runAndReport));
};

async function runAndReport(context: Context, names: string[]): Promise<Report> {
  const planned = await context.perform(runWatches(names));
  const results = planned.result;
  const found = unique(results.flatMap((result) => result.found)).sort((a, b) => b.closeness - a.closeness);
  const rest = found.length > FINDS_LISTED ? ['"litwiki candidates" lists the others.'] : [];
  return {
    json: {
      results: results.map((result) => ({ ...result, found: result.found.map(({ ids }) => ids[0]) })),
      candidates: found.map(candidateJson),
      ...context.reportOn(planned).json,
    },
    lines: [
      ...found.slice(0, FINDS_LISTED).flatMap(candidateLines),
      ...rest,
      ...results.flatMap(linesOn),
      `${capitalised(tallyWatches(results))}.${context.flags.dryRun ? " Nothing was written." : ""}`,
    ],
    failed: results.some(({ status }) => status === "failed"),
  };
}

function watchJson(wiki: Wiki, watch: Watch): object {
  const { name, kind, authorName, since, why, answeredBy, seen } = watch;
  const [target, fault] = [watchedWork(wiki, watch)?.key ?? watch.target, faultOf(wiki, watch)];
  return { name, kind, target, authorName, since, why, hasRun: answeredBy.length > 0, seen: seen.length, fault };
}
