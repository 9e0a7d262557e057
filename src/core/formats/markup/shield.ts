import { inertLine } from "../../markdown/inert";
import { NOT_TEXT } from "../clip/header";

/** Each gives a mark that stands for finished Markdown, so that later replacements leave it alone. */
type Shields = Record<"keep" | "plain" | "code" | "block", (text: string) => string>;

export function shielded(source: string, convert: (text: string, shields: Shields) => string): string {
  const kept: string[] = [];
  const restored = (text: string): string =>
    text.replace(/\ufdd0(\d+)\ufdd1/g, (_, at: string) => kept[Number(at)] ?? "");
  const keep = (markdown: string): string => `\ufdd0${kept.push(restored(markdown)) - 1}\ufdd1`;
  const converted = convert(source.replace(NOT_TEXT, ""), {
    keep,
    plain: (text) => keep(inertLine(text)),
    code: (text) => keep(text.includes("`") ? inertLine(text) : `\`${text}\``),
    block(text) {
      const fence = "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), 3));
      return `\n\n${keep(`${fence}\n${text.replace(/^\n+/, "").trimEnd()}\n${fence}`)}\n\n`;
    },
  });
  return restored(converted).replace(/\n{3,}/g, "\n\n");
}
