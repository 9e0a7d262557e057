import { setProperties } from "../../../../markdown/properties";
import { daysBetween } from "../../../../text/dates";
import { isInside } from "../../../../text/paths";
import { abridged, counted } from "../../../../text/wording";
import type { Page } from "../../../../wiki/page";
import type { Wiki } from "../../../../wiki/wiki";
import { asHabit } from "../../adopted";
import type { Fix, Flaw, Rule } from "../../rule";
import { ESSAY, ESTUARY, plantProperties } from "../../sample";
import { lineOf, readablePagesWhere } from "../../scope";
import { REVISION_PROPERTIES, lastRevised } from "./dates";
import { cameAfter, isMarkedStale, lifetimeOf, onlyDefined, papersOn } from "./staleness";

/** After how many days a page of ordinary volatility is stale. */
const DAYS = { markedStale: 90, overtaken: 180, untouched: 365 };

const mayAge = readablePagesWhere((page, wiki) => isMarkedStale(page) || isArgued(wiki, page));

export const stalePage: Rule = {
  code: "stale-page",
  title: "Stale pages",
  severity: "info",
  about:
    "What you wrote on a concept, debate or synthesis page is stale after 180 days if papers on its concepts have " +
    "come in since, and otherwise after a year. A page with `status: stale` is reported after 90 days. " +
    "`volatility: hot` makes the first two spans about a quarter as long, and `cold` three times as long. " +
    "Its age is taken from `updated`, `last_updated` or `created`.",
  examples: [
    {
      story: "You wrote on a concept page years ago, and papers have come in since.",
      async plant(draft) {
        await draft.edit(ESTUARY, (text) => `${text}\nNobody has measured the flux yet.\n`);
        await plantProperties(ESTUARY, { created: "2015-03-01" })(draft);
      },
    },
    {
      story: "A page was marked as stale, and then forgotten.",
      plant: plantProperties(ESSAY, { status: "stale", created: "2015-03-01" }),
    },
  ],
  async check(context) {
    const { wiki, draft, notCovered } = context;
    const pages = mayAge(wiki).filter((page) => isMarkedStale(page) || page.hasNotes);
    const undated = pages.filter((page) => lastRevised(page) === null).length;
    if (undated > 0) notCovered(`Not checked for staleness: ${counted(undated, "page")} with no date.`);
    const flaws = pages.flatMap((page) => flawOf(wiki, page, draft.today));

    const unwritten = await onlyDefined(context, flaws);
    const written = flaws.filter(({ path }) => !unwritten.has(path));
    return asHabit(
      wiki,
      written,
      "adopted",
      (count) => `${count} of your pages have not been revised for a long time.`,
    );
  },
};

/** Notes on one paper and filed answers tell of one day. These pages claim to say how things stand. */
function isArgued(wiki: Wiki, { path }: Page): boolean {
  const { debates, synthesis } = wiki.settings.paths;
  return Boolean(wiki.conceptAt(path)?.term) || isInside(path, debates) || isInside(path, synthesis);
}

function flawOf(wiki: Wiki, page: Page, today: string): Flaw[] {
  const revised = lastRevised(page);
  const age = revised ? daysBetween(revised.day, today) : 0;
  const pace = DAYS.untouched / lifetimeOf(page);
  if (!revised || (isMarkedStale(page) ? age <= DAYS.markedStale : age * pace <= DAYS.overtaken)) return [];
  const { day, property } = revised;
  const newer = cameAfter(papersOn(wiki, page), day);
  if (!isMarkedStale(page) && newer.length === 0 && age <= lifetimeOf(page)) return [];
  const cause = isMarkedStale(page)
    ? `This page is marked as stale, and has not been revised since ${day}.`
    : newer.length > 0
      ? `This page dates from ${day}, and ${counted(newer.length, "paper")} on its subject came in later: ${abridged(newer.map(({ label }) => label))}.`
      : `This page has not been revised since ${day}.`;
  const message = `${cause} Read it again, and revise what no longer holds.`;
  return [{ path: page.path, line: lineOf(page, property), subject: day, message, fixes: [markReviewed(page)] }];
}

function markReviewed({ path, properties }: Page): Fix {
  const name = REVISION_PROPERTIES.find((property) => property in properties) ?? "updated";
  return {
    label: "Mark it as revised today",
    needsChoice: true,
    apply: async ({ draft }) => void (await draft.edit(path, (text) => setProperties(text, { [name]: draft.today }))),
  };
}
