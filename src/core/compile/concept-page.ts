import { type BlockContent, renderBlock } from "../markdown/block-edits";
import { inertLine, inertParagraphs } from "../markdown/inert";
import { renderHeader } from "../markdown/properties";
import { paragraphs, titled } from "../markdown/rows";
import { compareText } from "../text/fold";
import { capitalised } from "../text/wording";
import type { Source } from "../wiki/sources/source";
import type { Term } from "../wiki/vocabulary/term";
import { namesOf } from "../wiki/vocabulary/vocabulary";
import type { Wiki } from "../wiki/wiki";
import { catalogueOf } from "./catalogue";
import { IN_BACKLINKS, MENTIONS_PER_PAGE, PAPERS_PER_PAGE, newestRows, pointerShape } from "./long-lists";
import { axisTitle, blockOf, linkRow, paperRow, termLink } from "./rows";

const CROSS_TAGS_PER_AXIS = 8;
const UNUSED = "No paper is tagged with this term.";
const REMOVED = "This term is no longer in the vocabulary.";
const SHAPES = [
  /^## (Papers( using this [\w-]+)?|Your notes|Mentioned in the text of) \(\d+\)$/,
  /^## (Cross-tags|Status: orphaned)$/,
  new RegExp(`^(${UNUSED}|${REMOVED})$`),
  pointerShape(IN_BACKLINKS),
];

export function newConceptPage(wiki: Wiki, term: Term, today: string): string {
  const { axis, slug, definition } = term;
  const header = renderHeader({ type: "concept", axis, slug, aliases: namesOf(term), created: today });
  const parts = [
    `# ${inertLine(conceptTitle(term))}`,
    inertParagraphs(definition ?? ""),
    renderBlock(conceptBlock(wiki, wiki.homeOf(term), term)),
  ];
  return `${header}\n${parts.filter(Boolean).join("\n\n")}\n`;
}

/** With a capital, unless its first word has a case of its own, as "mRNA" and "p53" do. */
export function conceptTitle({ canonical }: Term): string {
  return /^[a-z]{2,}([ '’-]|$)/.test(canonical) ? capitalised(canonical) : canonical;
}

/** `term` is null for a page whose term has left the vocabulary. */
export function conceptBlock(wiki: Wiki, path: string, term: Term | null): BlockContent {
  const rows = term ? termRows(wiki, path, term) : titled("## Status: orphaned", [REMOVED]);
  return blockOf(wiki, rows, term ? [...SHAPES, pointerShape(inLibrary(term))] : SHAPES, ["Broader", "Narrower"]);
}

/** The backlinks would lack the papers of narrower terms. A slug that was typed by hand may hold any mark. */
function inLibrary({ axis, slug }: Term): string {
  return `are in the Library, with the filter \`${axis}:${slug.replace(/[\s`<"]+/g, "-")}\`.`;
}

function termRows(wiki: Wiki, path: string, term: Term): string[] {
  const { vocabulary } = wiki;
  const catalogue = catalogueOf(wiki);
  const papers = catalogue.papers.get(term) ?? [];
  const notes = catalogue.notes.get(term) ?? [];
  const mentions = catalogue.mentions.get(term) ?? [];
  const counted = (other: Term): string =>
    `${termLink(wiki, path, other)} (${catalogue.papers.get(other)?.length ?? 0})`;
  const parent = vocabulary.parent(term);
  return paragraphs(
    [
      ...linkRow("Broader", parent ? [counted(parent)] : []),
      ...linkRow("Narrower", vocabulary.children(term).map(counted)),
    ],
    papers.length + notes.length === 0 ? titled("## Status: orphaned", [UNUSED]) : [],
    titled(
      `## Papers (${papers.length})`,
      newestRows(papers, PAPERS_PER_PAGE, inLibrary(term), (shown) => shown.map((source) => paperRow(path, source))),
    ),
    titled(
      `## Your notes (${notes.length})`,
      newestRows(notes, PAPERS_PER_PAGE, inLibrary(term), (shown) => shown.map((note) => paperRow(path, note))),
    ),
    titled("## Cross-tags", crossTagRows(wiki, path, term, papers)),
    titled(
      `## Mentioned in the text of (${mentions.length})`,
      newestRows(mentions, MENTIONS_PER_PAGE, IN_BACKLINKS, (shown) =>
        shown.map((source) => paperRow(path, source, false)),
      ),
    ),
  );
}

/** The other terms that this term's papers carry most. */
function crossTagRows(wiki: Wiki, path: string, term: Term, papers: readonly Source[]): string[] {
  const kin = new Set([...wiki.vocabulary.family(term), ...wiki.vocabulary.lineage(term)]);
  const counts = new Map<Term, number>();
  for (const other of papers.flatMap((source) => wiki.termsOf(source))) {
    if (!kin.has(other)) counts.set(other, (counts.get(other) ?? 0) + 1);
  }
  const ranked = [...counts].sort(([a, countA], [b, countB]) => countB - countA || compareText(a.slug, b.slug));
  return wiki.settings.axes.flatMap(({ name }) => {
    const top = ranked.filter(([other]) => other.axis === name).slice(0, CROSS_TAGS_PER_AXIS);
    return linkRow(
      axisTitle(name),
      top.map(([other, count]) => `${termLink(wiki, path, other)} (${count})`),
    );
  });
}
