import { askJob } from "../../../../core/discovery/assist/ask";
import { thesisJob } from "../../../../core/discovery/assist/thesis";
import { WikiSearch } from "../../../../core/discovery/search/search";
import type { Context } from "../../../context";
import type { CommandGroup } from "../../command";
import { type JobOptions, runOne, withJobOptions } from "./jobs";

const FILE = "file it as a page";

export const askCommands: CommandGroup = (program, act) => {
  withJobOptions(program.command("ask"), FILE)
    .description("answer a question from the wiki alone; with a model set, the question and its passages go to it")
    .argument("<question...>")
    .action(
      act(async (context, words: string[], options: JobOptions) =>
        runOne(context, askJob(await searchOf(context), words.join(" ")), options),
      ),
    );
  withJobOptions(program.command("thesis"), FILE)
    .description("weigh a claim against the wiki; with a model set, the claim and its passages go to it")
    .argument("<claim...>")
    .action(
      act(async (context, words: string[], options: JobOptions) =>
        runOne(context, thesisJob(await searchOf(context), words.join(" ")), options),
      ),
    );
};

export async function searchOf({ wiki, task }: Context): Promise<WikiSearch> {
  const search = new WikiSearch(wiki.host.files, wiki.host);
  await search.update(await wiki.load(task), task);
  return search;
}
