import { type Range, covers } from "../../../../markdown/splice";
import { unique } from "../../../../text/collections";
import { extensionOf, folderOf, isAbsolute, joinPath } from "../../../../text/paths";
import { matchAt } from "../../../../text/patterns";
import type { Inclusion } from "../files";
import { SourceFile } from "../scan";
import { type Definitions, argumentsOf, definitionsIn } from "./definitions";
import { TexSource } from "./source";

const COMMAND =
  /\\(?:\\|(input|include|subfile(?:include)?|InputIfFileExists|(?:sub)?(?:import|(?:input|include)from))(?![a-zA-Z@])\*?)/g;
const BARE_NAME = /[ \t]+([\w./-]{1,200})/y;
/** Drawings and code hold no prose, and the last few come with TeX itself. */
const NO_PROSE =
  /\.(?:pgf|tikz|pdf_tex|pdf_t|eps_tex|pstex_t|sty|cls|def|cfg|clo|fd|ldf|aux)$|^(?:glyphtounicode|xy|epsf|pictex)(?:\.tex)?$/;

/** Names start from the main file's folder, or from the `base` that `\import` or `\subfile` gave this file. */
export function inclusionsOf(
  source: TexSource,
  { words, includers }: Definitions,
  root: string,
  base = root,
): Inclusion[] {
  const commands = includers.size > 0 ? [...source.text.matchAll(/\\([a-zA-Z@]+)/g)] : [];
  const indirect = commands.flatMap(({ 0: whole, 1: name = "", index: from }) => {
    const includer = includers.get(name);
    if (!includer || covers(definitionsIn(source), from)) return [];
    const { given, to } = argumentsOf(source, includer, from + whole.length);
    const body = includer.body.replace(/#(\d)/g, (_, digit: string) => {
      const argument = given[Number(digit) - 1];
      return argument ? source.name(argument) : "";
    });
    const expanded = new TexSource(new SourceFile(source.file.path, body));
    return directIn(expanded, words, root, base).map((inclusion) => ({ ...inclusion, from, to }));
  });
  return [...directIn(source, words, root, base), ...indirect].sort((a, b) => a.from - b.from);
}

function directIn(source: TexSource, words: Definitions["words"], root: string, base: string): Inclusion[] {
  const spelt = (range: Range): string =>
    source.name(range).replace(/\\([a-zA-Z]+)(?:\{\}| )?/g, (whole, command: string) => words.get(command) ?? whole);
  return [...source.text.matchAll(COMMAND)].flatMap(({ 0: whole, 1: command, index: from }): Inclusion[] => {
    if (command === undefined) return [];
    const end = from + whole.length;
    const first = source.argument(end);
    const isImport = /import|from/.test(command);
    const last = first && isImport ? source.argument(first.to + 1) : first;
    const bare = command === "input" && !first ? matchAt(BARE_NAME, source.text, end) : null;
    const name = (last ? spelt(last) : (bare?.[1] ?? "")).replaceAll('"', "");
    if (name === "" || name.includes("#") || NO_PROSE.test(name)) return [];
    const folder = first && isImport ? spelt(first) : "";
    const starts = isImport
      ? command.startsWith("sub")
        ? [base]
        : [root, base]
      : [base, root, folderOf(source.file.path)];
    const names = extensionOf(name) === "tex" ? [name] : [`${name}.tex`, name];
    const isPlain = !isAbsolute(folder || name) && !/[\\|\p{Cc}]/u.test(folder + name);
    const paths = isPlain ? unique(starts.flatMap((start) => names.map((each) => joinPath(start, folder, each)))) : [];
    const own = isImport
      ? joinPath(starts[0] ?? root, folder)
      : command.startsWith("subfile")
        ? folderOf(paths[0] ?? "")
        : base;
    const to = last ? last.to + 1 : end + (bare?.[0].length ?? 0);
    const isOptional = command === "InputIfFileExists";
    return [{ from, to, name: folder === "" ? name : joinPath(folder, name), paths, base: own, isOptional }];
  });
}
