import { type Command, Option } from "commander";
import { compileResearch, synthesisJob } from "../../../../core/discovery/research/jobs";
import { addRows, chosenRows, sendRowsToReview, setRowsAside } from "../../../../core/discovery/research/picks";
import { KINDS, type Research, type Row, USUAL } from "../../../../core/discovery/research/research";
import { requireDuration } from "../../../../core/discovery/research/sustain";
import { modelOf } from "../../../../core/services/models";
import type { Context } from "../../../context";
import { type Act, type CommandGroup, positiveNumber, repeated } from "../../command";
import { reportBatch } from "../../intake/ingest";
import { searchOf } from "../assist/ask";
import { type JobOptions, runBatch, runOne, withBatchOptions, withJobOptions } from "../assist/jobs";
import { list, researchAt, show } from "./report";
import { type StartOptions, next, resume, start } from "./rounds";

const ROWS = "row numbers, a tier (high, medium, low) or all";
const FROM = ["--from <ref>", "follow this paper's citations both ways; may be repeated", repeated] as const;

const MIN_TIME = [
  "--min-time <time>",
  "go on, round after round, for this long (such as 10m), or until nothing new is found",
  requireDuration,
] as const;

export const researchCommands: CommandGroup = (program, act) => {
  addSteps(
    program.command("research").description("search OpenAlex, arXiv and Crossref in rounds, and add what you pick"),
    act,
    "research",
  );
  addSteps(
    program.command("collect").description("save such a search as a catalogue, and add nothing"),
    act,
    "catalogue",
  );
};

function addSteps(parent: Command, act: Act, type: keyof typeof USUAL): void {
  parent
    .command("start", { isDefault: true })
    .description(
      "search for a topic, a question, a thesis or the claim of a thesis page; without one, list earlier searches",
    )
    .argument("[subject...]")
    .addOption(new Option("--as <kind>", "else a topic or a question, by its wording").choices(KINDS))
    .option(...FROM)
    .option("--rounds <n>", `the most rounds (${USUAL[type].rounds})`, positiveNumber)
    .option("--per-round <n>", `the most works in a round (${USUAL[type].perRound})`, positiveNumber)
    .option(...MIN_TIME)
    .option("--no-model", "do not have the model split a question")
    .action(
      act((context, words: string[], options: StartOptions) =>
        words.length === 0 ? list(context) : start(context, words.join(" "), options, type === "catalogue"),
      ),
    );
  parent
    .command("list")
    .description("list the researches and catalogues")
    .allowExcessArguments(false)
    .action(act(list));
  parent.command("show <page>").description("list its works and its gaps").action(act(show));
  parent.command("resume <page>").description("make the searches that failed or were cut off").action(act(resume));
  parent
    .command("next <page>")
    .description("search another round, aimed at the gaps")
    .option(...FROM)
    .option("--rounds <n>", "change the most rounds", positiveNumber)
    .option(...MIN_TIME)
    .action(act(next));
  parent
    .command("add <page> <rows...>")
    .description(`ingest works: ${ROWS}`)
    .action(
      act(async (context, page: string, words: string[]) =>
        reportBatch(context, addRows(...(await chosen(context, page, words)))),
      ),
    );
  parent
    .command("to-review <page> <rows...>")
    .description(`make works candidates: ${ROWS}`)
    .action(
      act(async (context, page: string, words: string[]) =>
        context.performAndReport(sendRowsToReview(...(await chosen(context, page, words)))),
      ),
    );
  parent
    .command("set-aside <page> <rows...>")
    .description(`never offer works again: ${ROWS}`)
    .requiredOption("--reason <text>", "why")
    .action(
      act(async (context, page: string, words: string[], { reason }: { reason: string }) =>
        context.performAndReport(setRowsAside(...(await chosen(context, page, words)), reason)),
      ),
    );
  withBatchOptions(parent.command("compile <page>"))
    .description("compile the papers that it brought in; after that, or without a model, their concepts")
    .action(
      act(async (context, page: string, options: JobOptions) => {
        const [wiki, research] = await researchAt(context, page);
        const hasModel = modelOf(context.wiki.host.outside.credentials()) !== null;
        return (await runBatch(context, compileResearch(wiki, research, hasModel), options)).report;
      }),
    );
  withJobOptions(parent.command("synthesise <page>"), "file it as a page")
    .description(
      "answer it, or weigh its thesis, from the papers that it brought in; with a model set, their passages go to it",
    )
    .option("--claim <claim>", "weigh this claim over them")
    .action(
      act(async (context, page: string, options: JobOptions & { claim?: string }) => {
        const [wiki, research] = await researchAt(context, page);
        return runOne(context, synthesisJob(wiki, await searchOf(context), research, options.claim), options);
      }),
    );
}

async function chosen(context: Context, page: string, words: string[]): Promise<[Research, Row[]]> {
  const [wiki, research] = await researchAt(context, page);
  return [research, chosenRows(wiki, research, words.flatMap((word) => word.toLowerCase().split(",")).filter(Boolean))];
}
