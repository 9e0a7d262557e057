// A collection's item is kept as its text in its own markup, under a header that says which that is and where it is from.
import { inertParagraphs } from "../../markdown/inert";
import { type PropertyChanges, readHeader, renderHeader } from "../../markdown/properties";
import { asText } from "../../markdown/yaml/read";
import { readClip } from "../clip";
import { wholeTextOf } from "../clip/full-text";
import { splitClip } from "../clip/header";
import { readOutline } from "../clip/outline";
import { readSite } from "../clip/sites";
import { proseIn } from "../full-text";
import type { Reading } from "../reading";
import { fromRst } from "./rst";
import { fromWikitext } from "./wikitext";

const CONVERTERS = {
  markdown: (text: string): string => text,
  text: inertParagraphs,
  rst: fromRst,
  mediawiki: fromWikitext,
};
export type Markup = keyof typeof CONVERTERS;

const OPENING = new RegExp(`^---\nlitwiki_markup: (${Object.keys(CONVERTERS).join("|")})\n`);

export function itemText(markup: Markup, about: PropertyChanges, body: string): string {
  return renderHeader({ litwiki_markup: markup, ...about }) + body;
}

/** Null for any other text. All of an item is its own words, so none is taken for a site's furniture. */
export function readItem(text: string, fileName: string): { reading: Reading; markdown: string } | null {
  const markup = OPENING.exec(text)?.[1] as Markup | undefined;
  if (!markup) return null;
  const { values, bodyStart } = readHeader(text);
  const source = text.slice(bodyStart);
  const markdown = CONVERTERS[markup](source);
  const { work } = readClip(markup === "text" ? source : markdown, fileName);
  const whole = wholeTextOf(readOutline(splitClip(markdown).body, readSite(null)), work.references);
  const completeness = whole.length === 0 ? "empty" : asText(values.holds) === "partial" ? "partial" : "full";
  return { markdown, reading: { work, version: null, completeness, prose: proseIn(whole), text: whole, warnings: [] } };
}
