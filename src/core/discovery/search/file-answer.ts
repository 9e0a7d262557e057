import { inertLine } from "../../markdown/inert";
import { wikilink } from "../../markdown/links";
import { slugify } from "../../markdown/names";
import { renderHeader } from "../../markdown/properties";
import { Refusal } from "../../refusal";
import { oneLine } from "../../text/lines";
import { joinPath } from "../../text/paths";
import { listed } from "../../text/wording";
import { titleOf } from "../../wiki/page";
import { sourceOf } from "../../wiki/sources/source";
import type { Contradiction } from "../../wiki/standing/contradictions";
import type { Operation } from "../../wiki/wiki-draft";
import type { Answer } from "./search";

export const ANSWER_PLACES = ["queries", "synthesis", "debates"] as const;
export type AnswerPlace = (typeof ANSWER_PLACES)[number];

const PAGE_TYPES: Record<AnswerPlace, string> = { queries: "query", synthesis: "synthesis", debates: "debate" };

/** Links to a file from wherever the text will stand. */
export type Linker = (path: string, label: string, place?: string) => string;

/** Saves an answer as a page of its own, and gives its path. */
export function fileAnswer(answer: Answer, place: AnswerPlace = "queries"): Operation<string> {
  return {
    name: "query",
    async run(draft) {
      const question = oneLine(answer.query);
      if (answer.hits.length === 0)
        throw new Refusal(`The wiki has nothing on "${question}", so there is no answer to file.`);
      const { paths } = (await draft.wiki()).settings;
      const path = draft.freePath(joinPath(paths[place], slugify(question)));
      const header = renderHeader({ type: PAGE_TYPES[place], question, created: draft.today });
      const body = answerMarkdown(answer, (to, label, within) => wikilink(path, to, label, within));
      draft.create(path, `${header}\n# ${inertLine(question)}\n\n${body}\n`);
      return { subject: `filed ${question}`, result: path };
    },
  };
}

export function answerMarkdown({ hits, contradictions, missing }: Answer, link: Linker): string {
  const rows = hits.map(({ path, label, title, passage, role, copy, retracted }) => {
    const mark = retracted ? ` **(${/^\w+/.exec(retracted)?.[0].toLowerCase()})**` : "";
    const name = role === "source" ? `${link(path, label)}${mark}, ${inertLine(title.text)}` : link(path, label);
    const place = copy ? ` (${link(copy.path, placeLabel(copy), copy.page === null ? "" : `#page=${copy.page}`)})` : "";
    return passage.text === "" ? `- ${name}` : `- ${name} — ${inertLine(passage.text)}${place}`;
  });
  const disputes = contradictions.map((contradiction) => `- ${describeContradiction(contradiction, link)}`);
  return [
    rows.join("\n"),
    ...(disputes.length > 0 ? ["**Contradictions**", disputes.join("\n")] : []),
    ...(missing.length > 0 ? [inertLine(describeMissing(missing))] : []),
  ].join("\n\n");
}

export function placeLabel({ page }: { page: number | null }): string {
  return page === null ? "Kept copy" : `PDF p. ${page}`;
}

export function describeContradiction({ page, other, debate }: Contradiction, link: Linker): string {
  const source = sourceOf(page);
  const subject = link(page.path, source?.label ?? titleOf(page));
  const object = other && link(other.path, other.label);
  const statement =
    source && object
      ? `${subject} contradicts ${object}`
      : `${subject} notes a contradiction${object ? ` with ${object}` : ""}`;
  return `${statement}${debate ? `; see ${link(debate.path, titleOf(debate))}` : ""}.`.replace(/\.\.$/, ".");
}

export function describeMissing(missing: readonly string[]): string {
  return `No page mentions ${listed(
    missing.map((word) => `“${word}”`),
    "or",
  )}.`;
}
