import { catalogueOf } from "../../../compile/catalogue";
import { groupBy } from "../../../text/collections";
import { isInside } from "../../../text/paths";
import type { Source } from "../../../wiki/source";
import type { Wiki } from "../../../wiki/wiki";
import { abridged } from "../../gather";
import type { Rule } from "../../rule";
import { REED, plantProperties } from "../../sample";
import { judgedLinks } from "../links/scan";

export const supersededSource: Rule = {
  code: "superseded-source",
  title: "Prose that rests on a superseded work",
  severity: "warning",
  about:
    "Your prose links to a work that another `supersedes`, and the page does not link to the newer work. " +
    "Source pages, filed answers and outputs are passed over.",
  examples: [
    {
      story: "A new paper supersedes the one that an essay rests on.",
      plant: plantProperties(REED, { supersedes: ["[[vale2021tidal]]"] }),
    },
  ],
  async check(context) {
    const { wiki } = context;
    const { queries, outputs } = wiki.settings.paths;
    const inProse = (await judgedLinks(context)).filter(({ path, place, isOutside }) => {
      return (
        place === "body" && !isOutside && !wiki.sourceAt(path) && !isInside(path, queries) && !isInside(path, outputs)
      );
    });
    return [...groupBy(inProse, ({ path }) => path)].flatMap(([path, links]) => {
      const cited = groupBy(links, ({ candidates }) => wiki.sourceAt(candidates[0] ?? null));
      return [...cited].flatMap(([source, [first]]) => {
        const newer = source ? successorsOf(wiki, source) : [];
        if (!source || !first || newer.length === 0 || newer.some((other) => cited.has(other))) return [];
        const names = abridged(newer.map(({ label, key }) => `${label} (${key})`));
        const message = `This rests on ${source.label}, which is superseded by ${names}. See whether it still holds, and link to the newer work.`;
        return [{ path, line: first.line, subject: [source, ...newer].map(({ key }) => key).join(), message }];
      });
    });
  },
};

/** What supersedes a work, and what supersedes that in turn. */
function successorsOf(wiki: Wiki, source: Source): Source[] {
  const line = new Set([source]);
  for (const work of line) for (const newer of catalogueOf(wiki).inbound.supersedes.get(work) ?? []) line.add(newer);
  return [...line].slice(1);
}
