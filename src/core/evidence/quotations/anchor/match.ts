import { STOP_WORDS } from "../../../language/stop-words";
import { foldedWords } from "../../../text/fold";
import type { Flow } from "./flow";
import { GAP, type Letters, OPERATOR, lettersOf } from "./letters";
import { negationsIn } from "./negation";

/** Words that must stand in the text without a break. */
export interface Piece {
  text: string;
  letters: Letters;
  /** Its last word is cut for an ending in brackets, as in "increas[ed]". */
  isStem?: boolean;
}

/** For each letter of a piece, the index of the flow's letter that it stands for. */
export type Match = number[];

export interface Leniency {
  /** The words were selected in a viewer, which runs a superscript into the number before it. */
  asCopied?: boolean;
}

const SPACED_LETTER = /(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー])[\p{L}\p{M}]/u;
const IS_WORD_AND_PREFIX = /^(?:a|an|in)$/;
const OPERATOR_CODE = OPERATOR.charCodeAt(0);
const INFLECTION = /^(?:s|es|e|ed|d|ing|y|ies|ied|ly|n|en)?(?!\p{L})/u;

const isDigit = (code = 0): boolean => code >= 48 && code <= 57;
const isLetter = (code = 0): boolean =>
  (code >= 97 && code <= 122) || (code > 127 && SPACED_LETTER.test(String.fromCharCode(code)));

export function pieceOf(text: string, isStem?: boolean): Piece {
  return { text, letters: lettersOf(text), isStem };
}

/** Each place where a piece stands as whole words and whole numbers, in order, starting within a range of the flow. */
export function* matchesOf(flow: Flow, piece: Piece, leniency: Leniency, from = 0, to = Infinity): Generator<Match> {
  const { codes, gaps, length } = flow.letters;
  const first = piece.letters.codes[0] ?? 0;
  const [second, isSpaced] = [piece.letters.length > 1 ? piece.letters.codes[1] : undefined, isLetter(first)];
  for (let at = codes.indexOf(first, from); at >= 0 && at < Math.min(to, length); at = codes.indexOf(first, at + 1)) {
    if (isSpaced && gaps[at] === GAP.none && isLetter(codes[at - 1])) continue;
    if (second !== undefined && codes[at + 1] !== second && codes[at + 1] !== OPERATOR_CODE && !flow.leaps.has(at + 1))
      continue;
    const match = [at];
    if (follow(flow, piece, leniency, match, at + 1, gaps[at + 1] ?? 0, new Set()) && startsWhole(flow, at))
      yield match;
  }
}

/** Matches the rest of a piece from a letter of the flow on. `gap` is what the text has before that letter. */
function follow(
  flow: Flow,
  piece: Piece,
  leniency: Leniency,
  match: Match,
  from: number,
  gap: number,
  tried: Set<string>,
): boolean {
  const [wanted, { codes, gaps, length }] = [piece.letters, flow.letters];
  for (let [at, between] = [from, gap]; match.length < wanted.length; between = gaps[++at] ?? 0) {
    const done = match.length;
    for (const to of flow.leaps.get(at) ?? []) {
      if (tried.has(`${done} ${to}`)) continue;
      tried.add(`${done} ${to}`);
      const leapt = between === GAP.hyphen ? between : Math.max(between, gaps[to] ?? 0, GAP.raised);
      if (follow(flow, piece, leniency, match, to, leapt, tried)) return true;
      match.length = done;
    }
    const typed = wanted.gaps[done] ?? 0;
    if (
      codes[at] === OPERATOR_CODE &&
      wanted.codes[done] !== OPERATOR_CODE &&
      (typed === GAP.hyphen || typed === GAP.dash)
    )
      continue;
    // A viewer's "in 2010.12" is a full stop and a footnote's mark, not a decimal.
    const isCopiedMark = leniency.asCopied && /[-.,]/.test(wanted.slice(done, done + 1)) && flow.isRaisedAt(at);
    if (isCopiedMark && codes[at] === wanted.codes[done + 1]) match.push(at);
    if (at >= length || codes[at] !== wanted.codes[match.length]) return false;
    const isInNumber = isDigit(codes[at]) && isDigit(wanted.codes[match.length - 1]);
    if (
      isInNumber &&
      !partsDigitsAlike(typed, between > GAP.raised && flow.isRaisedAt(at) ? GAP.raised : between, leniency)
    )
      return false;
    match.push(at);
  }
  return endsWhole(flow, piece, match) && hasSameWords(flow, piece, match) && hasSameUnits(flow, piece, match);
}

/** "15" is not "1 5", and "103" is not 10³. */
function partsDigitsAlike(typed: number, printed: number, { asCopied }: Leniency): boolean {
  if (printed === GAP.raised) return typed !== GAP.none || asCopied === true;
  return typed !== GAP.raised && (typed === GAP.none) === (printed === GAP.none);
}

/** It does not start within a word, or take a number from its sign, its bound or its first digits. */
function startsWhole(flow: Flow, at: number): boolean {
  const { codes, gaps } = flow.letters;
  const before = flow.before(at, 12).replace(/[$^{\s]+$/, (marks) => (marks.includes(" ") ? " " : ""));
  const code = codes[at] ?? 0;
  const isWithinWord =
    gaps[at] !== GAP.raised && /[\p{L}\p{N}][-‐‑]?$/u.test(before) && (isDigit(code) || isLetter(code));
  if (isWithinWord && (isLetter(code) || isDigit(codes[at - 1]) || isLetter(codes[at - 1]))) return false;
  if (!isDigit(code) && !/[-.,:$€£]/.test(String.fromCharCode(code))) return true;
  const isRaisedOnNumber = gaps[at] === GAP.raised && isDigit(codes[at - 1]) && !flow.isMarkAt(at);
  const follows = at > flow.partAt(at).from ? flow.letters.slice(at - 1, at) : before.trimEnd().slice(-1);
  const isBound = at > flow.partAt(at).from ? /[-−+±×<>≤≥≪≫≠~≈.,:/$€£\ufffd]/ : /[-–−+±×<>≤≥≪≫≠~≈\ufffd]/;
  return !isRaisedOnNumber && !isBound.test(follows) && !(isDigit(codes[at - 1]) && gaps[at] === GAP.none);
}

/** It does not end within a word, or leave behind the rest of a number or of a unit. */
function endsWhole(flow: Flow, piece: Piece, match: Match): boolean {
  const last = match.at(-1) ?? 0;
  const { codes, gaps, offsets } = flow.letters;
  const after = flow.after(last, 12);
  const part = flow.partAt(last);
  const goesOn = last + 1 < part.to;
  if (goesOn && offsets[last + 1] === offsets[last]) return false;
  if (piece.isStem) return INFLECTION.test(after);
  if (goesOn && flow.isMarkAt(last + 1)) return true;
  if (goesOn && gaps[last + 1] === GAP.raised && flow.isRaisedAt(last + 1)) return false;
  if (isDigit(codes[last]))
    return (
      !/^(?:[.,·:/]?\d|\p{L}|[$\\ ]{0,2}[%‰°]|[-–−]\d| ?(?:[×x]|\\times) ?10)/u.test(after) || !isWithinScript(after)
    );
  if (!isLetter(codes[last])) return true;
  const isUnit = /\d ?\p{L}{1,4}$/u.test(piece.text.replace(/[^\p{L}\d]+$/u, ""));
  return (
    !(/^(?:[-‐‑]?[\p{L}\p{N}]|['’]t\b|[+−])/u.test(after) && isWithinScript(after)) &&
    !(isUnit && /^\/\p{L}/u.test(after))
  );
}

/** A script without spaces may follow a word or a number at once. */
function isWithinScript(after: string): boolean {
  return !/^\p{L}/u.test(after) || SPACED_LETTER.test(after.charAt(0));
}

/**
 * Where one side has a space and the other has none, the PDF may be at fault. It is taken to be when it leaves
 * a scrap of a word, or the quoted words occur elsewhere in the paper; never when a negation comes or goes, as in "not able".
 */
function hasSameWords(flow: Flow, { letters }: Piece, match: Match): boolean {
  const isOpen = (gap = 0): boolean => gap === GAP.apostrophe || gap >= GAP.space;
  const printedGap = (index: number): number => flow.letters.gaps[(match[index - 1] ?? 0) + 1] ?? 0;
  const isBetweenLetters = (index: number): boolean =>
    isLetter(letters.codes[index]) && isLetter(letters.codes[index - 1]);
  const isBreak = (index: number): boolean =>
    !isBetweenLetters(index) || (letters.gaps[index] !== GAP.none && printedGap(index) !== GAP.none);
  for (let index = 1; index < letters.length; index++) {
    const [typed, printed] = [letters.gaps[index], printedGap(index)];
    const differs = (typed === GAP.none && isOpen(printed)) || (printed === GAP.none && isOpen(typed));
    if (!differs || !isBetweenLetters(index)) continue;
    let [from, to] = [index - 1, index + 1];
    while (from > 0 && !isBreak(from)) from--;
    while (to < letters.length && !isBreak(to)) to++;
    const spelt = (gapAt: (at: number) => number | undefined): string[] => {
      const spaced = Array.from(letters.slice(from, to), (letter, at) =>
        isOpen(gapAt(from + at)) ? ` ${letter}` : letter,
      );
      return foldedWords(spaced.join(""));
    };
    const [quoted, standing] = [spelt((at) => letters.gaps[at]), spelt(printedGap)];
    const isPrefixed = [quoted, standing].some(
      (words) => words.length === 2 && IS_WORD_AND_PREFIX.test(words[0] ?? ""),
    );
    if (negationsIn(quoted.join(" ")) !== negationsIn(standing.join(" ")) || isPrefixed) return false;
    const isFragment = (word: string): boolean =>
      word.length === 1 || (flow.countOf(word) <= 2 && !STOP_WORDS.has(word));
    const isSplit = quoted.length === 1 && standing.some(isFragment);
    if (!isSplit && !quoted.every((word) => flow.countOf(word) > 0)) return false;
    index = to;
  }
  return true;
}

/** Case counts in a unit: 5 mM is not 5 mm. */
function hasSameUnits(flow: Flow, { text, letters }: Piece, match: Match): boolean {
  for (const { 0: word, index: at } of text.matchAll(/\p{L}+/gu)) {
    if (word.length > 4 || STOP_WORDS.has(word.toLowerCase())) continue;
    const index = letters.offsets.subarray(0, letters.length).indexOf(at);
    const printedAt = match[index];
    if (printedAt === undefined) continue;
    const printed = flow.partAt(printedAt).paragraph.text.slice(flow.offsetOf(printedAt)).slice(0, word.length);
    const isUnit =
      /(?:\d[ -]?|\p{L}\/)$/u.test(text.slice(Math.max(0, at - 2), at)) || /\p{Ll}\p{Lu}/u.test(`${word} ${printed}`);
    if (isUnit && printed !== word && printed.toLowerCase() === word.toLowerCase()) return false;
  }
  return true;
}
