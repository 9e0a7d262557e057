import { fold } from "../../text/fold";
import type { Source } from "../../wiki/sources/source";
import { namedPeople } from "../../wiki/sources/work";
import type { Citation, Manuscript, Quotation } from "./manuscript";
import type { Resolved } from "./resolve";

/**
 * Why quoted words may never have been offered as the work's: they look like a term or a title, their citation is
 * only a guess, or nothing says that they are the work's and not the writer's or an informant's.
 */
export type Doubt = "term" | "guess" | "own";

const FIRST_PERSON = /\b(?:I|[Ww]e|[Mm]y|me|[Oo]ur)\b/;
/** Informants "said" and "told", so those two are left out. */
const REPORTING =
  /\b(?:according to|authors?|words|puts? it|gives?|says?|wr[io]tes?|f(?:ou|i)nds?|(?:not|stat|argu|conclud|observ|describ|defin|declar|propos|emphasi[sz])(?:e[sd]?|ing)|(?:report|claim|explain|suggest|add|warn|remark|assert|show|insist|maintain|contend|recommend|call)(?:s|ed|ing)?)\b/i;
const FOR_COMPARISON = /\b(?:cf|see|compare|vgl)\b/i;

export function doubtOf(
  { citations, credit, isScareOrTitle, locator }: Quotation,
  { meanings }: Resolved,
): Doubt | null {
  const credits = citations.filter((citation) => meanings.has(citation));
  // Nobody gives a page for scare quotes.
  if (locator) return null;
  const isPinned = credit === "attached" && credits.some((one) => (one.locator ?? one.extract) !== null);
  if (isScareOrTitle && !isPinned) return "term";
  return credits.length === 0 || credit === "earlier" ? "guess" : null;
}

/** Whether the quotation only shares a sentence with the citation, or has it for comparison. */
export function mayBeOwn(
  files: Manuscript["files"],
  quotation: Quotation,
  citation: Citation,
  source: Source,
): boolean {
  const { path, to, credit, lead, isBlock, locator } = quotation;
  const between = files.get(path)?.slice(Math.max(to, citation.from - 40), citation.from) ?? "";
  if (isBlock || locator || (credit === "attached" && !FOR_COMPARISON.test(between))) return false;
  // In "Unlike Vale, I ask", what follows the pronoun is the writer's.
  const clauses = lead.split(FIRST_PERSON);
  const last = fold(clauses.at(-1) ?? "");
  const names = [citation.key, ...namedPeople(source.work).map(({ family }) => family)].slice(0, 2);
  if (names.some((name) => name.length > 2 && last.includes(fold(name)))) return false;
  return clauses.length > 1 || !(citation.from < quotation.from || REPORTING.test(last));
}
