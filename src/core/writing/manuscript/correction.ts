import { diffArrays } from "diff";
import { WORD_SYMBOLS } from "../../formats/bibtex/symbols";
import { type Range, type Splice, applySplices } from "../../markdown/splice";
import type { Manuscript, Quotation } from "./manuscript";
import { writtenAs } from "./read";
import { hasUnprintable, texSpelling } from "./read/latex/spelling";

interface Token extends Range {
  key: string;
}

/** Plain words that give way to others. `at` counts the tokens before them. */
interface Hunk extends Splice {
  at: number;
  removed: Token[];
}

/** A TeX command, an escaped sign, a word or number, or a sign. Dollars are passed over, so that mathematics stays so. */
const TOKEN = /\\[a-zA-Z]+|\\[^\w\s]|-{2,3}|[\p{L}\p{N}\p{M}]+|[^\s$]/gu;
const FORMULA = {
  latex: /\\[\\$]|\$[^$]+\$|\\\(.{0,500}?\\\)|\\ensuremath\{(?:[^{}]|\{[^{}]*\})*\}/gs,
  markdown: /\\[\\$]|\$[^\s$](?:[^$]*[^\s$\\])?\$(?!\d)/g,
};
/** The number of one of siunitx's quantities, which can hold nothing else. */
const IN_QUANTITY = /\\(?:SI|qty|num)(?:range)?(?:\[[^\]]*\])?\{[^{}]*$/;
const SPACE = /(?:\r?\n[ \t]*>[ \t>]*|[\s~])+/g;

/**
 * The edits to a quotation's file that give it the paper's words, and leave its markup and line breaks.
 * Null when the words that differ cannot be told from their markup. `marks` are the quoted words that are wrong.
 */
export function correctionOf(
  { format, files }: Pick<Manuscript, "format" | "files">,
  quotation: Quotation,
  { corrected, marks, stands }: { corrected: string; marks: readonly Range[]; stands: (text: string) => boolean },
): Splice[] | null {
  const written = (files.get(quotation.path) ?? "").slice(quotation.from, quotation.to);
  const plain = tokensOf(quotation.text);
  const all = hunksBetween(quotation.text, plain, corrected);
  // The paper's way with commas, capitals and symbols need not become the writer's.
  const needed = all.filter(({ from, to }) => marks.some((mark) => mark.from <= to && from <= mark.to));
  const hunks = needed.length < all.length && stands(applySplices(quotation.text, needed)) ? needed : all;
  const places = placesIn(written, plain);
  const splices: Splice[] = [];
  for (const hunk of hunks) {
    const splice = spliceFor(written, hunk, quotation.text, places, format);
    if (!splice || splice.from < (splices.at(-1)?.to ?? 0)) return null;
    splices.push(splice);
  }
  if (!isAsSound(written, applySplices(written, splices), format)) return null;
  const file = files.get(quotation.path) ?? "";
  const breaksTex = ({ from, insert }: Splice): boolean =>
    hasUnprintable(insert, file) || (IN_QUANTITY.test(written.slice(0, from)) && /[^\d.,-]/.test(insert));
  if (format === "latex" && splices.some(breaksTex)) return null;
  const moved = splices.map(({ from, to, insert }) => ({
    from: from + quotation.from,
    to: to + quotation.from,
    insert,
  }));
  return moved.length > 0 ? moved : null;
}

/** Whether an edit leaves braces, brackets and formulas as well paired as they were. */
function isAsSound(before: string, after: string, format: Manuscript["format"]): boolean {
  const faultsOf = (text: string): number[] => {
    const count = (sign: string): number => text.replace(/\\[^()]/g, " ").split(sign).length - 1;
    const open = (opener: string, closer: string): number => Math.abs(count(opener) - count(closer));
    // In Markdown a lone dollar is money.
    const dollars = format === "latex" ? count("$") % 2 : 0;
    return [open("{", "}"), open("[", "]"), open("\\(", "\\)"), dollars, count("$$")];
  };
  const allowed = faultsOf(before);
  return faultsOf(after).every((faults, index) => faults <= (allowed[index] ?? 0));
}

function isInFormula(written: string, offset: number, format: Manuscript["format"]): boolean {
  return [...written.matchAll(FORMULA[format])].some(
    ({ 0: { length }, index }) => length > 2 && index < offset && offset < index + length,
  );
}

function tokensOf(text: string): Token[] {
  return [...text.matchAll(TOKEN)].map(({ 0: word, index }) => {
    const key = (word.startsWith("\\") ? (WORD_SYMBOLS.get(word.slice(1)) ?? word) : word)
      .replace(/^\\(?=[^a-zA-Z])/, "")
      .replace(/^(?:-+|[‐-―−])$/, "-")
      .replace(/[‘’]/, "'")
      .replace(/[“”]/, '"');
    return { key, from: index, to: index + word.length };
  });
}

function changesBetween(a: Token[], b: Token[]): { added: boolean; removed: boolean; count: number }[] {
  const keys = (tokens: Token[]): string[] => tokens.map(({ key }) => key);
  return diffArrays(keys(a), keys(b)).map(({ added, removed, value }) => ({ added, removed, count: value.length }));
}

/** Each takes in the spaces on both sides of it. */
function hunksBetween(text: string, before: Token[], corrected: string): Hunk[] {
  const after = tokensOf(corrected);
  const hunks: Hunk[] = [];
  let [old, next, oldStart, nextStart] = [0, 0, 0, 0];
  for (const { added, removed, count } of [
    ...changesBetween(before, after),
    { added: false, removed: false, count: 0 },
  ]) {
    if (!added && !removed && (old > oldStart || next > nextStart)) {
      hunks.push({
        from: before[oldStart - 1]?.to ?? 0,
        to: before[old]?.from ?? text.length,
        insert: corrected.slice(after[nextStart - 1]?.to ?? 0, after[next]?.from),
        at: oldStart,
        removed: before.slice(oldStart, old),
      });
    }
    [old, next] = [old + (added ? 0 : count), next + (removed ? 0 : count)];
    if (!added && !removed) [oldStart, nextStart] = [old, next];
  }
  return hunks;
}

/** Where each plain token is written. One that is spelt with markup, such as an accented word in TeX, has no place. */
function placesIn(written: string, plain: Token[]): (Range | undefined)[] {
  const tokens = tokensOf(written);
  const places: (Range | undefined)[] = [];
  let at = 0;
  for (const { added, removed, count } of changesBetween(tokens, plain)) {
    if (!removed) for (let step = 0; step < count; step++) places.push(added ? undefined : tokens[at + step]);
    if (!added) at += count;
  }
  return places;
}

function spliceFor(
  written: string,
  { at, removed, insert, ...span }: Hunk,
  plain: string,
  places: readonly (Range | undefined)[],
  format: Manuscript["format"],
): Splice | null {
  /** `inside` is an offset that is in a formula if the words will be. */
  const spelt = (inside: number, end: number): string => {
    const words = insert.trim();
    if (words === "") return "";
    const tex = isInFormula(written, inside, format) ? texSpelling(words, true) : writtenAs(format, words);
    // A letter would run on into a command's name.
    return /\\[a-zA-Z]+$/.test(tex) && /[a-zA-Z]/.test(written.charAt(end)) ? `${tex} ` : tex;
  };
  const [leads, trails] = [/^\s/.test(insert), /\S\s+$/.test(insert)];
  if (removed.length === 0) {
    const [previous, next] = [places[at - 1], places[at]];
    const isSpaced = /\s/.test(plain.slice(span.from, span.to));
    // What clings to the next word, as a minus sign does, goes beside that word.
    const goesBefore = !previous || (leads && !trails && isSpaced);
    let offset = goesBefore ? next?.from : previous.to;
    if (offset === undefined) return null;
    // A word next to a formula goes outside it.
    if (
      /\p{L}{2}/u.test(insert) &&
      isInFormula(written, offset, format) &&
      written[offset - Number(goesBefore)] === "$"
    )
      offset += goesBefore ? -1 : 1;
    const [lead, tail] = [leads && !goesBefore, trails && (goesBefore || !isSpaced)];
    return { from: offset, to: offset, insert: `${lead ? " " : ""}${spelt(offset, offset)}${tail ? " " : ""}` };
  }
  const own = places.slice(at, at + removed.length).filter((place) => place !== undefined);
  if (own.length < removed.length) return null;
  let [from, to, opening, closing] = [own[0]?.from ?? 0, own.at(-1)?.to ?? 0, "", ""];
  for (const [index, place] of own.slice(1).entries()) {
    const [closes = "", ...opens] = written.slice(own[index]?.to, place.from).split(SPACE);
    [opening, closing] = [opening + opens.join(""), closing + closes];
  }
  if (/[\p{L}\p{N}%]/u.test((opening + closing).replace(/\\[a-zA-Z]+/g, ""))) return null;
  let words = spelt(/\$|\\\(/.test(opening) ? from + written.slice(from).search(/\$|\\\(/) + 1 : from, to);
  if (/\\[a-zA-Z]+$/.test(written.slice(0, from)) && /^[a-zA-Z]/.test(words)) words = ` ${words}`;
  // Emphasis on nothing would show its marks, and an empty formula would open a display.
  while (words === "" && /[*_$]/.test(written.charAt(to)) && written[from - 1] === written[to])
    [from, to] = [from - 1, to + 1];
  const old = plain.slice(span.from, span.to);
  const [led, trailed] = [/^\$?\s/.test(old), /\s\$?$/.test(old)];
  const [keepsLead, keepsTrail] = words === "" ? [leads && led && !trailed, leads && trailed] : [leads, trails];
  if (led && !keepsLead) while (written[from - 1] === " ") from--;
  if (trailed && !keepsTrail) while (written[to] === " ") to++;
  const [lead, tail] = [leads && !led && (words !== "" || !trailed), trails && !trailed];
  return { from, to, insert: `${lead ? " " : ""}${opening}${words}${closing}${tail ? " " : ""}` };
}
