import type { PdfTextContent, PdfTextItem } from "../../pdf-port";
import { legible } from "./layout/characters";

/** Left, bottom, right and top, in the page's own space. */
export type Area = [number, number, number, number];

type Point = [x: number, y: number];

/** One character: where its baseline starts, its advance, and a vector of its size that points up from the baseline. */
interface Glyph {
  origin: Point;
  advance: Point;
  up: Point;
}

interface PrintedWord {
  text: string;
  glyphs: Glyph[];
  /** What parts it from the word before. */
  follows: "nothing" | "space" | "line";
}

/** pdf.js gives the width of a run of text and not of its letters, so it is shared out by their usual widths in ems. */
const SERIF = widths(
  {
    " .,": 0.25,
    "ijlt:;/'’‘|": 0.278,
    "frI()[]-!": 0.333,
    sJ: 0.389,
    "acez“”?": 0.444,
    wACDGHKNOQRUVXY: 0.71,
    "m%&": 0.78,
    BEFLPSTZ: 0.6,
    "MW—@": 0.93,
  },
  0.5,
);
const SANS = widths(
  {
    "ijl'’‘|": 0.222,
    " .,ftI:;/![]": 0.278,
    "r()-“”": 0.333,
    cksvxyzJ: 0.5,
    wCDGHNOQRU: 0.735,
    "ABEFKPSTVXYZ&": 0.655,
    "mM%": 0.84,
    "W—@": 0.97,
  },
  0.556,
);
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\u3000-\u303f\uff00-\uff60ー]/u;
/** In ems: the least gap between words, and the height of the middle of a small letter. */
const [WORD_GAP, MIDDLE] = [0.13, 0.3];
/** An area whose text spans more ems than this is meant as a block of lines. */
const TALLEST = 2.8;
/** In points. */
const SMALLEST = 1.5;

/** The words of a page in the order in which they are drawn, each with the places of its letters. */
export function wordsOn({ items, styles }: PdfTextContent): PrintedWord[] {
  const words: PrintedWord[] = [];
  let [previous, isSpaced]: [{ character: string; glyph: Glyph } | undefined, boolean] = [undefined, false];
  const runs = items.filter((item): item is PdfTextItem => "str" in item && item.str !== "");
  for (const item of runs.filter((run, index) => !isUnseen(run, runs[index - 1]))) {
    for (const [index, { character, glyph }] of glyphsOf(item, styles[item.fontName]).entries()) {
      if (character.trim() === "") {
        isSpaced = true;
        continue;
      }
      const gap = !previous ? "line" : index === 0 || isSpaced ? gapBetween(previous.glyph, glyph) : "nothing";
      const follows = gap === "nothing" && isSpaced ? "space" : gap;
      const isParted = previous?.character === "—" || UNSPACED.test(`${previous?.character}${character}`);
      if (follows !== "nothing" || isParted) words.push({ text: "", glyphs: [], follows });
      const word = words.at(-1) as PrintedWord;
      word.text += character;
      word.glyphs.push(glyph);
      [previous, isSpaced] = [{ character, glyph }, false];
    }
  }
  return words;
}

/** The words that lie for the most part in these areas. `first` is the index of the first of them. */
export function wordsUnder(
  words: readonly PrintedWord[],
  areas: readonly Area[],
): { text: string; first: number; startsLine: boolean; endsLine: boolean } {
  const covered = glyphsUnder(words, areas);
  const shares = words.map(
    ({ glyphs }) => lengthOf(glyphs.filter((glyph) => covered.has(glyph))) / (lengthOf(glyphs) || 1),
  );
  // A few letters of one word mean that word.
  const least =
    Math.min(
      0.5,
      shares.reduce((a, b) => Math.max(a, b), 0),
    ) || 1;
  const chosen = shares.flatMap((share, index) => (share >= least ? index : []));
  const isBrokenAt = (index: number): boolean =>
    words[index]?.follows === "line" &&
    /^\p{Ll}/u.test(words[index].text) &&
    /\p{L}[-‐]$/u.test(words[index - 1]?.text ?? "");
  if (isBrokenAt(chosen[0] ?? -1)) chosen.unshift((chosen[0] ?? 0) - 1);
  if (isBrokenAt((chosen.at(-1) ?? -2) + 1)) chosen.push((chosen.at(-1) ?? 0) + 1);
  const [first = words.length, last = words.length] = [chosen[0], chosen.at(-1)];
  const pieces = chosen.map((index) => {
    const { text, follows } = words[index] as PrintedWord;
    return follows === "nothing" || (follows === "line" && UNSPACED.test(text)) ? text : ` ${text}`;
  });
  return {
    text: legible(pieces.join("")).trim(),
    first,
    startsLine: words[first]?.follows === "line",
    endsLine: (words[last + 1]?.follows ?? "line") === "line",
  };
}

/** Of several areas each marks one line, although tall mathematics can make it reach over the next. */
function glyphsUnder(words: readonly PrintedWord[], areas: readonly Area[]): Set<Glyph> {
  const all = words.flatMap(({ glyphs }) => glyphs);
  const marked: Glyph[] = [];
  const areInLine = (a: Glyph, b: Glyph): boolean => Math.abs(offsetOf(a, b).rise) < 0.9;
  const under = areas.map((area) => {
    const glyphs = all.filter((glyph) => isUnder(glyph, area));
    const own = glyphs.find((glyph) => !marked.some((other) => areInLine(other, glyph)));
    if (!own || areas.length === 1 || glyphs.some((glyph) => Math.abs(offsetOf(own, glyph).rise) > TALLEST))
      return glyphs;
    marked.splice(0, 1, own);
    return glyphs.filter((glyph) => areInLine(own, glyph));
  });
  return new Set(under.flat());
}

/** Hidden copies of a caption are set too small to see, and bold is sometimes faked by printing twice. */
function isUnseen({ str, transform }: PdfTextItem, before: PdfTextItem | undefined): boolean {
  const [, , c = 0, d = 0, x = 0, y = 0] = transform;
  const [size, [, , , , lastX = 0, lastY = 0] = []] = [Math.hypot(c, d), before?.transform];
  return size < SMALLEST || (str === before?.str && Math.hypot(x - lastX, y - lastY) < size * 0.1);
}

function glyphsOf(
  { str, dir, transform, width, height }: PdfTextItem,
  style: PdfTextContent["styles"][string] | undefined,
): { character: string; glyph: Glyph }[] {
  const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0] = transform;
  const characters = [...str];
  const widthOf = style?.fontFamily === "monospace" ? () => 1 : style?.fontFamily === "serif" ? SERIF : SANS;
  const ems = characters.map((character) => (UNSPACED.test(character) ? 1 : widthOf(character)));
  const total = ems.reduce((sum, each) => sum + each, 0) || 1;
  const [across, down] = [Math.hypot(a, b) || 1, Math.hypot(c, d) || 1];
  // Vertical writing runs down the middle of its glyphs.
  const run: Point = style?.vertical
    ? [(-c / down) * Math.abs(height), (-d / down) * Math.abs(height)]
    : [(a / across) * width, (b / across) * width];
  const up: Point = style?.vertical ? [a, b] : [c, d];
  const start: Point = style?.vertical ? [x - a * MIDDLE, y - b * MIDDLE] : [x, y];
  let done = 0;
  return characters.map((character, index) => {
    const share = (ems[index] ?? 0) / total;
    const at = dir === "rtl" ? 1 - done - share : done;
    done += share;
    const origin: Point = [start[0] + run[0] * at, start[1] + run[1] * at];
    return { character, glyph: { origin, advance: [run[0] * share, run[1] * share], up } };
  });
}

function gapBetween(before: Glyph, glyph: Glyph): PrintedWord["follows"] {
  const { rise, gap } = offsetOf(before, glyph);
  return Math.abs(rise) > 0.7 ? "line" : gap > WORD_GAP || gap < -2 ? "space" : "nothing";
}

/** From the end of one glyph to the start of another, across the line and along it, in ems. */
function offsetOf(before: Glyph, { origin, up }: Glyph): { rise: number; gap: number } {
  const scale = Math.max(Math.hypot(...before.up), Math.hypot(...up)) * Math.hypot(...up) || 1;
  const dx = origin[0] - before.origin[0] - before.advance[0];
  const dy = origin[1] - before.origin[1] - before.advance[1];
  return { rise: (dx * up[0] + dy * up[1]) / scale, gap: (dx * up[1] - dy * up[0]) / scale };
}

function isUnder({ origin, advance, up }: Glyph, [left, bottom, right, top]: Area): boolean {
  const isUpright = Math.abs(up[1]) >= Math.abs(up[0]);
  const size = Math.hypot(...up);
  // Some programs give an underline the thin area of the line itself, just below the words.
  const isThin = (isUpright ? top - bottom : right - left) < size * 0.35;
  const [lift, reach] = isThin ? [-0.1, size * 0.25] : [MIDDLE, 0];
  const [x, y] = [origin[0] + advance[0] / 2 + up[0] * lift, origin[1] + advance[1] / 2 + up[1] * lift];
  const [reachX, reachY] = isUpright ? [0, reach] : [reach, 0];
  return x >= left - reachX && x <= right + reachX && y >= bottom - reachY && y <= top + reachY;
}

function lengthOf(glyphs: readonly Glyph[]): number {
  return glyphs.reduce((sum, { advance }) => sum + Math.hypot(...advance), 0);
}

function widths(groups: Record<string, number>, usual: number): (character: string) => number {
  const known = new Map(
    Object.entries(groups).flatMap(([letters, width]) => [...letters].map((each) => [each, width])),
  );
  return (character) => known.get(character.normalize("NFD").charAt(0)) ?? (/\p{M}/u.test(character) ? 0 : usual);
}
