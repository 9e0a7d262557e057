import { bylineUnder } from "./authors";
import { calmTitle } from "./casing";
import { afterAbstractLabel, isAffiliation, isCover, isImprint, isLabel, isProse } from "./furniture";
import { BY, bylineOf } from "./names";
import {
  type Row,
  type Sheet,
  hasWords,
  isAtEdge,
  lastOf,
  lettersOf,
  overlaps,
  rowUnder,
  tidy,
  wordCount,
} from "./rows";
import { MOST_LINES, type Setting, candidatesOn, isFurniture, isOtherLanguage, linesFrom } from "./title-lines";

export interface Title {
  text: string;
  sheet: Sheet;
  rows: Row[];
  score: number;
}

const MASTHEAD =
  /^(?:the )?(?:\S+ ){0,3}(?:journal|transactions|proceedings|annals|bulletin|zeitschrift|revista|revue|rivista)\b|^(?:the )?(?:\S+ ){1,3}(?:review|letters|quarterly|reports|press|repository)$|\b(?:working|discussion) papers?\b|^technical report|学报|學報|学会誌|論文誌|紀要/i;
const TITLE_LABEL = /^(?:full |article |manuscript )?(?:title|titel|titre|título) ?: ?/i;

/** The likeliest title of each opening page, the best first. */
export function titlesIn(setting: Setting): Title[] {
  const titles: Title[] = [];
  let lateness = 0;
  for (const sheet of setting.sheets) {
    const scored = candidatesOn(sheet, setting).map((rows) => judged(rows, sheet, setting));
    const [top] = scored.sort((a, b) => b.score - a.score);
    const best = top && { ...(scored.find((each) => isOriginalOf(each, top)) ?? top), score: top.score };
    const isFront = isCover(sheet);
    if (best) titles.push({ ...withSubtitle(best, setting), score: best.score - lateness - (isFront ? 1 : 0) });
    if (best && !isFront) lateness += sheet.rows.length > 25 ? 3 : 1.5;
    if (best && !isFront && best.score > 5 && sheet.rows.length > 25) break;
  }
  return titles.sort((a, b) => b.score - a.score);
}

/** A translation of the title stands under it, and so nearer to the authors. */
function isOriginalOf(title: Title, other: Title): boolean {
  const [end, start = lastOf(other.rows)] = [lastOf(title.rows), other.rows[0]];
  const isJustOver = end.y < start.y && start.y - end.y < end.size * 4 && end.size >= start.size * 0.97;
  return (
    isJustOver &&
    title.score >= other.score - 2.5 &&
    wordCount(title.text) >= 4 &&
    isOtherLanguage(title.text, other.text)
  );
}

function textOf(rows: readonly Row[], { layout }: Setting): string {
  const lines = rows.map(({ line }, index) => {
    const runs = [...line.runs];
    const isMark = ({ text, isRaised }: (typeof runs)[number]): boolean =>
      text.trim() === "" ||
      (isRaised && text.length < 12 && /^\s*(?:[^\p{L}\d+−-]+|[a-zA-Z]\)?|\d\)?)[\s,]*$/u.test(text));
    while (index === rows.length - 1 && runs.length > 1 && runs.slice(-1).every(isMark)) runs.pop();
    return { text: runs.map(({ text }) => text).join("") };
  });
  return tidy(layout.join(lines).slice(0, 1500))
    .replace(TITLE_LABEL, (label, at: number, all: string) =>
      /^\p{Ll}+ /u.test(all.slice(at + label.length)) ? label : "",
    )
    .replace(/[*∗†‡§¶⋆★☆✩✰ ]+$|[†‡☆✩]/g, (marks, at: number, all: string) =>
      /\b[A-Z]$/.test(all.slice(0, at)) && marks === "*" ? marks : "",
    )
    .replace(/(\p{Lo}) (?=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])/gu, "$1");
}

function judged(rows: Row[], sheet: Sheet, setting: Setting): Title {
  const { layout, hints, spellings, sheets } = setting;
  const [first = lastOf(rows)] = rows;
  const text = textOf(rows, setting);
  const [letters, words] = [lettersOf(text), wordCount(text)];
  const byline = bylineOf(rows.map(({ marked }) => marked).join(", "), spellings);
  const author = bylineUnder(sheet, rows, spellings)?.row;
  const between = sheet.rows.filter(
    (row) => author && row.y > lastOf(rows).y && row.y < author.y && overlaps(row, first) && hasWords(row),
  );
  const claims = hints.titles.map(lettersOf);
  // A journal's name comes again in the line that gives its volume.
  const isCited =
    words <= 7 &&
    sheets.some((each) =>
      each.rows.some(
        (row) =>
          !rows.includes(row) &&
          /\d{4}|\.(?:com|org)/.test(row.text) &&
          (isAtEdge(each, row) || isImprint(row.text)) &&
          lettersOf(row.text).includes(letters),
      ),
    );
  const evidence: [boolean, number][] = [
    [claims.some((claim) => claim === letters || (letters.length > 20 && claim.startsWith(letters))), 3],
    [TITLE_LABEL.test(first.text), 4],
    [author !== undefined && between.length <= 3, 1.5],
    [author !== undefined && between.length === 0, 0.75],
    [author !== undefined && between.length === 0 && /^author\(s\):/i.test(author.text), 2.5],
    [words >= 4, 1],
    [words <= 1, -2],
    [/^\p{Ll}+ /u.test(text), -1],
    [isCited || letters === lettersOf(hints.venue ?? ""), -3],
    [MASTHEAD.test(text) && words <= 12, -3.5],
    [isAffiliation(text) && words <= 9 && !isProse({ text }), -2.5],
    [byline.isPure, byline.isSure ? -4 : -1],
    [rows.length > MOST_LINES || words > 45, -6],
    [/^\p{Ll}+ |^(?:fig(?:ure|\.)|table) ?\d|^\d{1,2}\.? /iu.test(text) && !/^\p{Lu}(?!ig|able)/u.test(text), -2],
    [/\p{Ll}{3}\. \p{Lu}.*\. /u.test(text), -1.5],
    [letters.length < text.length * 0.5, -3],
  ];
  const prominence = 4 * Math.log2(Math.min(first.size / Math.max(layout.bodySize, 1), 2.4));
  const depth = Math.max(0, first.y / sheet.height - 0.3) * 3;
  const score = evidence.reduce((sum, [holds, weight]) => sum + (holds ? weight : 0), prominence - depth);
  return { text, sheet, rows, score };
}

/** A subtitle stands close under the title, in smaller type, and is neither names nor a sentence. */
function withSubtitle(title: Title, setting: Setting): Title {
  const { layout, hints, spellings } = setting;
  const end = lastOf(title.rows);
  const next = rowUnder(title.sheet, end);
  const plain = { ...title, text: calmTitle(title.text, spellings) };
  if (!next || next.y - end.y > end.size * 2.8 || isFurniture(next) || isLabel(next.text) || BY.test(next.text))
    return plain;
  const rows = linesFrom(next, title.sheet, setting);
  const text = textOf(rows, setting);
  const isClaimed = hints.titles.some((claim) => lettersOf(claim) === lettersOf(title.text + text));
  const isAnnounced = /[:–—]$/.test(title.text);
  const author = bylineUnder(title.sheet, rows, spellings)?.row;
  const isSet =
    next.size > layout.bodySize * 1.08 && next.size < end.size && (!author || next.size >= author.size * 0.98);
  const isList =
    /\ue000.*\p{L}/u.test(next.marked) ||
    (!author && !isAnnounced && /^(?:(?:\p{Lu}\S*|and) )+$/u.test(`${text.replace(/^(?:An?|The) /, "a ")} `));
  const isOther =
    isList ||
    bylineOf(next.marked, spellings).names.length > 0 ||
    isAffiliation(text) ||
    MASTHEAD.test(text) ||
    isOtherLanguage(title.text, text) ||
    /\.$|^\(|^\d|^(?:\S+ ){0,3}\d{4}$|^(?:for |anonymous|supplementa)/i.test(text) ||
    afterAbstractLabel(text) !== null ||
    wordCount(text) < 2;
  if (!isClaimed && (isOther || rows.length > 3 || wordCount(text) > 22 || !(isSet || isAnnounced))) return plain;
  const joint = /[:?!.–—]$/.test(title.text) || /^[–—:-]|^\p{Ll}/u.test(text) ? " " : ": ";
  return { ...title, text: plain.text + joint + calmTitle(text, spellings), rows: [...title.rows, ...rows] };
}
