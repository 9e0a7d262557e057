import { detached, fold } from "../text/fold";
import { singular } from "./plurals";

/** What parts a token from the one before: nothing ("IL23"), a hyphen, a space, or punctuation that ends a phrase. */
type Gap = "none" | "hyphen" | "space" | "stop";

/** A run of letters, a number, a plus sign, a Greek symbol, or one character of a script written without spaces. */
export interface Token {
  text: string;
  /** Equal for two tokens that differ only in case, accents, number or a possessive. */
  key: string;
  from: number;
  to: number;
  gap: Gap;
}

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}ー`;
const GREEK = String.raw`\p{sc=Greek}µ`;
const TOKEN = new RegExp(
  [
    String.raw`([A-Za-z]+(?![\p{L}\p{M}\u00ad])|(?:(?![${UNSPACED}${GREEK}])[\p{L}\p{M}]\u00ad?)+)(?:['’ʼ][sS](?![\p{L}\p{N}])|(\+\+|#(?![\p{L}\p{N}])))?`,
    String.raw`\p{Nd}+(?:\.\p{Nd}+)*|\p{N}+`,
    String.raw`(?:[${GREEK}]\p{M}*)+`,
    String.raw`[\u1100-\u115f][\u1160-\u11ff]+|[${UNSPACED}][\p{M}ﾞﾟ]*`,
    "[+⁺]",
  ].join("|"),
  "gu",
);
const STANDS_ALONE = new RegExp(`^[${UNSPACED}+⁺]`, "u");
/** Emphasis, inline mathematics and quotes can stand inside a name: `$^{93}$Nb`, `CO<sub>2</sub>`, `*E. coli*`. */
const MARKUP = /[*_{}^$\\'’‘\u200b]/g;
const INLINE_TAG = /<\/?(?:su[bp]|i|b|em)>/g;

const GREEK_NAMES = new Map(
  "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigma sigma tau upsilon phi chi psi omega"
    .split(" ")
    .map((name, index) => [String.fromCharCode(0x3b1 + index), name]),
);

export function tokenize(source: string): Token[] {
  const text = source.replace(INLINE_TAG, (tag) => "_".repeat(tag.length));
  const tokens: Token[] = [];
  let previous: Token | undefined;
  for (const match of text.matchAll(TOKEN)) {
    const from = match.index;
    const star = isStarred(text, from, match[0]) ? "*" : "";
    const word = (match[1] === undefined ? match[0] : match[1] + (match[2] ?? "")) + star;
    const gap = previous ? gapOf(text.slice(previous.to, from), previous.text, word) : "stop";
    previous = { text: word, key: keyOf(word), from, to: from + match[0].length + star.length, gap };
    tokens.push(previous);
  }
  return tokens;
}

/** "SNN" from "SNNs". The end of "GaAs" is arsenic. */
export function withoutAcronymPlural(word: string): string {
  const isPlural = /\p{Lu}s$/u.test(word) && /\p{Lu}/u.test(word.slice(0, -2)) && !/[A-Z][a-z]As$/.test(word);
  return isPlural ? word.slice(0, -1) : word;
}

export function isUnspacedScript(word: string): boolean {
  return STANDS_ALONE.test(word) && !/^[+⁺]/.test(word);
}

/** "A*" is a name; "*A*" is emphasis. */
function isStarred(text: string, from: number, word: string): boolean {
  return (
    word.length === 1 &&
    text[from + 1] === "*" &&
    text[from + 2] !== "*" &&
    /^[^*]?[A-Z]$/.test(text.slice(Math.max(0, from - 1), from + 1))
  );
}

const keys = new Map<string, string>();
const MOST_KEYS = 20_000;

/** A few thousand words make up most of any text, and their keys are remembered. */
function keyOf(word: string): string {
  let key = keys.get(word);
  if (key !== undefined) return key;
  if (keys.size > MOST_KEYS) keys.clear();
  const copy = detached(word);
  keys.set(copy, (key = keyFor(copy)));
  return key;
}

function keyFor(word: string): string {
  if (/^[A-Za-z]+$/.test(word)) return singular(withoutAcronymPlural(word).toLowerCase());
  const folded = fold(word.replaceAll("\u00ad", "")).replaceAll("ς", "σ");
  return GREEK_NAMES.get(folded) ?? singular(folded);
}

function gapOf(between: string, before: string, after: string): Gap {
  if (between === " ") return "space";
  const bare = between.replace(MARKUP, "");
  if (bare === "") return between === "" && !STANDS_ALONE.test(before) && !STANDS_ALONE.test(after) ? "none" : "hyphen";
  if (/^(?:[-‐‑‒–−・·]|--)(?:\r?\n)?$/.test(bare)) return "hyphen";
  return bare.trim() === "" && bare.indexOf("\n") === bare.lastIndexOf("\n") ? "space" : "stop";
}
