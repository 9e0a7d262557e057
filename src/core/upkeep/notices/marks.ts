// How a retraction shows in blocks that regeneration does not write: answers, summaries, syntheses and outputs.
import { scanBlocks } from "../../markdown/auto-blocks";
import { refreshBlock } from "../../markdown/block-edits";
import { findLinks } from "../../markdown/links";
import { applySplices } from "../../markdown/splice";
import { workOwning } from "../../papers/library/filing";
import { memoised } from "../../text/collections";
import { lineStart } from "../../text/lines";
import { isInside, stemOf } from "../../text/paths";
import { sourcesWhere } from "../../wiki/apart-from-notes";
import type { Page } from "../../wiki/page";
import type { Source } from "../../wiki/sources/source";
import { retractedWord, retractionOf } from "../../wiki/standing/notices";
import { RETRACTION_MARK } from "../../wiki/standing/retraction-mark";
import type { Wiki } from "../../wiki/wiki";

const MARK_AT_START = new RegExp(`^${RETRACTION_MARK.source}`);

export const retractedIn = sourcesWhere(retractionOf);

/** What goes after a link to a work. It is empty for one that stands. */
export function markFor(source: Source): string {
  const word = retractedWord(source);
  return word ? ` **(${word})**` : "";
}

/** The links of a page's text to other works, or to their copies. */
export function linksToWorks(wiki: Wiki, path: string, text: string): { source: Source; from: number; to: number }[] {
  return findLinks(text).flatMap(({ target, inProperties, from, to }) => {
    const file = inProperties || target === "" ? null : wiki.links.resolve(target, path);
    const source =
      file !== null && isInside(file, wiki.settings.paths.raw) ? workOwning(wiki, file) : wiki.sourceAt(file);
    return source && source.path !== path ? { source, from, to } : [];
  });
}

/** Marks the first link to each retracted work in each row, and takes the mark from works that stand again. */
export function markedRows(wiki: Wiki, path: string, rows: readonly string[]): string[] {
  // The line break keeps an opening rule from being read as properties.
  const [text, seen] = [`\n${rows.join("\n")}`, new Set<string>()];
  const splices = linksToWorks(wiki, path, text).map(({ source, from, to }) => {
    const isFirst = seen.size < seen.add(`${lineStart(text, from)} ${source.path}`).size;
    const had = MARK_AT_START.exec(text.slice(to, to + 20))?.[0] ?? "";
    return { from: to, to: to + had.length, insert: isFirst ? markFor(source) : "" };
  });
  return rows.length === 0 ? [] : applySplices(text, splices).split("\n").slice(1);
}

/** Only blocks that their checksum vouches for are touched. */
export function withMarks(wiki: Wiki, path: string, text: string): string {
  const intact = scanBlocks(text).blocks.filter(({ name, checksum }) => name !== "" && checksum === "right");
  return intact.reduce((edited, { name, rows }) => {
    const inner = markedRows(wiki, path, rows)
      .join("\n")
      .replace(/^\n|\n$/g, "");
    return refreshBlock(edited, { name, rows: inner.split("\n"), isGenerated: () => false });
  }, text);
}

/** Told from the summary, so that few pages are opened. */
export function mayNeedMarks(wiki: Wiki, { blocks, generatedTargets }: Page): boolean {
  const intact = blocks.filter(({ name, checksum }) => name !== "" && checksum === "right");
  return intact.length > 0 && (intact.some(({ isMarked }) => isMarked) || mayNameRetracted(wiki, generatedTargets));
}

export function mayNameRetracted(wiki: Wiki, targets: string): boolean {
  const names = retractedNames(wiki);
  const lowered = names.length > 0 ? targets.normalize().toLowerCase() : "";
  return names.some((name) => lowered.includes(name));
}

const retractedNames = memoised((wiki: Wiki) =>
  retractedIn(wiki)
    .flatMap((source) => [source, ...wiki.copiesOf(source)])
    .map(({ path }) => stemOf(path).normalize().toLowerCase()),
);
