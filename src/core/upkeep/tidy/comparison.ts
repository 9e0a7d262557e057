import type { Marked } from "../../discovery/search/passage";
import { findSection, readSection } from "../../markdown/sections";
import { blanked } from "../../markdown/structure";
import { asText, asTexts } from "../../markdown/yaml/read";
import { inlineYaml } from "../../markdown/yaml/write";
import { isGistOurs } from "../../papers/sources/page";
import { unique } from "../../text/collections";
import { WORD, fold, foldedWords } from "../../text/fold";
import { oneLine } from "../../text/lines";
import { counted, shortened } from "../../text/wording";
import { textReader } from "../../wiki/loader";
import { type Page, notesText, plainText } from "../../wiki/page";
import { BUILT_IN_PROPERTIES, storedAuthors } from "../../wiki/sources/properties";
import { readReferences } from "../../wiki/sources/references";
import { type Source, sourceOf } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { lettersOf } from "./clues";
import { hasPdf } from "./keeper";

/** One detail of every page of a group. */
export interface Row {
  label: string;
  /** In the order of the pages; empty where a page lacks it. */
  values: string[];
  /** Two pages give values that differ in more than case and punctuation. A gap is no disagreement. */
  differs: boolean;
}

const LINES_SHOWN = 4;

/** What each page says and holds. Rows that are empty for all are left out. */
export async function compare(draft: WikiDraft, pages: readonly Page[]): Promise<Row[]> {
  const wiki = await draft.wiki();
  const read = textReader({ read: (path) => draft.bytes(path) });
  const texts = await Promise.all(pages.map(async ({ path }) => (await read(path)) ?? ""));
  const notes = texts.map(noteLines);
  const extracts = texts.map(extractsIn);
  const columns = pages.map((page, index): Record<string, string> => {
    const source = sourceOf(page);
    const elsewhere = new Set(notes.filter((_, other) => other !== index).flat());
    const own = (notes[index] ?? []).filter((line) => !elsewhere.has(line));
    return {
      ...(source && { ...detailsOf(source), ...holdingsOf(wiki, source, texts[index] ?? "") }),
      Extracts: extractCount(extracts, index),
      "Notes only here": excerpt(own),
      Added: asText(page.properties.created) ?? "",
    };
  });
  const rows = unique(columns.flatMap(Object.keys)).flatMap((label) => {
    const values = columns.map((column) => column[label] ?? "");
    const given = unique(values.filter(Boolean).map(lettersOf));
    return given.length > 0
      ? [
          {
            label,
            values,
            differs: given.length > 1 || (label === "Extracts" && values.some((value) => value.endsWith("only here"))),
          },
        ]
      : [];
  });
  return [...rows, ...ownPropertyRows(wiki, pages)];
}

/** The user's own properties, where the pages are not all alike. Signs count here: "+" is not "-". */
function ownPropertyRows({ settings }: Wiki, pages: readonly Page[]): Row[] {
  const isOwn = (name: string): boolean =>
    !BUILT_IN_PROPERTIES.has(name) && !settings.axes.some((axis) => axis.name === name);
  return unique(pages.flatMap(({ properties }) => Object.keys(properties)))
    .filter(isOwn)
    .flatMap((label) => {
      const values = pages.map(({ properties }) => {
        const value = Object.hasOwn(properties, label) ? (properties[label] ?? "") : "";
        return typeof value === "string" ? value : inlineYaml(value);
      });
      const differs = unique(values.filter(Boolean)).length > 1;
      return unique(values).length > 1
        ? [{ label, values: values.map((value) => shortened(value, 160)), differs }]
        : [];
    });
}

/** A page's value, with the words marked that another page's lacks. */
export function markedAgainst({ values }: Row, index: number): Marked {
  const text = values[index] ?? "";
  const others = values.filter((value, other) => other !== index && value !== "").map((value) => foldedWords(value));
  const marks = [...text.matchAll(WORD)]
    .filter(([word]) => others.some((words) => !words.includes(fold(word))))
    .map(({ 0: word, index: from }) => ({ from, to: from + word.length }));
  return { text, marks };
}

function detailsOf({ work }: Source): Record<string, string> {
  const details = {
    Title: work.title,
    Authors: shortened(storedAuthors(work).join("; "), 240),
    Editors: shortened(storedAuthors({ authors: work.editors }).join("; "), 240),
    Year: work.year,
    Type: work.entryType,
    Venue: work.venue,
    Volume: work.volume,
    Issue: work.issue,
    Pages: work.pages,
    Publisher: work.publisher,
    DOI: work.doi,
    arXiv: work.arxiv,
    PubMed: work.pmid,
    Address: work.url,
    Abstract: shortened(oneLine(work.abstract ?? ""), 160),
  };
  return Object.fromEntries(Object.entries(details).map(([label, value]) => [label, String(value ?? "")]));
}

function holdingsOf(wiki: Wiki, source: Source, text: string): Record<string, string> {
  const { properties, gist } = source.page;
  const count = (amount: number, noun: string): string => (amount === 0 ? "" : counted(amount, noun));
  const clips = source.record.copies.filter(({ original }) => original !== null);
  return {
    Copies: [hasPdf(source) ? "PDF" : "", count(clips.length, "clip")].filter(Boolean).join(", "),
    Tags: wiki
      .termsOf(source)
      .map(({ canonical }) => canonical)
      .join(", "),
    Folders: asTexts(properties.folders).join(", "),
    Starred: asText(properties.starred) === "true" ? "Yes" : "",
    Read: [properties.read, properties.read_on].flatMap(asTexts).join(", "),
    "Parts read": asTexts(properties.read_parts).join(", "),
    "Your gist": isGistOurs(source) ? "" : shortened(oneLine(plainText(gist)), 160),
    References: count(readReferences(text).length, "reference"),
  };
}

/** Each with its comments, and without its block id. */
function extractsIn(text: string): string[] {
  const [, ...extracts] = readSection(text, ["Extracts"]).split(/^> ?\[!quote\]/im);
  return extracts.map((extract) => oneLine(extract.replace(/\^[A-Za-z0-9-]+\s*$/gm, "")).trim());
}

/** Equal counts can hide different extracts. */
function extractCount(extracts: readonly string[][], index: number): string {
  const all = extracts[index] ?? [];
  const elsewhere = new Set(extracts.filter((_, other) => other !== index).flat());
  const own = all.filter((extract) => !elsewhere.has(extract)).length;
  return all.length === 0 ? "" : counted(all.length, "extract") + (own > 0 ? `, ${own} only here` : "");
}

function noteLines(text: string): string[] {
  const extracts = findSection(text, ["Extracts"]);
  return blanked(notesText(text), extracts ? [extracts] : [])
    .split("\n")
    .flatMap((line) => oneLine(plainText(line)) || []);
}

function excerpt(lines: readonly string[]): string {
  const shown = lines.slice(0, LINES_SHOWN).map((line) => shortened(line, 120));
  const rest = lines.length - shown.length;
  return [...shown, ...(rest > 0 ? [`and ${counted(rest, "more line")}`] : [])].join("\n");
}
