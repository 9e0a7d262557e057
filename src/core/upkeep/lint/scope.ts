import { isPdfCopy } from "../../evidence/kept-text/copy-text";
import { asText } from "../../markdown/yaml/read";
import { memoised } from "../../text/collections";
import { isInside } from "../../text/paths";
import type { Page } from "../../wiki/page";
import type { CopyRecord } from "../../wiki/record";
import { isHousekeeping, isOutputTemplate, roleOf } from "../../wiki/roles";
import { bindingsOf } from "../../wiki/settings/settings";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import type { RuleContext } from "./rule";

interface Scope {
  /** The pages that the rules judge. */
  own: Page[];
  /** Where the wiki is the whole vault, the notes that have nothing to do with it: a diary, templates, recipes. */
  ordinary: Page[];
  /** A report tells of one day. It neither causes a finding nor settles one. */
  reports: Page[];
}

export const scopeOf = memoised((wiki: Wiki): Scope => {
  const folders = bindingsOf(wiki.settings).filter(({ kind }) => kind === "folder");
  const isOwn = (page: Page): boolean => {
    return wiki.folder !== "" || roleOf(wiki, page) !== "note" || folders.some(({ path }) => isInside(page.path, path));
  };
  const scope: Scope = { own: [], ordinary: [], reports: [] };
  for (const page of wiki.pages.values()) {
    if (isOutputTemplate(wiki, page)) continue;
    const isReport = asText(page.properties.type) === "report" && isHousekeeping(wiki, page);
    scope[isReport ? "reports" : isOwn(page) ? "own" : "ordinary"].push(page);
  }
  return scope;
});

/** What seems to be wrong with an unreadable page may only be unread, so it gets one finding and no more. */
export const readablePages = memoised((wiki: Wiki): Page[] => {
  const doubles = new Set(wiki.keyClashes.map(({ page }) => page));
  return scopeOf(wiki).own.filter((page) => !page.problem && !doubles.has(page));
});

export const readableSources = memoised((wiki: Wiki): Source[] => wiki.sources.filter(({ page }) => !page.problem));

/** Whether there is more to a work than its metadata: words from which a gist or a tag could come. */
export function hasText({ page, record }: Source): boolean {
  // A captured note is its own gist.
  if (page.record.captured) return false;
  if (page.abstract !== "") return true;
  const isReadable = (copy: CopyRecord): boolean => copy.holds !== "empty" && (!isPdfCopy(copy) || Boolean(copy.pages));
  // What a bibliography calls a note is most often a catalogue's bookkeeping. A page that was made for a document
  // or from a reference has no paper behind its notes.
  const isBare =
    record.imports.some(({ base }) => base.notes) || /^(internal|reference)$/.test(record.metadataFrom ?? "");
  const hasOwnNotes = page.hasNotes && !page.hasOnlyDatedNotes && !isBare;
  return hasOwnNotes || record.copies.some(isReadable);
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
