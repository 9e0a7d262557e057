import { createMatcher } from "../../../core/language/matcher";
import { termFrom } from "../../../core/papers/terms/entries";
import type { Proposal } from "../../../core/papers/terms/review";
import { counted } from "../../../core/text/wording";
import type { Wiki } from "../../../core/wiki/wiki";
import { appendMarked } from "../../ui/controls";

/** The sidebar is narrow, so the folded line starts just before the term. */
const LEAD_IN = 24;

/** The sentences in which papers use a proposed term: a glimpse of the first, which unfolds to all of them. */
export function drawExamples(row: HTMLElement, proposal: Proposal, wiki: Wiki): void {
  const [first] = proposal.examples;
  if (!first) return;
  const matcher = createMatcher([termFrom(proposal)]);
  const details = row.createEl("details", "litwiki-examples");
  const summary = details.createEl("summary");
  const start = (matcher.find(first.sentence)[0]?.from ?? 0) - LEAD_IN;
  const glimpse = start > 0 ? `…${first.sentence.slice(start).replace(/^\S{0,20}\s/, "")}` : first.sentence;
  appendMarked(summary.createSpan("litwiki-glimpse"), { text: glimpse, marks: matcher.find(glimpse) });
  summary.createSpan({ cls: "litwiki-example-count", text: counted(proposal.examples.length, "example") });
  for (const { key, sentence } of proposal.examples) {
    const example = details.createEl("p");
    appendMarked(example, { text: sentence, marks: matcher.find(sentence) });
    example.appendText(` (${wiki.source(key)?.label ?? key})`);
  }
}
