import { targetOf } from "../../markdown/links";
import { asText } from "../../markdown/yaml/read";
import type { Source } from "../source";

/** The document of the project that a page stands for, as its link names it. Null for a work of the literature. */
export function internalFileOf({ page, isAdopted }: Source): string | null {
  const file = asText(page.properties.file);
  if (file === null) return null;
  // Other tools, and people, name a paper's PDF so.
  const mayBePaper = isAdopted || /\.pdf\b/i.test(file);
  return mayBePaper && page.record.metadata_from !== "internal" ? null : targetOf(file);
}

export function isInternal(source: Source): boolean {
  return internalFileOf(source) !== null;
}

/** Why a work was looked at and put by, and when. It stays in lists and search. */
export function setAsideOf({ page }: Source): { reason: string; on: string | null } | null {
  const reason = asText(page.properties.set_aside);
  return reason === null || reason === "false" ? null : { reason, on: asText(page.properties.set_aside_on) };
}
