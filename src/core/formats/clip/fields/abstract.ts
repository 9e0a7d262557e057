import { withoutTrailers } from "../abstract-section";
import { countWords, endsSentence, isBoilerplate, readsAsProse } from "../furniture";
import { valueOf, valuesOf } from "../header";
import { roleOf, withLabelsApart } from "../headings";
import { plainText } from "../markup/plain";
import { letters, type Page } from "../page";

const ELLIPSIS = /(?:\.\.\.|…|\[…\])(?: ?(?:show|read|view) more)?$/i;
const CUT_SHORT = "The clip holds only part of the abstract.";

/** The best abstract that a clip offers: a property, the body, the `author` list or the `description`, in that order. */
export function chooseAbstract(page: Page): string | null {
  const typed = valuesOf(page.properties, "abstract", "abstractnote").join("\n\n");
  if (typed !== "")
    return typed
      .split(/\n\s*\n/)
      .map(plainText)
      .join("\n\n");
  const description = describedAs(page);
  const { abstract } = page.outline;
  if (abstract?.isRunTogether)
    page.warn("The clip has lost its line breaks, so some words in the abstract are run together.");
  const found = abstract?.text ?? unlabelledAbstract(page, description);
  if (found !== null) {
    if (!ELLIPSIS.test(found.slice(-20))) return found;
    return marked(description.length > found.length ? description : found, page);
  }
  const rebuilt = fromAuthorList(page, description);
  if (rebuilt !== null) {
    page.warn(
      "The Web Clipper put the abstract in the author list. It was rebuilt from there, and may lack a few words.",
    );
    return marked(rebuilt, page);
  }
  return description === "" ? null : marked(description, page);
}

function marked(abstract: string, page: Page): string {
  const ellipsis = ELLIPSIS.exec(abstract.slice(-20))?.[0] ?? "";
  if (ellipsis === "" && endsSentence(abstract)) return abstract;
  page.warn(CUT_SHORT);
  return `${abstract.slice(0, abstract.length - ellipsis.length).trimEnd()}…`;
}

/** The `description`, unless it describes the site, or only repeats the title, the authors or the citation. */
function describedAs({ properties, title }: Page): string {
  const text = plainText((valueOf(properties, "description", "summary") ?? "").slice(0, 10_000))
    .replace(/^(?:Download Citation|Request PDF|PDF) \| | \| Find, read and cite all.*$/g, "")
    .replace(/^(?:View recent discussion\. )?(?:Abstract|ABSTRACT|Summary)(?:[:.] ?| ?(?=\p{Lu}))/u, "");
  const repeatsTitle =
    title !== null && letters(text).includes(letters(title)) && countWords(text) < countWords(title) + 20;
  return isBoilerplate(text) || repeatsTitle || !readsAsProse(text) || countWords(text) < 5
    ? ""
    : withLabelsApart(text);
}

/** A paper's first paragraph is its abstract when the description starts the same way, or the introduction follows it. */
function unlabelledAbstract({ outline, site }: Page, description: string): string | null {
  if (!site.isScholarly || site.retells) return null;
  const opening = outline.text.findIndex(({ kind, text }) => kind === "heading" && roleOf(text) === "opening");
  const early = outline.text.slice(0, opening === -1 ? 3 : opening);
  const long = early.filter(
    ({ text }) => countWords(text) >= 50 && text.length < 4000 && !/^(?:fig|table)/i.test(text),
  );
  const start = letters(description).slice(0, 60);
  const described = long.find(({ text }) => start.length >= 30 && letters(text).startsWith(start));
  const [first] = long;
  const standsAlone = (opening > 0 && long.length <= 2) || site.showsOnlyAbstract;
  const paragraph = described ?? (standsAlone && !first?.source.includes("[^") ? first : undefined);
  return paragraph ? withoutTrailers(paragraph.text) : null;
}

/** On some sites the Clipper takes the abstract for the authors, splits it at commas and keeps ten distinct pieces. */
function fromAuthorList({ properties }: Page, description: string): string | null {
  const pieces = valuesOf(properties, "author", "authors")
    .slice(0, 200)
    .map((piece) => plainText(piece.replace(/^\[\[|\]\]$/g, "")));
  const isSentence = (piece: string): boolean => countWords(piece) >= 8 && readsAsProse(piece);
  const text = pieces.join(", ");
  if (!pieces.some(isSentence) || countWords(text) < 20 || !readsAsProse(text) || isBoilerplate(text)) return null;
  // The first piece is sometimes missing, and the description has it.
  const overlap = description.indexOf(text.slice(0, 20));
  const lead = overlap > 0 ? description.slice(0, overlap) : "";
  return withLabelsApart(lead + text.replace(/^Abstract(?=\p{Lu})/u, ""));
}
