import { texOf } from "../../formats/writers/tex";
import { inertLine } from "../../markdown/inert";
import type { Link } from "../../markdown/links";
import { isPdfPath, stemOf } from "../../text/paths";
import type { Extract } from "../../wiki/sources/extracts";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import { type CitationSyntax, citationOf, citedKey } from "../../writing/citing/citations";
import { partsOf } from "./locator";

export const EXTRACT_FORMS = ["pandoc", "link", "embed", "latex"] as const;
export type ExtractForm = (typeof EXTRACT_FORMS)[number];

export interface CitedExtract {
  /** What goes into the draft. */
  text: string;
  /** The same without the words. */
  citation: string;
  /** What the writer should know before relying on it, in whole sentences. */
  cautions: string[];
}

/** The words of an extract with their citation, or a link to it. `link` is how the user's settings would write that. */
export function citeExtract(
  wiki: Wiki,
  source: Source,
  extract: Extract & { id: string },
  form: ExtractForm,
  link = `[[${stemOf(source.path)}#^${extract.id}]]`,
): CitedExtract {
  if (form === "link" || form === "embed") {
    const text = form === "embed" ? `!${link}` : link;
    return { text, citation: text, cautions: [] };
  }
  const key = citedKey(wiki, source);
  const locator = citedPlace(extract, form);
  const bare = citationOf(key, form);
  const citation =
    locator === "" ? bare : form === "pandoc" ? `${bare.slice(0, -1)}, ${locator}]` : `\\cite[${locator}]{${key}}`;
  const quoted = extract.quotations.map(({ text }) => inQuotationMarks(text, form)).join(", ");
  const words = quoted || written(withoutStop(extract.labelled.Restated ?? ""), form);
  const text = words === "" ? citation : `${words}${form === "latex" ? "~" : " "}${citation}`;
  return { text, citation, cautions: cautionsOf(extract) };
}

/** The printed page, or else the section. A PDF's own page means nothing to a reader who has another copy. */
export function citedPlace(
  { locator, link }: { locator: string; link: Pick<Link, "label" | "target"> | null },
  syntax: CitationSyntax,
): string {
  const { printed, rest } = partsOf(locator);
  const [space, dash] = syntax === "latex" ? ["~", "--"] : [" ", "–"];
  if (printed.length > 0) return `${printed.length > 1 ? "pp." : "p."}${space}${printed.join(dash)}`;
  if (rest === "PDF" || rest === "Kept copy" || (link?.label === null && locator.includes(stemOf(link.target))))
    return "";
  // A bracket would end the citation, and a semicolon would start the next.
  const words = written(
    rest.replace(/^§ ?/, "").replaceAll("[", "(").replaceAll("]", ")").replaceAll(";", ","),
    syntax,
  );
  // Pandoc would take a heading that starts with a number for a page.
  const isHeading = link !== null && !isPdfPath(link.target);
  return rest.startsWith("§") || (isHeading && /^\d/.test(rest)) ? `sec.${space}${words}` : words;
}

function inQuotationMarks(quotation: string, syntax: CitationSyntax): string {
  const inner = withoutStop(quotation)
    .replace(/(^|[\s([])"|[“„]/g, "$1‘")
    .replace(/["”]/g, "’");
  return syntax === "latex" ? `\`\`${texOf(inner)}''` : `“${written(inner, syntax)}”`;
}

/** The writer's sentence goes on to the citation, and ends after it. */
function withoutStop(words: string): string {
  return /(?:\.\.|\bal\.|\betc\.|\.\p{L}\.)$/u.test(words) ? words : words.replace(/[.,;:]$/, "");
}

function written(words: string, syntax: CitationSyntax): string {
  // Pandoc would read "@name" as a citation.
  return syntax === "latex" ? texOf(words) : inertLine(words).replace(/(^|[^\p{L}\p{N}])@/gu, "$1\\@");
}

function cautionsOf({ locator, page, labelled, quotations }: Extract): string[] {
  const hasPage = partsOf(locator).printed.length > 0;
  return [
    !hasPage && page !== null && "The printed page is not known, so no page is cited.",
    hasPage && labelled.Edition && `The page is that of this edition: ${labelled.Edition}`,
    quotations.length > 0 && labelled.Unanchored && `It does not stand in the kept copy: ${labelled.Unanchored}`,
    labelled.Caveat && `Caveat: ${labelled.Caveat}`,
    labelled.Rule && `Rule: ${labelled.Rule}`,
  ].filter((line): line is string => Boolean(line));
}
