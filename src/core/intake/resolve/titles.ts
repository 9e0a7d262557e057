import { foldedWords } from "../../text/fold";
import { stemOf } from "../../text/paths";
import { changedWords } from "./changed-words";

const LEAST_SIMILARITY = 0.85;

/** Titles that are alike can still name two works: a notice about a paper, another part of a series, or a longer title. */
export type TitleRelation = "same" | "notice" | "part" | "longer" | "other";

export interface TitleComparison {
  relation: TitleRelation;
  similarity: number;
  /** Where titles that count as the same differ in a whole word: that word, as each has it. */
  changed?: [string, string];
}

/** No real title is longer, and comparing takes time in the square of the length. */
const MOST_LETTERS = 600;
const NOTICE =
  "(?:(?:author|publisher|editorial|book) )?(?:corrections?|corrigend(?:um|a)|errat(?:um|a)|addendum|retraction|" +
  "comments?|commentary|reply|response|rejoinder|discussion|review|expression of concern|recommendation|re)" +
  "(?: note| notice)?(?: to| on| of| for)?";
const OPENS_AS_NOTICE = new RegExp(`^(?:an? )?${NOTICE}(?= )`);
const ENDS_AS_NOTICE = new RegExp(`(?:^| )${NOTICE}$`);
const ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx".split(" ");
const SPELLED = "one two three four five six seven eight nine ten".split(" ");
const PART_WORD = /^(part|paper|vol|volume|book|chapter)$/;
const ARTICLE = /^(a|an|the)$/;

/** A publisher puts "RETRACTED:" before the title of the paper itself. */
export function titleWords(title: string): string[] {
  return foldedWords(title.replace(/^\s*(retracted|withdrawn)( article)?\s*:/i, "").replace(/&/g, " and "));
}

/** Whether a title is only a file's name, which stands in where its pages give none. It is not to be sent anywhere. */
export function isNameOf(file: string, title: string | null): boolean {
  return title !== null && foldedWords(stemOf(file)).join("") === foldedWords(title).join("");
}

export function compareTitles(a: readonly string[], b: readonly string[]): TitleComparison {
  const [first, second] = [a.join(""), b.join("")];
  if (first === "" || second === "") return { relation: "other", similarity: 0 };
  if (first === second) return { relation: "same", similarity: 1 };
  const similarity = ratio(first.slice(0, MOST_LETTERS), second.slice(0, MOST_LETTERS));
  const added = first.length < second.length ? wordsAround(a, b) : wordsAround(b, a);
  const related = (relation: TitleRelation): TitleComparison => ({ relation, similarity });
  if (!added && similarity < LEAST_SIMILARITY) return related("other");
  if (leadOf(a) !== leadOf(b) || added?.some(endsAsNotice)) return related("notice");
  if (numbersIn(a) !== numbersIn(b)) {
    const isSubtitle = added && added[1].length > 2 && !opensAsPart(added[1]);
    if (!isSubtitle) return related("part");
  }
  if (added?.flat().some((word) => !ARTICLE.test(word))) return related("longer");
  if (similarity < LEAST_SIMILARITY) return related("other");
  const changed = changedWords(withDigits(a), withDigits(b));
  return { ...related("same"), ...(changed ? { changed } : {}) };
}

/** Whether words end as "Comment on" and "Correction to" do. */
export function endsAsNotice(words: readonly string[]): boolean {
  return ENDS_AS_NOTICE.test(words.slice(-5).join(" "));
}

export function opensAsPart([first = "", second = ""]: readonly string[]): boolean {
  return ROMAN.includes(first) || (first === "part" && partNumber(second) !== null);
}

function leadOf(words: readonly string[]): string {
  const lead = OPENS_AS_NOTICE.exec(words.slice(0, 8).join(" "))?.[0] ?? "";
  return lead.replace(/^an? /, "");
}

/** What the longer title has before and after the shorter one. Null unless it holds that whole. */
function wordsAround(shorter: readonly string[], longer: readonly string[]): [string[], string[]] | null {
  const at = longer.findIndex((_, start) => shorter.every((word, index) => longer[start + index] === word));
  return at === -1 ? null : [longer.slice(0, at), longer.slice(at + shorter.length)];
}

/** "Part II" and "Part 2" give the same. */
function numbersIn(words: readonly string[]): string {
  const numbers = words.flatMap((word, index) => {
    const isNumbered = PART_WORD.test(words[index - 1] ?? "") || ROMAN.includes(word);
    return (isNumbered ? partNumber(word) : null) ?? word.match(/\d+/g) ?? [];
  });
  return numbers.join("");
}

function withDigits(words: readonly string[]): string[] {
  return words.map((word) => (ROMAN.includes(word) || SPELLED.includes(word) ? (partNumber(word) ?? word) : word));
}

function partNumber(word: string): string | null {
  const number = ROMAN.indexOf(word) + 1 || SPELLED.indexOf(word) + 1;
  return number > 0 ? String(number) : /^(\d+|[a-h])$/.test(word) ? word : null;
}

/** Twice the longest common subsequence, over both lengths. */
function ratio(a: string, b: string): number {
  const row = new Uint16Array(b.length + 1);
  for (let i = 0; i < a.length; i++) {
    for (let j = 1, diagonal = 0; j <= b.length; j++) {
      const above = row[j] ?? 0;
      row[j] = a[i] === b[j - 1] ? diagonal + 1 : Math.max(above, row[j - 1] ?? 0);
      diagonal = above;
    }
  }
  return (2 * (row[b.length] ?? 0)) / (a.length + b.length);
}
