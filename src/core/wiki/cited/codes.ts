import { fold } from "../../text/fold";

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";

/**
 * How many characters each code has, at six bits apiece. An identifier's code is trusted alone, so it is the longest;
 * the others count only when several agree.
 */
export const WIDTH = { id: 8, title: 5, name: 3, year: 2, place: 4 } as const;

export function digitsOf(value: number, width: number): string {
  let digits = "";
  for (let at = 0; at < width; at++) digits += DIGITS.charAt((value >>> (6 * at)) & 63);
  return digits;
}

export function valueFrom(digits: string): number {
  let value = 0;
  for (let at = 0; at < digits.length; at++) value |= DIGITS.indexOf(digits.charAt(at)) << (6 * at);
  return value;
}

function code(text: string, width: number, seed = 0x811c9dc5): string {
  let sum = seed;
  for (let at = 0; at < text.length; at++) {
    sum = Math.imul(sum ^ text.charCodeAt(at), 0x5bd1e995);
    sum ^= sum >>> 15;
  }
  return digitsOf(Math.imul(sum, 0x85ebca6b) >>> (32 - 6 * width), width);
}

/** Without hyphens, which a line's end both adds and swallows. */
export function idCode(identifier: string): string {
  const bare = identifier.toLowerCase().replace(/-/g, "");
  return code(bare, WIDTH.id / 2) + code(bare, WIDTH.id / 2, 0x9e3779b9);
}

/** Letters and digits alone, so that stray hyphens and spaces make no difference. */
export function lettersOf(text: string): string {
  return fold(text.replace(/&/g, "and")).replace(/[^\p{L}\p{N}]+/gu, "");
}

const GREEK: Record<string, string> = { α: "alpha", β: "beta", γ: "gamma", δ: "delta", κ: "kappa" };

/** British and American spellings get one code, and a leading article does not count. */
export function titleCode(title: string): string {
  const letters = lettersOf(title.replace(/^\W{0,4}(?:the|an?) /i, ""))
    .replace(/[αβγδκz]/g, (letter) => GREEK[letter] ?? "s")
    .replace(/u(?=r)|[ao](?=e)|l(?=l)/g, "");
  return code(letters, WIDTH.title);
}

/** Müller, Muller and Mueller get one code. */
export function nameCode(name: string): string {
  return code(lettersOf(name).replace(/([aou])e/g, "$1"), WIDTH.name);
}

/** The first half stands for the volume and the second for the first page. */
export function placeCode(volume: string, page: string): string {
  const half = (number: string): string => code(/[1-9]\d*/.exec(number)?.[0] ?? "", WIDTH.place / 2);
  return half(volume) + half(page);
}
