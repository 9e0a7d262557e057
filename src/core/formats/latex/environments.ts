import { capitalised } from "../../text/wording";
import { formula, listItem, table } from "../clip/markup/write";
import { APART, asBlock, blocksOf } from "./blocks";
import { DRAWINGS, ENVIRONMENT_ARGUMENTS, FIELD_ENVIRONMENTS, FORMULAS, LISTS, TABLES } from "./commands";
import type { Draft } from "./draft";
import { Stream } from "./stream";
import { type Token, splitAt, texOf } from "./tokens";

/** What an environment needs of the writer. */
interface Writing {
  draft: Draft;
  write(tokens: readonly Token[]): string;
  line(tokens: readonly Token[]): string;
  theoremHead(title: string, stream: Stream): string;
}

/** The classes that define these themselves have no \newtheorem for them. */
const THEOREM = /^(?:proof|theorem|lemma|proposition|corollary|definition|remark|example)$/;

/** Writes an environment that has just begun. One that is not known only starts a paragraph, and is read on. */
export function environment(name: string, stream: Stream, writer: Writing): string {
  const { draft } = writer;
  const field = FIELD_ENVIRONMENTS.get(name);
  if (FORMULAS.test(name)) return ` ${displayed(name, stream.environment(name))} `;
  if (THEOREM.test(name)) return writer.theoremHead(capitalised(name), stream);
  if (/^(?:acks|acknowledge?ments?)$/.test(name)) return asBlock("## Acknowledgements");
  if (stream.peek() === "[") stream.option();
  for (let count = ENVIRONMENT_ARGUMENTS.get(name) ?? 0; count > 0; count -= 1) stream.argument();
  if (field !== undefined && draft.takes(field)) draft.state(field, stream.environment(name));
  else if (DRAWINGS.has(name)) stream.environment(name);
  else if (LISTS.test(name)) return list(name, stream.environment(name), writer);
  else if (TABLES.test(name)) return tabular(name, stream, writer);
  else if (name === "thebibliography") return draft.placeReferences(stream.environment(name));
  else if (/^(?:quote|quotation)$/.test(name))
    return asBlock(
      blocksOf(writer.write(stream.environment(name)))
        .join("\n\n")
        .replace(/^(?=[^])/gm, "> "),
    );
  else if (/figure|table|^algorithm\*?$/.test(name)) return float(name, stream.environment(name), writer);
  return APART;
}

function displayed(name: string, content: Token[]): string {
  const tex = texOf(content).trim();
  if (/^(?:equation|displaymath|math|dmath)/.test(name)) return formula(tex, name !== "math");
  const inner = /^(?:gather|multline)/.test(name) ? "gathered" : "aligned";
  return formula(`\\begin{${inner}}${tex.replace(/^\{\w{1,20}\}/, "")}\\end{${inner}}`, true);
}

function float(name: string, content: Token[], writer: Writing): string {
  const { draft } = writer;
  const outer = draft.float;
  draft.float = name.startsWith("sub") ? null : (/figure|table|algorithm/.exec(name)?.[0] ?? null);
  const written = writer.write(content);
  draft.float = outer;
  return APART + written + APART;
}

function list(name: string, content: Token[], writer: Writing): string {
  const [before = [], ...items] = splitAt(content, (token) => token === "\\item");
  const lead = writer.write(before);
  const lines = items.map((item, index) => {
    const stream = new Stream(item);
    const label = writer.line(stream.option() ?? []);
    const marker = name.includes("enum") && label === "" ? `${index + 1}.` : "-";
    return listItem(marker, blocksOf(`${label} ${writer.write(stream.rest())}`));
  });
  return APART + lead + asBlock(lines.join("\n"));
}

function tabular(name: string, stream: Stream, writer: Writing): string {
  if (/^tabular[xy*]$/.test(name)) stream.argument();
  stream.option();
  stream.argument();
  const rows = splitAt(stream.environment(name), (token) => token === "\\\\" || token === "\\tabularnewline");
  const cellsOf = (row: Token[]): string[] => {
    const rest = new Stream(row);
    // The extra space of `\\[2pt]` touches the backslashes, and a cell that starts with a bracket does not.
    if (rest.peek() === "[") rest.option();
    return splitAt(rest.rest(), (token) => token === "&").flatMap((cell) => {
      const start = cell.indexOf("\\multicolumn");
      const span = start === -1 ? 1 : Math.min(Math.max(Math.trunc(Number(cell[start + 2])) || 1, 1), 50);
      return [withoutBars(writer.line(cell)), ...Array<string>(span - 1).fill("")];
    });
  };
  return asBlock(table(rows.map(cellsOf)));
}

/** A table inside a cell is there to break its lines. */
function withoutBars(cell: string): string {
  return cell.startsWith("| ") ? cell.replace(/(?:^| )\|(?: ---)?(?= |$)/g, "").trim() : cell;
}
