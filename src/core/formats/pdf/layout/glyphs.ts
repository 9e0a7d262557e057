import type { Piece } from "./pieces";

const MARKS = new Map(
  Object.entries({
    "`": "\u0300",
    "´": "\u0301",
    ˆ: "\u0302",
    "^": "\u0302",
    "˜": "\u0303",
    "~": "\u0303",
    "¯": "\u0304",
    ˉ: "\u0304",
    "˘": "\u0306",
    "˙": "\u0307",
    "¨": "\u0308",
    "˚": "\u030a",
    "˝": "\u030b",
    ˇ: "\u030c",
    "¸": "\u0327",
    "˛": "\u0328",
  }).map(([accent, mark]) => [accent.charCodeAt(0), mark]),
);
const LETTER = /^\p{L}/u;
const MOST_DROP_CAPS = 8;

/** Puts together what is drawn apart and read as one: accents and their letters, overprinting, and drop caps. */
export function composed(pieces: readonly Piece[]): Piece[] {
  const kept: Piece[] = [];
  let before: Piece | undefined;
  for (const piece of pieces) {
    if (before && piece.left < before.right + 0.01 && Math.abs(piece.baseline - before.baseline) < piece.size * 0.6) {
      overlay(before, piece);
      if (before.text === "") kept.pop();
      if (piece.text === "") {
        before.isSpaced = piece.isSpaced;
        continue;
      }
    }
    kept.push((before = piece));
  }
  lowerDropCaps(kept);
  return kept;
}

function overlay(before: Piece, piece: Piece): void {
  const overlap = (before.right - piece.left) / piece.size;
  const last = before.text.slice(-1);
  const [trailing, leading] = [markOf(last), markOf(piece.text)];
  const isLoose = before.text.length === 1 && before.left === before.right;
  if (trailing && LETTER.test(piece.text) && overlap < 1.2 && (overlap > 0.1 || (isLoose && overlap > 0))) {
    const [first = ""] = piece.text;
    piece.text = accented(first, trailing) + piece.text.slice(first.length);
    before.isSpaced = before.text.endsWith(` ${last}`);
    before.text = before.text.slice(0, -1).trimEnd();
    before.right = Math.max(before.left, piece.left);
  } else if (leading && LETTER.test(last) && overlap > 0.1 && overlap < 1.2) {
    before.text = before.text.slice(0, -1) + accented(last, leading);
    before.isSpaced = false;
    const rest = piece.text.slice(1);
    // pdf.js takes the way from a narrow accent to the end of a wide letter for a space.
    const endsWord = rest.startsWith(" ") && (!/^ \p{Ll}/u.test(rest) || /[éàí]$/.test(before.text));
    piece.text = rest.trimStart();
    piece.left = Math.min(before.right, piece.right);
    before.isSpaced = endsWord;
  } else if (isOverprinted(before, piece, overlap)) {
    piece.isSpaced ||= piece.text.length === 1 && before.isSpaced;
    before.isSpaced = piece.text.charAt(1) === " ";
    piece.text = piece.text.slice(1).trimStart();
    piece.left = Math.min(before.right, piece.right);
  }
}

/** Bold type is faked by drawing each glyph twice, and pdf.js starts a new item at each step back. */
function isOverprinted(before: Piece, piece: Piece, overlap: number): boolean {
  if (overlap < 0.2 || overlap > 1.05 || before.isSpaced || before.font !== piece.font) return false;
  const isWholeCopy = piece.text.length > 1 && piece.text === before.text;
  const isLevel = Math.abs(piece.baseline - before.baseline) < piece.size * 0.08;
  return !isWholeCopy && isLevel && before.text.endsWith(piece.text.charAt(0));
}

function markOf(text: string): string | undefined {
  const code = text.charCodeAt(0);
  return code >= 0x300 && code <= 0x36f ? text.charAt(0) : MARKS.get(code);
}

function accented(letter: string, mark: string): string {
  return ((letter === "ı" ? "i" : letter === "ȷ" ? "j" : letter) + mark).normalize("NFC");
}

/** Moves a drop cap to the line that it starts, at that line's size. */
function lowerDropCaps(pieces: readonly Piece[]): void {
  const caps = pieces.filter(({ text, size }) => size >= 16 && text.length <= 2 && /^["“‘„«]?\p{Lu}$/u.test(text));
  for (const cap of caps.slice(0, MOST_DROP_CAPS)) {
    const beside = pieces.filter(
      ({ size, left, baseline }) =>
        size * 1.8 < cap.size &&
        left > cap.right - size * 0.6 &&
        left < cap.right + size * 1.2 &&
        baseline > cap.baseline - cap.size * 0.8 &&
        baseline < cap.baseline + size * 0.5,
    );
    const first = beside.sort((a, b) => a.baseline - b.baseline)[0];
    if (!first || beside.length < 2 || cap.baseline - first.baseline < first.size * 0.7) continue;
    // "A" and "I" may be words of their own, which only the stream can tell.
    const isWord = cap.isSpaced && /[AI]$/.test(cap.text) && first.left - cap.right > first.size * 0.45;
    Object.assign(cap, { baseline: first.baseline, size: first.size, right: first.left, isSpaced: isWord });
  }
}
