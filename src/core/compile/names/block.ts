import type { BlockContent } from "../../markdown/block-edits";
import { inertLine } from "../../markdown/inert";
import { wikilink } from "../../markdown/links";
import { paragraphs, titled } from "../../markdown/rows";
import { groupBy, memoised, unique } from "../../text/collections";
import { compareText } from "../../text/fold";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import { IN_BACKLINKS, PAPERS_PER_PAGE, newestRows, pointerShape } from "../long-lists";
import { SEPARATOR, axisTitle, blockOf, linkRow, paperRow, termLink } from "../rows";
import { NAME_KINDS, type Name, type NameKind, namePagesOf, registerOf } from "./register";

const MOST_LISTED = 12;
/** Two of a collaboration's thousand authors need not know each other. */
const LARGEST_TEAM = 50;
const NO_PAPERS = "No paper in the wiki has this name. Other spellings can be listed in the aliases of this page.";
const LABELS = ["Co-authors", "Venues", "Authors"];
const SHAPES = [
  /^## (Papers \(\d+\)|Most often with)$/,
  /^### (\d{4}|Undated)$/,
  new RegExp(`^${NO_PAPERS}$`),
  pointerShape(IN_BACKLINKS),
];

export function nameBlock(wiki: Wiki, name: Name, path: string): BlockContent {
  const listed = newestRows(name.papers, PAPERS_PER_PAGE, IN_BACKLINKS, (shown) => rowsByYear(shown, path));
  const rows = paragraphs(
    titled("## Most often with", [...companyRows(wiki, name, path), ...termRows(wiki, name, path)]),
    name.papers.length === 0 ? [NO_PAPERS] : titled(`## Papers (${name.papers.length})`, listed),
  );
  const block = blockOf(wiki, rows, SHAPES, LABELS);
  return { ...block, isGenerated: (row, checksum) => block.isGenerated(row, checksum) || isRowOfNames(wiki, row) };
}

/** Links to the pages that a work's authors or its venue have. */
export function nameLinks(wiki: Wiki, kind: NameKind, source: Source): string[] {
  if (namePagesOf(wiki)[kind].length === 0) return [];
  return registerOf(wiki, kind)
    .of(source)
    .flatMap(({ page, label }) => (page ? [wikilink(source.path, page.path, label)] : []));
}

/** The names that have a page. It does not read the papers when there is none. */
export function namesWithPages(wiki: Wiki, kind: NameKind): (Name & { path: string })[] {
  if (namePagesOf(wiki)[kind].length === 0) return [];
  return registerOf(wiki, kind).all.flatMap((name) => {
    // A note on a novelist may have the same properties, and is left alone.
    return name.page && name.papers.length + name.page.blocks.length > 0 ? [{ ...name, path: name.page.path }] : [];
  });
}

function rowsByYear(papers: readonly Source[], path: string): string[] {
  const years = [...groupBy(papers, ({ work }) => work.year ?? "Undated")].map(([year, ofYear]) => {
    return titled(
      `### ${year}`,
      ofYear.map((source) => paperRow(path, source)),
    );
  });
  return paragraphs(...years);
}

function companyRows(wiki: Wiki, name: Name, path: string): string[] {
  const row = (label: string, kind: NameKind): string[] => {
    const teams = name.papers.map((source) => registerOf(wiki, kind).of(source));
    const others = teams.filter((team) => team.length <= LARGEST_TEAM).flat();
    const top = commonest(
      others.filter(({ papers }) => papers !== name.papers),
      ({ stored }) => stored,
    );
    const shown = ({ page, label: text }: Name): string => (page ? wikilink(path, page.path, text) : inertLine(text));
    return linkRow(
      label,
      top.map(([other, count]) => `${shown(other)} (${count})`),
    );
  };
  return name.kind === "author"
    ? [...row("Co-authors", "author"), ...row("Venues", "venue")]
    : row("Authors", "author");
}

function termRows(wiki: Wiki, { papers }: Name, path: string): string[] {
  const terms = papers.flatMap((source) => wiki.termsOf(source));
  return wiki.settings.axes.flatMap(({ name }) => {
    const top = commonest(
      terms.filter(({ axis }) => axis === name),
      ({ slug }) => slug,
    );
    return linkRow(
      axisTitle(name),
      top.map(([term, count]) => `${termLink(wiki, path, term)} (${count})`),
    );
  });
}

function commonest<Item>(items: readonly Item[], textOf: (item: Item) => string): [Item, number][] {
  return [...groupBy(items, (item) => item)]
    .map(([item, all]): [Item, number] => [item, all.length])
    .sort(([a, countA], [b, countB]) => countB - countA || compareText(textOf(a), textOf(b)))
    .slice(0, MOST_LISTED);
}

const writtenNames = memoised((wiki: Wiki) => {
  return new Set(
    unique(NAME_KINDS.flatMap((kind) => registerOf(wiki, kind).all.map(({ label }) => label))).map(inertLine),
  );
});

/** A name with no page is free text, so a row is ours only when each is a name that the wiki knows. */
function isRowOfNames(wiki: Wiki, row: string): boolean {
  const [, label = "", list = ""] = /^- \*\*([\w-]+):\*\* (.+)$/.exec(row.trim()) ?? [];
  const isName = (item: string): boolean => {
    const text = /^(.+) \(\d+\)$/.exec(item)?.[1] ?? "";
    return /^\[\[[^[\]]+\]\]$/.test(text) || writtenNames(wiki).has(text);
  };
  return LABELS.includes(label) && list.split(SEPARATOR).every(isName);
}
