import { firstRows } from "../../compile/source-block";
import { renderBlock } from "../../markdown/block-edits";
import { inertParagraphs } from "../../markdown/inert";
import { type PropertyChanges, renderHeader } from "../../markdown/properties";
import { readSection, writeSection } from "../../markdown/sections";
import { applySplices } from "../../markdown/splice";
import type { YamlMap } from "../../markdown/yaml/read";
import { shortHash } from "../../text/hash";
import { appendParagraph, withEndingsOf } from "../../text/lines";
import { plainText } from "../../wiki/page";
import { readRecord, recordFence, renderRecord, setRecord } from "../../wiki/record";
import { GIST_HEADINGS, type Settings } from "../../wiki/settings/settings";
import { NOTE_HEADINGS } from "../../wiki/sources/own-note";
import { workProperties } from "../../wiki/sources/properties";
import { renderReferences } from "../../wiki/sources/references";
import type { Source } from "../../wiki/sources/source";
import type { Work } from "../../wiki/sources/work";

export interface NewSource {
  key: string;
  work: Work;
  /** As plain text. */
  gist: string | null;
  /** As Markdown. */
  notes: string;
  extracts?: string;
  /** They may also set when it was created. */
  properties: PropertyChanges;
  record: YamlMap;
}

export function newSourcePage(
  { key, work, gist, notes, extracts, properties, record }: NewSource,
  settings: Settings,
  today: string,
): string {
  const header = renderHeader({
    type: "source",
    citekey: key,
    ...workProperties(work),
    ...properties,
    created: properties.created ?? today,
  });
  const gistText = inertParagraphs(gist ?? "");
  const parts = [
    `## ${settings.gistHeading}`,
    gistText,
    "## Abstract",
    inertParagraphs(work.abstract ?? ""),
    "## Notes",
    notes,
    "## Extracts",
    extracts,
    // Starting with the likely rows spares the regeneration from writing each new page again.
    renderBlock({ name: "", rows: firstRows(work) }),
    work.references.length > 0 ? renderReferences(work.references) : "",
    renderRecord({ gist: gistText && textHash(gistText), ...record }),
  ];
  return `${header}\n${parts.filter(Boolean).join("\n\n")}\n`;
}

/** Whether the gist is missing, or still as it was generated. Any other is the user's, and is never replaced. */
export function isGistOurs({ page, record }: Source): boolean {
  return page.gist === "" || textHash(page.gist) === record.gist;
}

/** Whether the abstract is text alone, without a highlight, link or comment that a reader has put in it. */
export function isAbstractBare(text: string): boolean {
  const markdown = readSection(text, ["Abstract"]);
  return textHash(inertParagraphs(plainText(markdown))) === textHash(markdown);
}

export function withGist(text: string, gist: string, settings: Settings): string {
  const markdown = inertParagraphs(gist);
  const edited = writeSection(text, [settings.gistHeading, ...GIST_HEADINGS], markdown, () => true);
  return setRecord(edited, { gist: textHash(markdown) });
}

export function withAbstract(text: string, abstract: string): string {
  const followsAbstract = (other: string): boolean => !GIST_HEADINGS.some((name) => name === other);
  const headings = readRecord(text).values.captured ? NOTE_HEADINGS : (["Abstract"] as const);
  return writeSection(text, headings, inertParagraphs(abstract), followsAbstract);
}

export function withReferences(text: string, references: readonly string[]): string {
  const at = recordFence(text)?.from;
  if (at === undefined) return appendParagraph(text, renderReferences(references));
  return applySplices(text, [{ from: at, to: at, insert: withEndingsOf(text, `${renderReferences(references)}\n\n`) }]);
}

export function textHash(markdown: string): string {
  return shortHash(markdown.replace(/\s+/g, ""), 8);
}
