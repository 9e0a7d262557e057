// The many ways to write a number, its bound and its unit, each brought to one.

const valuesOf = (words: string, valueAt: (at: number) => number): [string, number][] =>
  words.split(" ").map((word, at) => [word, valueAt(at)]);

const WORDS = new Map([
  ...valuesOf(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen",
    (at) => at,
  ),
  ...valuesOf("twenty thirty forty fifty sixty seventy eighty ninety", (at) => 20 + 10 * at),
]);
export const SCALES = new Map([
  ...valuesOf("thousand million billion trillion", (at) => 1000 ** (at + 1)),
  ...Object.entries({ dozen: 12, hundred: 100, k: 1e3, bn: 1e9, 万: 1e4, 亿: 1e8, 億: 1e8 }),
]);
const PARTS = new Map([...valuesOf("half third quarter fifth", (at) => at + 2), ["tenth", 10]]);
const PREFIXES = { kilo: "k", centi: "c", milli: "m", micro: "μ", nano: "n" };
const SYMBOLS = { met: "m", gra: "g", lit: "L", sec: "s", min: "min", hou: "h", hr: "h" };
const WORD = [...WORDS.keys()].join("|");
const SPELLED = new RegExp(`\\b(?:(${WORD}) hundred (?:and )?)?(?:(\\w+ty)[ -])?(${WORD})(?=fold|\\b)`, "gi");
const ORDINALS =
  "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth".split(
    " ",
  );
const ORDINAL = new RegExp(`(\\b(?:a|per|each|every|at) )?(?:\\b([2-9])0-)?\\b(${ORDINALS.join("|")})\\b(,)?`, "gi");
const NUMBERED =
  "phase|type|stage|grade|class|level|group|tier|part|category|factor|complex|table|figure|section|chapter|experiment|study|model|war";
const ROMAN = new RegExp(
  `(\\b(?:${NUMBERED})s?[ -]|[a-z]\\()?\\b([IVX]+[a-c]?(?:(?:[-–/]|, | (?:and|or|to) )[IVX]+[a-c]?)*)\\b`,
  "gi",
);
/** Follows a number that gives a place in an order. No text has it once it is normalised. */
export const RANK = "№";
const HAN = "[〇零一二两三四五六七八九十百千]+";

/** "One" is mostly a pronoun, so it and "both" are numbers only in evidence, where they can do no harm. */
export function inDigits(text: string, isEvidence: boolean): string {
  const valueOf = (word = ""): number => WORDS.get(word.toLowerCase()) ?? 0;
  return (
    text
      // Raised digits are an exponent after a digit, and otherwise mostly the mark of a citation.
      .replace(/(\d?)(⁻?[⁰¹²³⁴-⁹]+)(%?)/g, (whole, digit: string, raised: string, percent: string) =>
        digit ? `${digit}^${raised}` : percent ? whole : " ",
      )
      .normalize("NFKC")
      .replace(/(?![0-9])\p{Nd}/gu, digitOf)
      .replace(/\\([lg])eq?(?![a-z])/g, (_, side: string) => (side === "l" ? "<" : ">"))
      .replace(/\\(?:times|cdot)/g, "×")
      .replace(/\\mu ?/g, "μ")
      .replace(/\\[,;: ]/g, " ")
      // A dollar sign opens mathematics only when another closes it.
      .replace(/\\\$|(\$[^\s$](?:[^$]*[^\s$\\])?\$(?!\d))|\$/g, (_, mathematics?: string) => mathematics ?? "＄")
      .replace(/\\(?:math|text)[a-z]*|[$\\{}]/g, "")
      .replace(/\b([kcm]?m|[Rr])\^?[23]\b/g, "$1")
      .replace(/(\d)[·٫](?!10\^)(?=\d)/g, "$1.")
      .replace(/ ?per ?cent\b|٪/gi, "%")
      .replace(
        /\b(a(?= \w+(?: (?:of|more|less|\w+er)\b|[.,]))|one|two|three|four)[ -](third|quarter|fifth|tenth)s?\b/gi,
        (_, count: string, part: string) => `${valueOf(count) || 1}⁄${PARTS.get(part.toLowerCase())}`,
      )
      .replace(/\b(?:one[ -])?hal(?:f|ve[ds])\b(?!-li)/gi, "1⁄2")
      .replace(/\b(?:twice|double[ds])\b/gi, "2-fold")
      .replace(/\b(?:thrice|triple[ds])\b/gi, "3-fold")
      .replace(/\bquadruple[ds]\b/gi, "4-fold")
      .replace(/\bboth\b/gi, isEvidence ? "2" : "")
      .replace(/\ba (?=(?:dozen|hundred|thousand|[mb]illion)\b)/gi, "1 ")
      .replace(SPELLED, (whole, hundreds?: string, tens?: string, last?: string, at: number = 0, all: string = "") => {
        const isPronoun =
          /^one$/i.test(whole) && !/^one(?:%|[ -]second| (?:hundred|thousand|\w+illion))/i.test(all.slice(at));
        return isPronoun && !isEvidence ? whole : ` ${100 * valueOf(hundreds) + valueOf(tens) + valueOf(last)}`;
      })
      .replace(new RegExp(`第(${HAN}|\\d+)`, "g"), (_, run: string) => (Number(run) || hanValue(run)) + RANK)
      .replace(new RegExp(`百分之(${HAN}|[\\d.]+)`, "g"), "$1%")
      .replace(new RegExp(`\\d?${HAN}(?=[%倍万亿億个個名例人年天次种])`, "g"), (run) =>
        /\d/.test(run) || (run === "一" && !isEvidence) ? run : String(hanValue(run)),
      )
      .replace(/ +/g, " ")
      .replace(/\b(?:minus|negative) (?=\.?\d)/gi, "−")
      .replace(
        /\b(not? )?(?:(below|(?:less|fewer|lower) than|under|at most|up to)|above|over|(?:more|greater|higher) than|at least) (?=[-−]?\.?\d)/gi,
        (_, not?: string, less?: string) => (!not === !less ? "> " : "< "),
      )
      .replace(
        /(\d[ -])(kilo|centi|milli|micro|nano)?(met(?:er|re)|gram|lit(?:er|re)|second|minute|hour|hr)s?\b/g,
        (_, digit: string, prefix: keyof typeof PREFIXES | undefined, unit: string) =>
          digit + (prefix ? PREFIXES[prefix] : "") + SYMBOLS[unit.slice(0, 3) as keyof typeof SYMBOLS],
      )
      .replace(/(\d)(?:st|nd|rd|th)\b/g, `$1${RANK}`)
      .replace(ORDINAL, (whole, lead: string = "", tens: string = "", word: string, comma: string = "") => {
        // "A third group", "per second", "at first" and "First, …" put nothing in order.
        const isIdiom =
          /^(?:per|each|every|at) $/i.test(lead) || (!isEvidence && (lead || (comma && /^[A-Z]/.test(word))));
        return isIdiom ? whole : `${lead}${tens}${ORDINALS.indexOf(word.toLowerCase()) + 1}${RANK}${comma}`;
      })
      .replace(ROMAN, (whole, noun: string = "", run: string) =>
        // Alone, I, V and X are a pronoun, a unit and a letter.
        noun || /[IVX]{2}/.test(run) ? noun + run.replace(/\b[IVX]+/gi, (one) => romanValue(one) + RANK) : whole,
      )
  );
}

function romanValue(numeral: string): number {
  const values = [...numeral.toUpperCase()].map((letter) => (letter === "I" ? 1 : letter === "V" ? 5 : 10));
  return values.reduce((sum, value, at) => sum + (value < (values[at + 1] ?? 0) ? -value : value), 0);
}

/** Every script's digits stand in order, from zero. */
function digitOf(digit: string): string {
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint((digit.codePointAt(0) ?? 0) - before - 1))) before++;
  return String(before % 10);
}

function hanValue(run: string): number {
  let [sum, last] = [0, 0];
  for (const sign of run.replace(/两/g, "二")) {
    const power = "十百千".indexOf(sign) + 1;
    if (power > 0) [sum, last] = [sum + (last || 1) * 10 ** power, 0];
    else last = 10 * last + "一二三四五六七八九".indexOf(sign) + 1;
  }
  return sum + last;
}
