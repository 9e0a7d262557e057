import { shielded } from "./shield";

const VERBATIM = /<(pre|source|syntaxhighlight|code|tt|nowiki|math)(?: [^<>]{0,200})?>([^]{0,50000}?)<\/\1>/gi;
const UNSEEN =
  /<!--[^]{0,20000}?-->|<ref\b[^<>]{0,200}\/>|<(ref|gallery)\b[^<>]{0,200}>[^]{0,20000}?<\/\1>|__[A-Z]+__/g;
const REMARK = /^\{\{\s*(?:cite|citation|sfn|efn|refn?\b|cn\b|clarify|anchor|rp\b)/i;

/** MediaWiki's markup as Markdown that is not yet inert. */
export function fromWikitext(wikitext: string): string {
  return shielded(wikitext, (text, { code, block, keep, plain }) => {
    const bare = text.replace(VERBATIM, (_, tag: string, inner: string) => {
      if (/nowiki/i.test(tag)) return plain(inner);
      if (/math/i.test(tag)) return keep(`$${inner.trim().replace(/\s+/g, " ")}$`);
      return inner.includes("\n") ? block(inner) : code(inner);
    });
    return withoutTemplates(bare.replace(UNSEEN, ""), plain)
      .replace(/\[\[(?:File|Image|Category):(?:[^[\]]|\[\[[^[\]]*\]\]|\[[^[\]]*\]){0,2000}\]\]/gi, "")
      .replace(/\[\[:?(?:[^[\]|]*\|)?([^[\]]*)\]\]/g, "$1")
      .replace(/\[(https?:\/\/[^\s[\]]+) ([^[\]\n]+)\]/g, (_, url: string, label: string) => `[${label}](${keep(url)})`)
      .replace(/^\{\|.*\n([^]{0,100000}?)^\|\}/gm, (_, rows: string) => tableOf(rows))
      .replace(/^([*#:;]+) */gm, (_, marks: string) => keep(itemMark(marks)))
      .replace(/[\\*`]/g, "\\$&")
      .replace(/^(={1,6})(.+?)\1[ \t]*$/gm, (_, marks: string, title: string) => {
        return `\n${"#".repeat(Math.max(2, marks.length))} ${title.trim()}\n`;
      })
      .replace(/'''(.+?)'''/g, "**$1**")
      .replace(/''(.+?)''/g, "*$1*");
  });
}

function itemMark(marks: string): string {
  return /[*#]$/.test(marks) ? `${"\t".repeat(marks.length - 1)}${marks.endsWith("#") ? "1." : "-"} ` : "\n";
}

/** Boxes and remarks go. One inside a sentence stays as written, since the sentence would say something else without it. */
function withoutTemplates(text: string, plain: (text: string) => string): string {
  let [result, copied, start, depth] = ["", 0, 0, 0];
  for (const { 0: mark, index } of text.matchAll(/\{\{|\}\}/g)) {
    if (mark === "{{") start = depth++ === 0 ? index : start;
    else if (depth > 0 && --depth === 0) {
      const [template, before] = [text.slice(start, index + 2), text.slice(copied, start)];
      const opensLine = /^$|\n/.test(text.charAt(start - 1)) || before === "";
      const standsAlone = opensLine && /^ *(?:\n|\{\{|$)/.test(text.slice(index + 2, index + 12));
      result += before + (standsAlone || REMARK.test(template) ? "" : plain(template));
      copied = index + 2;
    }
  }
  return result + text.slice(copied);
}

function tableOf(source: string): string {
  const caption = /^\|\+(.*)$/m.exec(source)?.[1] ?? "";
  const rows = source
    .replace(/^\|\+.*\n/m, "")
    .split(/^\|-.*$/m)
    .map((row) => row.split(/^[|!]|\|\||!!/m).slice(1))
    .filter((cells) => cells.length > 0)
    .map((cells) =>
      cells.map((cell) =>
        cell
          .slice(cell.lastIndexOf("|") + 1)
          .replace(/\s+/g, " ")
          .trim(),
      ),
    );
  const lines = rows.toSpliced(1, 0, rows[0]?.map(() => "---") ?? []).map((cells) => `| ${cells.join(" | ")} |`);
  return `\n${caption.trim()}\n\n${lines.join("\n")}\n`;
}
