import type { KeptText, KeptTexts, Unusable } from "../evidence/kept-texts";
import { type Verdict, verdictOn } from "../evidence/verdict";
import { unique } from "../text/collections";
import { foldedWords } from "../text/fold";
import type { Source } from "../wiki/source";
import type { Citation, Quotation } from "./manuscript";
import { type Resolved, workCited } from "./resolve";

type VerdictOf<Name> = Extract<Verdict, { verdict: Name }>;

interface Credit {
  source: Source;
  citation: Citation;
  copies: readonly (KeptText | Unusable)[];
}

export type Judged = { quotation: Quotation } & (
  | ({ outcome: "found"; verdict: VerdictOf<"found"> } & Credit)
  | ({ outcome: "failed"; verdict: VerdictOf<"not-found">; standsIn: Source | null } & Credit)
  | ({ outcome: "unverifiable"; verdict: VerdictOf<"unverifiable"> } & Credit)
  /** "unresolved" is credited to a citation that is itself at fault. "passed-over" may be no quotation of the work. */
  | { outcome: "uncredited" | "unresolved" | "passed-over" }
);

/** A second run of words is looked for in case a page break or a citation mark cuts the first. */
const [CLUES, LONGEST_CLUE] = [2, 60];

export async function judgeQuotation(texts: KeptTexts, resolved: Resolved, quotation: Quotation): Promise<Judged> {
  const { text, lead, citations } = quotation;
  const tried: (Credit & { verdict: Verdict })[] = [];
  for (const citation of citations) {
    const source = workCited(resolved, citation) ?? resolved.asides.get(citation);
    if (!source || tried.some((credit) => credit.source === source)) continue;
    const copies = await texts.of(source);
    const verdict = verdictOn(copies, text, { lead });
    if (verdict.verdict === "found") return { quotation, outcome: "found", source, citation, copies, verdict };
    tried.push({ source, citation, copies, verdict });
  }
  const isUnresolved = citations.some(
    (citation) => resolved.untied.has(citation) || (resolved.meanings.has(citation) && !workCited(resolved, citation)),
  );
  if (tried.some(({ source }) => isTitleOf(text, source))) return { quotation, outcome: "passed-over" };
  const changed = tried.find(({ verdict }) => verdict.verdict === "not-found" && verdict.nearest?.showsChange);
  const credit = changed ?? tried.find(({ verdict }) => verdict.verdict === "unverifiable") ?? tried[0];
  if (!credit || (isUnresolved && !changed)) return { quotation, outcome: isUnresolved ? "unresolved" : "uncredited" };
  if (!changed && isWeak(quotation, resolved)) return { quotation, outcome: "passed-over" };
  const { verdict } = credit;
  if (verdict.verdict === "unverifiable") return { quotation, outcome: "unverifiable", ...credit, verdict };
  const others = unique(resolved.uses.map(({ source }) => source)).filter(
    (source) => !tried.some((each) => each.source === source),
  );
  const standsIn = await firstHolding(texts, others, quotation);
  return { quotation, outcome: "failed", ...credit, verdict: verdict as VerdictOf<"not-found">, standsIn };
}

function isTitleOf(text: string, { work }: Source): boolean {
  const [quoted, title = ""] = [text, work.title ?? ""].map((words) => foldedWords(words).join(" "));
  return quoted === title || quoted === foldedWords(work.title?.split(":")[0] ?? "").join(" ");
}

/** Scare quotes, a title, or words that the nearest citation may not be meant for. */
function isWeak({ citations, credit, isScareOrTitle }: Quotation, { meanings }: Resolved): boolean {
  const credits = citations.filter((citation) => meanings.has(citation));
  // Nobody gives a page for scare quotes.
  const isPinned =
    credit === "attached" && credits.some(({ locator, extract }) => locator !== null || extract !== null);
  return credits.length === 0 || credit === "earlier" || (isScareOrTitle && !isPinned);
}

/** The anchor check is too slow to try on hundreds of papers, so only those that share a run of words get it. */
async function firstHolding(texts: KeptTexts, works: readonly Source[], { text }: Quotation): Promise<Source | null> {
  const runs = text.match(/\p{L}+(?: \p{L}+){3}/gu) ?? text.match(/\p{L}+(?: \p{L}+)?/gu) ?? [];
  const clues = runs.toSorted((a, b) => b.length - a.length).slice(0, CLUES);
  const pattern = new RegExp(clues.map((clue) => clue.slice(0, LONGEST_CLUE)).join("|"), "i");
  const mayHold = (copy: KeptText | Unusable): boolean =>
    "text" in copy && copy.text.some(({ paragraphs }) => paragraphs.some((paragraph) => pattern.test(paragraph.text)));
  for (const source of clues.length > 0 ? works : []) {
    const copies = (await texts.of(source)).filter(mayHold);
    if (copies.length > 0 && verdictOn(copies, text).verdict === "found") return source;
  }
  return null;
}
