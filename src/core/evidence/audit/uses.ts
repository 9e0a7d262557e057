import type { Source } from "../../wiki/sources/source";
import type { Checked } from "../../writing/manuscript/load";
import type { Dependence } from "../dependencies/dependence";
import { type Reason, type Spot, placed } from "./reason";
import { noticeFindings } from "./works";

/** A place that rests on a work. `isChecked` says that words at that place were compared with the copy. */
export interface Use extends Spot {
  source: Source;
  isChecked: boolean;
}

/** Words that were compared with a work's copy. `lines` are those of the citations that credit them. */
export interface Compared {
  source: Source | null;
  reasons: Reason[];
  lines?: number[];
}

/** A work's page rests on the work. A `sources` property only repeats what the text cites, unless nothing else does. */
export function usesOf(
  own: Source | null,
  cited: readonly Dependence[],
  { uses }: Checked,
  compared: Compared[],
): Use[] {
  const keyOf = (source: Source | null, path: string, line: number): string => `${source?.key} ${path} ${line}`;
  const checked = new Set(
    compared.flatMap(({ source, reasons, lines = [] }) =>
      reasons.flatMap(({ path, line }) => [line, ...lines].map((each) => keyOf(source, path, each))),
    ),
  );
  const useAt = (source: Source | null, path: string, line: number): Use[] =>
    source ? [{ source, path, line, isChecked: checked.has(keyOf(source, path, line)) }] : [];
  const inText = [
    ...(own ? useAt(own, own.path, 1) : []),
    ...cited.flatMap(({ source, file, line, via }) => (via === "property" ? [] : useAt(source, file, line))),
    // The graph knows a page's links and keys, and not its names and years.
    ...uses.flatMap(({ source, spot }) => useAt(source, spot.path, spot.line)),
  ];
  const named = new Set(inText.map(({ source }) => source));
  const listed = cited.filter(({ source }) => source && !named.has(source));
  return [...inText, ...listed.flatMap(({ source, file, line }) => useAt(source, file, line))];
}

/** A concept does not rest on every paper that it lists, so only one that has fallen is told of. */
export function listedRetraction({ via, source, file, line }: Dependence, cited: ReadonlySet<Source>): Reason[] {
  const notices = via === "tag" && source && !cited.has(source) ? noticeFindings(source) : [];
  return placed({ path: file, line }, notices)
    .filter(({ verdict }) => verdict === "contradicted")
    .map((reason) => ({ ...reason, verdict: "weakened", text: `${reason.text} It is listed on this page.` }));
}
