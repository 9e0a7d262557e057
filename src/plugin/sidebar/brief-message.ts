import type { Finding } from "../../core/lint/rule";

const PASSAGE = /(?:^| )The nearest passage(?: (.{1,200}?))? is: “/;
const OPENING_QUOTATION = /^“.{1,200}?” is not in /;

/**
 * A misquotation's message spells out both wordings, for readers who get no comparison. Beside one it would say
 * everything twice, so they are left out, and the passage's place is given apart. Any other message stays whole.
 */
export function briefMessage({ message, comparison }: Pick<Finding, "message" | "comparison">): {
  text: string;
  place: string | null;
} {
  const passage = comparison && PASSAGE.exec(message);
  if (!passage) return { text: message, place: null };
  return { text: message.slice(0, passage.index).replace(OPENING_QUOTATION, "Not in "), place: passage[1] ?? null };
}
