export interface Fence {
  kind: "fence";
  /** What stood before the opening fence: indentation, quote marks and list markers. */
  prefix: string;
  language: string;
  lines: string[];
}

type Segment = Fence | { kind: "text"; text: string };

const OPENING = /^([ \t>]{0,40}(?:(?:[-*+]|\d{1,3}[.)]) {1,4})?)(`{3,}(?=[^`]*$)|~{3,}(?!~))/;
const DEFINITION = /^ {0,3}\[([^[\]^\n]{1,100})\]: +<?([^\s<>]{1,300})>?(?: +"[^"\n]*")? *$/gm;

/** Separates fenced code from the text around it, in which reference-style links are rewritten as inline ones. */
export function splitSegments(body: string): Segment[] {
  const inlineLinks = linkResolver(body);
  const lines = body.split("\n");
  const segments: Segment[] = [];
  let textStart = 0;
  const endText = (end: number): void => {
    if (end > textStart)
      segments.push({ kind: "text", text: inlineLinks(lines.slice(textStart, end).map(restoreEquation).join("\n")) });
  };
  // A row of tildes in plain text is a ruled line, and a fence that never closes must not swallow the paper.
  const unclosed = new Set<string>();
  for (let index = 0; index < lines.length; index += 1) {
    const line = lines[index] ?? "";
    const [opening, prefix = "", marks = ""] = OPENING.exec(line.slice(0, 300)) ?? [];
    const shortest = marks.slice(0, 8);
    if (opening === undefined || marks.length > 8 || unclosed.has(shortest)) continue;
    const end = closingLine(lines, index, marks);
    if (end === null) {
      unclosed.add(shortest);
      continue;
    }
    endText(index);
    const margin = new RegExp(`^[ \\t${prefix.includes(">") ? ">" : ""}]{0,${prefix.length}}`);
    const code = lines.slice(index + 1, end).map((inner) => inner.replace(margin, ""));
    const language = /^\s*([\w+#-]*)/.exec(line.slice(opening.length))?.[1] ?? "";
    segments.push({ kind: "fence", prefix, language: language.toLowerCase(), lines: code });
    index = end;
    textStart = end + 1;
  }
  endText(lines.length);
  return segments;
}

/** Where a page had not typeset an equation yet, the Clipper escapes its TeX as if it were text. */
function restoreEquation(line: string): string {
  const isEquation =
    /^\\\\begin\{(?:align|equation|gather|multline|eqnarray)/.test(line) &&
    line.endsWith("}") &&
    line.includes("\\\\end{");
  return isEquation ? `$$${line.replace(/\\([\\*_[\]])/g, "$1")}$$` : line;
}

function closingLine(lines: string[], opening: number, marks: string): number | null {
  for (let index = opening + 1; index < lines.length; index += 1) {
    if (/^[ \t>]*(`+|~+)[ \t]*$/.exec(lines[index] ?? "")?.[1]?.startsWith(marks)) return index;
  }
  return null;
}

function linkResolver(body: string): (text: string) => string {
  const targets = new Map(Array.from(body.matchAll(DEFINITION), ([, name = "", url]) => [name.toLowerCase(), url]));
  if (targets.size === 0) return (text) => text;
  return (text) =>
    text.replace(/\[([^[\]\n]{0,200})\]\[([^[\]\n]{0,100})\]/g, (whole, label: string, name: string) => {
      const target = targets.get((name || label).toLowerCase());
      return target === undefined ? whole : `[${label}](<${target}>)`;
    });
}
