import { filterSources } from "../../core/sources/filter";
import { sourceJson } from "../source-json";
import type { CommandGroup } from "./command";

export const libraryCommands: CommandGroup = (program, act) => {
  program
    .command("list")
    .description("list the works whose details or terms hold every word given")
    .argument("[filter...]")
    .action(
      act(async (context, filter: string[]) => {
        const wiki = await context.wiki.load(context.task);
        const sources = filterSources(wiki, filter.join(" "));
        const lines = sources.map(({ key, label, work }) => `${key}  ${label}: ${work.title ?? "(no title)"}`);
        return {
          json: { sources: sources.map((source) => sourceJson(wiki, source)) },
          lines: lines.length > 0 ? lines : ["No work matches."],
        };
      }),
    );
};
