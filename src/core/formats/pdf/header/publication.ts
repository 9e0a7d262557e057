import type { Work } from "../../../wiki/sources/work";
import { type Citation, pageRange, parseCitation } from "../../clip/fields/citation";
import { type Spellings, calmTitle } from "./casing";
import { CITE_LABEL, type Front, isOfEarlierPaper } from "./front";
import { isProse } from "./furniture";
import { ownIsbn } from "./identifiers";
import { GAP, isAtEdge, lettersOf, wordCount } from "./rows";
import { NOT_OF_PAPER } from "./year";

type Publication = Partial<Pick<Work, "entryType" | "venue" | "volume" | "issue" | "pages" | "isbn">>;

const PAGES = "(?<pages>e?\\d+(?: ?[–-] ?\\d+)?)";
/** How running heads give a volume, where citations in running text do not. */
const HEADS = [
  `(?<volume>\\d{1,4}) \\(\\d{4}\\),? ${PAGES}`,
  `\\(\\d{4}\\) ?(?<volume>\\d{1,4}) ?: ?${PAGES}`,
  `\\d{4}, (?<volume>\\d{1,4}):${PAGES}`,
  `(?<volume>\\d{1,3})\\.(?<issue>\\d) \\([^()]{4,20}\\)(?:[,:] ${PAGES})?`,
  "Volume (?<volume>\\d{4}), Article ID (?<pages>\\d+)",
  `(?:VOL(?:UME|\\.)|Vol\\.) ?(?<volume>\\d{1,4})[,/ ]+(?:NO\\.|No\\.|Number) ?(?<issue>\\d+)`,
].map((style) => new RegExp(`^(?<venue>\\p{Lu}[^\\d]{2,90}?)[,| ]+${style}`, "u"));
const MEETING = /\b(?:proceedings|conference|workshop|symposium)\b/i;
/** An article that prints its volume's ISBN is not this long. */
const SHORTEST_BOOK = 50;

/** Where the paper was published, as far as it says so plainly. */
export function readPublication(front: Front, pageCount: number, spellings: Spellings): Publication {
  const opening = front.sheets.filter(({ number }) => number <= front.first.number);
  const text = opening.flatMap(({ rows }) => (rows.length < 45 ? rows.map((row) => row.text) : [])).join("\n");
  if (
    /partial fulfil|for the degree of|zur erlangung|^(?:\S+ ){0,2}(?:thesis|dissertation)(?: submitted.*| presented.*)?$|^thèse|学位论文/im.test(
      text,
    )
  ) {
    const isDoctoral = /doctor|ph\.? ?d|doktor|docteur|博士/i.test(text) || !/master|bachelor|硕士/i.test(text);
    return { entryType: isDoctoral ? "phdthesis" : "mastersthesis" };
  }
  const isbn = pageCount >= SHORTEST_BOOK ? ownIsbn(front) : null;
  if (isbn !== null) return { entryType: "book", isbn };
  const lines = imprintLines(front);
  const author = `${front.family}.`;
  const cited = lines
    .map((line) => citationIn(line.toLowerCase().startsWith(author) ? line.slice(author.length).trim() : line))
    .find((each) => each?.venue && each.volume !== null);
  if (cited?.venue) {
    const { venue, volume, issue, pages } = cited;
    const isMeeting = /conference|workshop|machine learning research/i.test(venue) && MEETING.test(venue);
    return {
      entryType: isMeeting ? "inproceedings" : "article",
      venue: calmTitle(venue, spellings),
      volume,
      issue,
      pages,
    };
  }
  const meeting = lines.find(
    (line) => /^(?:Proceedings of|(?:\d{4} |The )?(?:\d+\w\w |IEEE |International ))/.test(line) && MEETING.test(line),
  );
  if (meeting !== undefined) {
    const pages = pageRange(/\b(?:pages|pp\.) (\d+ ?[–-] ?\d+)/.exec(meeting)?.[1] ?? null);
    return {
      entryType: "inproceedings",
      venue: meeting.replace(/(?: ?, (?:pages|pp\.)|\), ).*|[,.]$/, (end) => (end.startsWith(")") ? ")" : "")),
      pages,
    };
  }
  const short = opening
    .flatMap(({ rows }) => rows)
    .map((row) => /^([A-Z][\w/&-]{1,15} ?[’']\d\d), \p{Lu}\p{Ll}+\.? \d/u.exec(row.text)?.[1])
    .find(Boolean);
  if (short !== undefined && !NOT_OF_PAPER.test(short)) return { entryType: "inproceedings", venue: short };
  if (/^(?:\S+ ){0,4}(?:technical report|(?:working|discussion) paper)(?: \S+){0,3}$/im.test(text))
    return { entryType: "techreport" };
  const { venue } = front.hints;
  return venue !== null && lines.some((line) => lettersOf(line).includes(lettersOf(venue)))
    ? { entryType: "article", venue }
    : {};
}

/** The lines over the title and at the pages' edges, and the end of the line by which the paper asks to be cited. */
function imprintLines(front: Front): string[] {
  const ending = front.title?.text.split(" ").slice(-2).join(" ").toLowerCase() ?? "";
  const top = front.title?.rows[0]?.y ?? 0;
  return front.sheets.slice(0, front.first.number + 1).flatMap((sheet) =>
    sheet.passages.flatMap(({ rows, text }) => {
      if (/^Source: /m.test(text) || rows.some((row) => row.text.startsWith("Source: ")))
        return /Source: (.*)/.exec(text)?.[1] ?? [];
      const at = CITE_LABEL.test(text.slice(0, 80)) && ending !== "" ? text.toLowerCase().indexOf(ending) : -1;
      if (at !== -1)
        return text
          .slice(at + ending.length, at + 300)
          .replace(/.*conference acronym.*/i, "")
          .replace(/^[\p{P} ]+/u, "");
      if (rows.length > 5) return [];
      const volume = rows.findIndex((row) => row.text.startsWith("Volume "));
      if (volume > 0 && rows.every((row) => row.y < top)) return `${rows[volume - 1]?.text} ${rows[volume]?.text}`;
      return rows
        .filter((row) => isAtEdge(sheet, row) || (sheet === front.title?.sheet && row.y < top))
        .filter(
          (row) =>
            row.role !== "note" &&
            row.role !== "reference" &&
            !NOT_OF_PAPER.test(row.text) &&
            !isOfEarlierPaper(front, sheet, row),
        )
        .flatMap(({ text: line, marked }) =>
          marked.includes(GAP) && !marked.includes("\ue000")
            ? [...marked.split(GAP).map((part) => part.trim()), line]
            : line,
        );
    }),
  );
}

function citationIn(line: string): Citation | null {
  const text = line
    .replace(/ ?, \p{L}+\.? \d{4}(?=, Vol)/u, "")
    .replace(/(\(\d{4}\) \d+)e(?=\d+$)/, "$1–")
    .replace(/^.{0,60}\bet al\.?[,:]? (?:\/ )?|^\d+ (?:of \d+ ?)?(?=\p{Lu})/u, "");
  const head = HEADS.map((style) => style.exec(text)?.groups).find(Boolean);
  const citation = head
    ? {
        venue: head.venue ?? null,
        year: null,
        volume: head.volume ?? null,
        issue: head.issue ?? null,
        pages: pageRange(head.pages ?? null),
      }
    : parseCitation(text);
  const venue = citation?.venue ?? "";
  const isDate = /^\d{4}$/.test(citation?.volume ?? "")
    ? MEETING.test(venue)
    : /\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:uary|ruary|ch|il|e|y|ust|tember|ober|ember)?\.?$/.test(
        venue,
      );
  return isDate ||
    wordCount(venue) > 14 ||
    /[©|\d]|^(?:vol|page|received|copyright)/i.test(venue) ||
    isProse({ text: venue })
    ? null
    : citation;
}
