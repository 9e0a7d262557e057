import { Refusal } from "../../refusal";
import type { Prompt } from "../../services/models/provider";
import { oneLine } from "../../text/lines";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { describeMissing } from "../search/file-answer";
import type { WikiSearch } from "../search/search";
import { type Fault, type Passed, faultIn, wordsOf } from "./checks/sieve";
import { DISAGREEMENTS, EVIDENCE, GAPS_FIELD, gapItems, quotedItems, statementItems } from "./findings";
import type { Job, Means, Proposed } from "./job";
import { TEXT, atLeastOne, promptFor, statements } from "./prompts";
import { type Item, type Passage, worksIn } from "./proposal";
import { gather } from "./reading/evidence";

export const [ANSWER, COMPARISON] = ["Answer", "Comparison"];
const UNKNOWN = "The wiki does not answer this.";

const REACH = { pages: 8, each: 4 };
const QUOTED_ALONE = 10;
const LONGEST_QUESTION = 1000;
const COMPARES = /\b(compar\w+|versus|vs\b|differ(ences?|s)?\b|contrast|table)/i;

export function requireQuestion(typed: string): string {
  const question = oneLine(typed);
  if (!/[\p{L}\p{N}]/u.test(question)) throw new Refusal("There are no words to go by. Type a question or a claim.");
  if (question.length > LONGEST_QUESTION)
    throw new Refusal(`That is longer than ${LONGEST_QUESTION} characters. Take it in parts.`);
  return question;
}

/** Without a model, the answer is the passages themselves. `search` must be up to date. `query` finds them. */
export function askJob(search: WikiSearch, typed: string, among?: readonly string[], query?: string): Job {
  const question = requireQuestion(typed);
  let found: ReturnType<typeof gather> | undefined;
  const look = (draft: WikiDraft): ReturnType<typeof gather> =>
    (found ??= gather(draft, search, query ?? question, { ...REACH, among }));
  const prompts = async (draft: WikiDraft): Promise<Prompt[]> => {
    const { passages } = await look(draft);
    return passages.length === 0 ? [] : [promptOn(question, passages)];
  };
  const work = async (means: Means): Promise<Proposed[]> => {
    const { passages, answer, spared } = await look(means.draft);
    const items = passages.length === 0 ? [] : await answerFrom(means, question, passages);
    const isAnswered = items.some(({ section }) => section === ANSWER || section === COMPARISON);
    const doubt =
      passages.length === 0 || means.ask ? UNKNOWN : "These passages have the question's words, and may not answer it.";
    // A word that asks for a table is not what the question is about.
    const missing = answer.missing.filter((word) => !COMPARES.test(word));
    const remarks = [
      ...(isAnswered ? [] : [doubt]),
      ...(missing.length > 0 ? [describeMissing(missing)] : []),
      ...answer.remarks,
      ...spared,
    ];
    return [{ kind: "answer", subject: question, title: question, items, remarks }];
  };
  return {
    label: "Answering",
    sends: "your question, and the passages of your papers and notes that bear on it,",
    units: [{ subject: "The question", prompts, work }],
  };
}

async function answerFrom({ ask, sieve }: Means, question: string, given: readonly Passage[]): Promise<Item[]> {
  if (!ask) return quotedItems(EVIDENCE, given.slice(0, QUOTED_ALONE));
  const reply = await ask(promptOn(question, given));
  // A cell is in the row of one work, so that it cannot be put down to another.
  const judgeCell = (cell: Passed): Fault | null => {
    const aspect = wordsOf(cell.raw.aspect);
    const isCell = worksIn([{ ...cell, section: "" }]).length === 1 && aspect.split(" ").length <= 4;
    return faultIn(aspect, question) ?? (isCell ? null : "form");
  };
  const cells = COMPARES.test(question) ? sieve.statements(reply.table, given, 12, judgeCell) : [];
  const answered = reply.answerable === false ? [] : statementItems(sieve, ANSWER, reply.answer, given, 5);
  const table =
    reply.answerable === false
      ? []
      : cells.map(({ text, passages, raw }) => ({ section: COMPARISON, text, passages, name: wordsOf(raw.aspect) }));
  const rest =
    answered.length + table.length === 0
      ? quotedItems("The nearest passages", given.slice(0, 3))
      : statementItems(sieve, DISAGREEMENTS, reply.disagreements, given, 2);
  return [...answered, ...table, ...rest, ...gapItems(sieve, reply, question, given)];
}

function promptOn(question: string, given: readonly Passage[]): Prompt {
  const table = [
    statements(12, { aspect: TEXT }),
    "for each paper, one short statement on each of two or three aspects; name an aspect in one or two words, the same for every paper",
  ] as const;
  return promptFor("answer", `Answer this question from the passages alone: ${JSON.stringify(question)}`, given, {
    answerable: [{ type: "boolean" }, "whether the passages answer the question, at least in part"],
    answer: [atLeastOne(statements(5)), "up to 5 statements that answer it"],
    ...(COMPARES.test(question) && { table }),
    disagreements: [statements(2), "points on which the passages contradict each other, if any"],
    gaps: GAPS_FIELD,
  });
}
