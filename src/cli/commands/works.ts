import type { Command } from "commander";
import { asks, parseFilter } from "../../core/papers/library/grammar";
import { listWorks, titleBesideLabel } from "../../core/papers/library/listing";
import { filterRemarks } from "../../core/papers/library/remarks";
import type { Filed } from "../../core/papers/library/operations";
import { Refusal } from "../../core/refusal";
import { counted } from "../../core/text/wording";
import { noteLabel } from "../../core/wiki/sources/own-note";
import type { Source } from "../../core/wiki/sources/source";
import { isOwnNote } from "../../core/wiki/standing/evidence";
import type { Operation } from "../../core/wiki/wiki-draft";
import type { Context, Report } from "../context";

export interface Chosen {
  filter?: string;
}

export const NO_RECENT = "Only Obsidian knows which papers were opened, so is:recent matches nothing here.";

export function workLine(source: Source): string {
  const { key, label, work } = source;
  if (isOwnNote(source)) return `${key}  ${noteLabel(source.page)}: ${work.title ?? key}`;
  const isNamedByTitle = work.title !== null && titleBesideLabel(work) === null;
  if (isNamedByTitle) return `${key}  ${work.title}${work.year ? ` (${work.year})` : ""}`;
  return `${key}  ${label}: ${work.title ?? "(no title)"}`;
}

export function takingWorks(command: Command): Command {
  return command
    .argument("[refs...]")
    .option("--filter <filter>", 'in place of keys, the works that "list" would give');
}

export async function file(
  context: Context,
  keys: string[],
  { filter }: Chosen,
  operation: (keys: string[]) => Operation<Filed>,
  looksInTrash = false,
): Promise<Report> {
  if ((keys.length === 0) === (filter === undefined)) throw new Refusal("Give either keys or --filter FILTER.");
  const chosen =
    filter === undefined ? { keys, remarks: [] as string[] } : await matching(context, filter, looksInTrash);
  const planned = await context.perform(operation(chosen.keys));
  const { changed, failed } = planned.result;
  const count = `${context.flags.dryRun ? "Would change" : "Changed"} ${counted(changed.length, "paper")}.`;
  const { json, lines } = context.reportOn(planned);
  if (looksInTrash) chosen.remarks.push(...(await missingCopyHints(context, chosen.keys)));
  return {
    json: { ...json, changed, failed, remarks: chosen.remarks },
    lines: [
      ...(chosen.keys.length === 0 ? ["No work matches."] : []),
      ...chosen.remarks,
      ...lines,
      ...(changed.length > 0 ? [count] : []),
    ],
    failed: failed.length > 0,
  };
}

/** "Restore" is also what one would try for a PDF that has gone. */
async function missingCopyHints(context: Context, references: string[]): Promise<string[]> {
  const wiki = await context.wiki.load(context.task);
  return references
    .map((reference) => wiki.requireSource(reference))
    .filter((source) => wiki.copiesOf(source).some(({ path }) => !wiki.files.has(path)))
    .map(({ key }) => `A copy of ${key} is not on this device. "litwiki fetch --missing ${key}" restores it.`);
}

/** A list forgives a slip by showing more. A change must not, or "year:20l7" would reach the whole library. */
export async function matching(
  context: Context,
  text: string,
  looksInTrash: boolean,
): Promise<Record<"keys" | "remarks", string[]>> {
  const wiki = await context.wiki.load(context.task);
  const filter = parseFilter(text, wiki.settings);
  const [slip] = filter.ignored;
  if (slip !== undefined) throw new Refusal(`"${slip}" is not understood. Correct the filter, then try again.`);
  const [unfinished] = filter.unfinished;
  if (unfinished !== undefined) throw new Refusal(`"${unfinished}" has no value. Put one straight after the colon.`);
  const [vague] = filter.vague;
  if (vague !== undefined)
    throw new Refusal(`"${vague}" seeks no letter or digit, so it could match nearly every work. Take it out.`);
  if (filter.words.length + filter.conditions.length === 0)
    throw new Refusal("The filter is empty. Give at least one word or filter.");
  if (asks(filter, "recent")) throw new Refusal(NO_RECENT);
  if (looksInTrash) filter.conditions.push({ field: "is", value: "trash" });
  return { keys: listWorks(wiki, filter).map(({ key }) => key), remarks: filterRemarks(wiki, filter) };
}
