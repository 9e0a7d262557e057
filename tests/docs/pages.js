import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";

export const MANUAL = readdirSync("docs", { recursive: true })
  .filter((name) => name.endsWith(".md"))
  .map((name) => join("docs", name));

/** The parts of one kind in a Markdown file, such as its links. What stands in code is none of them. */
export function partsOf(path, ...types) {
  const parts = [];
  marked.walkTokens(marked.lexer(readFileSync(path, "utf8")), (token) => {
    if (types.includes(token.type)) parts.push(token);
  });
  return parts;
}
