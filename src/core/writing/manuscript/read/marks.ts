import type { Range } from "../../../markdown/splice";
import { type Group, NIL, type Quoted, indexFrom } from "./scan";

/** What may close each opening mark. Editors that curl marks as one types leave mixed pairs. */
const CLOSERS: Record<string, string> = {
  '"': '"”',
  "“": '”"',
  "„": '“”"',
  "”": "”",
  "«": "»",
  "»": "«",
  "‹": "›",
  "‘": "’'",
  "'": "'’",
  "‚": "‘’",
  "「": "」",
  "『": "』",
};
const MARK = /["“”„«»‹›‘’'‚「」『』]/g;
const LETTER = /[\p{L}\p{N}]/u;
const UNSPACED = /[\u3000-\u9fff\uff00-\uffef]/;
const ELISION = /^(?:\d\ds?\b|(?:tis|twas|em|til|n|s|t)\b(?!-))/i;
/** Further than any quotation within a paragraph runs, in marks and in characters. */
const [MOST_MARKS, LONGEST] = [80, 4000];

interface Mark {
  at: number;
  sign: string;
  opens: boolean;
  closes: boolean;
  /** It may as well be inches, or the apostrophe of "the authors' claim". */
  isDoubtful: boolean;
}

/** The outermost pairs of quotation marks in a paragraph. A mark that nothing answers is passed over. */
export function quotedIn(prose: string, paragraph: Range, groups: readonly Group[] = []): Quoted[] {
  const text = prose.slice(paragraph.from, paragraph.to);
  const marks = Array.from(text.matchAll(MARK), ({ index }) => markAt(text, index)).filter(
    ({ opens, closes }) => opens || closes,
  );
  for (const mark of marks) {
    const at = paragraph.from + mark.at;
    const next = groups[indexFrom(groups, at)];
    // A citation straight after a mark shows that a quotation ends there.
    if (next && next.from <= at + 2 && next.citations[0]?.syntax !== "author-year") mark.isDoubtful = false;
  }
  const quoted: Quoted[] = [];
  let end = 0;
  for (const [index, mark] of marks.entries()) {
    const closer = mark.opens && mark.at >= end ? closerOf(text, marks, index) : null;
    if (!closer) continue;
    end = closer.at + 1;
    const [from, to] = [paragraph.from + mark.at, paragraph.from + end];
    quoted.push({ from, to, inner: { from: from + 1, to: to - 1 }, kind: "inline" });
  }
  return quoted;
}

function markAt(text: string, at: number): Mark {
  const sign = text.charAt(at);
  const before = neighbour(text, at, -1);
  const after = neighbour(text, at, 1);
  const startsWord = /[\s([{—–:/\-"“‘'„«]/.test(before) && /\S/.test(after);
  const endsWord = /\S/.test(before) && !/[([{]/.test(before) && !LETTER.test(after);
  const isUnspaced = UNSPACED.test(before) || UNSPACED.test(after);
  const mark = { at, sign, opens: false, closes: false, isDoubtful: false };
  if ("„‚「『‹".includes(sign)) return { ...mark, opens: true };
  if ("」』›".includes(sign)) return { ...mark, closes: true };
  if (sign === "«") return { ...mark, opens: !endsWord || !/[\s.,;:)]/.test(after), closes: endsWord };
  if (sign === "»") return { ...mark, opens: startsWord && LETTER.test(after), closes: !LETTER.test(after) };
  if (isUnspaced) return { ...mark, opens: '“‘"'.includes(sign), closes: '”’"'.includes(sign) };
  const opens = startsWord && !(endsWord && /[\s.,;:)]/.test(after) && /\S/.test(before));
  if ('"“”'.includes(sign)) {
    const isInches = /\d/.test(before) && /^(?:[\s-][a-z]| ?[x×] ?\d|[NSEW]\b)/.test(text.slice(at + 1, at + 5));
    if (sign === "”")
      return {
        ...mark,
        opens: opens && LETTER.test(after),
        closes: !opens || !LETTER.test(after),
        isDoubtful: isInches,
      };
    return { ...mark, opens: opens || (sign === "“" && !endsWord), closes: endsWord && !opens, isDoubtful: isInches };
  }
  return {
    ...mark,
    opens: opens && sign !== "’" && (sign === "‘" || !ELISION.test(text.slice(at + 1, at + 7))),
    closes: endsWord && !opens,
    isDoubtful: /[s\d]/.test(before) && /^[\s-][\p{L}\ufdd1]/u.test(text.slice(at + 1, at + 3)),
  };
}

/** The nearest character that prints, or a space at the paragraph's edge. */
function neighbour(text: string, at: number, step: 1 | -1): string {
  let next = at + step;
  while (text[next] === NIL) next += step;
  return text[next] ?? " ";
}

function closerOf(text: string, marks: readonly Mark[], index: number): Mark | null {
  const opener = marks[index] as Mark;
  const closers = CLOSERS[opener.sign] ?? "";
  let doubtful: Mark | null = null;
  let depth = 0;
  for (const mark of marks.slice(index + 1, index + MOST_MARKS)) {
    if (mark.at - opener.at > LONGEST) break;
    if (mark.closes && closers.includes(mark.sign)) {
      if (depth > 0) depth -= 1;
      else if (!mark.isDoubtful) return mark;
      else doubtful ??= mark;
    } else if (mark.opens && CLOSERS[mark.sign]?.includes(closers.charAt(0))) {
      if (doubtful) break;
      depth += 1;
    }
  }
  return doubtful && !/[.!?]\s+\p{Lu}/u.test(text.slice(opener.at, doubtful.at)) ? doubtful : null;
}
