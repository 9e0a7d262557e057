import type { Range } from "../../../../markdown/splice";
import { oneLine } from "../../../../text/lines";
import { matchAt } from "../../../../text/patterns";
import type { Citation } from "../../manuscript";
import { type Group, NIL, type SourceFile, rangeOf } from "../scan";
import { locatorAt } from "./locators";

const PARTICLE = "(?:[vV][ao]n|[dD]e[nrl]?|[dD]ella|[dD][aiu]|[dD]os|[tT]e[nr]|[lL][ae]|[eE]l|zu|af|bin|ibn|St\\.)";
const WORD = String.raw`(?:[dl]['’]|[ae]l-)?\p{Lu}[\p{L}\p{M}'’-]{1,40}`;
const NAME = String.raw`(?:${PARTICLE}\s){0,3}${WORD}`;
const OTHERS = String.raw`,?\s(?:et\.?\sal\.?|and\s(?:colleagues|others|co-?workers)|u\.\s?a\.)(?:['’]s)?`;
const names = (name: string): RegExp =>
  new RegExp(
    String.raw`(^|[^\p{L}\p{N}'’-])(${name}(?:(?:,\s${name}){0,6}(?:,?\s(?:&|and|und)\s${name}|${OTHERS}))?),?\s?$`,
    "u",
  );
const BEFORE_PARENTHESES = names(NAME);
/** With nothing else around it, a run of capitalised words is one name, such as a body's. */
const IN_PARENTHESES = names(String.raw`${NAME}(?:\s(?:(?:of|for|on|the)\s){0,2}${NAME}){0,5}`);
const FIRST_NAME = new RegExp(String.raw`^.+?(?=,|\s(?:&|and|und)\s|${OTHERS}|$)`, "su");

const YEAR = String.raw`(?:(?:1[5-9]|20)\d\d[a-z]?(?![\p{L}\p{N}]|[–-]\d|[.,]\d{1,3}\b)|n\.\s?d\.|in press|forthcoming)`;
const FIRST_YEAR = new RegExp(String.raw`(^|[\s,])(${YEAR})(?=\s?(?:$|[,;:/]|\[|pp?\.))`, "u");
const NEXT_YEAR = new RegExp(String.raw`(?:,\s?|/)(${YEAR})`, "uy");
/** In "(Moor, 1990, as cited in Vale, 2021)" the work that was read, and is cited, is Vale's. */
const SECOND_HAND = /(^|;)([^;]*;?\s(?:as\s)?(?:cited|quoted|qtd\.|zit\.)\s(?:in|by|nach)\s)/g;
const PARENTHESES = /\([^()]{4,600}\)/g;

/** Words that a year follows without their being anyone's name. */
const NO_AUTHOR =
  /^(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sept?(?:ember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?|Spring|Summer|Autumn|Fall|Winter|Table|Figure|Fig|Section|Chapter|Appendix|Equation|Act|Treaty|Convention|Agreement|Protocol|Directive|Census|Survey|Conference|Workshop|Version|Edition|Year|Since|Until|Before|After|From|In|By|Circa|Copyright|Accessed|Retrieved|Published|Revised|Updated|Early|Late|Recent|Constitution|Ibid|[IVX]+)$/;
/** What opens a sentence or a parenthesis, and is capitalised for that reason alone. */
const OPENER =
  /^(?:(?:\p{Lu}\p{Ll}{3,}ly|However|Moreover|Furthermore|Further|Thus|Hence|Therefore|Indeed|Instead|Also|Yet|Still|Here|Later|Earlier|First|Second|Third|Next|Then|Again|Likewise|Meanwhile|Nevertheless|Nonetheless|Overall|Together|Today),\s|(?:See|Cf|Also|Following|From|After|In|Source|Compare)\s)/u;
/** The name of a method or a meeting, such as "NeurIPS", which may also lead a list: "(SILT, Vale & Moor 2021)". */
const COINED = /\p{Ll}.*\p{Lu}{2}|^\p{Lu}{9,}$/u;
const LABEL = /^(?:[^\s,]*\p{Lu}{2}[^\s,]*|[^\s,-]+-[^\s,-]+-[^\s,]+), (?=\p{Lu}\p{Ll})/u;
const AFTER_PREPOSITION = /(?:^|[.!?]\s)(?:In|At|For|Across|Within|Like|Unlike|On)\s(?:the\s)?$/;
const REACH = 160;

/** "Vale (2021)" and "(Vale et al., 2021a, p. 4; Moor & Hale 2019)". */
export function authorYearGroups(file: SourceFile, prose: string): Group[] {
  return [...prose.matchAll(PARENTHESES)].flatMap((match): Group[] => {
    if (!/\d{4}|n\. ?d|press|forthc/.test(match[0])) return [];
    const whole = rangeOf(match);
    let start = whole.from;
    const read = match[0]
      .slice(1, -1)
      .replace(SECOND_HAND, (_, mark: string, { length }: string) => mark + " ".repeat(length));
    const citations = [...read.matchAll(/[^;]+/g)].flatMap((item) => {
      const from = whole.from + 1 + item.index;
      const year = FIRST_YEAR.exec(item[0].replaceAll(NIL, " "));
      if (!year) return [];
      const at = from + year.index + (year[1]?.length ?? 0);
      const isNarrative = at === whole.from + 1;
      const authors = isNarrative
        ? authorsBefore(prose, { from: Math.max(0, whole.from - REACH), to: whole.from }, BEFORE_PARENTHESES)
        : authorsBefore(prose, { from: Math.max(from, at - REACH), to: at }, IN_PARENTHESES);
      // "(ICML 2021)" is a meeting, and "(WHO, 2021)" an author.
      if (!authors || (!isNarrative && /^\P{Ll}+[^,]\s$/u.test(prose.slice(authors.from, at)))) return [];
      if (isNarrative) start = authors.from;
      return citationsOf(file, prose, authors, { from: at, to: at + (year[2]?.length ?? 0) }, isNarrative);
    });
    return citations.length > 0 ? [{ from: start, to: whole.to, citations, isNarrative: start < whole.from }] : [];
  });
}

function authorsBefore(prose: string, window: Range, pattern: RegExp): { from: number; family: string } | null {
  // Without the marks of emphasis and the ends of lines. Each piece is one character, and knows its offset.
  const written = prose.slice(window.from, window.to);
  const pieces = [...written.matchAll(/[^\s\ufdd0]|[\s\ufdd0]+/g)].filter(([piece]) => /[^\ufdd0]/.test(piece));
  const text = pieces.map(([piece]) => (/\s/.test(piece) ? " " : piece)).join("");
  const match = pattern.exec(text);
  if (!match) return null;
  let [start, authors] = [match.index + (match[1]?.length ?? 0), match[2] ?? ""];
  const place = AFTER_PREPOSITION.test(text.slice(0, start)) ? /^[^,]+, (?=.* )/.exec(authors) : null;
  const skipped = (OPENER.exec(authors) ?? LABEL.exec(authors) ?? place)?.[0].length ?? 0;
  [start, authors] = [start + skipped, authors.slice(skipped)];
  const family = (FIRST_NAME.exec(authors)?.[0] ?? "").replace(/['’]s?$/, "");
  const isAlone = authors.length <= family.length + 2;
  const isNoName = COINED.test(family) || NO_AUTHOR.test(family.slice(family.lastIndexOf(" ") + 1));
  if (family === "" || (isAlone && isNoName)) return null;
  return { from: window.from + (pieces[start]?.index ?? 0), family };
}

/** One for each year, as in "(Vale, 2019, 2021)". Of "1859/1964" the second is the edition, and no other work. */
function citationsOf(
  file: SourceFile,
  prose: string,
  { from, family }: { from: number; family: string },
  first: Range,
  isNarrative: boolean,
): Citation[] {
  const years = [first];
  let end = first.to;
  for (let next = matchAt(NEXT_YEAR, prose, end); next; next = matchAt(NEXT_YEAR, prose, end)) {
    end = rangeOf(next).to;
    if (!next[0].startsWith("/")) years.push({ from: end - (next[1]?.length ?? 0), to: end });
  }
  return years.map((range, index) => {
    const year = prose.slice(range.from, range.to);
    const whole = index > 0 ? range : { from, to: range.to + Number(isNarrative && prose[range.to] === ")") };
    const written = oneLine(prose.slice(whole.from, whole.to).replaceAll(NIL, ""));
    const key = index > 0 ? `${family} ${year}` : isNarrative && !written.endsWith(")") ? `${written})` : written;
    const locator = index === years.length - 1 ? locatorAt(prose, end, true) : null;
    return file.citation("author-year", whole, { key, named: { family, year }, locator });
  });
}
