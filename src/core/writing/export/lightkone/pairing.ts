import { type LightkonePaper, entryOfPaper } from "../../../formats/lightkone";
import { textOf } from "../../../formats/records/json";
import { baseOf } from "../../../intake/ingest/import/base";
import { IdentityIndex } from "../../../papers/sources/identity";
import type { Task } from "../../../task";
import { groupBy } from "../../../text/collections";
import type { ImportRecord } from "../../../wiki/record";
import type { Source } from "../../../wiki/sources/source";

interface Pair {
  source: Source;
  /** Left by the import that brought the paper, or the export that made it. */
  record: ImportRecord | null;
}

/** An id this long is no row number, and means the same paper in any copy of a library. */
const UNIQUE_ID_LENGTH = 16;

/** Finds each paper's work: by the id in its record, then by key, then by what it is. */
export async function pairPapers(
  papers: readonly LightkonePaper[],
  sources: readonly Source[],
  task: Task,
): Promise<Map<LightkonePaper, Pair>> {
  const recorded = sources.flatMap((source) => source.record.imports.map((record) => ({ source, record })));
  const byId = groupBy(recorded, ({ record }) => record.id);
  const pairs = new Map<LightkonePaper, Pair>();
  for (const paper of papers) {
    const id = textOf(paper.id) ?? "";
    const fits = ({ source, record }: (typeof recorded)[number]): boolean =>
      id.length >= UNIQUE_ID_LENGTH ||
      source.key === paper.key ||
      String(record.base.title) === String(baseOf(entryOfPaper(paper)).title);
    const pair = byId.get(id)?.find(fits);
    if (pair) pairs.set(paper, pair);
  }
  const paired = new Set([...pairs.values()].map(({ source }) => source));
  const unpaired = papers.filter((paper) => !pairs.has(paper));
  const index = new IdentityIndex(unpaired.length === 0 ? [] : sources.filter((source) => !paired.has(source)));
  for (const [done, paper] of unpaired.entries()) {
    await task.step("Comparing papers", done, unpaired.length);
    const { key, work } = entryOfPaper(paper);
    const source = (key === null ? null : index.sameByKey(key, work)) ?? index.sameWork(work);
    if (source) pairs.set(paper, { source, record: null });
  }
  return pairs;
}
