import { foldedWords } from "../../../text/fold";
import type { Layout } from "../page";
import { type Front, isOfEarlierPaper } from "./front";
import {
  afterAbstractLabel,
  afterKeywordsLabel,
  isAffiliation,
  isImprint,
  isProse,
  isSectionHeading,
} from "./furniture";
import {
  type Row,
  type Sheet,
  hasWords,
  isAtEdge,
  isSameSize,
  lastOf,
  lettersOf,
  overlaps,
  rowUnder,
  wordCount,
} from "./rows";

const PART =
  /^(?:background|context|introduction|importance|objectives?|aims?|purpose|rationale|(?:materials? and |patients and )?methods?|methodology|design|setting|participants|interventions?|main outcomes?|(?:principal )?findings|results?|discussion|conclusions?|interpretation|significance|motivation|availability|funding|trial registration)\b/i;
const AFTERWARDS =
  /^(?:©|c ?©|copyright\b|\(c\) \d|doi\b|https?:\S+$|PACS|JEL\b|MSC\b|AMS (?:subject|class)|(?:\d{4} )?mathematics subject|CCS concepts|categories and subject|general terms|ACM reference|received:? \w+ \d|citation:|cite this|to cite|abbreviations|[*∗]? ?correspond(?:ence|ing author)|e-?mail|article history|中图分类号|(?:1|I)\.? \p{Lu}[\p{L} ]{3,40}$)/iu;
/** These are set apart as an abstract is. */
const LICENCE = /\ball rights reserved\b|\bcreative commons\b/i;
const THANKS =
  /\b(?:views|opinions) expressed\b|\b(?:would like|wish(?:es)?) to (?:thank|acknowledge)|\b(?:was|is|been) (?:\w+ )?(?:funded|financed|supported) by\b|\breceived funding\b|^acknowledge?ments?\b/i;
const MOST_LINES = 70;
const FEWEST_WORDS = 15;

/** The abstract: what follows its label, or else the paragraph that is set apart between the byline and the text. */
export function readAbstract(front: Front, layout: Layout): string | null {
  const sheets = [...front.sheets].sort(
    (a, b) => Number(a.number < front.first.number) - Number(b.number < front.first.number),
  );
  for (const sheet of sheets) {
    const found: string[] = [];
    for (const row of sheet.rows) {
      const rest = afterAbstractLabel(row.text);
      if (rest === null || isOfEarlierPaper(front, sheet, row)) continue;
      // Further on, "Summary" heads a section.
      if (sheet.number > front.first.number && front.first.rows.length > 60 && !/^abstract/i.test(row.text)) continue;
      const start = rest === "" ? firstRowAfter(sheet, row) : { ...row, text: rest };
      const text = start && textOf(withOverleaf(runFrom(start, sheet, true), sheet, front), layout);
      if (text && wordCount(text) >= FEWEST_WORDS && !/(?:\. ?){5}/.test(text)) found.push(text);
    }
    if (found.length > 0) return inLanguageOf(front.title?.text ?? "", found);
    const unlabelled = sheet === front.first && sheet.rows.length > 40 ? setApart(front, layout) : null;
    if (unlabelled !== null) return unlabelled;
  }
  return setApart(front, layout);
}

/** Of an abstract and its translations, the one that shares most words with the title. */
function inLanguageOf(title: string, abstracts: string[]): string {
  const wanted = new Set(foldedWords(title));
  const shared = (text: string): number => new Set(foldedWords(text).filter((word) => wanted.has(word))).size;
  const [first = ""] = abstracts;
  return abstracts.find((text) => shared(text) > shared(first) * 1.5 + 1) ?? first;
}

function firstRowAfter(sheet: Sheet, label: Row): Row | undefined {
  const beside = sheet.rows.find(
    (row) => Math.abs(row.y - label.y) < 3 && row.left >= label.right && row.left - label.right < label.size * 3,
  );
  const under = rowUnder(sheet, label);
  if (beside && isProse(beside)) return beside;
  // A centred label may stand over a short first line without overlapping it.
  const part =
    under &&
    sheet.rows.find((row) => row.y > label.y && row.y < under.y && overlaps(row, under) && PART.test(row.text));
  return part ?? under;
}

export function isEnd({ text }: Row): boolean {
  return (
    afterKeywordsLabel(text) !== null ||
    afterAbstractLabel(text) !== null ||
    isSectionHeading(text) ||
    (AFTERWARDS.test(text) && !/^\p{Ll}{4}(?!s?:)/u.test(text))
  );
}

export const isClosed = ({ text }: Row): boolean => /[.?!。][)”"’\d]{0,3}$/.test(text);
const opensPart = ({ text }: Row): boolean => PART.test(text) && /^\p{Lu}/u.test(text);

/** An abstract that stops in mid-sentence at the foot of a page goes on overleaf. */
function withOverleaf(rows: Row[], sheet: Sheet, { sheets }: Front): Row[] {
  const [last, next] = [lastOf(rows), sheets[sheets.indexOf(sheet) + 1]];
  if (!next || isClosed(last) || last.y < sheet.height * 0.65) return rows;
  const start = next.rows.find(
    (row) =>
      row.role !== "margin" &&
      isSameSize(row, last, 0.03) &&
      row.line.font === last.line.font &&
      wordCount(row.text) > 2,
  );
  return start && !isEnd(start) ? [...rows, ...runFrom(start, next, true)] : rows;
}

function runFrom(start: Row, sheet: Sheet, isLabelled: boolean): Row[] {
  const rows = [start];
  const isStructured = opensPart(start);
  let [model, leading, hasTurned] = [start, Infinity, false];
  while (rows.length < MOST_LINES) {
    const last = lastOf(rows);
    if (rows.length <= 2 && wordCount(model.text) < 4) model = last;
    const next = rowUnder(sheet, { ...last, left: Math.min(last.left, model.left) });
    const drop = next ? next.y - last.y : Infinity;
    const isPart =
      next !== undefined && isStructured && opensPart(next) && drop < last.size * 4 && next.size < model.size * 1.15;
    const isNear =
      isClosed(last) || (!isLabelled && rows.length === 1)
        ? drop <= Math.min(leading * 1.35, last.size * (isLabelled ? 2.6 : 1.7))
        : drop < last.size * 2.8;
    const isNextParagraph =
      isLabelled &&
      next !== undefined &&
      drop < leading * 2.05 &&
      next.line.font === last.line.font &&
      Math.abs(next.left - model.left) < last.size * 2 &&
      isProse(next) &&
      isFollowedByEnd(next, sheet);
    if (
      next &&
      !isEnd(next) &&
      (isPart || (isSameSize(next, model, isClosed(last) ? 0.04 : 0.15) && (isNear || isNextParagraph)))
    ) {
      if (isClosed(last) && !isPart && !isNextParagraph && startsOtherText(last, next, model)) break;
      leading = Math.min(leading, drop);
      rows.push(next);
      continue;
    }
    const carried =
      hasTurned || isClosed(last)
        ? undefined
        : sheet.rows.find(
            (row) =>
              row.left > last.right &&
              row.y > start.y - start.size * 3 &&
              isSameSize(row, model, 0.03) &&
              isProse(row) &&
              !isAtEdge(sheet, row),
          );
    if (!carried) break;
    [model, hasTurned] = [carried, true];
    rows.push(carried);
  }
  return rows;
}

/** After a sentence's end, another typeface over a whole line is another text. */
function startsOtherText(last: Row, next: Row, model: Row): boolean {
  return next.line.runs.every(({ font }) => font !== last.line.font && font !== model.line.font);
}

/** A gap parts an abstract's paragraphs only if keywords or a heading close it further down. */
function isFollowedByEnd(row: Row, sheet: Sheet): boolean {
  return sheet.rows.some(
    (each) =>
      each.y > row.y && overlaps(each, row) && (afterKeywordsLabel(each.text) !== null || isSectionHeading(each.text)),
  );
}

function setApart({ first, title, byline }: Front, layout: Layout): string | null {
  if (title?.sheet !== first && byline.length === 0) return null;
  const top = title?.sheet === first ? lastOf(title.rows) : lastOf(byline);
  const rows = first.rows.filter((row) => row.y > top.y && hasWords(row) && !byline.includes(row));
  const heading = rows.find(({ text }) => isSectionHeading(text) && !/^article/.test(lettersOf(text)));
  const right = Math.max(...[...(title?.rows ?? []), ...byline].map((row) => row.right));
  const skipped = new Set<Row>();
  for (const row of rows) {
    if (heading && row.y > heading.y && (overlaps(row, heading) || row.left > heading.left)) break;
    if (skipped.has(row) || row.left > right || !(isProse(row) || opensPart(row)) || row.size < layout.bodySize * 0.75)
      continue;
    const run = runFrom(withLineAbove(row, rows), first, false);
    for (const each of run) skipped.add(each);
    const text = textOf(run, layout);
    const isAddress = isAffiliation(row.text) && run.filter(isProse).length * 2 <= run.length;
    if (
      isImprint(row.text) ||
      isEnd(row) ||
      isAddress ||
      LICENCE.test(text.slice(0, 300)) ||
      /^[\p{Ll}\d*∗†]/u.test(text) ||
      wordCount(text) < FEWEST_WORDS + 5
    )
      continue;
    // A paper that opens with its thanks has its text next.
    if (THANKS.test(text.slice(0, 300))) return null;
    if (run.length > 45 || !run.slice(-2).some(isClosed)) return null;
    const later = rows.filter(
      (each) => each.y > lastOf(run).y && isProse(each) && Math.abs(each.size - layout.bodySize) < 0.3,
    );
    const width = Math.max(...run.map(({ right, left }) => right - left));
    const isLikeBody = later.some(
      (each) =>
        each.line.font === row.line.font && isSameSize(each, row, 0.02) && Math.abs(each.right - each.left - width) < 6,
    );
    const next = rowUnder(first, lastOf(run));
    return !isLikeBody || opensPart(row) || (next !== undefined && isEnd(next)) ? text : null;
  }
  return null;
}

/** A first line that is short or full of capitals does not read as prose by itself. */
function withLineAbove(row: Row, rows: readonly Row[]): Row {
  const above = rows.findLast((each) => each.y < row.y - 1 && overlaps(each, row));
  const isOfIt =
    above && row.y - above.y < row.size * 1.5 && isSameSize(above, row, 0.02) && above.line.font === row.line.font;
  return isOfIt &&
    !isClosed(above) &&
    !isEnd(above) &&
    !(isAffiliation(above.text) && above.text.includes(",")) &&
    !isImprint(above.text) &&
    above.right > row.right - row.size * 2
    ? above
    : row;
}

function textOf(rows: readonly Row[], layout: Layout): string {
  const parts: Pick<Row, "text">[][] = [];
  const isStructured = rows.slice(0, 1).some(opensPart);
  rows.forEach((row, index) => {
    const previous = rows[index - 1];
    if (!previous || (isStructured && opensPart(row) && isClosed(previous))) parts.push([]);
    parts.at(-1)?.push(opensPart(row) && /^[\p{L} ]{3,25}$/u.test(row.text) ? { text: `${row.text}:` } : row);
  });
  return parts
    .map((lines) => layout.join(lines))
    .join("\n\n")
    .replace(/ ?(?:©|Copyright ©?) ?\d{4}.{0,300}$/, "");
}
