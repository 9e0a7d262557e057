import type { FullText } from "../../formats/full-text";
import { kindOf } from "../../formats/read-document";
import { memoised } from "../../text/collections";
import { decodeText } from "../../text/decode";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { isPdfCopy } from "../kept-text/copy-text";
import type { Texts } from "./wording";

/** Each kind of numbered thing, with the ways in which it is abbreviated. */
const KINDS = [
  "§§?|sections?|sects?|secs?|chapters?|chaps?|ch",
  "equations?|eqns?|eqs?",
  "theorems?|thms?",
  "propositions?|props?",
  "lemmas?",
  "corollary|cor",
  "definitions?|defn?",
  "remarks?",
  "tables?|tabs?",
  "figures?|figs?",
  "algorithms?|alg",
];
const [SECTION, EQUATION] = KINDS;
const LOCATOR = new RegExp(
  `(?:^|[^\\p{L}])((${KINDS.join("|")})\\.? ?\\(?((?:[A-Z]\\.?)?\\d{1,3}(?:\\.\\d{1,3}){0,4}|[IVX]{1,6}(?!\\p{L})))`,
  "giu",
);
const UNITS = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];

const linesOf = memoised((text: FullText) =>
  text.flatMap(({ paragraphs }) => paragraphs.map((paragraph) => paragraph.text)).join("\n"),
);

/** What `missingLocators` gives, where a kept copy settles it. */
export async function locatorFaults(
  { wiki, draft }: { wiki: Wiki; draft: WikiDraft },
  source: Source,
  texts: Texts,
  locator: string,
  edition: string | undefined,
): Promise<string[]> {
  const readable = texts.filter((each) => "text" in each);
  const wholes = readable.map(({ text }) => text);
  const missing = readable.length < texts.length ? [] : missingLocators(locator, wholes);
  for (const { path, holds, version, isOtherEdition } of missing.length > 0 ? readable : []) {
    // Another edition may number differently, and LaTeX leaves numbering to the typesetter.
    if (holds !== "full" || (edition ? version !== edition : isOtherEdition)) continue;
    if (isPdfCopy({ file: path })) return missing;
    const file = wiki.copiesOf(source).find((copy) => copy.path === path)?.originalPath ?? path;
    const bytes = await draft.bytes(file).catch(() => null);
    const original = bytes && decodeText(bytes);
    if (original !== null && kindOf(original) !== "latex") return missing;
  }
  return [];
}

/** The numbered places that a locator names, such as "Theorem 3", and that none of the texts has. */
export function missingLocators(locator: string, texts: readonly FullText[]): string[] {
  return [...locator.matchAll(LOCATOR)].flatMap(({ 1: whole = "", 2: name = "", 3: number = "" }) => {
    const kind = KINDS.find((names) => new RegExp(`^(?:${names})$`, "i").test(name)) ?? "";
    const pattern = patternFor(kind, number);
    return texts.some((text) => pattern.test(linesOf(text))) ? [] : [whole.replace("(", "")];
  });
}

function patternFor(kind: string, written: string): RegExp {
  const number = `(?:${spellingsOf(written).join("|")})`;
  const ways = [`(?:^|[^\\p{L}])(?:${kind})\\.? ?\\(?${number}(?!\\d)`];
  // A heading has the number alone, and an equation has it in brackets.
  if (kind === SECTION) ways.push(`(?:^|[.:] )${number}(?:\\.\\d+)*[.:)]? ?(?:\\| )?\\p{L}`, `^${number}\\.?$`);
  if (kind === EQUATION) ways.push(`(?:[(\\[ð]|\\\\tag\\{) ?${number}[a-z]? ?[)\\]}Þ]`);
  return new RegExp(ways.join("|"), "imu");
}

/** Some journals number tables and sections in Roman, and their readers do not. */
function spellingsOf(number: string): string[] {
  const roman = (value: number): string => "X".repeat(Math.floor(value / 10)) + UNITS[value % 10];
  const values = Array.from({ length: 39 }, (_, index) => index + 1);
  const value = values.find((each) => [String(each), roman(each)].includes(number.toUpperCase()));
  return value ? [String(value), `${roman(value)}(?!\\p{L})`] : [number.replaceAll(".", "\\.")];
}
