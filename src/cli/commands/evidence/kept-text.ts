import { Option } from "commander";
import { describeHighlights, importHighlights } from "../../../core/evidence/extracts/highlights/import";
import { findInTexts, textToRead } from "../../../core/evidence/kept-text/find";
import { type Unit, requireUnit, unitsOf, whereIs, wholeParagraphsOf } from "../../../core/evidence/kept-text/places";
import { Refusal } from "../../../core/refusal";
import type { Context, Report } from "../../context";
import { type CommandGroup, positiveNumber } from "../command";
import { type QueryOptions, answerQuery, withQueryOptions } from "../discovery/search";

export const keptTextCommands: CommandGroup = (program, act) => {
  withQueryOptions(program.command("find"))
    .description('with --text, list the passages of kept copies that hold some words; otherwise as "query"')
    .argument("[words...]", "what to search for; with --text, the works to search in")
    .addOption(new Option("--text <words>", 'words, or a "quoted phrase"').conflicts(["batch", "file"]))
    .option("--from <n>", "with --text, the passage to start at", positiveNumber)
    .action(
      act(async (context, words: string[], options: QueryOptions & { text?: string; from?: number }) => {
        const { text, from = 1, limit } = options;
        if (text !== undefined) return findText(context, text, { references: words, from, limit });
        if (options.from !== undefined) throw new Refusal("--from goes with --text. Raise --limit to see more hits.");
        return answerQuery(context, words, options);
      }),
    );

  program
    .command("highlights")
    .description("add the highlights that works' PDFs hold as extracts")
    .argument("[refs...]", "keys, former keys or identifiers")
    .option("--all", "every work that has a PDF")
    .action(
      act(async (context, references: string[], { all = false }: { all?: boolean }) => {
        if (all === references.length > 0) throw new Refusal("Give either the works or --all.");
        const planned = await context.perform(importHighlights(all ? "all" : references));
        const { json, lines } = context.reportOn(planned);
        return {
          json: { ...json, results: planned.result },
          lines: [...describeHighlights(planned.result, context.writes), ...lines],
          failed: planned.result.some(({ failures }) => failures.length > 0),
        };
      }),
    );
};

/** One page or section of a work's kept copy. With no place, the list of them. */
export async function readPlace(context: Context, reference: string, place: string): Promise<Report> {
  const draft = await context.wiki.scratch(context.task);
  const wiki = await draft.wiki();
  const source = wiki.requireSource(reference);
  const { path, text, isAltered } = await textToRead(draft, wiki, source);
  const about = { key: source.key, copy: path };
  const heading = isAltered ? `${path} (altered since it was kept)` : path;
  if (place.trim() === "") {
    const units = unitsOf(text);
    return {
      json: { ...about, places: units.map(unitJson) },
      lines: [heading, ...units.map((unit) => `  ${nameOf(unit)}`)],
    };
  }
  const unit = requireUnit(text, place);
  const paragraphs = wholeParagraphsOf(unit);
  return {
    json: { ...about, ...unitJson(unit), text: paragraphs.join("\n\n") },
    lines: [
      `${heading}, ${nameOf(unit)}`,
      ...(paragraphs.length > 0 ? paragraphs : ["It has no text."]).flatMap((each) => ["", each]),
    ],
  };
}

export async function findText(
  context: Context,
  query: string,
  options: Parameters<typeof findInTexts>[3],
): Promise<Report> {
  const draft = await context.wiki.scratch(context.task);
  const { passages, next, remarks } = await findInTexts(draft, await draft.wiki(), query, options);
  const none =
    options.from > 1 ? `There are fewer than ${options.from} passages.` : "No kept text has these words together.";
  return {
    json: {
      passages: passages.map((passage) => {
        const { key, copy, page, label, section, text } = passage;
        return { key, copy, place: whereIs(passage), page, label, section, text };
      }),
      next,
      remarks,
    },
    lines: [
      ...passages.flatMap((each, index) => [
        `${String(options.from + index).padStart(2)}. ${each.key}, ${whereIs(each)}`,
        `    ${each.text}`,
      ]),
      ...(passages.length === 0 ? [none] : []),
      ...(next === null ? [] : [`There are more: add --from ${next}.`]),
      ...remarks,
    ],
  };
}

function nameOf(unit: Unit): string {
  return unit.kind === "section" && unit.page !== null ? `${unit.section}, ${whereIs(unit)}` : whereIs(unit);
}

function unitJson(unit: Unit): object {
  const { kind, page, label, section, number } = unit;
  return { kind, place: nameOf(unit), page, label, section, number };
}
