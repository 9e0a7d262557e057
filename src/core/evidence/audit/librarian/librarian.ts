import { cataloguing } from "../../../compile/catalogue";
import { scanBlocks } from "../../../markdown/auto-blocks";
import { withoutLinks } from "../../../markdown/links";
import { Refusal } from "../../../refusal";
import { gradually } from "../../../task";
import { groupBy, unique } from "../../../text/collections";
import { decodeText } from "../../../text/decode";
import { foldedWords } from "../../../text/fold";
import { counted } from "../../../text/wording";
import { type Measure, measured } from "../../../upkeep/lint/files";
import { judgedLinks } from "../../../upkeep/lint/rules/links/scan";
import { type Volatility, onlyDefined, volatilityOf } from "../../../upkeep/lint/rules/pages/staleness";
import { lastChecks } from "../../../upkeep/notices/last-checks";
import { notesText } from "../../../wiki/page";
import { isHousekeeping } from "../../../wiki/roles";
import type { WikiDraft } from "../../../wiki/wiki-draft";
import { requireTool } from "../../../workspace/setup/tools";
import { Dependencies } from "../../dependencies/graph";
import { contextOf } from "../audit";
import { isWrittenBlock, labelAt, pageNamed, withoutRelations, writtenPages } from "../subjects";
import type { Facts, Part } from "./part";
import { qualityParts } from "./quality";
import { stalenessParts } from "./staleness";

export const MEASURES = ["staleness", "quality"] as const;
const FLAGGED_UNDER = 40;

export const SCALE = `Each score is out of 100, and higher is better: a staleness of 100 is wholly fresh. A page under ${FLAGGED_UNDER} on either is flagged.`;

export interface Scored extends Record<(typeof MEASURES)[number], { score: number; parts: Part[] }> {
  path: string;
  title: string;
  volatility: Volatility;
  flagged: boolean;
}

const WORDS: Measure<number> = {
  name: "librarian-words-1",
  label: "Counting words",
  of(bytes) {
    const text = decodeText(bytes) ?? "";
    const written = scanBlocks(text).blocks.flatMap((block) => (isWrittenBlock(block) ? block.rows : []));
    return foldedWords(withoutLinks([notesText(text), ...written].join("\n"))).length;
  },
};

/** One page, or every concept and all that is written, lowest first. It opens no copy, and writes nothing. */
export async function scorePages(draft: WikiDraft, name?: string): Promise<Scored[]> {
  const context = await contextOf(draft);
  const { wiki } = context;
  requireTool(wiki.settings, "librarian");
  const named = name === undefined ? undefined : pageNamed(wiki, name);
  if (named === null) throw new Refusal(`${name} is no page of the wiki. Give a page's path, or a work's key.`);
  const pages = named ? [named] : unique([...(await writtenPages(context)), ...wiki.concepts.map(({ page }) => page)]);
  await gradually(draft.task, "Matching references", cataloguing(wiki));
  const checkedOn = await lastChecks(draft.host.cache);
  const graph = await Dependencies.of(draft);
  const words = await measured(
    context,
    WORDS,
    pages.map(({ path }) => path),
  );
  for (const path of await onlyDefined(context, pages)) words.delete(path);
  const isCounted = (path: string): boolean => {
    const page = wiki.pages.get(path);
    return page !== undefined && !isHousekeeping(wiki, page);
  };
  const links = (await judgedLinks(context)).filter(
    ({ path, candidates }) => candidates[0] !== path && isCounted(path),
  );
  const [outward, inward] = [groupBy(links, ({ path }) => path), groupBy(links, ({ candidates }) => candidates[0])];

  const scored: Scored[] = [];
  for (const [index, page] of pages.entries()) {
    await draft.task.step("Scoring pages", index, pages.length);
    const { path } = page;
    const [own, all] = [wiki.sourceAt(path), await graph.under(path)];
    const under = withoutRelations(wiki, all);
    const [cited, tagged] = [false, true].map((isTag) =>
      unique(under.flatMap(({ via, source }) => (source && (via === "tag") === isTag ? source : []))),
    ) as [Facts["works"], Facts["works"]];
    const terms = own ? wiki.termsOf(own).map((term) => wiki.conceptPath(term)) : [];
    scored.push(
      scoreOf({
        ...{ wiki, page, checkedOn, today: draft.today, words: words.get(path) ?? 0 },
        works: own ? unique([own, ...cited]) : cited.length > 0 ? cited : tagged,
        extracts: unique(under.flatMap(({ source, extract }) => (extract ? `${source?.key} ${extract}` : []))).length,
        links: {
          to: unique([...all.map(({ on, source }) => source?.path ?? on), ...terms]).filter((to) => to !== path).length,
          from: unique((inward.get(path) ?? []).map((link) => link.path)).length,
          dead: (outward.get(path) ?? []).filter(({ candidates }) => candidates.length === 0).length,
        },
      }),
    );
  }
  const lowest = ({ staleness, quality }: Scored): number => Math.min(staleness.score, quality.score);
  return scored.sort((a, b) => lowest(a) - lowest(b));
}

function scoreOf(facts: Facts): Scored {
  const total = (parts: Part[]): Scored["quality"] => ({
    score: parts.reduce((sum, { points }) => sum + points, 0),
    parts,
  });
  const [staleness, quality, { wiki, page }] = [total(stalenessParts(facts)), total(qualityParts(facts)), facts];
  const flagged = Math.min(staleness.score, quality.score) < FLAGGED_UNDER;
  return {
    path: page.path,
    title: labelAt(wiki, page.path),
    volatility: volatilityOf(page),
    flagged,
    staleness,
    quality,
  };
}

/** "12 pages scored, 3 flagged". */
export function tallyScores(pages: readonly Scored[]): string {
  return `${counted(pages.length, "page")} scored, ${pages.filter(({ flagged }) => flagged).length} flagged`;
}
