import { unique } from "../../text/collections";
import { fold } from "../../text/fold";
import type { Settings } from "../../wiki/settings/settings";
import { GRADES, comparable, folderName, withoutHash } from "./filing";

const PARTS = ["pdf", "abstract", "arxiv", "notes"] as const;
const STATES = ["starred", "recent", "trash", "queued", "set-aside", "internal", "retracted", "noticed"] as const;
export type Part = (typeof PARTS)[number];

/** The fields that take one of a few values. */
export const CHOICES = { is: STATES, has: PARTS, no: PARTS, read: GRADES } as const;
const FIELDS = ["tag", "author", "year", "in", "project", ...Object.keys(CHOICES)];

/** Values are folded, apart from a term's name, where case can tell two terms apart. */
export type Condition =
  | { field: "tag" | "author" | "in" | "project" | "is" | "read"; value: string }
  | { field: "has" | "no"; value: Part }
  | { field: "year"; from: number; to: number }
  | { field: "axis"; axis: string; value: string }
  | { field: "lacks"; value: string }
  | { field: "not"; condition: Condition };

export interface Filter {
  /** Folded. A quoted phrase is one word. */
  words: string[];
  conditions: Condition[];
  /** Terms, as typed, that look like filters and filter nothing, such as "year:20l7". */
  ignored: string[];
  /** Words, as typed, whose field is no filter, such as "venue:Estuaries". */
  unknown: string[];
  /** Words, as typed, that are a filter without its value, such as "author:". */
  unfinished: string[];
  /** Terms, as typed, that seek only punctuation, which nearly every work has. */
  vague: string[];
  /** The text without its filters. */
  rest: string;
}

type Token = Record<"typed" | "field" | "value", string> & { isNegated: boolean };

/** Curly quotation marks count, since phones type them. */
const TOKEN = /(-(?=[\p{L}"“]))?((?:([^\s:"“”]+):)?["“]([^"“”]*)["”]|([^\s:]+):(\S+)|\S+)/gu;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

export function parseFilter(text: string, { axes }: Pick<Settings, "axes">): Filter {
  const filter: Omit<Filter, "rest"> = {
    words: [],
    conditions: [],
    ignored: [],
    unknown: [],
    unfinished: [],
    vague: [],
  };
  const names = filterNames({ axes }).map(fold);
  const rest = replaceTokens(text, ({ typed, field, value, isNegated }) => {
    const isFixed = FIELDS.includes(field) && field !== "project";
    const axis = isFixed ? undefined : axes.find(({ name }) => fold(name) === field)?.name;
    if (value.trim() === "" || !names.includes(field)) {
      if (names.includes(fold(/^-?([^:]+):["“”\s]*$/.exec(typed)?.[1] ?? ""))) filter.unfinished.push(typed);
      else if (!LETTER_OR_DIGIT.test(typed)) filter.vague.push(typed);
      else if (/^\p{L}[\p{L}_-]+$/u.test(field) && !value.startsWith("//")) filter.unknown.push(typed);
      const word = fold(field === "" ? value : typed).replace(/\s+/g, " ");
      if (word.trim() === "") return typed;
      if (isNegated && field === "") {
        filter.conditions.push({ field: "lacks", value: word.trim() });
        return "";
      }
      filter.words.push(word);
      return typed;
    }
    if (field === "author" && !LETTER_OR_DIGIT.test(value)) filter.vague.push(typed);
    const condition = axis === undefined ? conditionFor(field, value) : { field: "axis" as const, axis, value };
    if (condition?.field === "year" && !isNegated)
      filter.conditions = filter.conditions.filter((other) => other.field !== "year");
    if (condition) filter.conditions.push(isNegated ? { field: "not", condition } : condition);
    else filter.ignored.push(typed);
    return "";
  });
  return { ...filter, rest };
}

export function filterNames({ axes }: Pick<Settings, "axes">): string[] {
  return unique([...FIELDS, ...axes.map(({ name }) => name)]);
}

export function asks({ conditions }: Filter, state: (typeof CHOICES.is)[number]): boolean {
  return conditions.some((condition) => condition.field === "is" && condition.value === state);
}

/** One filter as it is typed. */
export function filterTerm(field: string, value: string): string {
  const plain = value.replace(/["“”]/g, "");
  return /\s/.test(plain) ? `${field}:"${plain}"` : `${field}:${plain}`;
}

/** The text with its `is:` and `in:` filters replaced by another, or by none. */
export function withScope(text: string, scope: string): string {
  const others = replaceTokens(text, ({ typed, field, isNegated }) =>
    !isNegated && (field === "is" || field === "in") ? "" : typed,
  );
  return `${scope} ${others.trim()}`.trimStart();
}

/** `field` is folded, and empty for a word or a phrase. */
function replaceTokens(text: string, replace: (token: Token) => string): string {
  return text.replace(
    TOKEN,
    (typed, ...[minus, bare = "", quotedField, quoted, field, value]: (string | undefined)[]) =>
      replace({
        typed,
        field: fold(quotedField ?? field ?? ""),
        value: quoted ?? value ?? bare,
        isNegated: minus === "-",
      }),
  );
}

function conditionFor(field: string, typed: string): Condition | null {
  const value = comparable(typed);
  switch (field) {
    case "tag":
      return { field, value: withoutHash(value) };
    case "author":
    case "project":
      return { field, value };
    case "in":
      return { field, value: folderName(value) };
    case "is":
    case "read":
      return CHOICES[field].some((choice) => choice === value) ? { field, value } : null;
    case "has":
    case "no": {
      const part = PARTS.find((each) => each === (value === "file" ? "pdf" : value));
      return part ? { field, value: part } : null;
    }
    default: {
      const [from, to] = value.split(/[-–]/).map((year) => (/^\d+$/.test(year) ? Number(year) : 0));
      return from ? { field: "year", from, to: to || from } : null;
    }
  }
}
