import { foldedWords } from "../../../text/fold";

/** What a query asks beyond its words and the library's filters. */
export interface Operators {
  /** Each must stand in a hit, as it is typed but for case, accents and punctuation. */
  phrases: string[];
  /** Words and phrases that no hit may have. */
  excluded: string[];
  /** The key after "like:". */
  like: string | null;
  /** The text without exclusions and "like:". Phrases stay, since their words rank. */
  rest: string;
}

/** Curly quotation marks count, since phones type them. A filter's quoted value, as in author:"ter Moor", is no phrase. */
const OPERATOR = /(^|\s)(?:(-?)["“]([^"“”]+)["”]|-(\p{L}[^\s:"“”]*)(?=\s|$)|like:(\S+))/giu;

export function readOperators(query: string): Operators {
  const operators: Operators = { phrases: [], excluded: [], like: null, rest: "" };
  operators.rest = query.replace(
    OPERATOR,
    (whole, space: string, minus?: string, phrase?: string, word?: string, key?: string) => {
      if (key !== undefined) operators.like = key;
      else if (foldedWords(phrase ?? word ?? "").length === 0) return whole;
      else (minus === "" ? operators.phrases : operators.excluded).push(phrase ?? word ?? "");
      return minus === "" ? whole : space;
    },
  );
  return operators;
}

/** Whole words only, except in scripts that are written without spaces. */
export function hasPhrase(text: string, phrase: string): boolean {
  const edge = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.test(phrase) ? "" : " ";
  return ` ${foldedWords(text).join(" ")} `.includes(edge + foldedWords(phrase).join(" ") + edge);
}
