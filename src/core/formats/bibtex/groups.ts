/** Splits at a global pattern, but never inside braces or at an escaped character. Pieces are trimmed. */
export function splitOutsideBraces(text: string, separator: RegExp): string[] {
  const pieces: string[] = [];
  let [depth, start, index] = [0, 0, 0];
  for (const { 0: found, index: at } of text.matchAll(separator)) {
    for (; index < at; index += 1) {
      const character = text.charAt(index);
      if (character === "\\") index += 1;
      else if (character === "{") depth += 1;
      else if (character === "}" && depth > 0) depth -= 1;
    }
    if (depth > 0 || index > at) continue;
    pieces.push(text.slice(start, at).trim());
    start = index = at + found.length;
  }
  return [...pieces, text.slice(start).trim()];
}

/** What is inside, when the whole text is one group. */
export function insideGroup(text: string): string | null {
  if (!text.startsWith("{")) return null;
  let depth = 0;
  for (const { 0: mark, index } of text.matchAll(/\\[^]|[{}]/g)) {
    depth += mark === "{" ? 1 : mark === "}" ? -1 : 0;
    if (depth === 0) return index === text.length - 1 ? text.slice(1, -1).trim() : null;
  }
  return null;
}
