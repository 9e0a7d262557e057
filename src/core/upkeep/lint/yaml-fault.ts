import type { Problem } from "../../markdown/yaml/read";

/** How far above the parser's complaint an open bracket is looked for. */
const LINES_BACK = 5;
const QUOTED = /"(?:[^"\\]|\\.)*"|'[^']*'/g;

/**
 * A YAML parser complains in its own words, and often a line after the slip.
 * This finds the usual slips and names them. It gives null for any other.
 */
export function explainYaml(text: string, line: number): Problem | null {
  const lines = text.split(/\r?\n/);
  for (let at = line; at > Math.max(0, line - LINES_BACK); at--) {
    const message = slipIn(lines[at - 1] ?? "");
    if (message !== null) return { line: at, message };
  }
  return null;
}

function slipIn(line: string): string | null {
  if (/^(<{7}|={7}|>{7})( |$)/.test(line))
    return "a merge left its conflict lines here. Keep one side, and delete the marks";
  if (/^ *\t/.test(line)) return "this line is indented with a tab. Use spaces";
  const value = /^\s*(?:- |[^:#]+: )\s*(.*)$/.exec(line)?.[1] ?? "";
  const bare = value.replace(QUOTED, "…").replace(/ #.*/, "");
  if (/^["']/.test(bare) || (bare.startsWith("[") && bare.includes('"')))
    return "a quotation mark on this line is never closed. Close it";
  if (bare.startsWith("[") && bare.split("[").length > bare.split("]").length)
    return "the [ on this line is never closed. Add the ]";
  const hasColon = !/^\s*- |^[[{]/.test(line) && !/^[[{]/.test(bare) && /:( |$)/.test(bare);
  return hasColon ? "the text on this line has a colon in it. Put the text in double quotation marks" : null;
}
