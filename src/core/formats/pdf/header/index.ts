import { parseArxiv } from "../../../text/identifiers";
import type { Work } from "../../../wiki/sources/work";
import type { Embedded, Layout } from "../page";
import { readAbstract } from "./abstract";
import { type Authors, authorsElsewhere, authorsUnder, confirmedAuthors, signedAuthors } from "./authors";
import { spellingsIn } from "./casing";
import { ownDoi } from "./doi";
import type { Front } from "./front";
import { isCover } from "./furniture";
import { hintsIn } from "./hints";
import { arxivStamp, ownPmid } from "./identifiers";
import { readKeywords } from "./keywords";
import { peopleOf } from "./people";
import { readPublication } from "./publication";
import { type Sheet, lettersOf, sheetOf, wordCount } from "./rows";
import { type Title, titlesIn } from "./title";
import type { Setting } from "./title-lines";
import { publicationYear } from "./year";

interface PdfHeader {
  work: Partial<Work>;
  /** Such as "v2" in arXiv's stamp. */
  version: string | null;
  warnings: string[];
}

const OPENING_PAGES = 3;
/** A book or a thesis has sparse pages before its imprint and abstract. */
const FRONT_MATTER = 6;
const ROWS_OF_FRONT_MATTER = 130;
/** Under this, the best candidate is only a line of text. */
const LEAST_SCORE = 0;

/** What a PDF prints of itself. What it does not give is left out. */
export function readPdfHeader(layout: Layout, embedded: Embedded): PdfHeader {
  const sheets = openingSheets(layout);
  const hints = hintsIn(embedded);
  const [opening] = sheets;
  if (!opening) return { work: {}, version: null, warnings: [] };
  const setting = { layout, sheets: sheets.slice(0, OPENING_PAGES + 1), hints, spellings: spellingsIn(sheets) };
  const titles = titlesIn(setting).filter(({ score }) => score >= LEAST_SCORE);
  const [title = null] = titles;
  const repeats = titles.filter((each) => title !== null && isSameTitle(each, title));
  const { names, rows: byline } = bylineFor(repeats, setting);
  const closing = layout.pages.slice(sheets.length).slice(-1).map(sheetOf);
  const seen = [...sheets, ...closing];
  const confirmed = names.length > 0 ? names : confirmedAuthors(hints.authors, seen);
  const authors = peopleOf(confirmed.length > 0 ? confirmed : signedAuthors(seen, setting.spellings), sheets);
  const first = firstSheet(sheets, repeats) ?? opening;
  const family = lettersOf(authors[0]?.family ?? "");
  const front: Front = {
    sheets,
    closing,
    first,
    byline,
    family,
    hints,
    title: repeats.find(({ sheet }) => sheet === first) ?? title,
  };

  const stamp = arxivStamp(front);
  const doi = ownDoi(front);
  const claimed = title ? undefined : hints.titles.find((each) => wordCount(each) >= 3);
  const work = {
    title: title?.text ?? claimed ?? null,
    authors,
    year: publicationYear(front, stamp),
    doi,
    arxiv: stamp?.id ?? parseArxiv(doi ?? "")?.id ?? null,
    pmid: ownPmid(front),
    abstract: readAbstract(front, layout),
    keywords: readKeywords(front, layout),
    ...readPublication(front, layout.pages.length, setting.spellings),
  };
  const warnings = claimed
    ? ["The title comes from the file's properties, since none could be read on its pages. Check it."]
    : [];
  return { work, version: stamp?.version ?? null, warnings };
}

function openingSheets({ pages }: Layout): Sheet[] {
  const sheets: Sheet[] = [];
  let rows = 0;
  for (const page of pages.slice(0, FRONT_MATTER)) {
    if (sheets.length >= OPENING_PAGES && rows > ROWS_OF_FRONT_MATTER) break;
    const sheet = sheetOf(page);
    rows += sheet.rows.length;
    sheets.push(sheet);
  }
  return sheets;
}

function isSameTitle(a: Title, b: Title): boolean {
  const [one, other] = [lettersOf(a.text), lettersOf(b.text)];
  return one.startsWith(other) || other.startsWith(one);
}

/** A cover may print the title with fewer names than the paper does, or with none. */
function bylineFor(titles: readonly Title[], { spellings }: Setting): Authors {
  const ordered = [...titles].sort((a, b) => Number(isCover(a.sheet)) - Number(isCover(b.sheet)));
  for (const find of [authorsUnder, authorsElsewhere]) {
    for (const { sheet, rows } of ordered) {
      const authors = find(sheet, rows, spellings);
      if (authors.names.length > 0) return authors;
    }
  }
  return { names: [], rows: [] };
}

/** The paper starts on the last page that prints its title large, or after the cover that does. */
function firstSheet(sheets: readonly Sheet[], titles: readonly Title[]): Sheet | undefined {
  const [last] = titles.map(({ sheet }) => sheet).sort((a, b) => b.number - a.number);
  const sheet = last ?? sheets[0];
  return sheet && isCover(sheet) ? (sheets[sheets.indexOf(sheet) + 1] ?? sheet) : sheet;
}
