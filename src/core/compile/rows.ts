import { oneLineClaim } from "../language/gist";
import { wording } from "../markdown/auto-blocks";
import type { BlockContent } from "../markdown/block-edits";
import { inertLine } from "../markdown/inert";
import { wikilink } from "../markdown/links";
import { memoised } from "../text/collections";
import { oneLine } from "../text/lines";
import { folderOf } from "../text/paths";
import { capitalised, shortened } from "../text/wording";
import { plainText } from "../wiki/page";
import { withoutModelsMark } from "../wiki/sources/model-gist";
import { noteLabel } from "../wiki/sources/own-note";
import type { Source } from "../wiki/sources/source";
import { isOwnNote } from "../wiki/standing/evidence";
import { retractedWord } from "../wiki/standing/notices";
import type { Term } from "../wiki/vocabulary/term";
import type { Wiki } from "../wiki/wiki";

export const SEPARATOR = " · ";

export const describe = memoised((source: Source): { title: string; claim: string } => {
  const { work, page, key } = source;
  const word = retractedWord(source);
  const flag = word ? `**${word.toUpperCase()}**${SEPARATOR}` : "";
  const marked = oneLine(plainText(page.gist));
  const gist = withoutModelsMark(marked);
  return {
    title: `${isOwnNote(source) ? noteLabel(page) : (work.year ?? "Undated")}${SEPARATOR}${flag}**${inertLine(shortened(work.title ?? key, 200))}**`,
    claim: gist === "" ? "" : ` — ${inertLine(oneLineClaim(gist))}${gist === marked ? "" : " (a model's words)"}`,
  };
});

/** The link comes last, so that words added to the end of a row can be told from it. */
export function paperRow(fromPage: string, source: Source, withClaim = true): string {
  const { title, claim } = describe(source);
  return `- ${title}${withClaim ? claim : ""} → ${sourceLink(fromPage, source)}`;
}

export function sourceLink(fromPage: string, source: Source): string {
  const [last, folder] = [lastLinkTo(source), folderOf(fromPage)];
  if (last.folder !== folder) [last.folder, last.link] = [folder, wikilink(fromPage, source.path, source.label)];
  return last.link;
}

/** The pages of one folder are rendered in a row, and list the same papers. */
const lastLinkTo = memoised<Source, { folder?: string; link: string }>(() => ({ link: "" }));

export function termLink(wiki: Wiki, fromPage: string, term: Term): string {
  const [known, folder] = [termLinks(wiki)(term), folderOf(fromPage)];
  let link = known.get(folder);
  if (link === undefined) known.set(folder, (link = wikilink(fromPage, wiki.conceptPath(term), term.canonical)));
  return link;
}

/** By the folder that the link is written in. Thousands of pages in one folder link to the same few terms. */
const termLinks = memoised<Wiki, (term: Term) => Map<string, string>>(() => memoised(() => new Map()));

/** "- **Label:** link · link", or no row when there are no links. */
export function linkRow(label: string, links: readonly string[]): string[] {
  return links.length === 0 ? [] : [`- **${label}:** ${links.join(SEPARATOR)}`];
}

export function axisTitle(axis: string): string {
  return capitalised(axis.replace(/[-_]+/g, " "));
}

const GENERATED_LINK = /\[\[\.\.?\/[^[\]|]+\|[^[\]]*\]\](?: \(\d+\))?|\[(?:DOI|arXiv|PubMed|Web page)\]\([^\s()]+\)/g;
/** Several times what we write. It keeps the two patterns below quick. */
const LONGEST_PAPER_ROW = 5000;
const PAPER_ROW = /^- (\d{4}|Undated) · \*\*.*\*\*( — .*)? → \[\[[^[\]]+\]\]$/;
/** The rows of wikis that were kept by hand or by an agent, in the layout that ours descends from. */
const EARLIER_LAYOUT = /^(- \[\d{4}\] .* → \[\[[^[\]]+\]\]|## Last indexed: [\d-]+|([\w-]+(=|: )\[[^[\]]*\],? ?)+)$/;

/** A row is still ours when its paper has since been retracted or reinstated. */
function unflagged(row: string): string {
  return wording(row.replace(/\*\*(?:RETRACTED|WITHDRAWN)\*\* · /, ""));
}

const paperWordings = memoised((wiki: Wiki) => {
  return new Set(
    wiki.everySource.flatMap((source) => [true, false].map((claim) => unflagged(paperRow("", source, claim)))),
  );
});

/**
 * The unnamed block of a page. `shapes` match its rows that hold no free text, and `labels` start its rows of links.
 * A paper's row does hold free text, so under a wrong checksum it must also read as some paper's row does now.
 */
export function blockOf(
  wiki: Wiki,
  rows: string[],
  shapes: readonly RegExp[],
  labels: readonly string[] = [],
): BlockContent {
  return {
    name: "",
    rows,
    isGenerated(typed, checksum) {
      const row = typed.trim();
      if (row.length < LONGEST_PAPER_ROW && PAPER_ROW.test(row))
        return checksum === "missing" || paperWordings(wiki).has(unflagged(row));
      if (shapes.some((shape) => shape.test(row))) return true;
      if (checksum === "missing" && row.length < LONGEST_PAPER_ROW && EARLIER_LAYOUT.test(row)) return true;
      const label = /^- (?:\*\*(.+):\*\* )?§(?: · §)*$/.exec(row.replace(GENERATED_LINK, "§"));
      const known = [...labels, ...wiki.settings.axes.map(({ name }) => axisTitle(name))];
      return label !== null && (label[1] === undefined || known.includes(label[1]));
    },
  };
}
