import { readHeader } from "../../markdown/properties";
import { asText } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import { listed } from "../../text/wording";

/** A backslash before it makes it text. */
const PLACEHOLDER = /(\\?)\{\{([^{}\n]*)\}\}/g;
const HEADING = /^(#{1,6}) /;

export interface Template {
  /** The properties as they are written, fences included. */
  header: string;
  lines: string[];
  isSlides: boolean;
  uses: Set<string>;
}

/** `words` may stand anywhere in a line. `parts` become whole lines. */
export function readTemplate(
  written: string,
  path: string,
  words: readonly string[],
  parts: readonly string[],
): Template {
  const text = written.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const { values, problem, bodyStart } = readHeader(text);
  const [header, uses] = [text.slice(0, bodyStart), new Set<string>()];
  const refuse = (line: number, message: string): never => {
    throw new Refusal(`${path}, line ${line}: ${message}`);
  };
  for (const [at, line] of text.split("\n").entries()) {
    for (const [whole, escape, inner = ""] of line.matchAll(PLACEHOLDER)) {
      const name = nameIn(inner);
      if (escape) continue;
      if (![...words, ...parts].includes(name))
        refuse(
          at + 1,
          `${whole} is not a placeholder. Use ${listed([...words, ...parts], "or")}, or write \\${whole} for the text itself.`,
        );
      if (at < header.split("\n").length - 1)
        refuse(at + 1, `${whole} cannot stand among the properties. Move it below them.`);
      if (parts.includes(name) && line.trim() !== whole) refuse(at + 1, `${whole} needs a line of its own.`);
      uses.add(name);
    }
  }
  if (problem) refuse(problem.line, `the properties cannot be read: ${problem.message}.`);
  return { header, lines: text.slice(bodyStart).split("\n"), isSlides: asText(values.marp) === "true", uses };
}

/**
 * Only the template's own lines are searched for placeholders, and never what is put in their place.
 * `valueOf` is told the marks that a heading would need at that point.
 */
export function filled({ lines }: Template, valueOf: (name: string, level: string) => string | string[]): string[] {
  const rows: string[] = [];
  /** The last heading, while only placeholders that came to nothing have followed it. */
  let bare: { at: number; level: number; isEmptied: boolean } | null = null;
  let level = 1;
  const closeAt = (next: number): void => {
    if (bare?.isEmptied && next <= bare.level && bare.level > 1) rows.length = bare.at;
  };
  for (const line of lines) {
    const whole = /^\{\{([^{}]*)\}\}$/.exec(line.trim())?.[1];
    const part = whole === undefined ? null : valueOf(nameIn(whole), "#".repeat(Math.min(level + 1, 6)));
    const heading = HEADING.exec(line)?.[1];
    if (heading) {
      closeAt((level = heading.length));
      bare = { at: rows.length, level, isEmptied: false };
    } else if (part?.length === 0 && bare) bare.isEmptied = true;
    else if (line.trim() !== "") bare = null;
    const inPlace = (all: string, escape: string, inner: string): string =>
      escape ? all.slice(1) : String(valueOf(nameIn(inner), ""));
    for (const row of Array.isArray(part) ? ["", ...part, ""] : [line.replace(PLACEHOLDER, inPlace)])
      if (row.trim() !== "" || rows.at(-1)) rows.push(row.trim() === "" ? "" : row);
  }
  closeAt(0);
  return rows.at(-1) === "" ? rows.slice(0, -1) : rows;
}

function nameIn(inner: string): string {
  return inner.trim().toLowerCase();
}
