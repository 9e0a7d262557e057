import type { Range } from "../../../../markdown/splice";
import { memoised } from "../../../../text/collections";
import { matchAt } from "../../../../text/patterns";
import type { Group } from "../scan";
import { citeAt, isCiteCommand, isNarrative, keysIn } from "./citations";
import type { Argument, TexSource } from "./source";

interface Definition extends Range {
  name: string;
  parameters: number;
  hasOption: boolean;
  body: Argument | null;
}

/** A command of the document's own that passes arguments to a citing one. Parameters count from 1. */
interface Wrapper {
  parameters: number;
  hasOption: boolean;
  keys: { parameter: number; note: number }[];
  isNarrative: boolean;
  isSilent: boolean;
}

export interface Definitions {
  wrappers: Map<string, Wrapper>;
  /** Other names of citing commands. */
  aliases: Map<string, string>;
  /** Commands that cite a key of their own, which is reported where the definition has it. */
  fixed: Map<string, Group>;
  /** Commands without arguments that stand for a few words. */
  words: Map<string, string>;
  /** Commands that drop their argument, as a `\comment` does. */
  droppers: Map<string, number>;
  /** Commands that take in a file named by an argument. */
  includers: Map<string, { parameters: number; hasOption: boolean; body: string }>;
}

const DEFINER =
  /\\(?:\\|((?:re)?newcommand|providecommand|DeclareRobustCommand|(?:re)?newrobustcmd|[egx]?def|let|(?:re)?newenvironment|(?:New|Renew|Provide|Declare)DocumentCommand)(?![a-zA-Z@])\*?)/g;
const NAME = /\s{0,9}(?:\{\s{0,9}\\?([a-zA-Z@*]{1,60})\s{0,9}\}|\\([a-zA-Z@]{1,60}|.))/y;
const [LONGEST_BODY, LONGEST_INCLUDER] = [400, 2000];
const INCLUDES =
  /\\(?:[iI]nput|include(?!graphics|pdf)|subfile|(?:sub)?import)[a-zA-Z*]*\s?(?:\{[^{}]*\})?\{[^{}#]*#\d/;

export const definitionsIn = memoised((source: TexSource): Definition[] => {
  let end = 0;
  return [...source.text.matchAll(DEFINER)].flatMap(({ 0: whole, 1: definer, index: from }) => {
    const named = definer && from >= end ? matchAt(NAME, source.text, from + whole.length) : null;
    if (!definer || !named) return [];
    const shape = shapeOf(source, definer, named.index + named[0].length);
    end = shape.to;
    return [{ from, name: named[1] ?? named[2] ?? "", ...shape }];
  });
});

function shapeOf(source: TexSource, definer: string, at: number): Omit<Definition, "name" | "from"> {
  const after = (pattern: RegExp): string => matchAt(pattern, source.text, at)?.[0] ?? "";
  const shape = (start: number, parameters: number, hasOption: boolean): ReturnType<typeof shapeOf> => {
    const body = source.argument(start);
    return { parameters, hasOption, body, to: body ? body.to + 1 : start };
  };
  if (definer === "let") {
    const to = at + after(/ ?=? ?\\[a-zA-Z@]{1,60}/y).length;
    return { parameters: 0, hasOption: false, body: { from: at, to }, to };
  }
  if (definer.endsWith("def")) {
    const pattern = after(/[^{}\n]{0,60}/y);
    return shape(at + pattern.length, pattern.split("#").length - 1, false);
  }
  if (definer.endsWith("DocumentCommand")) {
    const list = source.argument(at);
    const letters = list ? source.name(list).replace(/\{[^{}]*\}|\W/g, "") : "";
    return shape(list ? list.to + 1 : at, letters.length, /^o/i.test(letters));
  }
  const { options, end } = source.options(at);
  if (definer.endsWith("environment")) return { parameters: 0, hasOption: false, body: null, to: source.skip(end, 2) };
  return shape(end, Math.min(9, options[0] ? Number(source.name(options[0])) || 0 : 0), options.length === 2);
}

export function noDefinitions(): Definitions {
  return {
    wrappers: new Map(),
    aliases: new Map(),
    fixed: new Map(),
    words: new Map(),
    droppers: new Map(),
    includers: new Map(),
  };
}

export function learnDefinitions(known: Definitions, source: TexSource): void {
  for (const definition of definitionsIn(source)) learn(known, source, definition);
}

function learn(known: Definitions, source: TexSource, { name, body, parameters, hasOption }: Definition): void {
  const whole = body && body.to - body.from <= LONGEST_INCLUDER ? source.text.slice(body.from, body.to) : "";
  if (INCLUDES.test(whole)) known.includers.set(name, { parameters, hasOption, body: whole });
  if (!body || body.to - body.from > LONGEST_BODY) return;
  const text = source.name(body);
  const cites = [...source.text.slice(body.from, body.to).matchAll(/\\([a-zA-Z]+)\*?/g)].flatMap((match) => {
    const [whole, written = ""] = match;
    const command = known.aliases.get(written) ?? written;
    const from = body.from + match.index;
    return isCiteCommand(command) || known.wrappers.has(command) ? [{ command, from, to: from + whole.length }] : [];
  });
  const [first] = cites;
  if (!first) {
    if (parameters === 0 && !/[#@]/.test(text)) known.words.set(name, text);
    if (parameters > 0 && text === "" && !isCiteCommand(name)) known.droppers.set(name, parameters - Number(hasOption));
    else known.droppers.delete(name);
  } else if (parameters === 0) {
    const group = citeAt(source, first.command, first);
    if (group) known.fixed.set(name, group);
    else if (!isCiteCommand(name)) known.aliases.set(name, first.command);
  } else {
    const parameterIn = (range: Range | null | undefined): number =>
      Number(range && /#(\d)/.exec(source.name(range))?.[1]) || 0;
    const keys = new Map<number, number>();
    for (const { to } of cites) {
      const { options, end } = source.options(to);
      const list = source.argument(end);
      for (const [, digit] of list ? source.name(list).matchAll(/(?:^|,)\s*#(\d)\s*(?=,|$)/g) : [])
        keys.set(Number(digit), parameterIn(options.at(-1)) || (keys.get(Number(digit)) ?? 0));
    }
    // A standard command that is only restyled still takes its two notes.
    if (keys.size === 0 || (isCiteCommand(name) && parameters - Number(hasOption) === 1)) return;
    known.wrappers.set(name, {
      parameters,
      hasOption,
      keys: [...keys].map(([parameter, note]) => ({ parameter, note })),
      isNarrative: isNarrative(first.command),
      isSilent: cites.every(({ command }) => command === "nocite"),
    });
  }
}

export function argumentsOf(
  source: TexSource,
  { parameters, hasOption }: Pick<Wrapper, "parameters" | "hasOption">,
  to: number,
): { given: (Argument | null)[]; to: number } {
  const given: (Argument | null)[] = [];
  while (given.length < parameters) {
    const argument = source.argument(to, hasOption && given.length === 0 ? "[" : "{");
    given.push(argument);
    if (argument) to = argument.to + 1;
  }
  return { given, to };
}

/** The citation that a command opens, whether it is a package's or the document's own. */
export function groupAt(source: TexSource, known: Definitions, written: string, command: Range): Group | null {
  const name = known.aliases.get(written) ?? written;
  const fixed = known.fixed.get(name);
  if (fixed) return { ...fixed, ...command };
  const wrapper = known.wrappers.get(name);
  if (!wrapper) return isCiteCommand(name) ? citeAt(source, name, command) : null;
  const { given, to } = argumentsOf(source, wrapper, command.to);
  const citations = wrapper.keys.flatMap(({ parameter, note }) => {
    const keys = given[parameter - 1];
    return keys ? keysIn(source, keys, given[note - 1] ?? undefined, wrapper.isSilent) : [];
  });
  return citations.length > 0 ? { from: command.from, to, citations, isNarrative: wrapper.isNarrative } : null;
}
