import { Argument, type Command, Option } from "commander";
import { GRADES, type Grade, foldersOf } from "../../core/library/filing";
import { asks, parseFilter } from "../../core/library/grammar";
import { SORTS, type Sort, listWorks, titleBesideLabel } from "../../core/library/listing";
import { filterRemarks } from "../../core/library/matching";
import {
  type Filed,
  addToFolder,
  gradeWorks,
  removeFromFolder,
  starWorks,
  tagWorks,
  trashWorks,
  untagWorks,
} from "../../core/library/operations";
import { refilePdfs } from "../../core/library/refile-pdfs";
import { Refusal } from "../../core/refusal";
import { counted } from "../../core/text/wording";
import { setAsideOf, isOwnNote } from "../../core/wiki/evidence/standing";
import { retractedWord } from "../../core/wiki/notices";
import { PDF_LAYOUTS, type Settings } from "../../core/wiki/settings";
import type { Source } from "../../core/wiki/source";
import type { Operation } from "../../core/wiki/wiki-draft";
import type { Context, Report } from "../context";
import { sourceJson } from "../../core/json/source";
import type { Act, CommandGroup } from "./command";
import { noteLabel } from "../../core/wiki/own-note";

export interface Chosen {
  filter?: string;
}

const NO_RECENT = "Only Obsidian knows which papers were opened, so is:recent matches nothing here.";

export const libraryCommands: CommandGroup = (program, act) => {
  program
    .command("list")
    .description("list the works that match words and filters such as author:vale year:2019-2021 read:full")
    .argument("[filter...]")
    .addOption(
      new Option("--sort <order>", "else by relevance, or newest added first").choices(
        SORTS.filter((sort) => sort !== "opened"),
      ),
    )
    .action(act((context, words: string[], { sort }: { sort?: Sort }) => list(context, words, sort)));

  const switches: [string, string, (keys: string[]) => Operation<Filed>][] = [
    ["star", "star works", (keys) => starWorks(keys, true)],
    ["unstar", "take the star off works", (keys) => starWorks(keys, false)],
    ["trash", "put works in the library's trash; no file is deleted", (keys) => trashWorks(keys, true)],
    ["restore", "take works out of the trash", (keys) => trashWorks(keys, false)],
  ];
  for (const [name, description, operation] of switches) {
    takingWorks(program.command(name).description(description)).action(
      act((context, keys: string[], chosen: Chosen) => file(context, keys, chosen, operation, name === "restore")),
    );
  }

  const grade = program.command("grade").description("say how much of some works you have read");
  takingWorks(grade.addArgument(new Argument("<grade>").choices(GRADES)))
    .option("--parts <text>", 'which parts, with the grade "parts"')
    .option("--on <date>", "when you read them (else today)")
    .action(
      act((context, given: Grade, keys: string[], options: Chosen & { parts?: string; on?: string }) =>
        file(context, keys, options, (chosen) => gradeWorks(chosen, given, options)),
      ),
    );

  for (const [name, description, operation] of [
    ["tag-all", "tag many works with a term of the vocabulary", tagWorks],
    ["untag-all", "remove a tag from many works, for good", untagWorks],
  ] as const) {
    takingWorks(program.command(`${name} <axis> <term>`).description(description)).action(
      act((context, axis: string, term: string, keys: string[], options: Chosen) =>
        file(context, keys, options, (chosen) => operation(chosen, axis, term)),
      ),
    );
  }

  addFolderCommands(program.command("folder").description("see and change the library's folders"), act);

  program
    .command("refile")
    .description("choose how PDFs are named, and move the kept ones to suit")
    .addArgument(new Argument("<layout>").choices(PDF_LAYOUTS))
    .action(act((context, layout: Settings["pdfLayout"]) => context.performAndReport(refilePdfs(layout))));
};

function addFolderCommands(folder: Command, act: Act): void {
  folder
    .command("list")
    .description("list the folders, with the number of works in each")
    .action(
      act(async (context) => {
        const folders = foldersOf((await context.wiki.load(context.task)).sources);
        const lines = folders.map(({ name, count }) => `${String(count).padStart(5)}  ${name}`);
        return { json: { folders }, lines: lines.length > 0 ? lines : ['No folders yet. See "litwiki folder add".'] };
      }),
    );
  for (const [name, description, operation] of [
    ["add", "add works to a folder", addToFolder],
    ["remove", "take works out of a folder and the folders inside it", removeFromFolder],
  ] as const) {
    takingWorks(folder.command(`${name} <folder>`).description(description)).action(
      act((context, typed: string, keys: string[], options: Chosen) =>
        file(context, keys, options, (chosen) => operation(chosen, typed)),
      ),
    );
  }
}

async function list(context: Context, words: string[], sort: Sort | undefined): Promise<Report> {
  const wiki = await context.wiki.load(context.task);
  const filter = parseFilter(words.join(" "), wiki.settings);
  const sources = listWorks(wiki, filter, { sort });
  const remarks = [...filterRemarks(wiki, filter), ...(asks(filter, "recent") ? [NO_RECENT] : [])];
  const lines = sources.map((source) => {
    const flags = [retractedWord(source), setAsideOf(source) && "set aside"].filter(Boolean);
    return workLine(source) + flags.map((flag) => ` [${flag}]`).join("");
  });
  return {
    json: { sources: sources.map((source) => sourceJson(wiki, source)), remarks },
    lines: [...(lines.length > 0 ? lines : ["No work matches."]), ...remarks],
  };
}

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
