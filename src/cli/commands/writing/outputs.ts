import { NO_MODEL } from "../../../core/discovery/assist/model";
import { Refusal } from "../../../core/refusal";
import { modelOf } from "../../../core/services/models";
import { unique } from "../../../core/text/collections";
import { capitalised } from "../../../core/text/wording";
import type { Operation } from "../../../core/wiki/wiki-draft";
import { QUERY_LIMIT, type Selection } from "../../../core/writing/export/selection";
import { acceptSources } from "../../../core/writing/outputs/changes";
import type { Answers } from "../../../core/writing/outputs/interview";
import { copyTemplate, kindsIn } from "../../../core/writing/outputs/kinds";
import { type Made, remakeOutput } from "../../../core/writing/outputs/make";
import { interviewFor, makePlan } from "../../../core/writing/outputs/plan";
import { proseJob } from "../../../core/writing/outputs/prose-job";
import type { OutputRequest } from "../../../core/writing/outputs/record";
import type { Context, Report } from "../../context";
import { type CommandGroup, positiveNumber, repeated } from "../command";
import { type JobOptions, runBatch, withBatchOptions } from "../discovery/assist/jobs";
import { otherWikis } from "../workspace/hub/vault";

interface Options extends JobOptions, Pick<Selection, "filter" | "query" | "limit" | "project"> {
  concept?: string[];
  keys?: string;
  subject?: string;
  template?: true;
  prose?: true;
  accept?: true;
  interview?: true;
  answer?: string[];
  with?: string[];
}

const PROSE = "also ask the model for prose; --yes or --send sends the request";

export const outputCommands: CommandGroup = (program, act) => {
  const output = program
    .command("output")
    .description("make a page from the papers that meet every selector, or from all; with no kind, list the kinds")
    .argument("[kind]", "such as related-work, comparison or slides")
    .option("--filter <filter>", 'those that "list" gives for this filter')
    .option("--concept <term>", "tagged with this term or a narrower one (repeatable)", repeated)
    .option("--query <text>", "the best hits of this search")
    .option("--limit <n>", `how many hits of --query (default: ${QUERY_LIMIT})`, positiveNumber)
    .option("--project <name>", "in this project")
    .option("--keys <keys>", "these keys or identifiers, with commas between them")
    .option("--subject <text>", "what it is about, for its title and its file's name")
    .option("--interview", "make nothing, and list the questions that only you can answer")
    .option("--answer <n=text>", "your answer to one of them (repeatable)", repeated)
    .option("--with <wiki>", "add what another wiki of the vault has on the subject (repeatable)", repeated)
    .option("--template", "make nothing, and copy the kind's template to where you can edit it")
    .option("--prose", PROSE);
  withBatchOptions(output).action(
    act(async (context, kind: string | undefined, options: Options) => {
      if (kind === undefined) {
        const kinds = kindsIn(await context.wiki.load(context.task));
        return { json: { written: [], kinds }, lines: kinds };
      }
      if (!options.template)
        return makeNew(context, { kind, selection: selectionFrom(options), subject: options.subject }, options);
      const planned = await context.perform(copyTemplate(kind));
      const { json, lines } = context.reportOn(planned);
      return {
        json: { ...json, path: planned.result },
        lines: [`The template ${context.writes ? "is" : "would be"} ${planned.result}.`, ...lines],
      };
    }),
  );
  const remake = program
    .command("remake")
    .description("make an output again from its selection, keeping your edits")
    .argument("<file>")
    .option("--accept", "leave its text, and record its sources as they are now")
    .option("--prose", PROSE);
  withBatchOptions(remake).action(
    act(async (context, file: string, options: Options) => {
      const path = (await context.wiki.load(context.task)).pages.has(file) ? file : context.pathOf(file);
      return options.accept
        ? context.performAndReport(acceptSources(path))
        : make(context, remakeOutput(path), options);
    }),
  );
};

async function makeNew(context: Context, request: OutputRequest, options: Options): Promise<Report> {
  const { interview, answer = [] } = options;
  if (interview && answer.length > 0)
    throw new Refusal("--interview only lists the questions. Leave it out to answer them.");
  const isAsked = interview ?? answer.length > 0;
  const questions = isAsked ? await interviewFor(await context.wiki.scratch(context.task), request) : [];
  if (interview) {
    const next = 'To make it, give --answer "1=Your words" in place of --interview, for as many as you like.';
    return { json: { written: [], questions }, lines: [...questions.map((text, at) => `${at + 1}. ${text}`), next] };
  }
  const answers = answersFrom(answer, questions);
  return make(context, makePlan(request, { answers, others: await otherWikis(context, options.with ?? []) }), options);
}

function answersFrom(given: readonly string[], questions: readonly string[]): Answers {
  const answers = new Map<string, string>();
  for (const each of given) {
    const [, number, text = ""] = /^(\d+)=\s*(\S.*)/s.exec(each) ?? [];
    const question = questions[Number(number) - 1];
    if (!question)
      throw new Refusal(`Give --answer a number from 1 to ${questions.length} and your words, as in "1=By June."`);
    answers.set(question, `${answers.get(question) ?? ""}\n\n${text}`);
  }
  return answers;
}

async function make(context: Context, operation: Operation<Made>, options: Options): Promise<Report> {
  if (options.prose && !modelOf(context.wiki.host.outside.credentials())) throw new Refusal(NO_MODEL);
  const planned = await context.perform(operation);
  const { path } = planned.result;
  const made = context.reportOn(planned);
  const prose =
    options.prose && !context.flags.dryRun ? (await runBatch(context, proseJob(path), options)).report : null;
  const written = unique([made, prose].flatMap((report) => (report?.json as { written?: string[] })?.written ?? []));
  written.sort((a, b) => Number(b === path) - Number(a === path));
  const headline = written.length > 0 ? `${capitalised(planned.plan.subject)}.` : `${path} is up to date.`;
  return {
    json: { ...prose?.json, ...made.json, ...planned.result, written },
    lines: [...(context.flags.dryRun ? [] : [headline]), ...made.lines, ...(prose?.lines ?? [])],
    failed: prose?.failed,
  };
}

function selectionFrom({ concept, filter, query, limit, project, keys }: Options): Selection {
  // A script's unset variable must not widen it to the whole library.
  for (const [name, value] of Object.entries({ concept, filter, query, project, keys }))
    if (value !== undefined && !/[^\s,]/.test(String(value)))
      throw new Refusal(`--${name} is empty. Give it a value, or leave it out.`);
  if (limit !== undefined && query === undefined) throw new Refusal("--limit counts the hits of --query. Give both.");
  return { terms: concept, filter, query, limit, project, keys: keys?.split(",").flatMap((key) => key.trim() || []) };
}
