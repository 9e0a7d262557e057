import type { LightkonePaper } from "../../../formats/lightkone";
import { textOf } from "../../../formats/records/json";
import { freeName } from "../../../markdown/names";
import { hash } from "../../../text/hash";
import { nameOf } from "../../../text/paths";
import type { ImportRecord } from "../../../wiki/record";
import type { Source } from "../../../wiki/sources/source";
import type { WikiDraft } from "../../../wiki/wiki-draft";
import { pairPapers } from "./pairing";
import { fieldsOf, isChangedSince, newPaper, revisedPaper } from "./paper";

export interface MergedLibrary {
  /** The library's own in their order, then the new ones. */
  papers: LightkonePaper[];
  updated: string[];
  added: string[];
  /** Works that were deleted in lightkone and have not changed here. */
  deleted: string[];
  /** The new base of each paper that was written. */
  records: { source: Source; record: ImportRecord }[];
}

/** `insists` adds a work even if it was deleted in lightkone. */
export async function mergeIntoLibrary(
  draft: WikiDraft,
  library: { path: string; papers: readonly LightkonePaper[] },
  chosen: ReadonlySet<Source>,
  insists: boolean,
): Promise<MergedLibrary> {
  const { task, today } = draft;
  const pairs = await pairPapers(library.papers, (await draft.wiki()).everySource, task);
  const keys = new Set(library.papers.map(({ key }) => textOf(key)?.toLowerCase()));
  const merged: MergedLibrary = { papers: [], updated: [], added: [], deleted: [], records: [] };
  for (const paper of library.papers) {
    await task.step("Updating papers", merged.papers.length, library.papers.length);
    const pair = pairs.get(paper);
    const revision =
      pair && chosen.has(pair.source) && revisedPaper(paper, pair.source, pair.record?.base ?? null, today);
    const next = revision ? rekeyed(revision.paper, pair.source, keys) : paper;
    merged.papers.push(next);
    if (!revision || JSON.stringify(next) === JSON.stringify(paper)) continue;
    merged.updated.push(pair.source.key);
    if (pair.record) merged.records.push({ source: pair.source, record: { ...pair.record, base: revision.base } });
  }

  const present = new Set([...pairs.values()].map(({ source }) => source));
  const origins = new Set([...pairs.values()].map(({ record }) => record?.from));
  const absent = [...chosen].filter((source) => !present.has(source) && !source.isTrashed);
  for (const [done, source] of absent.entries()) {
    await task.step("Adding papers", done, absent.length);
    const wasDeleted = source.record.imports.some(
      ({ from, base }) => origins.has(from) && !isChangedSince(base, source, today),
    );
    if (wasDeleted && !insists) {
      merged.deleted.push(source.key);
      continue;
    }
    const id = stableId(library.path, source);
    const key = freeName(source.key, (name) => keys.has(name.toLowerCase()), "");
    const { paper, base } = newPaper(source, id, key, today);
    keys.add(key.toLowerCase());
    merged.papers.push(paper);
    merged.added.push(source.key);
    merged.records.push({ source, record: { from: nameOf(library.path), id, base } });
  }
  return merged;
}

/** Follows a key that was changed in the wiki. lightkone keeps former keys in `ids`. */
function rekeyed(paper: LightkonePaper, { key, record }: Source, taken: Set<string | undefined>): LightkonePaper {
  const former = textOf(paper.key) ?? "";
  const ids = (textOf(fieldsOf(paper).ids) ?? "").split(/\s*,\s*/).filter(Boolean);
  if (!record.formerKeys.includes(former) || taken.has(key.toLowerCase()) || ids.includes(key)) return paper;
  taken.add(key.toLowerCase());
  return { ...paper, key, fields: { ...fieldsOf(paper), ids: [...ids, former].join(",") } };
}

/** A UUID that comes out the same on every device. It differs by library, since each has a base of its own. */
function stableId(path: string, { key }: Source): string {
  return hash(`${path}\n${key}`).replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}
