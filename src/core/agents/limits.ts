import type { Plan } from "../changes/plan";
import { filingOf } from "../papers/library/filing";
import { Refusal } from "../refusal";
import type { Source } from "../wiki/sources/source";
import type { Wiki } from "../wiki/wiki";
import type { WikiDraft } from "../wiki/wiki-draft";

/**
 * Every plan of an agent passes here, and leaves under its name. What the wiki would become is judged, not what the
 * operation is called, so that an import, a fix or an undo is no way round.
 */
export async function asAgents(agent: string, plan: Plan, before: Wiki | null, draft: WikiDraft): Promise<Plan> {
  const deed = before ? forbiddenDeed(before, await draft.wiki()) : "set up a wiki";
  if (deed) throw new Refusal(`This would ${deed}, which only the wiki's owner may do. Nothing was written.`);
  const mark = ` (by the agent ${agent})`;
  return { ...plan, agent, subject: plan.subject.replace(mark, "") + mark };
}

function forbiddenDeed(before: Wiki, after: Wiki): string | null {
  const differs = (part: (wiki: Wiki) => unknown): boolean =>
    JSON.stringify(part(before)) !== JSON.stringify(part(after));
  if (differs(({ settings }) => settings)) return "change the settings";
  if (differs(({ vocabulary }) => [vocabulary.terms, vocabulary.rejected, vocabulary.files]))
    return "change the vocabulary";
  const graded = regraded(before, after);
  return graded ? `change the read grade of ${graded.key}` : null;
}

/** A work may come or go only while nothing says that it was read. */
function regraded(before: Wiki, after: Wiki): Source | undefined {
  const unmatched = new Set(before.everySource);
  const changed = after.everySource.find((source) => {
    const earlier = [source.key, ...source.record.formerKeys].map((key) => before.source(key)).find(Boolean);
    if (!earlier) return isRead(source);
    unmatched.delete(earlier);
    return earlier.page !== source.page && readingOf(earlier) !== readingOf(source);
  });
  return changed ?? [...unmatched].find(isRead);
}

function readingOf(source: Source): string {
  const { grade, readParts, readOn } = filingOf(source);
  return [grade, readParts, readOn].filter(Boolean).join("\n");
}

function isRead(source: Source): boolean {
  return !["unread", "ungraded"].includes(readingOf(source));
}
