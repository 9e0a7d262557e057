import { inertLine } from "../../../markdown/inert";
import { memoised, unique } from "../../../text/collections";
import { extensionOf, folderOf } from "../../../text/paths";
import type { Manuscript, ManuscriptSyntax } from "../manuscript";
import { type Part, type ReadFile, everyPart, inReadingOrder, loadParts } from "./files";
import { passagesOf } from "./flow";
import { learnDefinitions, noDefinitions } from "./latex/definitions";
import { inclusionsOf } from "./latex/inclusions";
import { scanLatex } from "./latex/scan";
import { TexSource } from "./latex/source";
import { texSpelling } from "./latex/spelling";
import { prefixGroups } from "./markdown/keys";
import { type ResolveEmbed, scanMarkdown } from "./markdown/scan";
import type { Scan } from "./scan";

export type { ResolveEmbed };

const TYPES = new Set(["md", "markdown", "qmd", "rmd", "txt", "tex"]);
/** Labels have prefixes too. */
const LABEL_COMMAND = /(?:ref|label|gls\w*)\*?[{[]$/i;

export function isManuscriptType(path: string): boolean {
  return TYPES.has(extensionOf(path));
}

/** Without `resolveEmbed`, an embedded note is a link like any other. */
export async function readManuscript(
  path: string,
  read: ReadFile,
  syntax: ManuscriptSyntax,
  resolveEmbed?: ResolveEmbed,
): Promise<Manuscript> {
  if (extensionOf(path) !== "tex") {
    const main = await loadParts(path, read, (file) => scanMarkdown(file, syntax, resolveEmbed));
    return assemble("markdown", main, ({ content }) => content);
  }
  const definitions = noDefinitions();
  const load = (): Promise<Part<TexSource>> =>
    loadParts(path, read, (file, base) => {
      const content = new TexSource(file);
      learnDefinitions(definitions, content);
      return { content, inclusions: inclusionsOf(content, definitions, folderOf(path), base) };
    });
  const first = await load();
  // A command that takes in files may be defined in a file that was opened after the one that uses it.
  const main = definitions.includers.size > 0 ? await load() : first;
  return assemble("latex", main, ({ file, content }) => {
    const scan = scanLatex(content, definitions);
    const prefixed = prefixGroups(file, scan.prose, syntax.citePrefix).filter(
      ({ from }) => !LABEL_COMMAND.test(file.text.slice(Math.max(0, from - 20), from)),
    );
    return { ...scan, groups: [...scan.groups, ...prefixed] };
  });
}

function assemble<T>(format: Manuscript["format"], main: Part<T>, scan: (part: Part<T>) => Scan): Manuscript {
  const scanOf = memoised(scan);
  const passages = memoised((part: Part<T>) => passagesOf(part.file, scanOf(part)));
  const citations = inReadingOrder(main, (part) => {
    const { groups, listed } = scanOf(part);
    return [...groups, ...listed.map((citation) => ({ ...citation, citations: [citation] }))];
  });
  return {
    path: main.file.path,
    format,
    files: new Map(everyPart(main).map(({ file }) => [file.path, file.written])),
    prose: new Map(everyPart(main).map((part) => [part.file.path, scanOf(part).prose])),
    citations: unique(citations.flatMap((group) => group.citations)),
    quotations: inReadingOrder(main, (part) => passages(part).quotations),
    entries: inReadingOrder(main, (part) => scanOf(part).entries),
    sentences: inReadingOrder(main, (part) => passages(part).sentences),
    faults: inReadingOrder(main, (part) => [...part.faults, ...scanOf(part).faults]),
  };
}

/** Plain words as they are written inside a quotation, so that reading them gives the same words back. */
export function writtenAs(format: Manuscript["format"], plain: string): string {
  // A straight double mark would end the quotation that it stands in.
  const words = plain.replace(/(^|[\s([])"([^"]{1,500})"/g, "$1“$2”");
  if (format === "latex") return texSpelling(words, false);
  return (
    inertLine(words)
      // Brackets make a link, a footnote or a citation only in company, and an insertion reads better bare.
      .replace(/\\\[([\p{L}\p{N} .,…'’-]{1,200})\\\](?![(:]|\\[[\]])/gu, "[$1]")
      .replace(/(^|[^\p{L}\p{N}])@/gu, "$1\\@")
  );
}
