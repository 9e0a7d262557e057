import { type PropertyChanges, setProperties } from "../../../../markdown/properties";
import { asText } from "../../../../markdown/yaml/read";
import { detailFault } from "../../../../papers/sources/details";
import { inSlices } from "../../../../task";
import { groupBy } from "../../../../text/collections";
import { daysBetween } from "../../../../text/dates";
import type { Page } from "../../../../wiki/page";
import type { Source } from "../../../../wiki/sources/source";
import type { Concept } from "../../../../wiki/wiki";
import { asChoice, firstOf, fixEach } from "../../gather";
import type { Fix, Flaw, Rule } from "../../rule";
import { ESSAY, REED, VALE, plantProperties } from "../../sample";
import { lineOf, readablePages, readableSources } from "../../scope";
import { REVISION_PROPERTIES, dateIn } from "./dates";

/** Another device may already be in tomorrow. */
const DAYS_AHEAD = 1;
/** A paper in press can carry a year that has not come. */
const YEARS_AHEAD = 2;
const DATE_PROPERTIES = ["created", ...REVISION_PROPERTIES, "read_on"];

export const propertyDrift: Rule = {
  code: "property-drift",
  title: "Properties that have drifted",
  severity: "warning",
  ignoresNotes: true,
  about:
    "A `type` that is not the page's, a source page with no `created` date, a date that cannot be right, " +
    "or a year, DOI, arXiv id or PubMed id that cannot be read.",
  examples: [
    { story: "The type of a source page is changed.", plant: plantProperties(VALE, { type: "article" }) },
    { story: "A source page loses its date.", plant: plantProperties(VALE, { created: null }) },
    { story: "A page is dated 30 February.", plant: plantProperties(ESSAY, { updated: "2024-02-30" }) },
    { story: "A DOI loses its beginning.", plant: plantProperties(REED, { doi: "5555/mud.2" }) },
    { story: "A year has three digits.", plant: plantProperties(REED, { year: 224 }) },
  ],
  async check({ wiki, draft: { today, task } }) {
    const sources = readableSources(wiki);
    // Adopted notes keep their own types and their own ways of writing dates.
    const ours = sources.filter(({ isAdopted }) => !isAdopted);
    const dated = wiki.settings.adopted === null ? readablePages(wiki) : ours.map(({ page }) => page);
    return [
      ...wrongType(ours),
      ...undated(ours, today),
      ...(wiki.settings.adopted === null ? wiki.concepts.flatMap(conceptType) : []),
      ...(await inSlices(task, "Checking", sources, (source) => unreadableDetails(source, today))).flat(),
      ...(await inSlices(task, "Checking", dated, (page) => impossibleDates(page, today))).flat(),
    ];
  },
};

function setOnEach(label: string, changes: readonly (readonly [Page, PropertyChanges])[]): Fix {
  return fixEach(label, changes, ([{ path }, change], { draft }) => {
    return draft.edit(path, (text) => setProperties(text, change));
  });
}

function wrongType(sources: readonly Source[]): Flaw[] {
  const drifted = sources.map(({ page }) => page).filter(({ properties }) => asText(properties.type) !== "source");
  return [...groupBy(drifted, ({ properties }) => asText(properties.type))].map(([type, pages]) => {
    const { path, line, also } = firstOf(pages.map((page) => ({ path: page.path, line: lineOf(page, "type") })));
    const has = type === null ? "has no type" : `has the type "${type}"`;
    const message = `This page has a citekey but ${has}, so searches and tables that ask for "type: source" miss it.${also}`;
    const fix = setOnEach(
      'Set the type to "source"',
      pages.map((page) => [page, { type: "source" }]),
    );
    // The type that is there may serve the user's own queries.
    return {
      path,
      line,
      spansPages: true,
      subject: `type ${type}`,
      message,
      fixes: [type === null ? fix : asChoice(fix)],
    };
  });
}

/** A concept page may also be typed after its axis: "method" under methods, "entity" under entities. */
function conceptType({ axis, page }: Concept): Flaw[] {
  const type = asText(page.properties.type);
  if (page.problem || type === null || type === "concept" || axis.startsWith(type.slice(0, -1))) return [];
  const message = `This is the page of a term of ${axis}, but it has the type "${type}".`;
  const fixes = [asChoice(setOnEach('Set the type to "concept"', [[page, { type: "concept" }]]))];
  return [{ path: page.path, line: lineOf(page, "type"), subject: "type", message, fixes }];
}

function undated(sources: readonly Source[], today: string): Flaw[] {
  const lacking = sources.filter(({ page }) => asText(page.properties.created) === null);
  if (lacking.length === 0) return [];
  const { path, line, also } = firstOf(lacking.map((source) => ({ path: source.path, line: 1 })));
  const changes = lacking.map(({ page, record }) => {
    const known = [
      ...record.copies.map(({ added }) => added),
      ...REVISION_PROPERTIES.map((name) => dateIn(page, name)),
    ];
    return [page, { created: [today, ...known.filter((day) => day !== null)].sort()[0] ?? today }] as const;
  });
  const message = `This source page has no "created" date, so nothing tells when the paper came in.${also}`;
  const fixes = [setOnEach("Use the earliest date that is known, or today's", changes)];
  return [{ path, line, spansPages: true, subject: "created", severity: "info", message, fixes }];
}

function unreadableDetails({ path, page, work }: Source, today: string): Flaw[] {
  return (["year", "doi", "arxiv", "pmid"] as const).flatMap((name) => {
    const written = asText(page.properties[name]);
    if (written === null) return [];
    const isUnread = name === "pmid" || work[name] === null;
    const isFarAhead = name === "year" && (work.year ?? 0) > Number(today.slice(0, 4)) + YEARS_AHEAD;
    const fault = isUnread ? detailFault(name, written) : isFarAhead ? `The year ${work.year} has not come yet.` : null;
    if (fault === null) return [];
    const effect = isUnread && name !== "pmid" ? " Until it is corrected, the work counts as having none." : "";
    return [{ path, line: lineOf(page, name), subject: `${name} ${written}`, message: fault + effect }];
  });
}

function impossibleDates(page: Page, today: string): Flaw[] {
  const faultOf = (name: string): string | null => {
    const [day, created] = [dateIn(page, name), dateIn(page, "created")];
    if (day === null) return `is not a date. Write it as year-month-day, such as ${today}`;
    if (daysBetween(today, day) > DAYS_AHEAD) return "is in the future. Correct it, or this device's clock";
    const isEarly = name !== "read_on" && created !== null && created <= today && day < created;
    return isEarly ? `is before the page was created, on ${created}. Correct one of the two` : null;
  };
  return DATE_PROPERTIES.filter((name) => name in page.properties).flatMap((name) => {
    const written = asText(page.properties[name]);
    const fault = written === null ? null : faultOf(name);
    if (fault === null) return [];
    const message = `"${name}: ${written}" ${fault}.`;
    return [{ path: page.path, line: lineOf(page, name), subject: `${name} ${written}`, message }];
  });
}
