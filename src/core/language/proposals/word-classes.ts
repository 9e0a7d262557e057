import { EMPTY_MODIFIERS, FOREIGN_FUNCTION_WORDS, NOUNS_IN_DISGUISE, PLAIN_ADJECTIVES } from "../lexicon/adjectives";
import { HEAD_NOUNS } from "../lexicon/kinds";
import { EMPTY_NOUNS, LIGHT_NOUNS, PLAIN_NOUNS } from "../lexicon/nouns";
import { PLACES, PROPER_ADJECTIVES } from "../lexicon/proper-names";
import { IRREGULAR_VERB_FORMS, PLAIN_VERBS, REPORTING_VERBS } from "../lexicon/verbs";
import { STOP_WORDS } from "../stop-words";
import { isUnspacedScript, type Token } from "../tokens";

/**
 * What a word can do in a term.
 * - `break`: nothing, and a phrase ends at it.
 * - `empty`: talk about research ("result"); it stands beside terms.
 * - `modifier` and `qualifier`: come before the head; the first is specialised ("cortical"), the second everyday.
 * - `light`, `plain` and `special`: nouns, from "method" through "energy" to "graphene". Only the last stands alone.
 * - `symbol`: a number or a single letter, which can be inside a term: "type 2 diabetes", "T cell".
 */
export type WordClass = "break" | "empty" | "qualifier" | "modifier" | "light" | "plain" | "special" | "symbol";

const ADJECTIVE_ENDING =
  /(?:[a-z]{2}(?:al|ic|ive|ous|ary|ory|[ai]ble|less|ful|wise|oid)|[lne]ar|[a-z]{3}(?:ian|ean|ile))$/;
const MODIFYING_TAIL =
  /^(?:based|like|free|wide|driven|dependent|independent|specific|rich|aware|related|associated|induced|mediated|scale|term|level|type|order|time|range|shot|fold|year|day|month|week|up|out|down|off|on|in|art|end|throughput|resolution|speed|onset|[2-4]d)$/;
/** Anything longer is a gene sequence, a hash or damage. */
const LONGEST_WORD = 60;
const UNIT = /^(?:[kmnμµc]?[mgls]|[kmgt]?(?:ev|hz|pa|b|bp)|[mnμ]?mol|min|sec|hr|yr|mmhg|ppm|dl|iu)$/;

/** Classes a word, which may be several tokens joined by hyphens, from word lists and endings alone. */
export function classOf(text: string, tokens: readonly Token[]): WordClass {
  const last = tokens.at(-1);
  if (!last || text.length > LONGEST_WORD || isUnspacedScript(last.text)) return "break";
  if (tokens.length === 1) return classOfSimple(last);
  if (!/\p{L}{2}|\p{Lu}|^\p{L}\d\d/u.test(text) || /^\d+(?:st|nd|rd|th|s)$/.test(text)) return "break";
  if (/^[1-4]-?D$/i.test(text)) return "qualifier";
  if (/^[\d.]+(?:$|[^A-Z\d.-]|-(?:year|month|week|day|fold|hour))/.test(text) || /^(?:well|so|state-of)-/i.test(text))
    return "break";
  if (MODIFYING_TAIL.test(last.key)) return tokens.some(isSpecial) ? "modifier" : "qualifier";
  if (last.gap !== "hyphen" || /^(?:\d|.$)/u.test(last.text)) return "special";
  const tail = classOfSimple(last);
  if (tail === "special" || (tail === "plain" && last.key.endsWith("ing") && namesActivity(last.key))) return "special";
  if (tail === "plain" || tail === "light")
    return tokens.some(isSpecial) || /^(?:self|meta|x)-/i.test(text) ? "special" : "plain";
  return tail === "modifier" || tokens.some(isSpecial) ? "modifier" : "qualifier";
}

/** Capitals or digits where no ordinary word has them: "DNA", "ImageNet", "p53". */
export function isCoined(text: string): boolean {
  return /[\p{L}\d]\p{Lu}|\p{L}-?\d/u.test(text);
}

/** Whether a noun names a method or a task, and so makes a term of everyday words: "fine-tuning", "topic detection". */
export function namesActivity(key: string): boolean {
  return [HEAD_NOUNS.method, HEAD_NOUNS.task].some((nouns) => nouns?.has(key)) && !LIGHT_NOUNS.has(key);
}

function isSpecial(token: Token): boolean {
  return classOfSimple(token) === "special";
}

function classOfSimple({ text, key }: Token): WordClass {
  const lower = text.toLowerCase();
  if (/^\p{N}/u.test(text)) return /^\d$/.test(text) ? "symbol" : "break";
  if (text.length === 1) return /[aAiI+]/.test(text) ? "break" : "symbol";
  if (isCoined(text))
    return /^(?:I{2,3}|IV|VI{1,3}|IX)$/.test(text) || (UNIT.test(lower) && /[a-z]/.test(text)) ? "break" : "special";
  if (STOP_WORDS.has(lower) || EMPTY_MODIFIERS.has(lower) || IRREGULAR_VERB_FORMS.has(lower)) return "break";
  if (FOREIGN_FUNCTION_WORDS.has(key) || UNIT.test(lower) || /^\p{Ll}{2}$/u.test(text)) return "break";
  if (LIGHT_NOUNS.has(key)) return "light";
  if (EMPTY_NOUNS.has(key)) return "empty";
  if (PLAIN_ADJECTIVES.has(lower)) return "qualifier";
  if (PLAIN_NOUNS.has(key)) return "plain";
  if (NOUNS_IN_DISGUISE.has(key) || PLACES.has(key)) return "special";
  return classByForm(lower, key);
}

function classByForm(lower: string, key: string): WordClass {
  const stems = stemsOf(lower);
  if ([key, ...stems].some((stem) => REPORTING_VERBS.has(stem))) return "break";
  if (PLAIN_VERBS.has(key) || /[a-z]{3}(?:ly|i[sz]es?|if(?:y|ies))$/.test(lower)) return "break";
  const isEveryday = stems.some((stem) =>
    [PLAIN_VERBS, PLAIN_NOUNS, LIGHT_NOUNS, EMPTY_NOUNS].some((list) => list.has(stem)),
  );
  if (/[a-z]{2}ed$/.test(lower)) return isEveryday ? "qualifier" : "modifier";
  if (lower.endsWith("ing") && isEveryday) return "plain";
  if (PROPER_ADJECTIVES.has(lower) || ADJECTIVE_ENDING.test(lower)) return "modifier";
  return "special";
}

/** The verbs of which a word could be the -ed or -ing form. */
function stemsOf(word: string): string[] {
  const stem = /^(.{2,})(?:ed|ing)$/.exec(word)?.[1];
  if (!stem) return [];
  return [stem, `${stem}e`, stem.replace(/(.)\1$/, "$1"), stem.replace(/i$/, "y")];
}
