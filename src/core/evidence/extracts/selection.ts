import { withPdf } from "../../formats/pdf/open";
import type { PdfDocument, PdfLoader } from "../../pdf-port";
import { fold } from "../../text/fold";

// Where words lie among a viewer's pieces of text. This only points at them: whether they stand is the anchor check's job.

/** The first piece and the offset in it, and the last piece and the offset after the words. All are counted from 0. */
type Selection = [startItem: number, startOffset: number, endItem: number, endOffset: number];

interface Alignment {
  from: number;
  to: number;
  matched: number;
}

/** A citation's mark, or a word in brackets, is passed over on little evidence. A caption or a footnote needs more. */
const NEAR = { letters: 30, evidence: 6 };
const FAR = { letters: 4000, evidence: 18 };
/** Either so many letters stand unbroken at the start, as of words that go on overleaf, or most are there. */
const FEWEST = 12;
const MOST = 0.8;
const MOST_STARTS = 2000;

/** Null when the words are not there. Of words that go on beyond the last piece, it gives the start. */
export function selectionIn(pieces: readonly string[], words: string): Selection | null {
  const [page, wanted] = [lettersIn(pieces), lettersIn([words.replace(/\\[a-z]+/gi, " ")]).text];
  const opening = wanted.slice(0, 2);
  let best: Alignment | undefined;
  const worth = ({ from, to, matched }: Alignment): number => matched - (to - from - matched) / FAR.letters;
  for (const clue of wanted === "" ? [] : [wanted, wanted.slice(0, FEWEST), opening]) {
    let at = page.text.indexOf(clue);
    for (let tried = 0; at >= 0 && tried < MOST_STARTS; tried++, at = page.text.indexOf(clue, at + 1)) {
      const found = aligned(page.text, wanted, at);
      if (!best || worth(found) > worth(best)) best = found;
    }
    if (best?.matched === wanted.length) break;
  }
  if (!best) return null;
  if (best.matched < wanted.length * MOST && !page.text.startsWith(wanted.slice(0, FEWEST), best.from)) return null;
  const [start, end] = [page.places[best.from], page.places[best.to - 1]];
  if (!start || !end) return null;
  const closing = /[^\p{L}\p{N}\s]{0,4}$/u.exec(words)?.[0] ?? "";
  const isClosed = pieces[end.piece]?.startsWith(closing, end.to);
  return [start.piece, start.from, end.piece, end.to + (isClosed ? closing.length : 0)];
}

/** "#page=4&selection=…" for each, or "#page=4" where the words are not on the page. */
export function subpathsIn(
  load: PdfLoader,
  bytes: Uint8Array,
  places: readonly { page: number; words: string }[],
): Promise<string[]> {
  return withPdf(load, bytes, async (document) => {
    const [subpaths, pages] = [[] as string[], new Map<number, string[]>()];
    for (const { page, words } of places) {
      const items = pages.get(page) ?? (await itemsOf(document, page));
      pages.set(page, items);
      const selection = selectionIn(items, words);
      subpaths.push(`#page=${page}${selection ? `&selection=${selection.join()}` : ""}`);
    }
    return subpaths;
  });
}

/** As pdf.js's viewer asks for them: a ligature is one character, and empty items count. */
async function itemsOf(document: PdfDocument, page: number): Promise<string[]> {
  if (page < 1 || page > document.numPages) return [];
  const { items } = await (await document.getPage(page)).getTextContent({ disableNormalization: true });
  return items.flatMap((item) => ("str" in item ? item.str : []));
}

function aligned(page: string, wanted: string, from: number): Alignment {
  let [at, next, to, matched] = [from, 0, from, 0];
  for (;;) {
    for (; next < wanted.length && page[at] === wanted[next]; next++, matched++) to = ++at;
    const resumed = next < wanted.length && resumption(page, wanted, at, next, matched);
    if (!resumed) return { from, to, matched };
    [at, next] = resumed;
  }
}

/** Where the two agree again, after something that only one of them has. */
function resumption(page: string, wanted: string, at: number, next: number, matched: number): [number, number] | null {
  for (const { letters, evidence } of matched < NEAR.evidence ? [NEAR] : [NEAR, FAR]) {
    const ahead = page.slice(at, at + letters + evidence);
    for (let from = next; from < Math.min(wanted.length, next + NEAR.letters); from++) {
      const clue = wanted.slice(from, from + evidence);
      const found = ahead.indexOf(clue);
      // The last few letters are evidence only straight after a number, which is a citation's mark.
      if (found >= 0 && (clue.length === evidence || (from === next && /^\d+$/.test(ahead.slice(0, found)))))
        return [at + found, from];
    }
  }
  return null;
}

function lettersIn(pieces: readonly string[]): { text: string; places: { piece: number; from: number; to: number }[] } {
  const letters: string[] = [];
  const places: { piece: number; from: number; to: number }[] = [];
  for (const [piece, text] of pieces.entries()) {
    // Accents that TeX sets as glyphs of their own count as letters in Unicode.
    for (const { 0: character, index } of text.matchAll(/(?![ˆ-ˏ])[\p{L}\p{N}]/gu)) {
      const place = { piece, from: index, to: index + character.length };
      for (const unit of (character < "\x80" ? character.toLowerCase() : fold(character)).split("")) {
        letters.push(unit);
        places.push(place);
      }
    }
  }
  return { text: letters.join(""), places };
}
