import type { Dependence } from "../../evidence/dependencies/dependence";
import type { Dependencies } from "../../evidence/dependencies/graph";
import { Refusal } from "../../refusal";
import { groupBy, memoised, unique } from "../../text/collections";
import { compareText } from "../../text/fold";
import { isInside } from "../../text/paths";
import { capitalised } from "../../text/wording";
import { type Page } from "../../wiki/page";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { MARK_SIGN, withMarks } from "./marks";

const KINDS = ["page", "answer", "output", "manuscript", "relation", "concept"] as const;

/** A file that rests on a work. */
export interface Dependant {
  kind: (typeof KINDS)[number];
  path: string;
  lines: number[];
  /** The page through which it does, when it does not name the work itself. */
  through: string | null;
  /** It rests on no other work that is still in the wiki. */
  isOnlySource: boolean;
}

/** Where others name a work, its extracts or its copies. A file that a manuscript takes in counts as manuscript alone. */
export async function restingOn(graph: Dependencies, source: Source): Promise<Dependence[]> {
  const direct: Dependence[] = [];
  for (const path of [source.path, ...graph.wiki.copiesOf(source).map((copy) => copy.path)])
    direct.push(...(await graph.over(path)));
  const drafts = new Set(direct.flatMap(({ via, file }) => (via === "manuscript" ? file : [])));
  return direct.filter(({ from, file, via }) => from !== source.path && (via === "manuscript" || !drafts.has(file)));
}

/** The files of those places, and then whatever rests on those files in turn. */
export async function dependantsOf(
  graph: Dependencies,
  source: Source,
  direct: readonly Dependence[],
): Promise<Dependant[]> {
  const stated = unique(direct.filter(isStatement).map(({ from }) => from));
  const known = new Set([source.path, ...direct.map(({ file }) => file)]);
  const further = (await graph.chainOver(stated.filter((path) => !graph.wiki.sourceAt(path)))).filter(
    ({ file }) => !known.has(file),
  );
  const dependants: Dependant[] = [];
  for (const [path, places] of groupBy([...direct, ...further], ({ file }) => file)) {
    const first = places.find(isStatement) ?? places[0];
    if (!first) continue;
    const isDirect = known.has(path);
    const others = isDirect ? await graph.under(first.from) : [];
    dependants.push({
      kind: kindOf(graph, first),
      path,
      lines: unique(places.flatMap(({ range, line }) => (range ? line : []))).sort((a, b) => a - b),
      through: isDirect ? null : first.on,
      isOnlySource:
        isDirect &&
        !graph.wiki.sourceAt(path) &&
        others.every((other) => !other.source || other.source === source || other.source.isTrashed),
    });
  }
  return dependants.sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || compareText(a.path, b.path));
}

/** Call it before any other edit to these pages. One that cannot be edited is named, and does not stop the others. */
export async function markStatements(draft: WikiDraft, places: readonly Dependence[], mark: string): Promise<string[]> {
  const marked: string[] = [];
  const markable = places.filter((place) => isStatement(place) || place.via === "extract");
  for (const [path, some] of groupBy(markable, ({ file }) => file)) {
    const ranges = some.flatMap(({ range, via }) => (range ? { ...range, isWhole: via === "extract" } : []));
    try {
      if (await draft.edit(path, (text) => withMarks(text, ranges, mark))) marked.push(path);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      draft.warnings.push(`Not marked: ${error.message}`);
    }
  }
  return marked;
}

/** Most source pages hold only details and generated text, and need not be opened to look for marks. */
export function pagesWithRoomForMarks({ pages }: Wiki): string[] {
  return [...pages.values()].filter(hasRoomForMarks).map(({ path }) => path);
}

const hasRoomForMarks = memoised(({ hasNotes, gist, links, blocks }: Page): boolean => {
  const isLinked = links.some(({ place }) => place === "body") || blocks.some(({ name }) => name !== "");
  return hasNotes || isLinked || gist.includes(MARK_SIGN);
});

/** Such as "Answer: queries/why.md, lines 4, 9". */
export function dependantLine({ kind, path, lines, through }: Dependant): string {
  const where = lines.length === 0 ? "" : `, line${lines.length > 1 ? "s" : ""} ${lines.join(", ")}`;
  return `${capitalised(kind)}: ${path}${where}${through === null ? "" : `, through ${through}`}`;
}

function isStatement({ via }: Dependence): boolean {
  return via === "prose" || via === "written";
}

function kindOf({ wiki }: Dependencies, { via, from }: Dependence): Dependant["kind"] {
  if (via === "manuscript") return via;
  if (wiki.conceptAt(from)) return "concept";
  if (wiki.sourceAt(from)) return via === "property" ? "relation" : "page";
  if (wiki.pages.get(from)?.properties.question !== undefined) return "answer";
  return isInside(from, wiki.settings.paths.outputs) ? "output" : "page";
}
