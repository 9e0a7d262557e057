import { currenciesIn, currencyBetween, mayBeOneCurrency } from "./currencies";
import { RANK, SCALES, inDigits } from "./numerals";

/** A number as it is written, with what changes its meaning. */
interface Figure {
  /** With its sign. There are several where the writing leaves it open, as in "3M" or "1 -2". */
  values: number[];
  /** "<", ">" or "=", when one stands before it, as a sign or in words. */
  bound: string;
  /** "%" or a unit's symbol, when one follows it. */
  unit: string;
  currency: string;
  /** How the word starts that it may be the number of: the one before it, and for a rank also the one after. */
  neighbours: string[];
}

const SCALE = [...SCALES.keys()].join("|");
const SYMBOL = "[kMGTmμunpfcd]?(?:mol|min|m|g|s|Hz|eV|V|W|J|Pa|L|l|M|B|bp|K|h)|(?:day|week|month|year|mile)s?";
const END = "(?![a-zA-Z\\d])";
const NUMBER = new RegExp(
  [
    "([<>≤≥=]=? ?)?",
    "([-–−])?",
    "([1-9]\\d{0,2}(?:[, ]\\d{3})+(?!\\d)(?:\\.\\d+)?|\\d+(?:\\.\\d+|,\\d{1,3}(?!\\d))?|\\B\\.\\d+)",
    "(?:(e| ?[×x*·] ?10\\^|\\^|⁄)\\(?([-−–+]?\\d+))?",
    `(?:[ -]?(${SCALE})${END})?`,
    `(?:[ -]?([%‰${RANK}]|°[CF]?|fold|(?:${SYMBOL})(?:/(?:${SYMBOL}))?${END}))?`,
  ].join(""),
  "gu",
);
const NEAR = 30;
const VAGUE = /\b(dozen|hundred|thousand|[mb]illion)s\b/gi;
const BRACKETS = /(range|interval|within|CI|[∈=])? ?\[[1-9]\d{0,2}(?:[,–-] ?\d{1,3})*\]/g;

/** Takes out the brackets that point at references or passages, and leaves those of an interval. */
export function withoutPointers(text: string, gap = ""): string {
  return text.replace(BRACKETS, (whole, lead?: string) => (lead ? whole : gap));
}

/** Whether every number of a statement is in its evidence, with the same sign, bound and unit. */
export function hasOnlyFiguresOf(statement: string, evidence: string): boolean {
  const plain = inDigits(withoutPointers(evidence, " "), true);
  const known = figuresIn(plain);
  const isShare = (unit: string): boolean => /[%‰]/.test(unit);
  const bearsOut = (said: Figure, { values, bound, unit, currency, neighbours }: Figure): boolean =>
    values.some((value) => said.values.includes(value)) &&
    // A table may name its currency once, in a heading.
    (!said.currency ||
      (currency ? [currency] : unit ? [] : currenciesIn(plain)).some((one) => mayBeOneCurrency(said.currency, one))) &&
    // "Day 3" bears out "the third day", and "3 sites" does not.
    ((said.unit === RANK) === (unit === RANK) || said.neighbours.some((word) => neighbours.includes(word))) &&
    (said.unit === unit || (!isShare(said.unit + unit) && (!said.unit || !unit || isRateOf(said.unit, unit)))) &&
    (said.bound === bound || !said.bound || !bound);
  // "Thousands" is fair to 5,000, and not to 50.
  const isFair = ([word, name = ""]: RegExpExecArray): boolean => {
    const scale = SCALES.get(name.toLowerCase()) ?? 1;
    return (
      evidence.toLowerCase().includes(word.toLowerCase()) ||
      known.some(({ values: [value = 0] }) => value >= scale && value < 1000 * scale)
    );
  };
  return (
    [...statement.matchAll(VAGUE)].every(isFair) &&
    figuresIn(inDigits(statement, false)).every((said) =>
      known.some((figure) => forms(said).some((one) => forms(figure).some((other) => bearsOut(one, other)))),
    )
  );
}

/** "5 mg per kg" is read as "5 mg", and so must agree with "5 mg/kg". */
function isRateOf(a: string, b: string): boolean {
  return a.startsWith(`${b}/`) || b.startsWith(`${a}/`);
}

/** A fraction is also its percentage. */
function forms(figure: Figure): Figure[] {
  if (figure.unit !== "⁄") return [figure];
  return [
    { ...figure, unit: "" },
    { ...figure, unit: "%", values: figure.values.map((value) => Math.round(100 * value)) },
  ];
}

function figuresIn(plain: string): Figure[] {
  const matches = [...plain.matchAll(NUMBER)];
  return matches.map((match, at): Figure => {
    const [whole, bound = "", dash, digits = "", operator, operand = "", scale = "", ownUnit] = match;
    const before = plain.slice(Math.max(0, match.index - 2), match.index) + bound;
    // A hyphen is a minus only where it cannot join a range or a name.
    const minus = dash === "−" || (dash && (before === "CI" || !/[\p{Ll}\p{Lu}\d%№)\]–-]$/u.test(before)));
    const base = Number(
      digits
        .replace(/^0,/, "0.")
        .replace(/[, ](?=\d{3}(?!\d))/g, "")
        .replace(",", "."),
    );
    const by = Number(operand.replace(/[−–]/, "-"));
    const raised = !operator ? base : operator === "⁄" ? base / by : operator === "^" ? base ** by : base * 10 ** by;
    const value = (minus ? -raised : raised) * (SCALES.get(scale) ?? 1);
    // In "10–20%" the unit is that of both ends.
    const next = matches[at + 1];
    const between = plain.slice(match.index + whole.length, next?.index);
    const end = /^ ?(?:[-–~±至到]|to|and|or|vs\.?)? ?$/.test(between) && (between.trim() || next?.[2]) ? next : null;
    const unit = operator === "⁄" ? operator : (ownUnit ?? end?.[7]?.replace(RANK, "") ?? "");
    const last = end ?? match;
    const [head, tail] = [plain.slice(0, match.index + bound.length), plain.slice(last.index + last[0].length)];
    // In "€10–20" the currency is that of both ends.
    const currency = currencyBetween(
      head.slice(-NEAR).replace(/[\d.,]+ ?(?:[-–]|to)? ?$/, (range) => (dash || /to/.test(range) ? "" : range)),
      tail.slice(0, NEAR),
    );
    const words = [/([a-z]+)[^a-z]*$/i.exec(head.slice(-NEAR)), unit === RANK ? /([a-z]+)/i.exec(tail) : null];
    const factors = [
      1,
      minus && /[\d%] ?$/.test(before) ? -1 : 1,
      unit === "M" || (currency && unit === "m") ? 1e6 : unit === "B" ? 1e9 : unit === "K" ? 1e3 : 1,
      (!scale && base < parseFloat(end?.[3] ?? "") && SCALES.get(end?.[6] ?? "")) || 1,
    ];
    return {
      values: factors.map((factor) => Number((value * factor).toPrecision(15))),
      bound: /[<≤]/.test(bound) ? "<" : /[>≥]/.test(bound) ? ">" : bound && "=",
      currency,
      neighbours: words.flatMap((word) => word?.[1]?.slice(0, 4).toLowerCase().replace(/s$/, "") ?? []),
      unit: (currency && /^[mMBK]$/.test(unit) ? "" : unit)
        .replace(/([a-z]{3})s$/, "$1")
        .replace(/\bu/g, "μ")
        .replace(/\b([mμdc]?)l\b/g, "$1L"),
    };
  });
}
