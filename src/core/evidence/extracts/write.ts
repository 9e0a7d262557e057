import { inertLine, visibleLine } from "../../markdown/inert";
import { wikilink } from "../../markdown/links";
import { appendToSection } from "../../markdown/sections";
import { asText } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import { isPdfPath } from "../../text/paths";
import { readRecord, setRecord } from "../../wiki/record";
import { EXTRACT_LABELS, type Extract, type ExtractLabel, plainLine, readExtracts } from "../../wiki/sources/extracts";

/** The user's own lines. They are Markdown, so that they can link to other pages. */
export interface OwnLines {
  restated?: string | null;
  caveat?: string | null;
  rule?: string | null;
}

/** An extract that is still to be written. Apart from the user's own lines it is plain text, and is made inert. */
export interface NewExtract extends OwnLines {
  quotation: string;
  /** What the title says before the place, such as "§3.2". */
  within?: string | null;
  /** Such as "p. 104". It labels the link when there is a copy. */
  place?: string | null;
  copy?: string | null;
  /** Such as "#page=4". */
  subpath?: string;
  comment?: string | null;
  /** Says that a model picked the words. */
  model?: string | null;
  edition?: string | null;
  unanchored?: string | null;
  /** The day on which the words were found in the copy. */
  checked?: string | null;
}

export const OWN_LABELS = ["Restated", "Caveat", "Rule"] as const;

export const fieldOf = <Label extends ExtractLabel>(label: Label): Lowercase<Label> =>
  label.toLowerCase() as Lowercase<Label>;

/** Appends extracts to the source page at `path`, under new ids. It refuses one that would not read back as written. */
export function withExtracts(
  text: string,
  path: string,
  extracts: readonly NewExtract[],
): { text: string; ids: string[] } {
  if (extracts.length === 0) return { text, ids: [] };
  extracts.forEach(requireClosed);
  const last = highestNumber(text);
  const ids = extracts.map((_, index) => `e${last + index + 1}`);
  const appended = appendToSection(text, "Extracts", renderNumbered(extracts, path, last), () => false);
  const written = new Map(readExtracts(appended).map((extract) => [extract.id, extract]));
  if (!extracts.every((extract, index) => readsAs(written.get(ids[index] ?? ""), extract))) throw unreadable();
  return { text: withHighestRecorded(appended), ids };
}

/** The highest number that an extract of this page has, or ever had. */
export function highestNumber(text: string): number {
  const recorded = Number(/^e(\d{1,9})$/.exec(asText(readRecord(text).values.last_extract) ?? "")?.[1] ?? 0);
  const numbers = [...text.matchAll(/\^e(\d{1,9})[ \t]*\r?$/gim)].map(([, number]) => Number(number));
  return numbers.reduce((a, b) => Math.max(a, b), recorded);
}

/** So that a link to an extract that has been deleted never comes to mean another. */
export function withHighestRecorded(text: string): string {
  const highest = highestNumber(text);
  return highest === 0 ? text : setRecord(text, { last_extract: `e${highest}` });
}

export function renderNumbered(extracts: readonly NewExtract[], path: string, last: number): string {
  return extracts.map((extract, index) => `${calloutOf(extract, path)}\n\n^e${last + index + 1}`).join("\n\n");
}

export function calloutOf(extract: NewExtract, path: string): string {
  const { within, place, copy, subpath, quotation } = extract;
  const link = copy && wikilink(path, copy, place || (isPdfPath(copy) ? "PDF" : "Kept copy"), subpath);
  const title = [inertLine(within ?? ""), link || inertLine(place ?? "")].filter(Boolean).join(", ");
  const labelled = EXTRACT_LABELS.flatMap((label) => {
    const line = markdownOf(extract, label);
    return line === "" ? [] : `**${label}:** ${line}`;
  });
  const parts = [inertLine(quotation), labelled.join("\n> ")].filter(Boolean).map((part) => `> ${part}`);
  return [`> [!quote] ${title}`.trimEnd(), parts.join("\n>\n")].filter(Boolean).join("\n");
}

/** Whether a labelled line of a page says what this Markdown does. */
export function saysThat(extract: Extract | undefined, label: ExtractLabel, markdown: string): boolean {
  return (extract?.labelled[label] ?? "") === plainLine(markdown);
}

/** A comment that is left open would take the rest of the page with it, and a marker would make a block. */
export function requireClosed(lines: OwnLines): void {
  for (const line of OWN_LABELS.map((label) => lines[fieldOf(label)] ?? "")) {
    const isOpen = line.split("%%").length % 2 === 0 || line.lastIndexOf("<!--") > line.lastIndexOf("-->");
    if (isOpen || /<!--\s*AUTO/i.test(line)) throw unreadable();
  }
}

export function unreadable(): Refusal {
  return new Refusal(
    "the extract would not read back as written. Look for a comment or a code block that is left open, on the page or in your own lines, and for a line that ends in a block id",
  );
}

function markdownOf(extract: NewExtract, label: ExtractLabel): string {
  const value = extract[fieldOf(label)] ?? "";
  return OWN_LABELS.some((own) => own === label) ? visibleLine(value) : inertLine(value);
}

function readsAs(read: Extract | undefined, extract: NewExtract): boolean {
  // Making mathematics inert puts spaces in it.
  const bare = (text: string): string => text.replace(/\s/g, "");
  return (
    read !== undefined &&
    bare(read.quotations.map(({ text }) => text).join("")) === bare(visibleLine(extract.quotation)) &&
    EXTRACT_LABELS.every((label) => saysThat(read, label, markdownOf(extract, label)))
  );
}
