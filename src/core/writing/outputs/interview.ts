import { inertLine } from "../../markdown/inert";
import { unique } from "../../text/collections";
import { withEndingsOf } from "../../text/lines";
import { listed } from "../../text/wording";
import { tiesOf } from "./parts/ties";
import type { Material } from "./reading/material";
import type { Template } from "./template";

/** What the user said, by its question. */
export type Answers = ReadonlyMap<string, string>;

const PROMPT = "> [!todo] ";
const HEADING = "## Your answers";
const ITEM = /^[ \t]*(?:[-+*]|\d{1,3}[.)]) +(?=\S)/;
const [MOST_THEMES, MOST_DISPUTES] = [5, 2];

/** What only the user can say: the template's prompts, and then what the papers leave to be decided. */
export function questionsFor({ lines }: Template, material: Material): string[] {
  const themes = material.themes.flatMap(({ name, core }) => (core.length > 0 ? name : [])).slice(0, MOST_THEMES);
  const disputes = material.papers.flatMap(({ source }) => {
    const others = tiesOf(material, source).find(([tie]) => tie === "contradicts")?.[1] ?? [];
    return others.map(
      ({ label }) => `${listed([source.label, label].sort())} disagree. Which will you go by, and why?`,
    );
  });
  return unique([
    ...lines.flatMap((line) =>
      line.startsWith(PROMPT) && !line.includes("{{") ? line.slice(PROMPT.length).trim() : [],
    ),
    "What limits you: time, money, people, equipment or data?",
    ...(themes.length > 1
      ? [`The papers deal with ${listed(themes)}. Which matters most, and which can you leave?`]
      : []),
    ...unique(disputes).slice(0, MOST_DISPUTES),
  ]);
}

/** An answer takes the place of its prompt, or else goes under a heading. It is the user's line, which outlasts a remaking. */
export function withAnswers(page: string, answers: Answers): string {
  let [text, others] = [page, ""];
  for (const [question, typed] of answers) {
    const answer = withEndingsOf(page, asTyped(typed));
    const prompt = text.split(/\r?\n/).find((line) => line.trim() === PROMPT + question);
    const entry = withEndingsOf(page, `\n\n**${inertLine(question)}**${ITEM.test(answer) ? "\n\n" : " "}`) + answer;
    if (answer === "" || text.includes(entry)) continue;
    if (prompt) text = text.replace(prompt, () => answer);
    else if (!text.includes(`\n${answer}${withEndingsOf(page, "\n")}`)) others += entry;
  }
  if (others === "") return text;
  if (text.includes(HEADING)) return text.replace(HEADING, () => HEADING + others);
  return text.replace(/^(?=## |```litwiki-record)|$(?![^])/m, () => HEADING + others + withEndingsOf(page, "\n\n"));
}

/** Phases and limits come as lines and lists, which stay so. Nothing else in an answer is markup. */
function asTyped(typed: string): string {
  const lines = typed.split(/\r\n?|\n/).map((line) => {
    const marker = ITEM.exec(line)?.[0] ?? "";
    return marker + inertLine(line.slice(marker.length));
  });
  return lines
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
