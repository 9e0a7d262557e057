import { targetOf } from "../../markdown/links";
import { asList, asMap, asText } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import { oneLine } from "../../text/lines";
import { type Source, identifiersOf } from "../sources/source";

/** The reason of a work that was set aside by ticking a box. */
export const NO_REASON = "no reason was given";

/** The document of the project that a page stands for, as its link names it. Null for a work of the literature. */
export function internalFileOf({ page, work, isAdopted }: Source): string | null {
  const file = asText(page.properties.file);
  if (file === null) return null;
  // Other tools, and people, name a paper's PDF so.
  const mayBePaper = isAdopted || /\.(pdf|epub|djvu)\b/i.test(file) || identifiersOf(work).length > 0;
  return mayBePaper && page.record.metadata_from !== "internal" ? null : targetOf(file);
}

/** A selection, a lesson or a correction that the user captured. It is never a paper's word. */
export function isOwnNote(source: Source | null): boolean {
  return Boolean(source?.page.record.captured);
}

/** Captured notes are listed and counted apart from papers. */
export function papersAndNotes(sources: readonly Source[]): [papers: Source[], notes: Source[]] {
  return [sources.filter((source) => !isOwnNote(source)), sources.filter(isOwnNote)];
}

/** No work of the literature: a document of the project, or a captured note. */
export function isInternal(source: Source): boolean {
  return isOwnNote(source) || internalFileOf(source) !== null;
}

/** The works that a service could know. Refuses when only the project's own documents were named. */
export function withoutInternal(sources: readonly Source[]): Source[] {
  const works = sources.filter((source) => !isInternal(source));
  if (sources[0] && works.length === 0)
    throw new Refusal(
      isOwnNote(sources[0])
        ? `${sources[0].key} is your own note. No service knows it.`
        : `${sources[0].key} is an internal document. No service knows it, and its file is its copy.`,
    );
  return works;
}

/** Why a work was looked at and put by, and when. It stays in lists and search. */
export function setAsideOf({ page }: Source): { reason: string; on: string | null } | null {
  const reason = asText(page.properties.set_aside);
  if (reason === null || reason === "false") return null;
  return { reason: reason === "true" ? NO_REASON : oneLine(reason), on: asText(page.properties.set_aside_on) };
}

/** "Set aside on 2026-03-31: wrong estuary." */
export function setAsideRemark(source: Source): string | null {
  const aside = setAsideOf(source);
  const stop = /[.!?…。]$/.test(aside?.reason ?? "") ? "" : ".";
  return aside && `Set aside${aside.on === null ? "" : ` on ${aside.on}`}: ${aside.reason}${stop}`;
}

/** The manuscripts that cited a work at the last regeneration. `file` is from the wiki's folder. */
export function citedInOf({ page }: Source): { file: string; count: number }[] {
  return asList(page.record.cited_in)
    .map(asMap)
    .flatMap((entry) => {
      const [file, count] = [asText(entry.file), asText(entry.count) ?? ""];
      return file === null ? [] : [{ file, count: /^[1-9]\d{0,8}$/.test(count) ? Number(count) : 1 }];
    });
}
