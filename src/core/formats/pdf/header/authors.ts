import { isOrganisationName, parsePerson, splitNames } from "../../../wiki/sources/people";
import { isName } from "../../clip/fields/names";
import type { Spellings } from "./casing";
import { afterAbstractLabel, afterKeywordsLabel, isAffiliation, isProse, isSectionHeading } from "./furniture";
import { BY, type Byline, bylineOf, piecesOf } from "./names";
import { GAP, MARK, type Row, type Sheet, hasWords, isSameSize, lastOf, lettersOf, overlaps } from "./rows";

const NOT_AUTHORS =
  /^(?:(?:academic |handling |associate |guest |series )?editors?\b|(?:edited|reviewed|communicated|approved|supervised|translated|recommended|presented) by|supervisors?\b|advis[eo]rs?\b|committee|\*? ?correspond|betreuer|gutachter|orientador|directeur)/i;

export interface Authors {
  names: string[];
  rows: Row[];
}

/** The names under a title: in one list, in a column, or in a grid with an affiliation under each. */
export function authorsUnder(sheet: Sheet, title: readonly Row[], spellings: Spellings): Authors {
  const start = bylineUnder(sheet, title, spellings);
  return start ? gather(start.rows, start.row, spellings) : { names: [], rows: [] };
}

/** The first row of names under a title, with the rows from its level down to the abstract. */
export function bylineUnder(
  sheet: Sheet,
  title: readonly Row[],
  spellings: Spellings,
): { row: Row; rows: Row[] } | null {
  const end = lastOf(title);
  const span = {
    left: Math.min(...title.map(({ left }) => left)),
    right: Math.max(...title.map(({ right }) => right)),
  };
  const under = sheet.rows.filter((row) => row.y > end.y && hasWords(row));
  const stop = under.find(({ text }) => afterAbstractLabel(text) !== null || isSectionHeading(text))?.y ?? Infinity;
  const rows = under.filter(({ y }) => y < stop);
  let prose = 0;
  for (const row of rows) {
    if (!overlaps(row, span)) continue;
    if (isProse(row) && ++prose > 5) break;
    if (isProse(row) || isDated(row)) continue;
    const { names, isPure, isSure } = bylineOf(row.marked, spellings);
    if (names.length === 0 || !(isPure || isSure || names.length > 1 || isAffiliation(row.text))) continue;
    if (isOfOthers(rows, row) || continuesKeywords(sheet, row)) continue;
    const first = rows.find((each) => each.y === row.y && isLike(each, row)) ?? row;
    return { row, rows: rows.slice(rows.indexOf(first)) };
  }
  return null;
}

/** A journal's short name reads like a person's: "Z. Naturforsch. 54 (1999)". */
function isDated({ marked }: Row): boolean {
  return /[( ](?:19|20)\d\d(?:[).,;]|$)/.test(marked);
}

function isLike(row: Row, model: Row): boolean {
  const font = model.line.runs.find(({ text, isRaised }) => !isRaised && /\p{L}/u.test(text))?.font;
  const isAsLarge = isSameSize(row, model, 0.04) || Math.abs(letterSize(row) - letterSize(model)) < model.size * 0.03;
  return isAsLarge && row.line.runs.some((run) => run.font === font && /\p{L}/u.test(run.text));
}

/** An address or an ORCID in smaller type may be the longer part of a name's line. */
function letterSize({ line }: Row): number {
  return line.runs.find(({ text, isRaised }) => !isRaised && /\p{L}/u.test(text))?.size ?? line.size;
}

function rowOver(rows: readonly Row[], row: Row): Row | undefined {
  return rows.findLast((each) => each.y < row.y && overlaps(each, row));
}

function isOfOthers(rows: readonly Row[], row: Row): boolean {
  const over = rowOver(rows, row);
  const isUnderLabel = over !== undefined && over.text.length < 25 && row.y - over.y < row.size * 2.5;
  return NOT_AUTHORS.test(row.text) || (isUnderLabel && NOT_AUTHORS.test(over.text));
}

function continuesKeywords({ passages }: Sheet, row: Row): boolean {
  return passages.some(({ rows, text }) => rows.includes(row) && afterKeywordsLabel(text) !== null);
}

function gather(rows: readonly Row[], model: Row, spellings: Spellings): Authors {
  const lists: { marked: string; last: Row }[] = [];
  const taken: Row[] = [];
  // Each line is then a name with its affiliation.
  const hasAffiliations = isAffiliation(model.text) || /^\P{Ll}{8}.*\p{Ll}{4}/u.test(model.text);
  let prose = 0;
  for (const row of rows) {
    const previous = taken.at(-1);
    if (previous && (row.y - previous.y > model.size * 11 || (NOT_AUTHORS.test(row.text) && overlaps(row, model))))
      break;
    if (isProse(row) && !isAffiliation(row.text) && overlaps(row, model) && ++prose > 2) break;
    if (!isLike(row, model) || isDated(row) || isOfOthers(rows, row)) continue;
    const over = rowOver(rows, row);
    const list = lists.find(({ last }) => last === over && row.y - last.y < row.size * 2.6);
    const byline = bylineOf(row.marked, spellings);
    if (list && isBrokenName(list.last, row)) {
      list.marked += `${list.marked.endsWith("-") ? "" : " "}${row.marked}`;
      list.last = row;
    } else if (
      row === model ||
      isMoreNames(row, byline, over, list !== undefined) ||
      (hasAffiliations && byline.names.length > 0 && row.text.includes(","))
    )
      lists.push({ marked: row.marked, last: row });
    else continue;
    taken.push(row);
  }
  return { names: lists.flatMap(({ marked }) => bylineOf(marked, spellings).names), rows: taken };
}

/** Whether the line's end falls inside a name. Only a list that fills its line is broken there. */
function isBrokenName(above: Row, row: Row): boolean {
  const [before, [next = ""]] = [piecesOf(above.marked), piecesOf(row.marked)];
  const last = before.at(-1) ?? "";
  if (
    before.length < 2 ||
    isAffiliation(above.text) ||
    /^\P{Ll}{8}.*\p{Ll}{4}/u.test(above.text) ||
    !above.marked.endsWith(last) ||
    isAffiliation(next) ||
    row.text.includes("@")
  )
    return false;
  if (/^\p{Lo}/u.test(last) || row.marked.startsWith(MARK)) return false;
  const isMarkedList = above.marked.includes(MARK) && row.marked.includes(MARK);
  const isHalf =
    !next.includes(" ") &&
    (isMarkedList || /,| and /.test(above.text)) &&
    (isMarkedList || !/, \p{L}+$/u.test(row.text));
  return !last.includes(" ") || /(?:\p{Lu}\.|-| (?:van|von|de|der|da|the))$/u.test(last) || isHalf;
}

/** An address in the names' own type looks like a name, but stands close under its affiliation. */
function isMoreNames(
  row: Row,
  { names, isPure, isSure }: Byline,
  over: Row | undefined,
  followsNames: boolean,
): boolean {
  if (names.length === 0 || (row.marked.startsWith(MARK) && !isSure && names.length < 2)) return false;
  if (isSure || (followsNames && (isPure || names.length > 1))) return true;
  const isAddress =
    over !== undefined &&
    row.y - over.y < row.size * 1.45 &&
    isSameSize(over, row, 0.04) &&
    over.line.font === row.line.font;
  return (
    (isPure || row.marked.includes(GAP)) && !isAddress && !/\d{3}/.test(row.text.replace(/\S+@\S+|\d{4}-\S+/g, ""))
  );
}

/** Names that are not under the title: over it, after "By", or beside it. */
export function authorsElsewhere(sheet: Sheet, title: readonly Row[], spellings: Spellings): Authors {
  const top = title[0]?.y ?? 0;
  const others = sheet.rows.filter((row) => !title.includes(row) && hasWords(row) && !isProse(row));
  const labelled = others.filter(({ text }) => BY.test(text) && !/^\p{Ll}/u.test(text));
  const near = others
    .filter(({ y }) => y > top - sheet.height * 0.2 && y < top + sheet.height * 0.2)
    .sort((a, b) => Math.abs(a.y - top) - Math.abs(b.y - top));
  for (const row of [...labelled, ...near]) {
    if (!bylineOf(row.marked, spellings).isPure || isOfOthers(others, row) || /\d{3}/.test(row.text)) continue;
    const list = sheet.passages.find(({ rows }) => rows.includes(row))?.rows ?? [];
    const before = list.slice(0, list.indexOf(row));
    const start = list[before.findLastIndex(({ marked }) => !bylineOf(marked, spellings).isPure) + 1] ?? row;
    const rows = sheet.rows.filter((each) => !title.includes(each) && hasWords(each) && (row.y >= top || each.y < top));
    return gather(rows.slice(rows.indexOf(start)), start, spellings);
  }
  return { names: [], rows: [] };
}

/** The file's own list of authors, if the pages print every one of them. It often names whoever typed the file. */
export function confirmedAuthors(claimed: readonly string[], sheets: readonly Sheet[]): string[] {
  const printed = lettersOf(sheets.flatMap(({ passages }) => passages.map(({ text }) => text)).join(""));
  const names = claimed.slice(0, 100).flatMap(splitNames);
  const isPrinted = (name: string): boolean => {
    const { given, family } = parsePerson(name);
    return (isName(name) || isOrganisationName(name)) && printed.includes(lettersOf(given + family));
  };
  return names.every(isPrinted) ? names : [];
}

/** A letter or a column is signed at its end, or names its author only in passing and in the copyright line. */
export function signedAuthors(sheets: readonly Sheet[], spellings: Spellings): string[] {
  const texts = sheets.slice(0, 1).flatMap(({ passages }) => passages.map(({ text }) => text));
  const holder = texts
    .map((text) => /(?:©|Copyright:?) (?:\d{4},? )?(\p{Lu}\p{L}+)(?:\.| et al)/u.exec(text)?.[1])
    .find(Boolean);
  const named = holder && texts.join(" ").match(new RegExp(`\\p{Lu}\\p{Ll}+ (?:\\p{Lu}\\. )?${holder}`, "gu"));
  const name = (named || []).find((each) => !each.startsWith("Copyright") && bylineOf(each, spellings).isPure);
  if (name !== undefined) return [name];
  const passages = sheets.at(-1)?.passages ?? [];
  const rows = passages.flatMap((passage) => passage.rows);
  const signature = rows.find((row, index) => {
    const next = rows[index + 1];
    const isAddressed =
      next !== undefined &&
      next.y - row.y < row.size * 2.2 &&
      next.y > row.y &&
      isAffiliation(next.text) &&
      !isProse(next);
    return isAddressed && row.role !== "reference" && !/\d{4}/.test(row.text) && bylineOf(row.marked, spellings).isPure;
  });
  return signature ? bylineOf(signature.marked, spellings).names : [];
}
