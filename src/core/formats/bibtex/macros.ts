import { type Gradual, mapping } from "../../task";
import { monthName } from "./dates";
import { JOURNALS } from "./journals";
import type { Block, Field } from "./syntax/blocks";

/** An entry with its macros expanded. Values are still LaTeX, and none is empty. */
export interface RawEntry {
  type: string;
  key: string | null;
  line: number;
  values: Map<string, string>;
  /** The line of each field that is the entry's own. */
  lines: Map<string, number>;
  warnings: string[];
}

/** Strings that are made of strings can double at each step, so one value takes only this much from them. */
const MOST_EXPANDED = 20_000;
const DEFINITION =
  /\\(?:(?:new|renew|provide)(?:command|robustcmd)\*?|def)\s?\{?\\([a-zA-Z]+)\}?\s?\{((?:[^{}#]|\{[^{}#]{0,100}\}){0,200})\}/g;

export function* expandMacros(blocks: Block[]): Gradual<RawEntry[]> {
  const macros = new Macros();
  // A first round lets an entry use a string that is defined below it.
  for (const block of blocks) macros.learn(block);
  return (yield* mapping(blocks, (block) => (macros.learn(block) ? [] : [rawEntry(block, macros)]))).flat();
}

function rawEntry({ type, key, line, fields, warnings }: Block, macros: Macros): RawEntry {
  const entry: RawEntry = { type, key, line, values: new Map(), lines: new Map(), warnings };
  for (const field of fields) {
    const { name } = field;
    let value = macros.valueOf(field, warnings).trim();
    const earlier = entry.values.get(name);
    if (earlier !== undefined && earlier !== value) {
      // Some publishers give each keyword a field of its own.
      if (name === "keywords" || name === "keyword") value = `${earlier};${value}`;
      else warnings.push(`Line ${field.line}: "${name}" is given again, and replaces the earlier value.`);
    }
    if (/^[\s{}]*$/.test(value)) entry.values.delete(name);
    else entry.values.set(name, value);
    entry.lines.set(name, field.line);
  }
  return entry;
}

class Macros {
  private readonly strings = new Map<string, string>();
  private readonly commands = new Map<string, string>();

  /** Takes in a `@string` or a `@preamble`, and says whether the block was one. */
  learn({ type, fields }: Block): boolean {
    if (type === "string") for (const field of fields) this.strings.set(field.name, this.valueOf(field, []));
    if (type === "preamble") {
      const preamble = fields.flatMap(({ parts }) => parts.map(({ text }) => text)).join("");
      for (const [, name = "", text = ""] of preamble.matchAll(DEFINITION)) this.commands.set(name, text);
    }
    return type === "string" || type === "preamble";
  }

  valueOf({ name, line, parts }: Field, warnings: string[]): string {
    let room = MOST_EXPANDED;
    const pieces = parts.map(({ text, bare }) => {
      if (!bare) return this.withCommands(text);
      const known = this.strings.get(text.toLowerCase()) ?? builtIn(name, text);
      if (known === undefined && /^[a-z][^/]*$/i.test(text)) {
        warnings.push(`Line ${line}: no @string defines "${text}", so "${name}" holds the name itself.`);
      }
      room -= known?.length ?? 0;
      return room < 0 ? text : (known ?? text);
    });
    if (room < 0) warnings.push(`Line ${line}: the strings in "${name}" are too long, and some were not expanded.`);
    return pieces.join("");
  }

  private withCommands(text: string): string {
    if (this.commands.size === 0) return text;
    return text.replace(
      /\\(?:\\|([a-zA-Z]+)(?:\{\})?)/g,
      (whole, name = "") => this.commands.get(name as string) ?? whole,
    );
  }
}

function builtIn(field: string, name: string): string | undefined {
  return (field.startsWith("journal") ? JOURNALS.get(name.toLowerCase()) : undefined) ?? monthName(name);
}
