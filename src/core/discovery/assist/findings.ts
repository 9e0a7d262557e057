import type { YamlMap } from "../../markdown/yaml/read";
import { groupBy } from "../../text/collections";
import { counted } from "../../text/wording";
import type { Sieve } from "./checks/sieve";
import { TEXT, listOf } from "./prompts";
import { type Item, type Passage, worksIn } from "./proposal";

// What a concept's synthesis, an answer and a thesis have in common.

export const [EVIDENCE, DISAGREEMENTS, GAPS] = ["Evidence", "Disagreements and counter-arguments", "Gaps"];

export const GAPS_FIELD = [
  listOf(TEXT, 3),
  "questions on this subject that the passages leave open, each ending in a question mark (at most 3)",
] as const;

export function statementItems(
  sieve: Sieve,
  section: string,
  replied: unknown,
  given: readonly Passage[],
  most: number,
): Item[] {
  return sieve.statements(replied, given, most).map(({ text, passages }) => ({ section, text, passages }));
}

export function gapItems(sieve: Sieve, { gaps }: YamlMap, subject: string, given: readonly Passage[]): Item[] {
  const basis = [subject, ...given.flatMap(({ text, label }) => [text, label])].join("\n");
  return sieve.questions(gaps, basis, 3).map((text) => ({ section: GAPS, text, passages: [] }));
}

/** The passages themselves, those of one work together. */
export function quotedItems(section: string, passages: readonly Passage[]): Item[] {
  return [...groupBy(passages, ({ of }) => of).values()]
    .flat()
    .map((passage) => ({ section, text: "", passages: [passage] }));
}

/** Counted by the code, since a model's opinion of itself is worth little. It says nothing of the works' quality. */
export function confidenceOf(backing: readonly Item[], against: readonly Item[]): string {
  const [works, others] = [worksIn(backing).length, worksIn(against).length];
  const level = works >= 4 && others === 0 ? "high" : works >= 2 && works > others ? "medium" : "low";
  return `**Confidence:** ${level}. It rests on ${counted(works, "work")}${others > 0 ? `, and ${others} ${others === 1 ? "is" : "are"} cited on the other side` : ""}.`;
}
