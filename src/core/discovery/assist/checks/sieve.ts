import { visibleLine } from "../../../markdown/inert";
import { type YamlMap, asList, asMap, asText } from "../../../markdown/yaml/read";
import { unique } from "../../../text/collections";
import { foldedWords } from "../../../text/fold";
import { counted, listed } from "../../../text/wording";
import { indexTermsOf } from "../../search/pages/documents";
import type { Item, Passage } from "../proposal";
import { hasOnlyFiguresOf, withoutPointers } from "./figures";

/** Why a statement is dropped, worded to follow a count. */
const FAULTS = {
  uncited: "cited nothing",
  invented: "cited a passage that was not given",
  numbers: "had a number that the passages lack",
  quotation: "quoted words that the passages lack",
  markup: "held a link or markup",
  unrelated: "had too few words in common with the passages",
  term: "named a term that neither the vocabulary nor the passages have",
  form: "did not have the form that was asked for",
} as const;
export type Fault = keyof typeof FAULTS;

export const MOST_CITED = 3;
const LONGEST = 700;
/** Of a statement's words. A faithful paraphrase keeps far more, and a statement about something else hardly any. */
const LEAST_SHARED = 0.3;
/** It is escaped in any case, but a model that writes it is not doing what it was asked, and bare addresses become links. */
const MARKUP =
  /\[[[!^]|\]\(|\[CONTRADICTS|<[!/%?]|<[a-z][^<>]*>|\B<[a-z]|\w:\/\/|\bwww\.|\w\.(?:com|org|net|io)\/|\\(?:href|url)|mailto:|AUTO\s*:|`|~~~|%%|::|\{\{|(?:^|\s)#\p{L}|\B@\w|@[\w-]+\.[a-z]/iu;
const QUOTED = /["“„«「]([^"“”„«»「」]+)["”“»」]|(?:^|\s)['‘](\S+ [^'‘’]+)['’](?!\w)/g;
/** Models point at passages in their text too, although they are told not to. */
const POINTER = /\s*\(passages? \d+(?:(?:,| and) ?\d+)*\)/gi;

export interface Tally {
  kept: number;
  dropped: Partial<Record<Fault, number>>;
}

/** A statement that has passed, with the rest of what the model said about it. */
export type Passed = Omit<Item, "section"> & { raw: YamlMap };

/** Lets through only what the model's passages can bear out, and counts the rest. */
export class Sieve implements Tally {
  kept = 0;
  readonly dropped: Tally["dropped"] = {};

  /** `given` is what the model was shown, in the order in which it was numbered. `judge` adds a caller's own test. */
  statements(
    replied: unknown,
    given: readonly Passage[],
    most: number,
    judge?: (passed: Passed) => Fault | null,
  ): Passed[] {
    const passed: Passed[] = [];
    for (const raw of asList(replied).map(asMap)) {
      const text = wordsOf(raw.text);
      if (passed.length >= most || passed.some((other) => other.text === text)) continue;
      const cited = unique(
        asList(raw.passages).map((id) => (/^\d+$/.test(String(id)) ? given[Number(id) - 1] : undefined)),
      );
      const passages = bearingOn(
        text,
        cited.filter((passage) => passage !== undefined),
      ).slice(0, MOST_CITED);
      const statement = { text, passages, raw };
      const fault = cited.length === 0 ? "uncited" : cited.includes(undefined) ? "invented" : null;
      if (this.admit(fault ?? faultOfStatement(statement) ?? judge?.(statement) ?? null)) passed.push(statement);
    }
    return passed;
  }

  /** A question claims nothing, and so cites nothing. It may still bring no number, quotation or markup of its own. */
  questions(replied: unknown, basis: string, most: number): string[] {
    const asked = unique(asList(replied).map(wordsOf)).slice(0, most);
    const isOneQuestion = (text: string): boolean =>
      /[?？]$/.test(text) && !/[.!:;] /.test(text.replace(/\b(?:e\.g|i\.e|vs|al)\./g, ""));
    return asked.filter((text) => this.admit(faultIn(text, basis) ?? (isOneQuestion(text) ? null : "form")));
  }

  admit(fault: Fault | null): boolean {
    if (fault) this.dropped[fault] = (this.dropped[fault] ?? 0) + 1;
    else this.kept++;
    return !fault;
  }
}

export function wordsOf(value: unknown): string {
  return visibleLine(
    withoutPointers(asText(value) ?? "")
      .replace(POINTER, "")
      .replace(/\p{Cf}/gu, ""),
  );
}

/** What is wrong with a model's words, given the text that they must keep to. */
export function faultIn(text: string, basis: string): Fault | null {
  if (text === "" || text.length > LONGEST) return "form";
  if (MARKUP.test(text.normalize("NFKC"))) return "markup";
  if (!hasOnlyFiguresOf(text, basis)) return "numbers";
  return [...text.matchAll(QUOTED)].every(([, double, single]) => hasWords(basis, double ?? single ?? ""))
    ? null
    : "quotation";
}

export function hasWords(text: string, words: string): boolean {
  // Scripts without spaces have no edges to their words.
  const edge = /[\u2e80-\ud7af]/.test(words) ? "" : " ";
  return ` ${foldedWords(text).join(" ")} `.includes(edge + foldedWords(words).join(" ") + edge);
}

function faultOfStatement({ text, passages }: Passed): Fault | null {
  const basis = passages.map((passage) => passage.text).join("\n");
  // A statement may name the works that it cites, years included.
  const unnamed = passages.reduce((rest, { label }) => withoutName(rest, label), text);
  const fault = faultIn(unnamed, basis) ?? (MARKUP.test(text) ? "markup" : null);
  if (fault) return fault;
  const [words, known] = [unique(indexTermsOf(unnamed)), new Set(indexTermsOf(basis))];
  return words.filter((word) => known.has(word)).length >= Math.max(1, words.length * LEAST_SHARED)
    ? null
    : "unrelated";
}

/** A passage that was cited for good measure would be shown as evidence. With none that bears on it, the statement fails. */
function bearingOn(text: string, cited: Passage[]): Passage[] {
  const words = new Set(indexTermsOf(text));
  const shared = cited.map((passage) => unique(indexTermsOf(passage.text)).filter((word) => words.has(word)).length);
  return cited.filter((_, at) => (shared[at] ?? 0) >= Math.min(2, Math.max(...shared)));
}

function withoutName(text: string, label: string): string {
  const [, names, year] = /^(.+) (\d{4})$/.exec(label) ?? [];
  return names
    ? [label, `${names} (${year})`, `${names}, ${year}`].reduce((rest, form) => rest.replaceAll(form, "it"), text)
    : text;
}

export function droppedIn({ dropped }: Tally): number {
  return Object.values(dropped).reduce((sum, count) => sum + count, 0);
}

/** "Kept 12 statements and dropped 3: 2 cited nothing and 1 held a link or markup." */
export function describeTally(tally: Tally): string {
  const reasons = Object.entries(tally.dropped).map(([fault, count]) => `${count} ${FAULTS[fault as Fault]}`);
  return `Kept ${counted(tally.kept, "statement")} and dropped ${reasons.length === 0 ? "none" : `${droppedIn(tally)}: ${listed(reasons)}`}.`;
}
