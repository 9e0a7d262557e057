import { shielded } from "./shield";

const HEADING = /^(?:([=\-~^"#*+'`])\1{2,}\n)?( *\S.*)\n([=\-~^"#*+'`])\3{2,} *$/gm;
/** A directive or a paragraph that ends in two colons, and what is indented under it. */
const INDENTED = /^( *)(\.\.(?: .*)?|\S.*::|::) *\n((?:\n*\1[ \t]+\S.*\n)*)/gm;

/** reStructuredText as Markdown that is not yet inert. */
export function fromRst(rst: string): string {
  const levels: string[] = [];
  return shielded(`${rst}\n`, (text, { code, block, keep }) =>
    text
      .replace(INDENTED, (_, indent: string, opening: string, under: string) => {
        const margin = /^[ \t]+/m.exec(under)?.[0] ?? "";
        const inner = under.replace(new RegExp(`^${margin}`, "gm"), "");
        if (!opening.startsWith("..")) return indent + opening.replace(/(^| )::$|:$/, "") + (inner && block(inner));
        const [, name, argument = ""] = /^\.\. +([\w:-]+):: *(.*)/.exec(opening) ?? [];
        const content = inner.replace(/^:[\w-]+:(?: .*)?\n/gm, "");
        if (name === undefined) return opening.startsWith(".. [") ? `\n${opening.slice(3)}\n${inner}\n` : "";
        if (/code|literal|productionlist|doctest/.test(name)) return block(content);
        if (name === "math") return `\n${keep(`$$${(argument + content).trim()}$$`)}\n`;
        return /^(?:image|toctree|contents|raw|include|highlight|index|meta)$/.test(name)
          ? ""
          : `\n${argument}\n${content}\n`;
      })
      .replace(HEADING, (_, over = "", title: string, under: string) => {
        const style = String(over) + under;
        if (!levels.includes(style)) levels.push(style);
        return `${"#".repeat(Math.min(6, levels.indexOf(style) + 1))} ${title.trim()}\n`;
      })
      .replace(/^:([\w -]{1,30}): /gm, "\n**$1:** ")
      .replace(/``([^`]{1,500})``/g, (_, literal: string) => code(literal.replace(/\s+/g, " ")))
      .replace(/:math:`([^`]{1,500})`/g, (_, tex: string) => keep(`$${tex}$`))
      .replace(/:(pep|rfc):`(\d+)`/gi, (_, series: string, number: string) => `${series.toUpperCase()} ${number}`)
      .replace(/`([^`<]{1,500})\s<(https?:[^>\s]+)>`__?/g, "[$1]($2)")
      .replace(/(?::[\w:-]{1,30}:)?`~?([^`]{1,500}?)(?:\s<[^`>]*>)?`_{0,2}/g, "$1")
      .replace(/ ?\[(?:#[\w-]*|\d+)\]_/g, "")
      // Indentation sets off a quotation or a definition here, and would make code of it there.
      .replace(/^[ \t]+(?![-*+] |\s)/gm, ""),
  );
}
