import type { BlockContent } from "../markdown/block-edits";
import { wikilink } from "../markdown/links";
import { paragraphs, titled } from "../markdown/rows";
import { groupBy } from "../text/collections";
import { compareText, fold, foldedWords } from "../text/fold";
import { isInside, joinPath } from "../text/paths";
import { capitalised, counted } from "../text/wording";
import { titleOf } from "../wiki/page";
import { roleOf } from "../wiki/roles";
import { indexPartsFolder } from "../wiki/settings/settings";
import { type Source, byYear } from "../wiki/sources/source";
import { papersAndNotes } from "../wiki/standing/evidence";
import type { Wiki } from "../wiki/wiki";
import { catalogueOf } from "./catalogue";
import { PAPERS_PER_PAGE } from "./long-lists";
import { namesWithPages } from "./names/block";
import type { NameKind } from "./names/register";
import { SEPARATOR, axisTitle, blockOf, linkRow, paperRow, termLink } from "./rows";

const NO_PAPERS = "No papers yet. Ingest one, and it will be listed here.";
const FILED = ["debates", "synthesis", "queries", "outputs"] as const;
const SHAPES = [
  /^\d+ papers? · \d+ concepts?$/,
  /^## (Concepts|Authors|Venues|Papers|Debates|Synthesis|Queries|Outputs|Your notes)$/,
  new RegExp(`^${NO_PAPERS}$`),
];

/** The block of the index, and of each part that a long index has, by path. */
export function* indexBlocks(wiki: Wiki): Generator<[string, BlockContent]> {
  const path = wiki.settings.paths.index;
  const [papers, notes] = papersAndNotes(wiki.sources.toSorted(byYear));
  const parts = papers.length > PAPERS_PER_PAGE ? partsOf(wiki, papers) : [];
  const paperRows =
    parts.length > 0
      ? parts.map((part) => `- ${wikilink(path, part.path, part.title)} (${part.papers.length})`)
      : papers.map((source) => paperRow(path, source));
  const rows = paragraphs(
    [
      papers.length === 0
        ? NO_PAPERS
        : [counted(papers.length, "paper"), counted(wiki.vocabulary.terms.length, "concept")].join(SEPARATOR),
    ],
    titled("## Concepts", conceptRows(wiki, path)),
    ...FILED.map((place) => titled(`## ${capitalised(place)}`, filedRows(wiki, path, wiki.settings.paths[place]))),
    titled("## Authors", nameRows(wiki, path, "author")),
    titled("## Venues", nameRows(wiki, path, "venue")),
    titled("## Papers", paperRows),
    titled(
      "## Your notes",
      notes.map((note) => paperRow(path, note)),
    ),
  );
  yield [path, blockOf(wiki, rows, SHAPES)];
  for (const part of parts) {
    const listed = part.papers.map((source) => paperRow(part.path, source));
    yield [part.path, blockOf(wiki, listed, SHAPES)];
  }
  for (const { path: leftover, blocks: written } of wiki.pages.values()) {
    const isSpent = isIndexPart(wiki, leftover) && !parts.some((part) => part.path === leftover);
    if (isSpent && written.length > 0) yield [leftover, blockOf(wiki, [], SHAPES)];
  }
}

export function isIndexPart(wiki: Wiki, path: string): boolean {
  return isInside(path, indexPartsFolder(wiki.settings));
}

/** Parts are by year, so that a new paper changes the pages of one year only. */
function partsOf(wiki: Wiki, papers: readonly Source[]): { path: string; title: string; papers: Source[] }[] {
  return [...groupBy(papers, ({ work }) => String(work.year ?? "undated"))].flatMap(([year, ofYear]) =>
    Array.from({ length: Math.ceil(ofYear.length / PAPERS_PER_PAGE) }, (_, part) => ({
      path: joinPath(indexPartsFolder(wiki.settings), `papers-${year}${part === 0 ? "" : `-${part + 1}`}.md`),
      title: `${capitalised(year)}${part === 0 ? "" : `, part ${part + 1}`}`,
      papers: ofYear.slice(part * PAPERS_PER_PAGE, (part + 1) * PAPERS_PER_PAGE),
    })),
  );
}

function conceptRows(wiki: Wiki, path: string): string[] {
  const { papers } = catalogueOf(wiki);
  const terms = wiki.vocabulary.terms.toSorted((a, b) => compareText(fold(a.canonical), fold(b.canonical)));
  return wiki.settings.axes.flatMap(({ name }) => {
    const onAxis = terms.filter(({ axis }) => axis === name);
    return linkRow(
      axisTitle(name),
      onAxis.map((term) => `${termLink(wiki, path, term)} (${papers.get(term)?.length ?? 0})`),
    );
  });
}

/** One row for each initial, so that a thousand names do not bury the papers. */
function nameRows(wiki: Wiki, path: string, kind: NameKind): string[] {
  const names = namesWithPages(wiki, kind)
    .map((name) => ({ ...name, order: foldedWords(name.stored).join(" ") }))
    .sort((a, b) => compareText(a.order, b.order) || compareText(a.path, b.path));
  return [...groupBy(names, ({ order }) => order.charAt(0)).values()].map((group) => {
    const links = group.map((name) => `${wikilink(path, name.path, name.label)} (${name.papers.length})`);
    return `- ${links.join(SEPARATOR)}`;
  });
}

function filedRows(wiki: Wiki, path: string, folder: string): string[] {
  return [...wiki.pages.values()]
    .filter((page) => isInside(page.path, folder) && roleOf(wiki, page) === "note")
    .sort((a, b) => compareText(a.path, b.path))
    .map((page) => `- ${wikilink(path, page.path, titleOf(page))}`);
}
