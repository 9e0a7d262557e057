import { foldedWords } from "../../text/fold";
import type { Extract } from "../../wiki/sources/extracts";

/** Sentences that say what a work settled, was first to do, identified or measured. */
const BUILT_IN = [
  /\b(?:show(?:ed|s|n)|show that|f(?:ou|i)nds? that|found|prove[dsn]|prove that|demonstrate[sd]?|establish(?:ed|es)|confirm(?:ed|s)|refute[sd]|disprove[sd]|conclude[sd]?|discover(?:ed|s)|identif(?:ied|ies)|reveal(?:ed|s)|ruled? out)\b/i,
  /\b(?:(?:was|were|is|are) (?:the )?first|the first to|for the first time|first (?:\w+ed|shown|seen|given))\b/i,
  /\b(?:report(?:ed|s)?|measure[ds]|estimate[ds]|observe[ds])\b(?: [^\s\d]+){0,8} [−<>~≈-]?(?!(?:1[5-9]|20)\d\d\b)\d/i,
];
/** Directions to the reader, which have the verbs of a claim and make none. */
const POINTING =
  /\b(?:(?:can|may) be found|(?:as |is |are )shown in (?:Fig|Tab|Sec|Chap|App)|(?:Fig(?:ure|\.)|Table|Section|Chapter) ?\S{0,12} shows|we (?:\w+ )?(?:show|f(?:ou|i)nd|prove|demonstrate|identif|conclude|confirm|report|measure|observe|estimate)\w*)/gi;
/** Only so much of a sentence is tried, which bounds the time that any shape takes. */
const LONGEST = 500;
const [MOST_WILDCARDS, MOST_REPEATS] = [2, 8];

interface ClaimShapes {
  isClaim: (sentence: string) => boolean;
  /** The shapes that cannot be used, each with a sentence that says why. */
  faults: { shape: string; message: string }[];
}

/** With no shapes of the user's, the built-in English ones apply. */
export function claimShapesFrom(written: readonly string[]): ClaimShapes {
  const faults: ClaimShapes["faults"] = [];
  const own = written.flatMap((shape) => {
    const pattern = compiled(shape);
    if (typeof pattern !== "string") return [pattern];
    faults.push({ shape, message: `The claim shape ${shape} is not used, because ${pattern}.` });
    return [];
  });
  const isClaim = (sentence: string): boolean => {
    const start = sentence.slice(0, LONGEST);
    const [shapes, text] = written.length > 0 ? [own, start] : [BUILT_IN, start.replace(POINTING, " ")];
    return shapes.some((shape) => shape.test(text));
  };
  return { isClaim, faults };
}

/** The pattern, or why there is none. */
function compiled(shape: string): RegExp | string {
  const source = shape.replace(/^\(\?i\)/, "");
  try {
    const pattern = new RegExp(source, source.includes("\\p{") ? "iu" : "i");
    return mayExplode(source)
      ? "it repeats what can itself repeat or branch, or has too many repeats, and so could run for hours. Split it into simpler shapes"
      : pattern;
  } catch {
    return "it is not a regular expression. See that its brackets pair, and put a backslash before any that stands for itself";
  }
}

/** A running pattern cannot be stopped, so the forms that backtrack without end are refused beforehand. */
function mayExplode(source: string): boolean {
  const parts = source.match(/\\p\{\w+\}|\\.|\[(?:\\.|[^\]\\])*\]|\(\?<?[:=!]|\{\d+(?:,\d*)?\}\??|[*+?]\??|[^]/g) ?? [];
  /** For each open group, whether it can match in several ways. */
  const open = [false];
  let [closedVaries, wildcards, repeats, options] = [false, 0, 0, 0];
  for (const [index, part] of parts.entries()) {
    const previous = parts[index - 1] ?? "";
    const most = /^[*+]|,\}/.test(part) ? Infinity : Number(/^\{(?:\d+,)?(\d+)\}/.exec(part)?.[1] ?? 0);
    if (/^\\[1-9k]$/.test(part) || (previous === ")" && closedVaries && most > 4)) return true;
    if (most > 20) repeats++;
    if (most > 20 && /^(?:\.|\\[DW]|\)|\[.*(?:\^|\\s| ).*)$/.test(previous)) wildcards++;
    if (part.startsWith("?")) options++;
    if (part.startsWith("(")) open.push(false);
    if (part === ")") closedVaries = open.pop() ?? false;
    if (most > 0 || /^[|?]/.test(part) || (part === ")" && closedVaries)) open[open.length - 1] = true;
  }
  return wildcards > MOST_WILDCARDS || repeats > MOST_REPEATS || options > 3 * MOST_REPEATS;
}

const EMPTY_WORDS = new Set(
  "that this these those with from have been were their they which than then also such into when where there about showed shown shows found first reported other more most both between".split(
    " ",
  ),
);

/** The starts of its longer words, and its numbers but for years. */
function contentOf(text: string): Set<string> {
  const words = foldedWords(text).filter((word) => /^\p{L}{4}/u.test(word) && !EMPTY_WORDS.has(word));
  const numbers = (text.match(/\d+(?:\.\d+)?/g) ?? []).filter((number) => !/^(?:1[5-9]|20)\d\d$/.test(number));
  return new Set([...words.map((word) => word.replace(/(?:ing|e?[sd])$/, "").slice(0, 5)), ...numbers]);
}

/** Whether an extract speaks of what a sentence does. Words are compared, and meanings are not. */
export function bearsOn({ quotations, labelled }: Extract, sentence: string): boolean {
  const said = contentOf([...quotations.map(({ text }) => text), labelled.Restated, labelled.Caveat].join(" "));
  const claimed = [...contentOf(sentence)];
  const shared = claimed.filter((word) => said.has(word)).length;
  return shared >= Math.max(1, Math.min(3, Math.ceil(Math.min(claimed.length, said.size) / 4)));
}
