import { mostCited } from "../../../core/papers/citations/most-cited";
import { parseFilter } from "../../../core/papers/library/grammar";
import { filterRemarks } from "../../../core/papers/library/remarks";
import { Refusal } from "../../../core/refusal";
import { textReader } from "../../../core/wiki/loader";
import type { CommandGroup } from "../command";

const KEYS_SHOWN = 5;
const NOTHING = "No reference names a work that the library lacks. References come with PDFs, clips and look-ups.";

export const citationCommands: CommandGroup = (program, act) => {
  program
    .command("most-cited")
    .description("list the works that your papers cite most and that the library lacks")
    .option("--limit <n>", "how many to list", "20")
    .option("--filter <filter>", "count only the papers that this selects", "")
    .action(
      act(async (context, { limit, filter }: { limit: string; filter: string }) => {
        if (!/^[1-9]\d*$/.test(limit)) throw new Refusal("--limit takes a whole number from 1, such as 20.");
        const wiki = await context.wiki.load(context.task);
        const read = textReader(context.wiki.host.files);
        const found = await mostCited(wiki, read, context.task, { limit: Number(limit), filter });
        const works = found.map(({ reference, identifier, citedBy }) => {
          return { count: citedBy.length, reference, identifier, citedBy: citedBy.map(({ key }) => key) };
        });
        const lines = works.flatMap(({ count, reference, citedBy }) => [
          `${String(count).padStart(4)}  ${reference}`,
          `      cited by ${citedBy.slice(0, KEYS_SHOWN).join(", ")}${count > KEYS_SHOWN ? ` and ${count - KEYS_SHOWN} more` : ""}`,
        ]);
        const remarks = filterRemarks(wiki, parseFilter(filter, wiki.settings));
        return { json: { works }, lines: [...remarks, ...(works.length > 0 ? lines : [NOTHING])] };
      }),
    );
};
