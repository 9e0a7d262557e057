import { fold } from "../text/fold";

/** A number as it is written, with what changes its meaning. */
interface Figure {
  /** With its sign. */
  value: number;
  /** "<", ">" or "=", when one stands before it, as a sign or in words. */
  bound: string;
  /** "%" or a unit's symbol, when one follows it. */
  unit: string;
}

const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const WORD_VALUES = new Map<string, number>([
  ...SMALL.split(" ").map((word, value) => [word, value] as const),
  ..."twenty thirty forty fifty sixty seventy eighty ninety"
    .split(" ")
    .map((word, at) => [word, 20 + 10 * at] as const),
  ...Object.entries({ hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12, dozen: 12 }),
  ...Object.entries({ twice: 2, doubled: 2, doubles: 2, tripled: 3, triples: 3, half: 0.5, halved: 0.5, halves: 0.5 }),
]);
const UNIT =
  "%|°[CF]?|[kMGTmμunpfc]?(?:m|g|s|Hz|eV|V|W|J|Pa|L|l|mol|M|B|bp|K|minute|hour|day|week|month|year)(?![\\p{L}\\d])";
/** A hyphen is a minus only where it cannot join a range or a name. */
const NUMBER = new RegExp(
  `([<>≤≥=]=? ?)?(^[-–]|[ (≈~][-–]|−)?(\\d{1,3}(?:[, ]\\d{3})+(?!\\d)(?:\\.\\d+)?|\\d+(?:[.,]\\d+)?|\\B\\.\\d+)(?:[ -]?(${UNIT}))?`,
  "gu",
);
const CITATION = /\[\d{1,3}(?:[,–-] ?\d{1,3})*\]/g;

/** Whether every number of a statement is in its evidence, with the same sign, bound and unit. */
export function hasOnlyFiguresOf(statement: string, evidence: string): boolean {
  const known = figuresIn(evidence.replace(CITATION, " "));
  return figuresIn(statement).every((said) =>
    known.some(({ value, bound, unit }) => {
      const isSameUnit = said.unit === unit || (said.unit !== "%" && unit !== "%" && (!said.unit || !unit));
      return value === said.value && isSameUnit && (said.bound === bound || !said.bound || !bound);
    }),
  );
}

function figuresIn(text: string): Figure[] {
  const plain = text
    // Raised digits are an exponent after a digit, and otherwise mostly the mark of a citation.
    .replace(/(\d?)([⁻]?[⁰¹²³⁴-⁹]+)/g, (_, digit: string, raised: string) => (digit ? `${digit}^${raised}` : " "))
    .normalize("NFKC")
    .replace(/(\^\{?|[<>≤≥=] ?)[-–](?=\.?\d)/g, "$1−")
    .replace(/\\%| ?per ?cent\b/gi, "%")
    .replace(/[$\\{}]/g, "")
    .replace(/\b(?:below|(?:less|fewer|lower) than|under|at most) (?=[-−]?\.?\d)/gi, "< ")
    .replace(/\b(?:above|(?:more|greater|higher) than|at least) (?=[-−]?\.?\d)/gi, "> ")
    .replace(
      /(\d)[ -](second|minute|hour|day|week|month|year)s?\b/g,
      (_, digit: string, unit: string) => `${digit} ${unit === "second" ? "s" : unit}`,
    );
  const matches = [...plain.matchAll(NUMBER)];
  const inDigits = matches.map(
    ({ 1: bound = "", 2: minus, 3: digits = "", 4: unit = "", 0: whole, index }, at): Figure => {
      const value = Number(digits.replace(/[, ](?=\d{3}(?!\d))/g, "").replace(",", "."));
      // In "10–20%" the unit is that of both ends.
      const next = matches[at + 1];
      const isRange = next && /^ ?(?:[-–±]|to|and|or|vs\.?) ?$/.test(plain.slice(index + whole.length, next.index));
      return {
        value: minus ? -value : value,
        bound: /[<≤]/.test(bound) ? "<" : /[>≥]/.test(bound) ? ">" : bound && "=",
        unit: unit || (isRange && next[4]) || "",
      };
    },
  );
  // "One" is far more often a pronoun.
  const inWords = [...fold(plain).matchAll(/([a-z]+?)(?:fold)?\b(%?)/g)].flatMap(([, word = "", unit = ""]) => {
    const value = word === "one" && !unit ? undefined : WORD_VALUES.get(word);
    return value === undefined ? [] : { value, bound: "", unit };
  });
  return [...inDigits, ...inWords];
}
