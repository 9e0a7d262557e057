import { appendParagraph, nextLineStart, withEndingsOf } from "../text/lines";
import { scanBlocks, startOfBlocks } from "./auto-blocks";
import { type Range, applySplices } from "./splice";
import { structureOf } from "./structure";

/** A folded list of references, the record and AUTO blocks follow the last section but are no part of it. */
const ENDS_A_SECTION = /^(> ?\[!references\]|[`~]{3,}litwiki-record)/i;

/** What stands under the first heading with one of these names, up to the next heading of its level or above. */
export function findSection(text: string, names: readonly string[]): Range | null {
  const { headings, fences, quotes } = structureOf(text);
  const wanted = names.map((name) => name.toLowerCase());
  const heading = headings.find((candidate) => wanted.includes(candidate.text.toLowerCase()));
  if (!heading) return null;
  const stops = [
    ...headings.filter(({ level }) => level <= heading.level),
    ...[...fences, ...quotes].filter(({ from }) => ENDS_A_SECTION.test(text.slice(from, from + 30))),
    ...scanBlocks(text).blocks,
  ];
  const later = stops.map(({ from }) => from).filter((from) => from > heading.from);
  return { from: nextLineStart(text, heading.to), to: later.reduce((a, b) => Math.min(a, b), text.length) };
}

export function readSection(text: string, names: readonly string[]): string {
  const section = findSection(text, names);
  return section ? text.slice(section.from, section.to).replace(/\r\n/g, "\n").trim() : "";
}

/**
 * Replaces a section's content. A missing section takes the first of `names`, and goes before the first of the
 * level-two headings that `precedes` accepts, or else at the end.
 */
export function writeSection(
  text: string,
  names: readonly [string, ...string[]],
  content: string,
  precedes: (heading: string) => boolean,
): string {
  const section = findSection(text, names);
  if (section) {
    const insert = `${text[section.from - 1] === "\n" ? "" : "\n"}\n${content === "" ? "" : `${content}\n\n`}`;
    return applySplices(text, [{ ...section, insert: withEndingsOf(text, insert) }]);
  }
  const added = `## ${names[0]}\n\n${content}`;
  const following = structureOf(text).headings.filter(({ level, text: name }) => level === 2 && precedes(name));
  const at = Math.min(following[0]?.from ?? Infinity, startOfBlocks(text));
  if (at === Infinity) return appendParagraph(text, added);
  return applySplices(text, [{ from: at, to: at, insert: withEndingsOf(text, `${added}\n\n`) }]);
}

/** Adds after the last text of a section, and changes nothing that is in it. A missing section is made as above. */
export function appendToSection(
  text: string,
  name: string,
  addition: string,
  precedes: (heading: string) => boolean,
): string {
  const section = findSection(text, [name]);
  const content = section ? text.slice(section.from, section.to).trimEnd() : "";
  if (!section || content === "") return writeSection(text, [name], addition, precedes);
  const at = nextLineStart(text, section.from + content.length);
  const insert = `${text[at - 1] === "\n" ? "" : "\n"}\n${addition}\n${at === section.to && at < text.length ? "\n" : ""}`;
  return applySplices(text, [{ from: at, to: at, insert: withEndingsOf(text, insert) }]);
}
