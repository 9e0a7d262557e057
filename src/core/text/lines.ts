/** Lines with their endings, so that joining them gives the text back. */
export function splitLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

/** Where the line around an offset starts. */
export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
}

/** Where the line after the one around an offset starts, or the end of the text. */
export function nextLineStart(text: string, offset: number): number {
  return text.indexOf("\n", offset) + 1 || text.length;
}

/** Returns a function from offsets to line numbers, counted from 1. */
export function lineFinder(text: string): (offset: number) => number {
  const starts = [0];
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  return (offset) => {
    let low = 0;
    let high = starts.length;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  };
}

/** Gives new text the line endings of the text that it will join. */
export function withEndingsOf(text: string, addition: string): string {
  const firstBreak = text.indexOf("\n");
  return text[firstBreak - 1] === "\r" ? addition.replace(/\r?\n/g, "\r\n") : addition;
}

/** Adds a paragraph after a blank line, and changes nothing that is there. */
export function appendParagraph(text: string, paragraph: string): string {
  const gap = text === "" || /\n\r?\n$/.test(text.slice(-3)) ? "" : text.endsWith("\n") ? "\n" : "\n\n";
  return text + withEndingsOf(text, `${gap}${paragraph}\n`);
}

export function oneLine(text: string): string {
  return text.replace(/[\s\u0085]+/g, " ").trim();
}
