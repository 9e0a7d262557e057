import { setProperties } from "../../markdown/properties";
import { type YamlMap, asMap, asText, asTexts, readYaml } from "../../markdown/yaml/read";
import type { Page } from "../../wiki/page";
import { setRecord } from "../../wiki/record";
import { isOutput } from "../../wiki/roles";
import type { Selection } from "../export/selection";

export interface OutputRequest {
  kind: string;
  selection: Selection;
  /** What it is about. By default the selection names it. */
  subject?: string;
}

/** How an output was made. */
export interface Making extends OutputRequest {
  /** Each work's key, with its print. */
  sources: Map<string, string>;
  /** The prints of the lines that were made, and of those among the page's lines that a model wrote. */
  lines: string[];
  prose: string[];
  /** Where the links of those lines led. */
  links: string[];
}

/** Marp would show a record on the last slide, and a comment as a note, so slides have theirs in this property. */
const IN_SLIDES = "litwiki_output";

export function makingOf(page: Page): Making | null {
  if (!isOutput(page)) return null;
  const stored = asMap(page.record.output ?? readYaml(asText(page.properties[IN_SLIDES]) ?? "").values);
  const kind = asText(page.properties.kind);
  if (kind === null || stored.lines === undefined) return null;
  const words = (value: unknown): string[] => asText(value)?.split(/\s+/) ?? [];
  const sources = asTexts(stored.sources).map((entry): [string, string] => {
    return [entry.replace(/ \S*$/, ""), entry.replace(/.* /, "")];
  });
  return {
    ...{ kind, selection: selectionFrom(stored.selection), subject: asText(stored.subject) ?? undefined },
    ...{
      sources: new Map(sources),
      lines: words(stored.lines),
      prose: words(stored.prose),
      links: words(stored.links),
    },
  };
}

export function withMaking(text: string, making: Making, isSlides: boolean): string {
  const output = {
    selection: selectionFrom(making.selection),
    subject: making.subject,
    sources: [...making.sources].map((entry) => entry.join(" ")),
    lines: making.lines.join(" "),
    prose: making.prose.join(" ") || undefined,
    links: making.links.join(" ") || undefined,
  };
  const json = JSON.stringify(output);
  return isSlides
    ? setProperties(text, { [IN_SLIDES]: json })
    : setRecord(text, { output: JSON.parse(json) as YamlMap });
}

export function keepsRecordInProperties(page: Page): boolean {
  return page.record.output === undefined;
}

/** With its selectors in one order and no empty one, so that two can be compared. */
export function selectionFrom(stored: unknown): Selection {
  const values = asMap(stored);
  const text = (name: string): string | undefined => asText(values[name]) ?? undefined;
  const texts = (name: string): string[] | undefined => (asTexts(values[name])[0] ? asTexts(values[name]) : undefined);
  return {
    ...{ terms: texts("terms"), project: text("project"), filter: text("filter"), query: text("query") },
    ...{ limit: Number(values.limit) || undefined, keys: texts("keys"), tags: texts("tags") },
    ...{ since: text("since"), until: text("until") },
  };
}
