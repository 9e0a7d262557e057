import { Argument, Option } from "commander";
import { sourceJson } from "../../../core/agents/json/source";
import { parseFilter } from "../../../core/papers/library/grammar";
import { listWorks } from "../../../core/papers/library/listing";
import { filterRemarks } from "../../../core/papers/library/remarks";
import { demandFor, queueReason } from "../../../core/papers/library/queue";
import { INTERNAL_KINDS, type InternalKind, registerDocument } from "../../../core/papers/reading/internal";
import { addNote } from "../../../core/papers/reading/note";
import { relate, unrelate } from "../../../core/papers/reading/relate";
import { bringBack, setAside, setAsideReference } from "../../../core/papers/reading/set-aside";
import { Refusal } from "../../../core/refusal";
import { RELATIONS, type Relation } from "../../../core/wiki/sources/properties";
import type { Context, Report } from "../../context";
import { type CommandGroup, positiveNumber, repeated } from "../command";
import { type Chosen, file, takingWorks, workLine } from "../works";

export const readingCommands: CommandGroup = (program, act) => {
  for (const [name, description, operation] of [
    ["relate", "say how one work stands to another; via means that it is known through the other", relate],
    ["unrelate", "take a relation back", unrelate],
  ] as const) {
    program
      .command(name)
      .description(description)
      .argument("<ref>")
      .addArgument(new Argument("<relation>").choices(RELATIONS))
      .argument("<other>")
      .action(
        act((context, reference: string, relation: Relation, other: string) =>
          context.performAndReport(operation(reference, relation, other)),
        ),
      );
  }

  program
    .command("note")
    .description("add a dated note to a work")
    .argument("<ref>")
    .argument("<text...>", "Markdown")
    .action(
      act((context, reference: string, words: string[]) =>
        context.performAndReport(addNote(reference, words.join(" "))),
      ),
    );

  takingWorks(program.command("set-aside").description("keep works findable, and never have them proposed again"))
    .requiredOption("--reason <text>", "why")
    .option("--reference <text>", 'in place of keys, a reference as "most-cited" prints it')
    .action(act(putAside));
  takingWorks(program.command("bring-back").description("take back the setting aside of works")).action(
    act((context, keys: string[], chosen: Chosen) => file(context, keys, chosen, bringBack)),
  );

  program
    .command("queue")
    .description("list what to read next: first what your drafts cite most, then what your library does")
    .option("--limit <n>", "how many to list", positiveNumber, 20)
    .option("--filter <filter>", 'only the works that "list" would give', "")
    .action(act(queue));

  program
    .command("register")
    .description("give a document of your project a page, as an internal work")
    .argument("<file>")
    .option("--title <text>", "else the document's own")
    .option("--author <name>", "give it once for each author", repeated)
    .addOption(new Option("--kind <kind>").choices(INTERNAL_KINDS).default("document"))
    .action(
      act(async (context, given: string, options: { title?: string; author?: string[]; kind: InternalKind }) => {
        const details = { ...options, authors: options.author };
        const planned = await context.perform(registerDocument(context.pathOf(given), details));
        const { json, lines } = context.reportOn(planned);
        const { key, path } = planned.result;
        return { json: { ...json, key, path }, lines: [`Key: ${key}`, ...lines] };
      }),
    );
};

async function putAside(
  context: Context,
  keys: string[],
  { reason, reference, filter }: Chosen & { reason: string; reference?: string },
): Promise<Report> {
  if (reference === undefined) return file(context, keys, { filter }, (chosen) => setAside(chosen, reason));
  if (keys.length > 0 || filter !== undefined) throw new Refusal("Give only one of keys, --filter and --reference.");
  const planned = await context.perform(setAsideReference(reference, reason));
  const { json, lines } = context.reportOn(planned);
  return { json: { ...json, ...planned.result }, lines };
}

async function queue(context: Context, { limit, filter: text }: { limit: number; filter: string }): Promise<Report> {
  const wiki = await context.wiki.load(context.task);
  const filter = parseFilter(`is:queued ${text}`, wiki.settings);
  const all = listWorks(wiki, filter);
  const shown = all.slice(0, limit);
  const remarks = filterRemarks(wiki, filter);
  const sources = shown.map((source) => {
    return { ...sourceJson(wiki, source), reason: queueReason(wiki, source), drafts: demandFor(wiki, source).drafts };
  });
  const lines = [
    ...shown.flatMap((source) => [workLine(source), `    ${queueReason(wiki, source)}`]),
    ...(all.length > limit ? [`And ${all.length - limit} more. --limit shows them.`] : []),
    ...(all.length === 0 ? [`No unread, ungraded or skimmed work ${text === "" ? "is left" : "matches"}.`] : []),
  ];
  return { json: { sources, total: all.length, remarks }, lines: [...lines, ...remarks] };
}
