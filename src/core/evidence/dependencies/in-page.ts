import { scanBlocks } from "../../markdown/auto-blocks";
import { findLinks } from "../../markdown/links";
import { type Range, covers } from "../../markdown/splice";
import { visibleText } from "../../markdown/structure";
import { workOwning } from "../../papers/library/filing";
import { lineFinder } from "../../text/lines";
import { isInside } from "../../text/paths";
import { isHousekeeping } from "../../wiki/roles";
import { readExtracts } from "../../wiki/sources/extracts";
import type { Wiki } from "../../wiki/wiki";
import { citedKeys } from "../../writing/citing/citations";
import { worksWithKey } from "../../writing/manuscript/keys";
import type { Dependence } from "./dependence";

/** What the text of one page rests on. The unnamed block only lists things, so nothing rests on its rows. */
export function dependencesInPage(wiki: Wiki, path: string, text: string): Dependence[] {
  const [own, lineAt, { blocks }] = [wiki.sourceAt(path), lineFinder(text), scanBlocks(text)];
  const listings = blocks.filter(({ name }) => name === "");
  const placed = ({ from, to }: Range): Pick<Dependence, "from" | "file" | "line" | "range" | "via"> => {
    return {
      from: path,
      file: path,
      line: lineAt(from),
      range: { from, to },
      via: covers(blocks, from) ? "written" : "prose",
    };
  };
  const extracts = own ? readExtracts(text) : [];
  const anchors = extracts.flatMap(({ link }) => link ?? []);

  const linked = findLinks(text).flatMap((link): Dependence[] => {
    const on = link.target === "" ? null : wiki.links.resolve(link.target, path);
    if (on === null || on === path || covers(listings, link.from) || covers(anchors, link.from)) return [];
    const page = wiki.pages.get(on);
    const source = isInside(on, wiki.settings.paths.raw) ? workOwning(wiki, on) : wiki.sourceAt(on);
    if (!source && (!page || isHousekeeping(wiki, page))) return [];
    if (link.inProperties && source === own && own) return [];
    const id = /^#\^(.+)/.exec(link.subpath)?.[1] ?? "";
    const extract = page && source && (page.extracts.includes(id) || /^e\d+$/.test(id)) && id !== "" ? id : null;
    return [{ ...placed(link), ...(link.inProperties && { via: "property" }), on, source, extract }];
  });

  const cited = citedKeys(visibleText(text)).flatMap(({ key, ...range }): Dependence[] => {
    const [source, other] = covers(listings, range.from) ? [] : worksWithKey(wiki, key);
    return source && !other && source !== own ? [{ ...placed(range), on: source.path, source, extract: null }] : [];
  });

  const anchored = extracts.flatMap((extract): Dependence[] => {
    const named = extract.link && wiki.links.resolve(extract.link.target, path);
    const on = named ?? (own && wiki.copiesOf(own)[0]?.path) ?? null;
    return on === null ? [] : [{ ...placed(extract), via: "extract", on, source: own, extract: extract.id }];
  });
  return [...linked, ...cited, ...anchored].sort((a, b) => (a.range?.from ?? 0) - (b.range?.from ?? 0));
}
