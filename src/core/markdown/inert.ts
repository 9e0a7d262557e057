import { decodeHTMLStrict } from "entities/decode";
import { oneLine } from "../text/lines";

/** Mathematics as Obsidian finds it: no space inside the dollars, and no digit after them. */
const MATHEMATICS = /(\$\$[^$`\n]{1,2000}\$\$|\$(?!\s)[^$`\n]{0,500}[^\s$`\\]\$(?!\d))/;
const TEX_THAT_REACHES_OUT = /\\(href|url|includegraphics|style|class|cssId|require)\b/;
const MARKUP = /[\\`*$~[\]]|#(?=[^\s\d#])|#(?=\d+[\p{L}_/-])|\^(?=[\w-]+$)|&(?=#?\w+;)/gu;
/** Marks that mean something only when doubled: comments, highlights, Dataview fields. */
const DOUBLED = /%{2,}|={2,}|:{2,}/g;
/** An underscore between letters is never emphasis, and is common in names and addresses. */
const UNDERSCORES = /([\p{L}\p{N}]_+(?=[\p{L}\p{N}]))|_/gu;

/** Text from outside as one line of Markdown that shows it and does nothing else. Mathematics still renders. */
export function inertLine(text: string): string {
  const escaped = visibleLine(text)
    .split(MATHEMATICS)
    .map((part, index) => (index % 2 === 1 ? inertMathematics(part) : inertWords(part)))
    .join("");
  return escaped.replace(/^(?:[-+>|=_]|#(?!\d))/, "\\$&").replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}

/** One line without control characters. A page with a null character in it would no longer count as text. */
export function visibleLine(text: string): string {
  return oneLine(text.replace(/\p{Cc}/gu, " "));
}

export function inertParagraphs(text: string): string {
  return text
    .split(/\n\s*\n/)
    .map(inertLine)
    .filter(Boolean)
    .join("\n\n");
}

const ESCAPE_OR_MARK = new RegExp(/\\([!-/:-@[-`{-~])|(&#?\w+;)|( \* )|\*+|==|~~|/.source + MATHEMATICS.source, "g");

/** The reverse of the above: escapes and entities become their characters, and marks of emphasis go. */
export function unescaped(markdown: string): string {
  return markdown.replace(ESCAPE_OR_MARK, (_, escaped?: string, entity?: string, times?: string, tex?: string) => {
    return escaped ?? times ?? tex ?? decodeHTMLStrict(entity ?? "");
  });
}

function inertWords(text: string): string {
  return (
    text
      .replace(MARKUP, "\\$&")
      .replace(UNDERSCORES, (whole, insideWord?: string) => insideWord ?? `\\${whole}`)
      .replace(DOUBLED, (run) => run.replace(/./g, "\\$&"))
      // A backslash would not do, because Templater finds its tags in the raw text.
      .replace(/<(?=[A-Za-z/!?%\\])/g, "&lt;")
  );
}

/** TeX ignores spaces, so a space can part the marks that Markdown and other plugins would act on. */
function inertMathematics(tex: string): string {
  if (TEX_THAT_REACHES_OUT.test(tex)) return inertWords(tex);
  return tex.replace(/<(?=[A-Za-z/!?%])|\[(?=\[)|\](?=[\](])|%(?=%)|:(?=:)|#(?=[^\s$])/g, "$& ");
}
