import { addTo, groupBy } from "../../text/collections";
import { compareText } from "../../text/fold";
import { isInside } from "../../text/paths";
import { setRecord } from "../../wiki/record";
import type { Source } from "../../wiki/sources/source";
import { citedInOf } from "../../wiki/standing/evidence";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { findManuscripts } from "./find";
import { citationsAt } from "./load";
import { resolveManuscript } from "./resolve";

interface CitedIn {
  /** A manuscript's main file, from the wiki's folder. */
  file: string;
  count: number;
}

/** The edits that bring `cited_in`, in each work's record, into line with the bound manuscripts. By page. */
export async function recounting(draft: WikiDraft, wiki: Wiki): Promise<Map<string, (text: string) => string>> {
  const bound = wiki.settings.manuscripts;
  if (bound.length === 0 && wiki.everySource.every(({ page }) => page.record.cited_in === undefined)) return new Map();
  const links = await wiki.linksIn(draft.host.vault);
  const { manuscripts, absent } = await findManuscripts(draft, wiki, bound, (path) =>
    citationsAt(draft, wiki, links, path),
  );
  const counts = new Map<Source, CitedIn[]>();
  for (const manuscript of manuscripts) {
    const uses = resolveManuscript(wiki, links, manuscript).uses.filter(({ citation }) => !citation?.isSilent);
    for (const [source, { length }] of groupBy(uses, (use) => use.source))
      addTo(counts, source, { file: manuscript.path, count: length });
  }
  // What another device counted in a manuscript that this one lacks stands.
  const stands = ({ file }: CitedIn): boolean =>
    absent.some((path) => file === path || isInside(file, path)) && !manuscripts.some(({ path }) => path === file);
  const edits = new Map<string, (text: string) => string>();
  for (const source of wiki.everySource) {
    if (source.page.record.cited_in === undefined && !counts.has(source)) continue;
    const before = citedInOf(source);
    const after = [...(counts.get(source) ?? []), ...before.filter(stands)].sort((a, b) => compareText(a.file, b.file));
    if (JSON.stringify(after) !== JSON.stringify(before))
      edits.set(source.path, (text) => setRecord(text, { cited_in: after }));
  }
  return edits;
}
