import { type AutoBlock, type BlockScan, digest, scanBlocks } from "../markdown/auto-blocks";
import { unescaped } from "../markdown/inert";
import { findLinks, withoutLinks } from "../markdown/links";
import { locateHeader, readHeader } from "../markdown/properties";
import { findSection, readSection } from "../markdown/sections";
import { type Range, applySplices, covers } from "../markdown/splice";
import { blanked, commentsIn, outsideCode, structureOf, visibleText } from "../markdown/structure";
import { type Problem, type YamlMap, asText } from "../markdown/yaml/read";
import { unique } from "../text/collections";
import { numberHash } from "../text/hash";
import { lineFinder } from "../text/lines";
import { stemOf } from "../text/paths";
import { packReferences } from "./cited/fingerprint";
import { type Stated, flattened, inlineTags, rescuedTexts, statedIn } from "./foreign/stated";
import { isReadOutput, twinSplices, twinnable } from "./links/dual-links";
import { readRecord, recordFence } from "./record";
import { GIST_HEADINGS } from "./settings/settings";
import { readExtracts } from "./sources/extracts";
import { NOTE_HEADINGS } from "./sources/own-note";
import { locateReferences, readReferences } from "./sources/references";
import { RETRACTION_MARK } from "./standing/retraction-mark";

/** Raise this whenever a summary would come out differently, so that cached ones are made again. */
export const SUMMARY_VERSION = 11;

/** Far beyond any page that a person writes. A larger one is listed but not read. */
export const LARGEST_PAGE = 5_000_000;

export interface PageLink {
  target: string;
  line: number;
  place: "properties" | "body";
  embed: boolean;
}

/** What the wiki knows of a Markdown file without opening it. It depends on the file alone, and is cached as JSON. */
export interface Page {
  path: string;
  properties: YamlMap;
  propertyLines: Record<string, number>;
  record: YamlMap;
  /** What keeps the page from being edited. Whatever could be read is still given. */
  problem: (Problem & { part: "file" | "properties" | "record" }) | null;
  /** The first heading of level one. */
  heading: string | null;
  /** The headings of level two. */
  sections: string[];
  /** As Markdown. */
  gist: string;
  gistLine: number | null;
  /** As plain text. */
  abstract: string;
  /** Whether it holds anything besides properties, headings, the record and AUTO blocks. */
  hasProse: boolean;
  /** Whether any of that lies outside the gist, the abstract and the reference list. */
  hasNotes: boolean;
  /** Its notes are all dated entries, such as "2026-03-31 — Ordered it", which may say nothing of the paper. */
  hasOnlyDatedNotes: boolean;
  /** Those outside AUTO blocks. */
  links: PageLink[];
  /** The targets of the links inside AUTO blocks, a line each. They are most of a wiki's links, and seldom looked at. */
  generatedTargets: string;
  blocks: (Pick<AutoBlock, "name" | "line" | "checksum"> & { digest: string; isMarked?: true })[];
  /** Whether its generated links are dual ones. Absent when none is. */
  twins?: "all" | "some";
  blockProblems: BlockScan["problems"];
  /** Callouts and flags that say two works disagree. */
  contradictions: { line: number; target: string | null }[];
  /** A fingerprint of each entry of its reference list. */
  cited: string;
  /** Details of a work that its opening lines give, as in notes made by other tools. */
  stated: Stated;
  inlineTags: string[];
  /** The block id of each `quote` callout. It is empty for one that has none. */
  extracts: string[];
  /** A hash of all but its links, whether it has notes, and lines below the header. Generated text needs no more. */
  print: number;
}

const CONTRADICTION =
  /^[ \t>]*> ?\[!warning\][-+]? *contradiction\b(?:.*?\[\[([^\]|#\n]+))?|(?:^|[^\\\n])\[CONTRADICTS ([^\]\n]{1,300})\]/gim;

export function summarise(path: string, text: string): Page {
  const lineAt = lineFinder(text);
  const header = readHeader(text);
  const rescued = header.problem ? rescuedTexts(text.slice(0, header.bodyStart)) : {};
  const properties = flattened({ ...rescued, ...header.values });
  const record = readRecord(text);
  const fence = recordFence(text);
  const { headings } = structureOf(text);
  const { blocks, problems } = scanBlocks(text);
  const gist = findSection(text, GIST_HEADINGS);
  const ownHeadings = headings.filter(({ from }) => !covers(blocks, from));
  const title = ownHeadings.find(({ level }) => level === 1)?.text;
  const notes = notesText(text);
  const links = findLinks(text).filter(({ target }) => target !== "");
  const isGenerated = ({ from }: Range): boolean => covers(blocks, from);
  const ours = isReadOutput(properties) || links.some(({ twin }) => twin) ? twinnable(links, blocks, properties) : [];
  const content = {
    path,
    properties,
    propertyLines: propertyLines(text),
    record: record.values,
    problem: header.problem
      ? { ...header.problem, part: "properties" as const }
      : record.problem && { ...record.problem, part: "record" as const },
    heading: title === undefined ? null : plainText(title),
    sections: ownHeadings.filter(({ level }) => level === 2).map((heading) => heading.text),
    gist: readSection(text, GIST_HEADINGS) || (asText(properties.summary) ?? ""),
    abstract:
      plainText(readSection(text, record.values.captured ? NOTE_HEADINGS : ["Abstract"])) ||
      (asText(properties.abstract) ?? ""),
    hasProse: /\S/.test(
      blanked(text, [{ from: 0, to: header.bodyStart }, ...headings, ...blocks, ...(fence ? [fence] : [])]),
    ),
    generatedTargets: unique(links.filter(isGenerated).map(({ target }) => target)).join("\n"),
    blocks: blocks.map(({ name, line, checksum, rows }) => ({
      name,
      line,
      checksum,
      digest: digest(rows),
      ...(rows.some((row) => RETRACTION_MARK.test(row)) && { isMarked: true as const }),
    })),
    ...(ours.some(({ twin }) => twin) && {
      twins: twinSplices(text, ours, true).length > 0 ? ("some" as const) : ("all" as const),
    }),
    blockProblems: problems,
    contradictions: [...outsideCode(text).matchAll(CONTRADICTION)].map(({ 1: linked, 2: flagged, index }) => {
      return { line: lineAt(index), target: (linked ?? flagged)?.replace(/^\[+/, "").trim() ?? null };
    }),
    cited: packReferences(readReferences(text)),
    stated: statedIn(blanked(text, [...blocks, ...(fence ? [fence] : [])]).slice(header.bodyStart)),
    inlineTags: inlineTags(text),
    extracts: readExtracts(text).map(({ id }) => id ?? ""),
  };
  return Object.assign(content, {
    // The first link in an output's own text is one that may need a twin.
    print: numberHash(JSON.stringify([content, ours.length > 0]).replace(/"line":\d+/g, "")),
    gistLine: gist && lineAt(gist.from - 1),
    hasNotes: /\S/.test(notes),
    hasOnlyDatedNotes: /^\s*\d{4}-\d\d-\d\d —/.test(notes) && !/\S/.test(notes.slice(findSection(text, ["Notes"])?.to)),
    links: links
      .filter((link) => !isGenerated(link))
      .map(({ target, from, embed, inProperties }): PageLink => {
        return { target, line: lineAt(from), place: inProperties ? "properties" : "body", embed };
      }),
  });
}

/** What a page links to, in its AUTO blocks too. */
export function targetsOf({ links, generatedTargets }: Page): string[] {
  return [...links.map(({ target }) => target), ...(generatedTargets === "" ? [] : generatedTargets.split("\n"))];
}

export function titleOf(page: Page): string {
  return asText(page.properties.title ?? page.properties.Title) ?? page.heading ?? stemOf(page.path);
}

/** The page with all but its notes blanked, so that line numbers hold. */
export function notesText(text: string): string {
  const sections = [findSection(text, GIST_HEADINGS), findSection(text, ["Abstract"]), locateReferences(text)];
  const others = [
    ...scanBlocks(text).blocks,
    ...structureOf(text).headings,
    ...sections.flatMap((range) => range ?? []),
  ];
  return blanked(visibleText(text), others);
}

export function plainText(markdown: string): string {
  const comments = commentsIn(markdown).map((range) => ({ ...range, insert: "" }));
  return unescaped(withoutLinks(applySplices(markdown, comments)));
}

function propertyLines(text: string): Record<string, number> {
  const lines = text.slice(0, locateHeader(text)?.to ?? 0).split("\n");
  return Object.fromEntries(
    lines.flatMap((line, index) => {
      const name = /^["']?([^\s#"':-][^"':]*)(?:["']\s*)?:(\s|$)/.exec(line)?.[1]?.trimEnd();
      return name === undefined ? [] : [[name, index + 1] as const];
    }),
  );
}
