import { type Range, covers } from "../../../../markdown/splice";
import type { ReferenceEntry } from "../../manuscript";
import { type Group, NIL, type SourceFile, rangeOf } from "../scan";
import { HEADING, LIST_MARK, type Line } from "./blocks";
import { locatorAt } from "./locators";

interface Item extends Range {
  /** Where its line starts, before any bullet or number. */
  start: number;
  number: number | null;
  isListed: boolean;
}

const TITLES =
  /^(?:references?(?: list| cited)?|list of references|bibliography|(?:works|literature|sources) cited|cited (?:works|literature))$/;
/** It as often heads a review of the literature. */
const DOUBTFUL_TITLE = "literature";
const NUMBER = /^[ \t]*(?:[-*+] )?(?:\\?\[(\d{1,4})\\?\]:?|(\d{1,4})\\?[.)])[ \t]+/;
const DATED = /\b(?:1[5-9]|20)\d\d[a-z]?\b|n\. ?d\.|in press|forthcoming|https?:|\b10\.\d{4}/i;
/** "Vale, I.", "Vale, Ida", "Vale IB," or "I. Vale". */
const AUTHOR_FIRST =
  /^[*_]{0,2}(?:(?:\p{Ll}{1,4} ){0,2}\p{Lu}[\p{L}\p{M}'’ -]{1,40}(?:, \p{Lu}(?:\.|\p{L}+(?:[.,]| \p{Lu}\.| and | \(\d))| \p{Lu}{1,3}[,. ])|(?:\p{Lu}\.[ -]?){1,3} ?\p{Lu})/u;
const NAME_AND_YEAR = /^[*_]{0,2}\p{Lu}[^()]{1,120}[.,*_] ?\((?:\d{4}|n\. ?d|in press)/u;
const PAST_THE_LIST = 10;
const NUMBERS = /\[(\d{1,4}(?:(?:, ?|; ?| ?(?:[–-]|--) ?)\d{1,4}){0,40})([^[\]]{0,40})\](?![(:])/g;

/** The items under each references heading. `footnotes` may follow them with no heading between. */
export function referenceItems(lines: readonly Line[], heading: string, footnotes: readonly Range[]): Item[] {
  const wanted = titleOf(heading);
  const sections: { lines: Line[]; isDoubtful: boolean }[] = [];
  let level = 0;
  for (const [index, line] of lines.entries()) {
    const own = levelOf(line, lines[index + 1]);
    const title = line.text.length < 100 ? titleOf(line.text) : "";
    const isNamed = title !== "" && (title === wanted || TITLES.test(title) || title === DOUBTFUL_TITLE);
    if (isNamed && (own > 0 || (!LIST_MARK.test(line.text) && (lines[index - 1]?.text ?? "").trim() === ""))) {
      level = own || 7;
      sections.push({ lines: [], isDoubtful: title !== wanted && (own === 0 || title === DOUBTFUL_TITLE) });
    } else if (own > 0 && own <= level) level = 0;
    else if (level > 0) {
      const isEntry = own === 0 && !covers(footnotes, line.to - 1) && !/^(?:[-=*_]{3}[-=*_ ]*$|:::)/.test(line.text);
      sections.at(-1)?.lines.push(isEntry ? line : { ...line, text: "" });
    }
  }
  return sections.flatMap((section) => {
    const items = itemsOf(section.lines);
    const entries = items.filter(({ text, isListed }) => isListed || DATED.test(text));
    const sure = entries.filter(({ text }) => opensEntry(text) && DATED.test(text));
    return section.isDoubtful && sure.length * 2 <= items.length ? [] : entries;
  });
}

function levelOf({ text }: Line, next: Line | undefined): number {
  const underline =
    text.trim() !== "" && text.length < 100 && !DATED.test(text)
      ? /^(?:(={3,})|-{3,})\s*$/.exec(next?.text ?? "")
      : null;
  return HEADING.exec(text)?.[1]?.length ?? (underline ? (underline[1] ? 1 : 2) : 0);
}

function titleOf(line: string): string {
  return line
    .replace(/\{[^{}]*\}|[#*_:\ufdd0]/g, "")
    .trim()
    .replace(/^(?:[\d.]+|[IVX]+\.) +/, "")
    .toLowerCase();
}

function opensEntry(text: string): boolean {
  return AUTHOR_FIRST.test(text) || NAME_AND_YEAR.test(text);
}

/** A line goes on with the entry above, unless that one is whole and this one starts as entries do. */
function itemsOf(lines: readonly Line[]): (Item & { text: string })[] {
  const items: (Item & { text: string })[] = [];
  let open: (Item & { text: string; indent: number; isDated: boolean }) | null = null;
  for (const { from, to, text } of lines) {
    const numbered = NUMBER.exec(text);
    const number = numbered ? Number(numbered[1] ?? numbered[2]) : null;
    // A wrapped line may start with "2021. ".
    const mark: string = number !== null && number >= 1500 ? "" : ((numbered ?? LIST_MARK.exec(text))?.[0] ?? "");
    const indent = text.search(/\S/);
    if (text.replaceAll(NIL, "").trim() === "") open = null;
    else if (open && mark !== "" && open.isListed && indent > open.indent && open.isDated) continue;
    else if (
      open &&
      mark === "" &&
      (open.isListed || indent > open.indent || !open.isDated || !opensEntry(text.trim()))
    ) {
      open.to = to;
      open.text += ` ${text}`;
      open.isDated ||= DATED.test(text);
    } else {
      const start = mark.length || indent;
      open = {
        start: from,
        from: from + start,
        to,
        text: text.slice(start),
        number: mark === "" ? null : number,
        isListed: mark !== "",
        indent,
        isDated: DATED.test(text),
      };
      items.push(open);
    }
  }
  return items;
}

/** "[3]" and "[3, 5–7]", where the numbers are in or just past the list: "[0, 1]" and "[5, 900]" are intervals. */
export function numberGroups(file: SourceFile, prose: string, entries: ReadonlyMap<number, ReferenceEntry>): Group[] {
  if (entries.size === 0) return [];
  return [...prose.matchAll(NUMBERS)].flatMap((match): Group[] => {
    const [, list = "", rest = ""] = match;
    const locator = locatorAt(prose, match.index + 1 + list.length, false);
    if (rest !== "" && !locator) return [];
    const citations = [...list.matchAll(/(\d+)(?: ?[–-]+ ?(\d+))?/g)].flatMap((span) => {
      const first = Number(span[1]);
      const length = Math.min(100, Math.max(1, Number(span[2] ?? first) - first + 1));
      return Array.from({ length }, (_, step) => {
        const details = { key: String(first + step), entry: entries.get(first + step), locator };
        return file.citation("number", rangeOf(span, match.index + 1), details);
      });
    });
    const isCitation = citations.every(
      ({ entry, key }) => entry ?? (key !== "0" && Number(key) <= entries.size + PAST_THE_LIST),
    );
    return isCitation ? [{ ...rangeOf(match), citations, isNarrative: false }] : [];
  });
}
