import { refreshLinked } from "../../../core/intake/ingest/import/linked";
import { Refusal } from "../../../core/refusal";
import { acceptRefresh } from "../../../core/upkeep/refresh/decide";
import {
  type Refreshed,
  consequenceLines,
  needsDecision,
  refreshSources,
  refreshTally,
} from "../../../core/upkeep/refresh/refresh";
import { DUE_AFTER_DAYS, dueAmong, webCopyOf, webSources } from "../../../core/upkeep/refresh/web-sources";
import type { Source } from "../../../core/wiki/sources/source";
import type { WikiDraft } from "../../../core/wiki/wiki-draft";
import { type Context, MARKS, type Report } from "../../context";
import { type CommandGroup, positiveNumber } from "../command";
import { reportBatch } from "../intake/ingest";
import { matching } from "../works";

interface RefreshOptions {
  filter?: string;
  all?: boolean;
  due?: boolean;
  days?: number;
  flag?: boolean;
  keep: boolean;
  yes?: boolean;
}

export const refreshCommands: CommandGroup = (program, act) => {
  program
    .command("refresh")
    .description("fetch web sources again and show what changed; alone, bring in the linked bibliographies")
    .argument("[refs...]")
    .option("--filter <filter>", 'the web sources among the works that "list" would give')
    .option("--all", "every web source")
    .option("--due", `only those not kept or found the same in the last ${DUE_AFTER_DAYS} days`)
    .option("--days <number>", "as --due, with another number of days", positiveNumber)
    .option("--yes", "keep each new text beside the old copy; otherwise nothing is written")
    .option("--flag", "with --yes: also mark the source, and what a change puts in doubt")
    .option("--no-keep", "with --flag: keep no new text")
    .action(act(refresh));
};

async function refresh(context: Context, references: string[], options: RefreshOptions): Promise<Report> {
  const { filter, all, due, days, keep, flag = false, yes } = options;
  if (!keep && !flag) throw new Refusal("With --no-keep there is nothing to do. Add --flag.");
  if (references.length === 0 && (filter ?? all ?? due ?? days) === undefined) {
    if (yes || flag) throw new Refusal("Say which web sources: give keys, --filter FILTER, --all or --due.");
    return reportBatch(context, refreshLinked);
  }
  const draft = await context.wiki.scratch(context.task);
  const chosen = await chosenSources(context, draft, references, options);
  const sources = due || days ? await dueAmong(draft, chosen, days) : chosen;
  const results = await refreshSources(draft, sources, context.flags.dryRun);
  const waits = results.some(needsDecision);
  const planned = yes && waits ? await context.perform(acceptRefresh(results, { keep, flag })) : null;
  const { json, lines } = planned ? context.reportOn(planned) : { json: { written: [] }, lines: [] };
  const hint =
    'Nothing was written. For the sources that you name, --yes keeps the new text and --yes --flag also marks what is in doubt. "litwiki retract" takes one out.';
  return {
    json: { results: results.map(({ page: _, ...result }) => result), ...json },
    lines: [
      ...results.flatMap(resultLines),
      results.length > 0 ? `${refreshTally(results)}.` : `No web source ${chosen.length > 0 ? "is due" : "matches"}.`,
      ...(waits && !yes ? [hint] : lines),
    ],
    failed: results.some(({ status }) => status === "unknown") || Boolean(planned?.result.length),
  };
}

async function chosenSources(
  context: Context,
  draft: WikiDraft,
  references: string[],
  { filter, all }: RefreshOptions,
): Promise<Source[]> {
  if ([references.length > 0, filter !== undefined, all].filter(Boolean).length > 1)
    throw new Refusal("Give only one of keys, --filter FILTER and --all.");
  const wiki = await draft.wiki();
  if (references.length > 0) return references.map((reference) => wiki.requireSource(reference));
  if (filter === undefined) return webSources(wiki);
  const { keys } = await matching(context, filter, false);
  return keys.map((key) => wiki.requireSource(key)).filter((source) => webCopyOf(wiki, source));
}

function resultLines(result: Refreshed): string[] {
  const { status, key, message, diff } = result;
  const details = [...diff.map(({ kind, text }) => `${MARKS[kind]} ${text}`), ...consequenceLines(result)];
  return [`${status.padEnd(10)} ${key}  ${message}`, ...details.map((line) => `    ${line}`)];
}
