import { unescaped } from "../../markdown/inert";
import { type Link, findLinks, withoutLinks } from "../../markdown/links";
import type { Range } from "../../markdown/splice";
import { structureOf } from "../../markdown/structure";
import { lineFinder, oneLine } from "../../text/lines";

export const EXTRACT_LABELS = [
  "Restated",
  "Caveat",
  "Rule",
  "Comment",
  "Model",
  "Edition",
  "Unanchored",
  "Checked",
] as const;
export type ExtractLabel = (typeof EXTRACT_LABELS)[number];

/** A `quote` callout on a source page. Its range takes in the block id. */
export interface Extract extends Range {
  /** Such as "e1". Null when it has none. */
  id: string | null;
  line: number;
  /** The callout's title as plain text, such as "§3.2, p. 104". */
  locator: string;
  /** The title's link to a copy, and the PDF page that it names. */
  link: Link | null;
  page: number | null;
  /** One for each paragraph before the labelled lines, as plain text, with the Markdown that it is written as. */
  quotations: (Range & { text: string })[];
  /** As plain text. */
  labelled: Partial<Record<ExtractLabel, string>>;
  /** Where each labelled line is written, from its label to the end of the lines that go on from it. */
  labelledAt: (Range & { label: ExtractLabel })[];
}

const OPENING = /^> ?\[!(?:quote|cite)\][-+]? */i;
const LABEL = new RegExp(`^\\*\\*(${EXTRACT_LABELS.join("|")})(?::\\*\\*|\\*\\*:) *`, "i");
const BLOCK_ID = /^\s*\^([\w-]+)[ \t]*(?=\r?\n|$)/;

export function readExtracts(text: string): Extract[] {
  if (!/\[!(?:quote|cite)\]/i.test(text)) return [];
  const [links, lineAt] = [findLinks(text), lineFinder(text)];
  return structureOf(text).quotes.flatMap(({ from, to }): Extract[] => {
    const [title = "", ...rows] = text.slice(from, to).split("\n");
    if (!OPENING.test(title)) return [];
    const link = links.find((each) => each.from >= from && each.to <= from + title.length) ?? null;
    const following = BLOCK_ID.exec(text.slice(to, to + 200));
    const extract: Extract = {
      ...{ from, to: to + (following?.[0].length ?? 0) },
      id: following?.[1] ?? null,
      line: lineAt(from),
      locator: plainLine(title.replace(OPENING, "")),
      link,
      page: Number(/[#&]page=(\d+)/.exec(link?.subpath ?? "")?.[1]) || null,
      quotations: [],
      labelled: {},
      labelledAt: [],
    };
    readRows(extract, rows, from + title.length + 1);
    return [extract];
  });
}

/** A line without a label goes on from the one before it. */
function readRows(extract: Extract, rows: readonly string[], start: number): void {
  let [at, label, isOpen]: [number, ExtractLabel | undefined, boolean] = [start, undefined, false];
  for (const row of rows) {
    const from = at + (/^\s*>? */.exec(row)?.[0].length ?? 0);
    const written = row.slice(from - at).trimEnd();
    at += row.length + 1;
    // Obsidian also takes an id at the end of the last line, or on a line straight after it.
    const id = /(?:^|\s)\^([\w-]+)$/.exec(written);
    const words = written.slice(0, id?.index);
    extract.id ??= id?.[1] ?? null;
    const named = LABEL.exec(words);
    label = EXTRACT_LABELS.find((each) => each.toLowerCase() === named?.[1]?.toLowerCase()) ?? label;
    const [last, lastLine] = [extract.quotations.at(-1), extract.labelledAt.at(-1)];
    if (label && named) extract.labelledAt.push({ label, from, to: from + words.length });
    else if (lastLine && words !== "") lastLine.to = from + words.length;
    if (label)
      extract.labelled[label] = `${extract.labelled[label] ?? ""} ${plainLine(words.slice(named?.[0].length))}`.trim();
    else if (words !== "" && isOpen && last)
      Object.assign(last, { to: from + words.length, text: `${last.text} ${plainLine(words)}` });
    else if (words !== "") extract.quotations.push({ from, to: from + words.length, text: plainLine(words) });
    isOpen = words !== "";
  }
}

/** What a reader sees of a line of an extract. */
export function plainLine(markdown: string): string {
  return oneLine(unescaped(withoutLinks(markdown)));
}
