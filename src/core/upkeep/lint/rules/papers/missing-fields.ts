import { asList, asText } from "../../../../markdown/yaml/read";
import { listed } from "../../../../text/wording";
import { isInternal, setAsideOf } from "../../../../wiki/standing/evidence";
import { asHabit, byCollection } from "../../adopted";
import type { Rule } from "../../rule";
import { REED, plantProperties } from "../../sample";
import { readableSources } from "../../scope";

export const missingFields: Rule = {
  code: "missing-fields",
  title: "Missing details",
  severity: "warning",
  ignoresNotes: true,
  about:
    "A work with no title, authors or year cannot be cited. " +
    "A field that you cleared with Edit details is taken to be empty on purpose. " +
    "More than five items of one collection make one suggestion.",
  examples: [{ story: "A paper has no authors or year.", plant: plantProperties(REED, { authors: null, year: null }) }],
  check({ wiki }) {
    const citable = readableSources(wiki).filter((source) => !isInternal(source) && !setAsideOf(source));
    const flaws = citable.flatMap(({ path, page, work, record }) => {
      const present = {
        title: work.title !== null,
        authors: work.authors.length > 0 || asList(page.properties.editors).length > 0,
        // A year that is there but cannot be read is another rule's finding.
        year: work.year !== null || asText(page.properties.year) !== null,
      };
      const missing = Object.entries(present)
        .filter(([name, isPresent]) => !isPresent && !record.typed.includes(name))
        .map(([name]) => name);
      if (missing.length === 0) return [];
      const message = `This work has no ${listed(missing, "or")}, which a citation needs. Edit its details to add what you know.`;
      return [{ path, line: 1, subject: missing.join(), message }];
    });
    const gathered = byCollection(wiki, flaws, (items) => {
      return `${items} lack a title, authors or a year. Edit the details of those that you cite.`;
    });
    return asHabit(wiki, gathered, "adopted", (count) => {
      return `${count} adopted works lack a title, authors or a year. Import your bibliography to fill them in, or edit their details.`;
    });
  },
};
