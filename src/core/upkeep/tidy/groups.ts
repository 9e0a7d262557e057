import { listed } from "../../text/wording";
import type { Page } from "../../wiki/page";
import { sourceOf } from "../../wiki/sources/source";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { EVIDENCE } from "./clues";
import { type ConflictCopies, findConflictCopies } from "./conflict-copies";
import { type Duplicates, areAlike, findDuplicates } from "./duplicates";

/** Pages that may be one, as the hosts present them. */
export interface Group {
  /** "likely" works are joined by a near title. A "conflict" is a page with its copies, and keeps that page. */
  kind: "duplicate" | "likely" | "conflict";
  /** The suggested keeper comes first. */
  pages: Page[];
  /** One or two sentences. */
  reason: string;
  canBeDistinct: boolean;
}

/** Conflicts come first, since a work cannot be merged away while it has a second page. */
export async function findGroups(draft: WikiDraft): Promise<Group[]> {
  const conflicts = await findConflictCopies(draft);
  const duplicates = await findDuplicates(await draft.wiki(), draft.task);
  return [...conflicts.map(conflictGroup), ...duplicates.map(duplicateGroup)];
}

/** The other pages that can be offered for merging into `keeper` without a second look. */
export function pagesLike({ kind, pages }: Group, keeper: Page): Page[] {
  const kept = sourceOf(keeper);
  return pages.filter((page) => {
    const source = sourceOf(page);
    return page !== keeper && (kind === "conflict" || (kept !== null && source !== null && areAlike(kept, source)));
  });
}

export function reasonFor({ evidence, doubts }: Duplicates): string {
  const shared = evidence.map((kind) => EVIDENCE[kind]);
  const why = shared.length === 1 ? `They have ${listed(shared)}.` : `They are linked by ${shared.join(", and by ")}.`;
  return doubts.length === 0 ? why : `${why} Their ${listed(doubts)} differ.`;
}

function duplicateGroup(duplicates: Duplicates): Group {
  return {
    kind: duplicates.evidence.includes("near-title") ? "likely" : "duplicate",
    pages: duplicates.sources.map(({ page }) => page),
    reason: reasonFor(duplicates),
    canBeDistinct: true,
  };
}

function conflictGroup({ original, copies, shareIdentity }: ConflictCopies): Group {
  const property = sourceOf(original) ? "citekey" : "slug";
  return {
    kind: "conflict",
    pages: [original, ...copies],
    reason: shareIdentity
      ? `They have the same ${property}, as after a sync conflict. If one is about something else, change its ${property}.`
      : "They are named as a sync tool names a page and its conflicting copy.",
    canBeDistinct: !shareIdentity,
  };
}
