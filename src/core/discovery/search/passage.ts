import type { Range } from "../../markdown/splice";
import { oneLine } from "../../text/lines";
import { splitSentences } from "../../text/sentences";
import { eachWord, stemOfWord } from "./words";

/** Plain text, with the places that matched. */
export interface Marked {
  text: string;
  marks: Range[];
}

/** The places in a text that match a query. `id` says which part of the query each one answers. */
export type Marker = (text: string) => (Range & { id: string })[];

const PASSAGE_LENGTH = 260;
const LEAD_IN = 60;

export function stemMarker(stems: ReadonlySet<string>): Marker {
  // A stem begins as its word does, so most words need not be stemmed.
  const initials = new Set([...stems].map((stem) => stem.charCodeAt(0)));
  return (text) => {
    const found: ReturnType<Marker> = [];
    eachWord(text, (folded, from, to) => {
      if (!initials.has(folded.charCodeAt(0))) return;
      const id = stemOfWord(folded);
      if (stems.has(id)) found.push({ from, to, id });
    });
    return found;
  };
}

export function marked(text: string, marker: Marker): Marked {
  const marks: Range[] = [];
  for (const { from, to } of marker(text).sort((a, b) => a.from - b.from)) {
    const last = marks.at(-1);
    if (last && from <= last.to) last.to = Math.max(last.to, to);
    else marks.push({ from, to });
  }
  return { text, marks };
}

/**
 * The sentence that answers most of the query, or else the first one. `part` says which text it is from.
 * `atMost` is a quick guess at how much a text answers, which spares reading those that cannot win.
 */
export function bestPassage(
  texts: readonly string[],
  marker: Marker,
  atMost: (text: string) => number = () => Infinity,
): Marked & { part: number } {
  let best = { sentence: "", part: 0, answers: -1 };
  for (const [part, text] of texts.entries()) {
    for (const written of atMost(text) > best.answers ? splitSentences(text) : []) {
      const sentence = atMost(written) > best.answers ? oneLine(written) : "";
      const answers = sentence === "" ? -1 : new Set(marker(sentence).map(({ id }) => id)).size;
      if (answers > best.answers) best = { sentence, part, answers };
    }
  }
  return {
    ...marked(around(best.sentence, marked(best.sentence, marker).marks[0]?.from ?? 0), marker),
    part: best.part,
  };
}

function around(sentence: string, first: number): string {
  if (sentence.length <= PASSAGE_LENGTH) return sentence;
  const start = first < PASSAGE_LENGTH - LEAD_IN ? 0 : first - LEAD_IN;
  const window = sentence.slice(start, start + PASSAGE_LENGTH);
  const opened = start === 0 ? window : `…${window.replace(/^\S{0,20}\s/, "")}`;
  return start + PASSAGE_LENGTH >= sentence.length ? opened : `${opened.replace(/\s\S{0,20}$/, "")}…`;
}
