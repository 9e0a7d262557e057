import type { Line } from "../../page";
import { Tally } from "../tally";

/** A number near the top or the foot of a page that may be the page's own. */
interface Candidate {
  line: Line;
  /** The printed number less the page's place in the file. */
  offset: number;
  isRoman: boolean;
  prefix: string;
  isAlone: boolean;
}

interface PageNumber {
  label: string | null;
  /** The lines that print it. */
  lines: Line[];
}

const ROMAN = /^(x{0,3})(ix|iv|v?i{0,3})$/;
const UNITS = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
const NUMBER = /^[[(|–-]?([A-Z]|e|\d{1,7}[-:])?(\d{1,5})(?:\/\d+)?[\])|–-]?$/;
const NUMBERED_OTHERWISE = /^(fig(ure)?|table|chapter|section|vol(ume)?|no|of)\.?$/i;
/** How many pages away a number is looked for that bears one out. */
const REACH = 4;

/** `edges` are the outermost lines of each page, and `labels` the file's own. */
export function pageNumbersOf(edges: readonly (readonly Line[])[], labels: readonly string[] | null): PageNumber[] {
  const candidates = edges.map((lines, at) => lines.flatMap((line) => candidatesIn(line, at)));
  const support = new Tally<string>();
  const keys = candidates.map((page) => new Set(page.map(keyOf)));
  for (const page of keys) for (const key of page) support.add(key);
  const chosen = candidates.map((page, at) => {
    const near = keys.slice(Math.max(0, at - REACH), at + REACH + 1);
    const isBorneOut = (each: Candidate): boolean =>
      near.filter((other) => other.has(keyOf(each))).length >= (edges.length <= 4 ? 2 : 3) - (each.isAlone ? 1 : 0) &&
      support.weightOf(keyOf(each)) >= Math.min(2, edges.length) &&
      (edges.length > 1 || each.isAlone);
    // Of two sequences that are printed as often, the journal's has the higher numbers.
    const rank = (each: Candidate): number => support.weightOf(keyOf(each)) + (each.offset > 0 ? 0.5 : 0);
    return page.filter(isBorneOut).sort((a, b) => rank(b) - rank(a))[0];
  });
  const first = chosen.findIndex(Boolean);
  const hasOwnLabels = labels?.some((label, at) => label !== String(at + 1)) ?? false;
  let current = chosen[first];
  return chosen.map((own, at) => {
    current = own ?? current;
    const lines = own
      ? (candidates[at] ?? []).filter((each) => keyOf(each) === keyOf(own)).map(({ line }) => line)
      : [];
    return { label: current ? labelOf(current, at) : hasOwnLabels ? labels?.[at] || null : null, lines };
  });
}

function candidatesIn(line: Line, at: number): Candidate[] {
  const words = line.text.split(" ");
  const isAlone = words.length === 1 || /^([–—-] \d+ [–—-]|(page|seite|p\.) \d+( of \d+)?)$/i.test(line.text);
  return words.flatMap((word, index) => {
    if (index > 1 && index < words.length - 3 && !/^page$/i.test(words[index - 1] ?? "")) return [];
    const [, prefix = "", digits] = NUMBER.exec(word) ?? [];
    if (digits !== undefined && !NUMBERED_OTHERWISE.test(words[index - 1] ?? ""))
      return { line, offset: Number(digits) - at - 1, isRoman: false, prefix, isAlone };
    const [, tens, units = ""] = index === 0 || index === words.length - 1 ? (ROMAN.exec(word) ?? []) : [];
    if (tens === undefined) return [];
    return { line, offset: tens.length * 10 + UNITS.indexOf(units) - at - 1, isRoman: true, prefix: "", isAlone };
  });
}

function keyOf({ offset, isRoman, prefix }: Candidate): string {
  return `${isRoman ? "roman" : prefix} ${offset}`;
}

function labelOf({ offset, isRoman, prefix }: Candidate, at: number): string | null {
  const value = offset + at + 1;
  if (value < 1) return null;
  return isRoman ? "x".repeat(Math.floor(value / 10)) + (UNITS[value % 10] ?? "") : prefix + value;
}
