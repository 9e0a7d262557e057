import { supersedersIn } from "../../../../compile/catalogue";
import { visibleText } from "../../../../markdown/structure";
import { groupBy } from "../../../../text/collections";
import { decodeText } from "../../../../text/decode";
import { isInside } from "../../../../text/paths";
import { abridged } from "../../../../text/wording";
import { isHousekeeping } from "../../../../wiki/roles";
import type { Source } from "../../../../wiki/sources/source";
import type { Wiki } from "../../../../wiki/wiki";
import { keysCitedIn } from "../../../../writing/citing/citations";
import { type Measure, measured } from "../../files";
import type { Rule } from "../../rule";
import { REED, plantProperties } from "../../sample";
import { readablePages } from "../../scope";
import { judgedLinks } from "../links/scan";

export const CITED_KEYS: Measure<[key: string, line: number][]> = {
  name: "cited-keys-1",
  label: "Reading citations",
  of: (bytes) =>
    visibleText(decodeText(bytes) ?? "")
      .split("\n")
      .flatMap((line, index) => keysCitedIn(line).map((key): [string, number] => [key, index + 1])),
};

export const supersededSource: Rule = {
  code: "superseded-source",
  title: "Prose that rests on a superseded work",
  severity: "warning",
  about:
    "Your prose links to, embeds or cites a work that another `supersedes`, and does not name the newer work. " +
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
    if (supersedersIn(wiki).size === 0) return [];
    const isProse = (path: string): boolean =>
      !wiki.sourceAt(path) && !isInside(path, queries) && !isInside(path, outputs);
    const linked = (await judgedLinks(context))
      .filter(({ path, place, isOutside }) => place === "body" && !isOutside && isProse(path))
      .map(({ path, line, candidates }) => ({ path, line, source: wiki.sourceAt(candidates[0] ?? null) }));
    const pages = readablePages(wiki).filter((page) => isProse(page.path) && !isHousekeeping(wiki, page));
    const keys = await measured(
      context,
      CITED_KEYS,
      pages.flatMap(({ path, hasProse }) => (hasProse ? path : [])),
    );
    const byKey = [...keys].flatMap(([path, found]) =>
      found.map(([key, line]) => ({
        path,
        line,
        source: wiki.sourceKnownAs(key),
      })),
    );
    const inProse = [...linked, ...byKey].sort((a, b) => a.line - b.line);
    return [...groupBy(inProse, ({ path }) => path)].flatMap(([path, links]) => {
      const cited = groupBy(links, ({ source }) => source);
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
export function successorsOf(wiki: Wiki, source: Source): Source[] {
  const line = new Set([source]);
  for (const work of line) for (const newer of supersedersIn(wiki).get(work) ?? []) line.add(newer);
  return [...line].slice(1);
}
