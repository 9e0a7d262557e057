import { tokenize, withoutAcronymPlural, type Token } from "../tokens";
import { classOf, type WordClass } from "./word-classes";

/** What stands between two spaces: "cortex", "spike-timing", "IL-23". */
export interface Word {
  text: string;
  /** Equal for variants of spelling, number and hyphenation. A phrase's key is those of its words, run together. */
  key: string;
  /** The key of its last part, as the word lists have it. */
  head: string;
  class: WordClass;
}

/** Words with no punctuation between them. */
export type Clause = Word[];

/** Opens the clause after a slash, because "shell nanowire" in "core/shell nanowire" is not a whole phrase. */
const SLASH: Word = { text: "/", key: "/", head: "/", class: "symbol" };

const BRITISH_TO_AMERICAN: [RegExp, string][] = [
  [/([a-z]{3}[iy])s(e|ed|er|ing|ation|ational)$/, "$1z$2"],
  [/([a-z]{2})our(al|ed|ing|hood)?$/, "$1or$2"],
  [/([tb])re$/, "$1er"],
  [/([ae])ll(ing|ed|er)$/, "$1l$2"],
  [/([a-z]|^)[ao]e(?=m|d|s[ot])/, "$1e"],
  [/ogue$/, "og"],
  [/^programme$/, "program"],
  [/^ageing$/, "aging"],
  [/^sulph/, "sulf"],
];

/** Reads texts into clauses. It keeps one object for each spelling, so that a large library fits in memory. */
export class WordReader {
  private readonly words = new Map<string, Word>();

  read(text: string): Clause[] {
    const clauses: Clause[] = [];
    const tokens = tokenize(withoutFormulas(text));
    let start = 0;
    tokens.forEach((token, index) => {
      const next = tokens[index + 1]?.gap;
      if (next === "none" || next === "hyphen") return;
      const first = tokens[start] ?? token;
      if (first.gap === "stop") clauses.push(text[first.from - 1] === "/" ? [SLASH] : []);
      clauses.at(-1)?.push(this.word(text.slice(first.from, token.to), tokens, start, index + 1));
      start = index + 1;
    });
    return clauses;
  }

  private word(written: string, tokens: Token[], start: number, end: number): Word {
    let word = this.words.get(written);
    if (!word) {
      const parts = tokens.slice(start, end);
      const text = written
        .replace(/<\/?\w+>|[_{}^$\\\u00ad\s]|\*(?=.)/g, "")
        .replace(/[‐‑‒–−]|--/g, "-")
        .replaceAll("’", "'")
        .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize("NFKD"));
      const key = parts.map(spellingKey).join("");
      word = {
        text,
        key: spellsEverydayWord(parts) ? key.toUpperCase() : key,
        head: parts.at(-1)?.key ?? "",
        class: classOf(text, parts),
      };
      this.words.set(written, word);
    }
    return word;
  }
}

export function keyOf(words: readonly Word[]): string {
  return words.reduce((key, word) => key + word.key, "");
}

export function textOf(words: readonly Word[]): string {
  return words.map((word) => word.text).join(" ");
}

export function keyOfName(name: string): string {
  return tokenize(name).map(spellingKey).join("");
}

/** "SHAPE" must be counted apart from "shape". */
function spellsEverydayWord([token, ...others]: readonly Token[]): boolean {
  if (!token || others.length > 0 || !/^[A-Z]{2,}s?$/.test(token.text)) return false;
  const text = withoutAcronymPlural(token.text).toLowerCase();
  return classOf(text, [{ ...token, text }]) !== "special";
}

function spellingKey(token: Token): string {
  return BRITISH_TO_AMERICAN.reduce((key, [british, american]) => key.replace(british, american), token.key);
}

/** Blanks TeX commands, addresses and tags, which are not words, keeping every position. */
function withoutFormulas(text: string): string {
  return text.replace(/\\[A-Za-z]+|https?:\/\/\S+|<\/?(?!su[bp]>|i>)[a-z][\w:]*>|&\w+;/g, (found) =>
    ";".repeat(found.length),
  );
}
