import { asMap, asText } from "../../../markdown/yaml/read";
import { daysBetween, isDate } from "../../../text/dates";
import { counted } from "../../../text/wording";
import { dateIn, lastRevised } from "../../../upkeep/lint/rules/pages/dates";
import { cameAfter, isMarkedStale, lifetimeOf, papersOn } from "../../../upkeep/lint/rules/pages/staleness";
import type { Source } from "../../../wiki/sources/source";
import { isInternal } from "../../../wiki/standing/evidence";
import { hasWrittenBlock } from "../subjects";
import { isAskable, standingFindings } from "../works";
import { type Facts, type Part, part } from "./part";

/** A paper stays current this many times as long as a page about it. */
const PAPERS_OUTLAST = 10;
const NO_WORK = "It cites no work.";

export function stalenessParts(facts: Facts): Part[] {
  return [freshness(facts), verification(facts), revision(facts), integrity(facts)];
}

/** Halves with each span of time after which the page would be stale. */
function decayed({ page }: Facts, days: number): number {
  return 0.5 ** (Math.max(0, days) / lifetimeOf(page));
}

/** A concept page that is only its list is regenerated, so it is never behind. */
function isOnlyListing({ wiki, page, words }: Facts): boolean {
  return wiki.conceptAt(page.path) !== null && words === 0 && !hasWrittenBlock(page);
}

function freshness(facts: Facts): Part {
  const { wiki, page, works, today } = facts;
  const [name, newest] = ["Source freshness", works.reduce((year, { work }) => Math.max(year, work.year ?? 0), 0)];
  if (newest === 0) return part(name, 0, works.length === 0 ? NO_WORK : "None of its works has a year.");
  const [revised, papers, cited] = [lastRevised(page), papersOn(wiki, page), new Set(works)];
  const later = revised && !isOnlyListing(facts) ? cameAfter(papers, revised.day) : [];
  const missed = later.filter((paper) => wiki.conceptAt(page.path) ?? !cited.has(paper)).length;
  const age = decayed(facts, ((Number(today.slice(0, 4)) - newest) * 365) / PAPERS_OUTLAST);
  const since = missed > 0 ? ` ${missed} of ${counted(papers.length, "paper")} on its subject came in later.` : "";
  return part(name, age * (1 - missed / (papers.length || 1)), `Its newest work is from ${newest}.${since}`);
}

function verification(facts: Facts): Part {
  const { works, today } = facts;
  const days = works.flatMap((work) => verifiedOn(facts, work) ?? []).sort();
  const share = days.reduce((sum, day) => sum + decayed(facts, daysBetween(day, today)), 0) / (works.length || 1);
  const oldest = days.length > 0 ? `, the longest ago on ${days[0]}` : "";
  const reason = `${days.length} of ${counted(works.length, "work")} verified or checked for notices${oldest}.`;
  return part("Verification", share, works.length === 0 ? NO_WORK : reason);
}

/** A work that no service knows was last seen when it came in. */
function verifiedOn({ checkedOn }: Facts, source: Source): string | null {
  const { page } = source;
  const days = [
    checkedOn(source),
    asText(asMap(page.record.verified).on),
    !isAskable(source) && dateIn(page, "created"),
  ];
  return (
    days
      .flatMap((day) => (day && isDate(day) ? day : []))
      .sort()
      .at(-1) ?? null
  );
}

function revision(facts: Facts): Part {
  const [name, day] = ["Revision", lastRevised(facts.page)?.day];
  if (isMarkedStale(facts.page)) return part(name, 0, "It is marked as stale.");
  if (isOnlyListing(facts)) return part(name, 1, "It is a list that is kept up to date.");
  if (!day) return part(name, 0, 'It has no date. Give it one under "updated".');
  return part(name, decayed(facts, daysBetween(day, facts.today)), `It was last revised on ${day}.`);
}

/** A work that stands and has no copy counts half. */
function integrity({ wiki, works, links: { dead } }: Facts): Part {
  const cited = new Set(works);
  const standing = works.filter((work) => standingFindings(wiki, work, cited).length === 0);
  const uncopied = standing.filter(
    (work) => !isInternal(work) && work.record.copies.every(({ holds }) => holds === "empty"),
  ).length;
  const reason = [
    works.length === 0
      ? NO_WORK
      : `It rests on ${counted(works.length, "work")}, with ${works.length - standing.length || "none"} set aside, superseded, trashed or under a notice.`,
    uncopied > 0 && `No text is kept for ${uncopied}.`,
    dead > 0 && `${counted(dead, "link leads", "links lead")} nowhere.`,
  ];
  const share = (standing.length - uncopied / 2) / (works.length + dead || 1);
  return part("Chain integrity", share, reason.filter(Boolean).join(" "));
}
