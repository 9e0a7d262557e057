// For the readers that turn another format into the Markdown of a clip.

/** Text that means only itself, wherever it stands in a line. */
export function literal(text: string): string {
  return text.replace(/[\\`*_[\]<$|~]|&(?=#?\w{1,32};)|=(?==)/g, "\\$&");
}

/** Inline Markdown as one line that starts no list, heading or quotation. */
export function paragraph(markdown: string): string {
  return markdown
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^[-+#>=]/, "\\$&")
    .replace(/^(\d{1,9})([.)])(?= |$)/, "$1\\$2");
}

export function formula(tex: string, isDisplayed: boolean): string {
  const line = tex
    .replace(/\\[^]|\$/g, (mark) => (mark === "$" ? "" : mark))
    .replace(/\s+/g, " ")
    .trim()
    .replace(/\\[^]|\\$/g, (mark) => (mark === "\\" ? "" : mark));
  if (line === "") return "";
  return isDisplayed || line.length > 1500 ? `$$${line}$$` : `$${line}$${KEEP_APART}`;
}

/**
 * A word joiner, which shows as nothing. It keeps a digit from making a price of a formula, and keeps the space before
 * a script, which in a clip is the Clipper's and not the author's.
 */
const KEEP_APART = "\u2060";

/** Drops the joiners that turned out to stand where none is needed. */
export function finished(markdown: string): string {
  return markdown.replace(/\$\u2060(?![\d$])/g, "$").replace(/ (?=<su[bp]>)/g, ` ${KEEP_APART}`);
}

/** Markers must touch their words, so the spaces at either end go outside them. */
export function wrapped(opening: string, inner: string, closing: string): string {
  const words = inner.trim();
  if (words === "") return inner;
  return `${/^\s/.test(inner) ? " " : ""}${opening}${words}${closing}${/\s/.test(inner.slice(-1)) ? " " : ""}`;
}

export function link(label: string, address: string): string {
  return wrapped("[", label, `](<${address.replace(/[<>\s\\]/g, encodeURIComponent)}>)`);
}

export function table(rows: string[][]): string {
  const filled = rows.filter((row) => row.some((cell) => cell !== ""));
  const width = filled.reduce((widest, row) => Math.max(widest, row.length), 0);
  const [head, ...body] = filled;
  if (!head) return "";
  const lines = [Array.from({ length: width }, (_, column) => head[column] ?? ""), Array<string>(width).fill("---")];
  return [...lines, ...body].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

export function listItem(marker: string, blocks: string[]): string {
  return `${marker} ${blocks.join("\n\n").replace(/\n(?=.)/g, `\n${" ".repeat(marker.length + 1)}`)}`;
}

export function codeBlock(code: string): string {
  const lines = code.replace(/^\n+/, "").trimEnd();
  return lines === "" ? "" : `\`\`\`\n${lines.replace(/`(?=``)/g, "`\u200b")}\n\`\`\``;
}
