import type { KeptText, KeptTexts, Unusable } from "../../evidence/kept-text/kept-texts";
import { type Verdict, verdictOn } from "../../evidence/quotations/verdict";
import { unique } from "../../text/collections";
import { foldedWords } from "../../text/fold";
import type { Source } from "../../wiki/sources/source";
import { type Doubt, doubtOf, mayBeOwn } from "./doubts";
import type { Citation, Manuscript, Quotation } from "./manuscript";
import { type Resolved, workCited } from "./resolve";

type VerdictOf<Name> = Extract<Verdict, { verdict: Name }>;

interface Credit {
  source: Source;
  citation: Citation;
  copies: readonly (KeptText | Unusable)[];
}

/** Another work of the manuscript, which has the words. */
type Holder = Omit<Credit, "citation"> & { verdict: VerdictOf<"found"> };

export type Judged = { quotation: Quotation } & (
  | ({ outcome: "found"; verdict: VerdictOf<"found"> } & Credit)
  | ({ outcome: "failed"; verdict: VerdictOf<"not-found">; standsIn: Holder | null; doubt: Doubt | null } & Credit)
  | ({ outcome: "unverifiable"; verdict: VerdictOf<"unverifiable"> } & Credit)
  /** "unresolved" is credited to a citation that is itself at fault. "title" is the title of the work cited. */
  | { outcome: "uncredited" | "unresolved" | "title" }
);

/** A second run of words is looked for in case a page break or a citation mark cuts the first. */
const [CLUES, LONGEST_CLUE] = [2, 60];

export async function judgeQuotation(
  texts: KeptTexts,
  resolved: Resolved & Pick<Manuscript, "files">,
  quotation: Quotation,
): Promise<Judged> {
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
  if (tried.some(({ source }) => isTitleOf(text, source))) return { quotation, outcome: "title" };
  const changed = tried.find(({ verdict }) => verdict.verdict === "not-found" && verdict.nearest?.showsChange);
  const credit = changed ?? tried.find(({ verdict }) => verdict.verdict === "unverifiable") ?? tried[0];
  if (!credit || (isUnresolved && !changed)) return { quotation, outcome: isUnresolved ? "unresolved" : "uncredited" };
  const { verdict } = credit;
  if (verdict.verdict === "unverifiable") return { quotation, outcome: "unverifiable", ...credit, verdict };
  const others = unique(resolved.uses.map(({ source }) => source)).filter(
    (source) => !tried.some((each) => each.source === source),
  );
  const weakness = changed ? null : doubtOf(quotation, resolved);
  // A few words stand in many papers.
  const standsIn = weakness === "term" ? null : await firstHolding(texts, others, quotation);
  const failed = verdict as VerdictOf<"not-found">;
  const isOwn =
    !changed &&
    !standsIn &&
    !isNear(failed, text) &&
    mayBeOwn(resolved.files, quotation, credit.citation, credit.source);
  const doubt = weakness ?? (isOwn ? "own" : null);
  return { quotation, outcome: "failed", ...credit, verdict: failed, standsIn, doubt };
}

/** Whether the nearest passage has at least half of the quotation. */
function isNear({ nearest }: VerdictOf<"not-found">, text: string): boolean {
  return (
    nearest !== null && 2 * nearest.quotationMarks.reduce((sum, { from, to }) => sum + to - from, 0) <= text.length
  );
}

function isTitleOf(text: string, { work }: Source): boolean {
  const [quoted, title = ""] = [text, work.title ?? ""].map((words) => foldedWords(words).join(" "));
  return quoted === title || quoted === foldedWords(work.title?.split(":")[0] ?? "").join(" ");
}

/** The anchor check is too slow to try on hundreds of papers, so only those that share a run of words get it. */
async function firstHolding(texts: KeptTexts, works: readonly Source[], { text }: Quotation): Promise<Holder | null> {
  const runs = text.match(/\p{L}+(?: \p{L}+){3}/gu) ?? text.match(/\p{L}+(?: \p{L}+)?/gu) ?? [];
  const clues = runs.toSorted((a, b) => b.length - a.length).slice(0, CLUES);
  const pattern = new RegExp(clues.map((clue) => clue.slice(0, LONGEST_CLUE)).join("|"), "i");
  const mayHold = (copy: KeptText | Unusable): boolean =>
    "text" in copy && copy.text.some(({ paragraphs }) => paragraphs.some((paragraph) => pattern.test(paragraph.text)));
  for (const source of clues.length > 0 ? works : []) {
    const copies = (await texts.of(source)).filter(mayHold);
    const verdict = verdictOn(copies, text);
    if (verdict.verdict === "found") return { source, copies, verdict };
  }
  return null;
}
