import { withinBounds } from "../../../core/discovery/assist/prompts";
import {
  type Captured,
  type Lesson,
  captureCorrection,
  captureLesson,
  captureText,
} from "../../../core/intake/capture/capture";
import { type Correction, correctionsIn, dismissCorrections } from "../../../core/intake/capture/corrections";
import { linkProfile } from "../../../core/intake/capture/profile";
import { addStyleRule, styleRules } from "../../../core/intake/capture/style-rules";
import { Refusal } from "../../../core/refusal";
import { counted } from "../../../core/text/wording";
import type { Operation } from "../../../core/wiki/wiki-draft";
import type { Context, Report } from "../../context";
import { type CommandGroup, positiveNumber } from "../command";

interface CaptureOptions extends Lesson {
  title?: string;
  from?: string;
  page?: number;
  line?: number;
  lesson?: true;
}

export const captureCommands: CommandGroup = (program, act) => {
  program
    .command("capture")
    .description("keep some words, or a lesson, as a note of your own that points back to where it came from")
    .argument("<text...>", "the words; for a lesson, what went wrong")
    .option("--title <text>", "else the first sentence")
    .option("--from <file>", "the note or PDF that it came from, which is not edited")
    .option("--page <n>", "the PDF's page", positiveNumber)
    .option("--line <n>", "the note's line; else the words are looked for", positiveNumber)
    .option("--lesson", "it is a lesson, as the next three imply")
    .option("--cause <text>")
    .option("--fix <text>")
    .option("--rule <text>", "what to do from now on")
    .action(act(capture));
  program
    .command("link-profile")
    .description("link a work to a page on your own work, which may lie outside the wiki")
    .argument("<ref>")
    .argument("<file>")
    .action(
      act((context, reference: string, file: string) =>
        context.performAndReport(linkProfile(reference, context.pathOf(file))),
      ),
    );

  const corrections = program.command("corrections").description("what you changed in review, and your style rules");
  corrections
    .command("list", { isDefault: true })
    .description("list the open corrections, newest first")
    .option("--all", "also those that were dismissed, captured or promoted")
    .action(act(list));
  corrections
    .command("dismiss [id...]")
    .description("take corrections off the list")
    .option("--all", "all that are open")
    .action(
      act((context, ids: string[], { all = false }: { all?: boolean }) => {
        if (all === ids.length > 0) throw new Refusal("Name the corrections, or give --all.");
        return context.performAndReport(dismissCorrections(all ? null : ids));
      }),
    );
  corrections
    .command("capture <id>")
    .description("keep a correction as a note")
    .option("--title <text>")
    .action(act((context, id: string, { title }: { title?: string }) => report(context, captureCorrection(id, title))));
  corrections
    .command("promote <id-or-key> [rule...]")
    .description("make a style rule, in your words, of a correction or a captured note; a lesson brings its own")
    .action(
      act((context, from: string, rule: string[]) => context.performAndReport(addStyleRule(rule.join(" "), from))),
    );
  corrections
    .command("rules")
    .description("list the style rules that the model is given")
    .option("--add <rule>", "add one")
    .action(act(rules));
};

function capture(context: Context, words: string[], options: CaptureOptions): Promise<Report> {
  const { title, from, page, line, lesson, cause, fix, rule } = options;
  if (from === undefined && (page ?? line)) throw new Refusal("--page and --line need --from.");
  const placing = { title, from: from === undefined ? undefined : { file: context.pathOf(from), page, line } };
  const text = words.join(" ");
  const isLesson = lesson ?? cause ?? fix ?? rule;
  return report(
    context,
    isLesson ? captureLesson({ problem: text, cause, fix, rule }, placing) : captureText(text, placing),
  );
}

async function report(context: Context, operation: Operation<Captured>): Promise<Report> {
  const planned = await context.perform(operation);
  const [{ json, lines }, { key, isNew }] = [context.reportOn(planned), planned.result];
  return { json: { ...json, ...planned.result }, lines: [`${isNew ? "Key" : "Captured before"}: ${key}`, ...lines] };
}

async function list(context: Context, { all }: { all?: true }): Promise<Report> {
  const found = correctionsIn(await context.wiki.load(context.task), all);
  const linesOf = ({ id, on, did, about, proposed, made, why, closed }: Correction): string[] => [
    `${id}  ${on}  ${did}: ${about}${closed && ` (${closed})`}`,
    ...Object.entries({ Proposed: proposed, Yours: made, Why: why }).flatMap(([label, text]) =>
      text === "" ? [] : `    ${label}: ${text}`,
    ),
  ];
  const corrections = found.map((each) =>
    Object.fromEntries(Object.entries(each).map(([field, text]) => [field, text || null])),
  );
  return { json: { corrections }, lines: [`${counted(found.length, "correction")}.`, ...found.flatMap(linesOf)] };
}

async function rules(context: Context, { add }: { add?: string }): Promise<Report> {
  if (add !== undefined) return context.performAndReport(addStyleRule(add));
  const draft = await context.wiki.scratch(context.task);
  const [all, path] = [await styleRules(draft), (await draft.wiki()).settings.paths.style];
  const given = withinBounds(all);
  const rows = all.map((rule) => `  - ${rule}${given.includes(rule) ? "" : " (not sent: the list is too long)"}`);
  return {
    json: { path, rules: given, leftOut: all.filter((rule) => !given.includes(rule)) },
    lines: [`${counted(all.length, "style rule")} in ${path}.`, ...rows],
  };
}
