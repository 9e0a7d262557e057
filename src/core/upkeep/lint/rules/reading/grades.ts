import { setProperties } from "../../../../markdown/properties";
import { asText } from "../../../../markdown/yaml/read";
import { GRADES, filingOf } from "../../../../papers/library/filing";
import { daysBetween } from "../../../../text/dates";
import { listed, shortened } from "../../../../text/wording";
import type { Source } from "../../../../wiki/sources/source";
import { NO_REASON, setAsideOf } from "../../../../wiki/standing/evidence";
import type { Fix, Flaw, Rule } from "../../rule";
import { VALE, plantProperties } from "../../sample";
import { lineOf, readableSources } from "../../scope";
import { dateIn } from "../pages/dates";
import { gathered, ownSources } from "./own";

const CLAIMS = GRADES.filter((grade) => grade !== "ungraded");

export const illegalGrade: Rule = {
  code: "illegal-grade",
  title: "Grades that are none",
  severity: "warning",
  ignoresNotes: true,
  about:
    "A value of `read` other than `unread`, `skimmed`, `parts`, `full` or `ungraded`. The work counts as ungraded. " +
    "Adopted notes are passed over.",
  examples: [{ story: 'A paper is marked "read: yes".', plant: plantProperties(VALE, { read: "yes" }) }],
  check({ wiki }) {
    const grades = listed(CLAIMS, "or");
    const flaws = ownSources(wiki).flatMap(({ path, page }): Flaw[] => {
      const written = asText(page.properties.read);
      if (written === null || GRADES.some((grade) => grade === written.toLowerCase())) return [];
      const message = `"${shortened(written, 40)}" is not a grade, so the work counts as ungraded. Use ${grades}.`;
      const fixes = (["full", "skimmed", "unread"] as const).map((read): Fix => ({
        label: `Grade it "${read}"`,
        needsChoice: true,
        apply: async ({ draft }) => void (await draft.edit(path, (text) => setProperties(text, { read }))),
      }));
      return [{ path, line: lineOf(page, "read"), message, fixes }];
    });
    return gathered(flaws, (count) => `${count} works count as ungraded, since "read" is none of ${grades}.`);
  },
};

export const unnamedParts: Rule = {
  code: "unnamed-parts",
  title: "Parts that are not named",
  severity: "info",
  ignoresNotes: true,
  about: "A work is graded `parts`, and `read_parts` does not say which. A year on, you will not know what you read.",
  examples: [{ story: "A paper was read in part.", plant: plantProperties(VALE, { read: "parts" }) }],
  check({ wiki }) {
    const flaws = readableSources(wiki)
      .filter((source) => filingOf(source).grade === "parts" && filingOf(source).readParts === null)
      .map(({ path, page }) => {
        const message = "This work was read in part, but which parts is not said. Grade it again, and name them.";
        return { path, line: lineOf(page, "read"), message };
      });
    return gathered(flaws, (count) => `${count} works were read in part, and "read_parts" does not say which parts.`);
  },
};

export const unexplainedSetAside: Rule = {
  code: "unexplained-set-aside",
  title: "Set aside without a reason or a date",
  severity: "warning",
  ignoresNotes: true,
  about:
    "`set_aside` gives no reason, or `set_aside_on` is no date or lies in the future. " +
    "The date of reading is checked with the other dates, by `property-drift`.",
  examples: [
    { story: "A paper is set aside by ticking a box.", plant: plantProperties(VALE, { set_aside: true }) },
    {
      story: "A paper is set aside on a day that is yet to come.",
      plant: plantProperties(VALE, { set_aside: "Another estuary", set_aside_on: "2999-01-01" }),
    },
  ],
  check: ({ wiki, draft }) => readableSources(wiki).flatMap((source) => setAsideFlaws(source, draft.today)),
};

function setAsideFlaws(source: Source, today: string): Flaw[] {
  const { path, page } = source;
  const [aside, written, day] = [
    setAsideOf(source),
    asText(page.properties.set_aside_on),
    dateIn(page, "set_aside_on"),
  ];
  const flaw = (subject: string, message: string): Flaw[] => [{ path, line: lineOf(page, subject), subject, message }];
  if (aside?.reason === NO_REASON)
    return flaw("set_aside", 'This work is set aside with no reason. Write why under "set_aside".');
  // Another device may be a day ahead.
  if (written === null || (aside && day !== null && daysBetween(today, day) <= 1)) return [];
  if (!aside)
    return flaw(
      "set_aside_on",
      'This work has a date of setting aside and no reason, so it is not set aside. Write why under "set_aside", or remove the date.',
    );
  const fault = day === null ? "is not a date" : "lies in the future";
  return flaw("set_aside_on", `"${shortened(written, 40)}" under "set_aside_on" ${fault}. Give one such as ${today}.`);
}
