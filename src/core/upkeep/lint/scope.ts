import { isPdfCopy } from "../../evidence/kept-text/copy-text";
import { asText } from "../../markdown/yaml/read";
import { memoised } from "../../text/collections";
import { isInside } from "../../text/paths";
import { apartFromNotes, pagesWhere, sourcesWhere } from "../../wiki/apart-from-notes";
import type { Page } from "../../wiki/page";
import type { CopyRecord } from "../../wiki/record";
import { isHousekeeping, isOutputTemplate, roleOf } from "../../wiki/roles";
import { type Settings, bindingsOf } from "../../wiki/settings/settings";
import { type Source, sourceOf } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import type { RuleContext } from "./rule";

/**
 * The rules judge "own" pages. Where the wiki is the whole vault, "ordinary" notes have nothing to do with it: a diary,
 * templates, recipes. A "report" tells of one day, and neither causes a finding nor settles one.
 */
type Scope = "own" | "ordinary" | "report" | "template";

const foldersOf = memoised((settings: Settings) => bindingsOf(settings).filter(({ kind }) => kind === "folder"));

export function scopeOf(page: Page, wiki: Wiki): Scope {
  if (isOutputTemplate(wiki, page)) return "template";
  if (asText(page.properties.type) === "report" && isHousekeeping(wiki, page)) return "report";
  if (wiki.folder !== "" || roleOf(wiki, page) !== "note") return "own";
  return foldersOf(wiki.settings).some(({ path }) => isInside(page.path, path)) ? "own" : "ordinary";
}

export const ownPages = pagesWhere((page, wiki) => scopeOf(page, wiki) === "own");

/** What seems to be wrong with an unreadable page may only be unread, so it gets one finding and no more. */
export function isReadable(page: Page, wiki: Wiki): boolean {
  return !page.problem && scopeOf(page, wiki) === "own" && (!sourceOf(page) || wiki.sourceAt(page.path) !== null);
}

/** A rule that runs after every edit starts from these few, and not from all pages. The test must ignore the notes. */
export function readablePagesWhere(holds: (page: Page, wiki: Wiki) => unknown): (wiki: Wiki) => readonly Page[] {
  return pagesWhere((page, wiki) => holds(page, wiki) && isReadable(page, wiki));
}

export function readableSourcesWhere(
  holds: (source: Source, wiki: Wiki) => unknown,
): (wiki: Wiki) => readonly Source[] {
  return sourcesWhere((source, wiki) => !source.isTrashed && !source.page.problem && holds(source, wiki));
}

export const readablePages = readablePagesWhere(() => true);
export const readableSources = readableSourcesWhere(() => true);
/** Without READMEs, which stand alone wherever they lie. */
export const readableNotes = readablePagesWhere(
  (page, wiki) => roleOf(wiki, page) === "note" && !/(^|\/)readme\.md$/i.test(page.path),
);
export const sourcesWithExtracts = readableSourcesWhere(({ page }) => page.extracts.length > 0);

/** Whether there is more to a work than its metadata: words from which a gist or a tag could come. */
export function hasText({ page, record }: Source): boolean {
  // A captured note is its own gist.
  if (page.record.captured) return false;
  if (page.abstract !== "") return true;
  const hasWords = (copy: CopyRecord): boolean => copy.holds !== "empty" && (!isPdfCopy(copy) || Boolean(copy.pages));
  // What a bibliography calls a note is most often a catalogue's bookkeeping. A page that was made for a document
  // or from a reference has no paper behind its notes.
  const isBare =
    record.imports.some(({ base }) => base.notes) || /^(internal|reference)$/.test(record.metadataFrom ?? "");
  const hasOwnNotes = page.hasNotes && !page.hasOnlyDatedNotes && !isBare;
  return hasOwnNotes || record.copies.some(hasWords);
}

const withoutAbstract = readableSourcesWhere(({ page }) => page.abstract === "");
const countWithAbstract = apartFromNotes(
  (wiki) => readableSources(wiki).filter((source) => source.page.abstract !== "" && hasText(source)).length,
);

/** How many of the readable works have text. Notes decide that only for those without an abstract. */
export function countWithText(wiki: Wiki): number {
  return countWithAbstract(wiki) + withoutAbstract(wiki).filter(hasText).length;
}

/** The line of a property, or the top of the page when it has none. */
export function lineOf(page: Page, property: string): number {
  return page.propertyLines[property] ?? 1;
}

/** Tags cannot be judged while terms may be missing. Says so in the coverage. */
export function lacksVocabulary({ wiki: { vocabulary }, notCovered }: RuleContext): boolean {
  const isLacking = !vocabulary.complete || (vocabulary.terms.length === 0 && vocabulary.problems.length > 0);
  if (isLacking) notCovered("Not checked while the vocabulary cannot be read: tags, concepts and generated lists.");
  return isLacking;
}
