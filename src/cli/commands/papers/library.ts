import { Argument, type Command, Option } from "commander";
import { sourceJson } from "../../../core/agents/json/source";
import { GRADES, type Grade, foldersOf } from "../../../core/papers/library/filing";
import { asks, parseFilter } from "../../../core/papers/library/grammar";
import { SORTS, type Sort, listWorks } from "../../../core/papers/library/listing";
import { filterRemarks } from "../../../core/papers/library/remarks";
import {
  type Filed,
  addToFolder,
  gradeWorks,
  removeFromFolder,
  starWorks,
  tagWorks,
  trashWorks,
  untagWorks,
} from "../../../core/papers/library/operations";
import { refilePdfs } from "../../../core/papers/library/refile-pdfs";
import { PDF_LAYOUTS, type Settings } from "../../../core/wiki/settings/settings";
import { setAsideOf } from "../../../core/wiki/standing/evidence";
import { retractedWord } from "../../../core/wiki/standing/notices";
import type { Operation } from "../../../core/wiki/wiki-draft";
import type { Context, Report } from "../../context";
import type { Act, CommandGroup } from "../command";
import { type Chosen, NO_RECENT, file, takingWorks, workLine } from "../works";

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
    .addOption(new Option("--undated", "you no longer know when").conflicts("on"))
    .action(
      act((context, given: Grade, keys: string[], options: Chosen & { parts?: string; on?: string; undated?: true }) =>
        file(context, keys, options, (chosen) =>
          gradeWorks(chosen, given, { ...options, on: options.undated ? null : options.on }),
        ),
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
