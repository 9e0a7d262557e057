import { termsIn } from "../../../compile/tagging";
import { visibleLine } from "../../../markdown/inert";
import type { Prompt } from "../../../services/models/provider";
import { shortened } from "../../../text/wording";
import type { Source } from "../../../wiki/sources/source";
import { retractedWord } from "../../../wiki/standing/notices";
import type { Wiki } from "../../../wiki/wiki";
import { TEXT, atLeastOne, oneOf, promptFor, statements } from "../prompts";
import type { Passage } from "../proposal";

interface Section {
  field: string;
  /** Its heading. */
  section: string;
  most: number;
  asked: string;
}

export const [GIST, NUMBERS, CLAIMS] = ["In short", "Key numbers", "Claims"];

export const OVERVIEW: Section[] = [
  { field: "gist", section: GIST, most: 2, asked: "what the paper did, and its main finding with the key number" },
  { field: "takeaways", section: "Takeaways", most: 4, asked: "what a reader should remember" },
  {
    field: "summary",
    section: "The argument",
    most: 3,
    asked: "the problem (the first), the approach (the second) and the conclusion (the third)",
  },
];

export const PART: Section[] = [
  { field: "contributions", section: "Contributions", most: 2, asked: "what the authors offer as new" },
  { field: "methods", section: "Methods", most: 2, asked: "what the authors did" },
  { field: "results", section: "Results", most: 2, asked: "what the authors found" },
  { field: "numbers", section: NUMBERS, most: 2, asked: "the most important measured values" },
  { field: "claims", section: CLAIMS, most: 2, asked: "general conclusions that others might cite or dispute" },
  { field: "problems", section: "Open problems", most: 1, asked: "what the authors say is still open" },
];

export const MOST_TERMS = 5;
/** However large the vocabulary is, a prompt names only so many terms. */
const TERMS_SHOWN = 20;

export function partPrompt(source: Source, passages: readonly Passage[]): Prompt {
  return promptFor("paper_part", `The passages are part of ${named(source)}.`, passages, fieldsOf(PART, false));
}

export function overviewPrompt(wiki: Wiki, source: Source, passages: readonly Passage[]): Prompt {
  const found = termsIn(wiki.vocabulary, passages.map(({ text }) => text).join("\n"));
  const known = [...new Set([...found, ...wiki.mentionsOf(source)])]
    .slice(0, TERMS_SHOWN)
    .map(({ canonical }) => shortened(canonical, 60));
  const axes = wiki.settings.axes.map(({ name }) => name);
  const asked =
    "the paper's main concepts and methods, each with its short name as the passages spell it, its axis, and a definition as its text" +
    (known.length > 0 ? `. Where they fit, use these names: ${known.sort().join("; ")}` : "");
  const terms = axes.length > 0 && {
    terms: [statements(MOST_TERMS, { name: TEXT, axis: oneOf(axes) }), asked] as const,
  };
  return promptFor("paper_overview", `The passages are from ${named(source)}.`, passages, {
    ...fieldsOf(OVERVIEW, true),
    ...terms,
  });
}

function named(source: Source): string {
  const [{ title }, word] = [source.work, retractedWord(source)];
  const name = title === null ? "one paper" : `the paper ${JSON.stringify(shortened(visibleLine(title), 300))}`;
  return word ? `${name}, which has been ${word}, so report its findings as its claims and not as facts` : name;
}

function fieldsOf(sections: readonly Section[], isNeeded: boolean): Parameters<typeof promptFor>[3] {
  return Object.fromEntries(
    sections.map(({ field, most, asked }) => [
      field,
      [isNeeded ? atLeastOne(statements(most)) : statements(most), `up to ${most} statements on ${asked}`],
    ]),
  );
}
