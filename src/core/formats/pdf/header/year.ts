import { arxivYear } from "../../../text/identifiers";
import { CITE_LABEL, type Front, isOfEarlierPaper } from "./front";
import { isAffiliation, isProse } from "./furniture";
import type { Stamp } from "./identifiers";
import { type Passage, type Row, type Sheet, isAtEdge, wordCount } from "./rows";

const YEAR = /(?:^|[^\d\p{L}–-]|\p{Lo}|[a-z]{3})(1[89]\d\d|20[0-4]\d)(?![\d]|[–-]\d{3}|[a-z]{2})/gu;
const MONTH =
  /\b(?:jan|feb|f[eé]v|m[aä]r|a[pbv]r|ma[yi]|jun|jul|jui|aug|ago|ao[uû]|se[pt]|o[cku]t|nov|d[eéi][cz]|enero|spring|summer|fall|autumn|winter)\p{L}{0,7}\.?,? (?:de |\d\d?(?:\w\w)?,? )?$/iu;
const VENUE =
  /\b(?:vol(?:ume)?|no|nr|issue|pp|pages|heft|jg|band|proceedings|proc|conference|workshop|symposium|journal|issn)\b|\d ?\(\d{4}\)|\(\d{4}\),? ?\d|\d{4} ?[;,:] ?\d|\d ?[:(] ?e?\d|\d\/\d{4}|[卷巻期]/i;
/** Templates' running heads, and what a library stamps on a download. */
export const NOT_OF_PAPER =
  /latex class files|\b(?:vol(?:ume)?|no)\.? (?:x+|0+)\b|woodstock|conference[’' ]*17|conference acronym|download|accessed|retrieved|consult[ée]|uploaded|licensed use|\bIP address|printed \d|compiled|style file|preprint typeset|HAL Id|submitted on|generated|in PMC|\d:\d\d:\d\d/i;

/** The last of these before a year says what it is the year of. */
const EVENTS: [RegExp, number][] = [
  [/receiv|recib|receb|reçu|eingegangen|submi|收稿|受付/gi, 1],
  [/revis/gi, 1.2],
  [/accept|acept|aceit|aprob|aprov|angenommen|受理/gi, 1.5],
  [/©|copyright|\(c\)|the author\(s\)/gi, 5],
  [/publi(?:shed|cation|cado|é)|posted|issued|veröffentlicht/gi, 6],
  [/online|advance access|date of publication|current version/gi, 4.5],
];

/** The year of publication. A line that cites the paper outweighs a copyright, and that a date of receipt. */
export function publicationYear(front: Front, stamp: Stamp | null): number | null {
  const votes = new Map<number, number[]>();
  for (const sheet of front.sheets.filter(({ number }) => number <= front.first.number + 2)) {
    const isOpening = sheet.number <= front.first.number;
    for (const passage of sheet.passages) {
      for (const row of passage.rows) {
        if (!/\d{4}/.test(row.text) || NOT_OF_PAPER.test(row.text) || front.title?.rows.includes(row)) continue;
        if (
          isOfEarlierPaper(front, sheet, row) ||
          (/^\d+$/.test(row.text) && isAtEdge(sheet, row) && sheet.rows.length > 35)
        )
          continue;
        const text = row.text
          .replace(/( \d\d?)-(?=\d{4}\b)/g, "$1/")
          .replace(/https?:\S+|10\.\d{4,}\/\S+|\S+@\S+|\d{4}[-–]\d{3}[\dX]\b/g, " ");
        for (const match of text.matchAll(YEAR)) {
          const lead = text.slice(0, match.index + match[0].length - 4);
          const weight = weigh(text, lead, row, passage, sheet, isOpening);
          if (weight > 0) votes.set(Number(match[1]), [...(votes.get(Number(match[1])) ?? []), weight]);
        }
      }
    }
  }
  const [best] = [...votes]
    .map(([year, weights]) => ({ year, weight: Math.max(...weights) + Math.min(weights.length - 1, 4) * 0.3 }))
    .sort((a, b) => b.weight - a.weight || b.year - a.year);
  if (!stamp) return best?.year ?? typesetYear(front);
  // A preprint's own date is that of its last compiling, but it may name where it was published.
  const submitted = arxivYear(stamp.id);
  return best && best.weight >= 5 && Math.abs(best.year - submitted) <= 2 ? best.year : (stamp.year ?? submitted);
}

function weigh(text: string, lead: string, row: Row, passage: Passage, sheet: Sheet, isOpening: boolean): number {
  const isShort = passage.rows.length <= 5;
  const isEdge = isAtEdge(sheet, row) && isShort && !isProse(row) && row.role !== "note" && row.role !== "reference";
  const isSparse = sheet.rows.length < 35;
  const event = eventBefore(
    lead.length < 12
      ? `${passage.rows[passage.rows.indexOf(row) - 1]?.text.replace(/.*\d{4}.*/, "") ?? ""} ${lead}`
      : lead,
  );
  if (!isOpening)
    return event === 5 && (isSparse || isEdge) ? 4 : isEdge && row.role === "margin" ? (VENUE.test(text) ? 6 : 3.5) : 0;
  if (/\b(?:version|part|portions?) of this|\bsupported\b|\bgrant\b|\bvgl\b/i.test(passage.text.slice(0, 120))) {
    if (event === null) return 0;
  }
  if (
    (CITE_LABEL.test(text) || (CITE_LABEL.test(passage.text.slice(0, 80)) && passage.rows.length <= 10)) &&
    (event ?? 9) > 2
  )
    return 7;
  if (event !== null && (!isProse(row) || event === 5 || MONTH.test(lead))) return event;
  if (/©/.test(text)) return 5;
  if (isEdge) return (VENUE.test(text) ? 7 : 4) + (lead.endsWith("(") || MONTH.test(lead) ? 0.5 : 0);
  if (/^(?:published as|to appear|appear(?:ed|s) in|in: )/i.test(text)) return 6;
  if (isProse(row) || row.role === "reference" || (row.role === "note" && !/[’']\d\d\b/.test(text))) return 0;
  if (isShort && VENUE.test(text)) return row.y < sheet.height * 0.3 ? 6.5 : 3.5;
  if (MONTH.test(lead) && (wordCount(text) <= 7 || isShort)) return 3;
  return isSparse && wordCount(text) <= 4 && !isAffiliation(text) ? 2 : 0;
}

function eventBefore(lead: string): number | null {
  const near = lead.slice(-48);
  const last = EVENTS.map(([pattern, weight]) => ({ weight, at: [...near.matchAll(pattern)].at(-1)?.index ?? -1 }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => b.at - a.at)[0];
  return last?.weight ?? null;
}

/** The file's date counts when the paper cites work of just before it. An old paper that was set anew does not. */
function typesetYear({ hints: { typeset }, sheets, closing }: Front): number | null {
  const rows = [...sheets, ...closing].flatMap((sheet) => sheet.rows);
  const years = rows.flatMap(({ text }) => [...text.matchAll(YEAR)].map((match) => Number(match[1])));
  return typeset !== null && years.some((year) => year === typeset || year === typeset - 1) ? typeset : null;
}
