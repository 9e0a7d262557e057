import { type Command, Option } from "commander";
import { answerJson } from "../../../core/agents/json/results";
import * as v from "valibot";
import {
  ANSWER_PLACES,
  type AnswerPlace,
  describeContradiction,
  describeMissing,
  fileAnswer,
  placeLabel,
} from "../../../core/discovery/search/file-answer";
import { DEPTHS, type Depth } from "../../../core/discovery/search/indexes";
import { type Answer, WikiSearch } from "../../../core/discovery/search/search";
import { Refusal } from "../../../core/refusal";
import { decodeText } from "../../../core/text/decode";
import type { Context, Report } from "../../context";
import { readIfPresent } from "../../host/disk";
import { type CommandGroup, positiveNumber } from "../command";
import { peekAround, requireOwnVault } from "../workspace/hub/vault";

const questionSchema = v.object({ id: v.union([v.string(), v.number()]), text: v.string() });

export interface QueryOptions {
  limit: number;
  batch?: string;
  file?: AnswerPlace;
  depth: Depth;
  peek?: boolean;
  includeArchived?: true;
}

export const queryCommands: CommandGroup = (program, act) => {
  withQueryOptions(program.command("query"))
    .description('search the wiki; it takes "a phrase", -excluded, like:KEY and the filters of "list"')
    .argument("[text...]")
    .action(act(answerQuery));
};

export function withQueryOptions(command: Command): Command {
  return command
    .option("--limit <n>", "how many hits", positiveNumber, 10)
    .addOption(
      new Option("--depth <depth>", "titles and gists, the pages, or also the kept texts")
        .choices(DEPTHS)
        .default("standard"),
    )
    .option("--peek", "with --json, add a few hits of the vault's other wikis as `elsewhere`")
    .option("--no-peek", "leave the other wikis out")
    .addOption(
      new Option(
        "--include-archived",
        "also look in archived wikis, at this depth; else a deep query reads their titles and gists",
      ).conflicts("batch"),
    )
    .option("--batch <file>", "answer each line of a file, given as {id, text}")
    .addOption(new Option("--file <place>", "file the answer as a page").choices(ANSWER_PLACES).conflicts("batch"));
}

export async function answerQuery(context: Context, words: string[], options: QueryOptions): Promise<Report> {
  const text = words.join(" ");
  if ((text.trim() === "") === (options.batch === undefined))
    throw new Refusal("Give either words to search for or --batch FILE.");
  if (options.includeArchived && options.peek === false)
    throw new Refusal("--no-peek leaves out every other wiki. Give it or --include-archived.");
  if (options.includeArchived) requireOwnVault(context);
  const questions = options.batch === undefined ? [] : readQuestions(context, options.batch);
  const search = new WikiSearch(context.wiki.host.files, context.wiki.host);
  await search.update(await context.wiki.load(context.task), context.task);
  const { limit, depth } = options;
  const meaning = search.byMeaning();
  await meaning?.embedQueries([text, ...questions.map((question) => question.text)], depth, context.task);
  await meaning?.embedPapers(context.task);
  const ask = (query: string): Promise<Answer> =>
    search.ask(query, limit, undefined, depth, meaning?.senseOf(query, depth));

  if (options.batch !== undefined) {
    const answers = [];
    for (const [index, { id, text: question }] of questions.entries()) {
      await context.task.step("Searching", index, questions.length);
      answers.push({ id, answer: await ask(question) });
    }
    return {
      json: { answers: answers.map(({ id, answer }) => ({ id, ...answerJson(answer) })) },
      lines: answers.flatMap(({ id, answer }) => [`${id}: ${answer.query}`, ...answerLines(answer), ""]),
    };
  }
  const answer = await ask(text);
  const filed = options.file && (await context.performAndReport(fileAnswer(answer, options.file)));
  const around = (): ReturnType<typeof peekAround> => peekAround(context, text, depth, options.includeArchived);
  const peeked =
    (options.peek ?? options.includeArchived) && context.flags.json ? { elsewhere: (await around()).json } : {};
  return {
    json: { ...answerJson(answer), ...filed?.json, ...peeked },
    later: async () => (options.peek === false ? [] : (await around()).lines),
    lines: [...answerLines(answer), ...(filed?.lines ?? [])],
  };
}

function readQuestions(context: Context, file: string): v.InferOutput<typeof questionSchema>[] {
  const bytes = readIfPresent(context.onDisk(file));
  const text = bytes && decodeText(bytes);
  if (text === null) throw new Refusal(bytes ? `${file} is not a text file.` : `There is no file ${file}.`);
  return text.split("\n").flatMap((line, index) => {
    try {
      return line.trim() === "" ? [] : [v.parse(questionSchema, JSON.parse(line))];
    } catch {
      throw new Refusal(`${file}, line ${index + 1}: expected JSON such as {"id": "q1", "text": "tidal flux"}.`);
    }
  });
}

function answerLines({ query, hits, contradictions, missing, remarks }: Answer): string[] {
  if (hits.length === 0) return [`The wiki has nothing on "${query}".`, ...remarks];
  return [
    ...hits.flatMap(({ link, title, passage, key, copy, setAside, retracted }, index) => [
      `${String(index + 1).padStart(2)}. ${link}${key === null ? "" : `  ${title.text}`}`,
      ...(retracted ? [`    ${retracted}`] : []),
      ...(setAside ? [`    ${setAside}`] : []),
      ...(passage.text === "" ? [] : [`    ${copy ? `${placeLabel(copy)}: ` : ""}${passage.text}`]),
    ]),
    ...contradictions.map(
      (contradiction) => `Contradiction: ${describeContradiction(contradiction, (_, label) => label)}`,
    ),
    ...(missing.length > 0 ? [describeMissing(missing)] : []),
    ...remarks,
  ];
}
