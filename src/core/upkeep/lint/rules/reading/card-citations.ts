import { setProperties } from "../../../../markdown/properties";
import { visibleText } from "../../../../markdown/structure";
import { lineFinder } from "../../../../text/lines";
import { exactText } from "../../../../text/utf8";
import { isCard } from "../../../../wiki/foreign/evidence";
import { type Measure, measured } from "../../files";
import type { Flaw, Rule } from "../../rule";
import { VALE } from "../../sample";
import { readableSourcesWhere } from "../../scope";

/** With any prefix, since the setting may change while the file does not. */
const SITE = /(?:^|[^\w/\\-])([\w-]{1,30}:)([a-z\d]+(?:-[a-z\d]+)*)(?:#(\w+(?:[.-]\w+)*))?/g;

const SITES: Measure<{ line: number; parts: string[] }[]> = {
  name: "lint-card-citations-1",
  label: "Following the cards' citations",
  of(bytes) {
    const text = visibleText(exactText(bytes) ?? "");
    const lineAt = lineFinder(text);
    return [...text.matchAll(SITE)].map((site) => ({
      line: lineAt(site.index + 1),
      parts: site.slice(1).filter(Boolean),
    }));
  },
};

const allCards = readableSourcesWhere(({ page }) => isCard(page));

export const deadCardCitation: Rule = {
  code: "dead-card-citation",
  title: "Cards that cite what is not there",
  severity: "warning",
  about: "An adopted library card cites `lib:key` or `lib:key#id`, and the wiki has no such work or extract.",
  examples: [
    {
      story: "A key is mistyped in a card's notes.",
      plant: (draft) =>
        draft.edit(VALE, (text) =>
          setProperties(text, { key: "vale2021tidal", state: "registered" }).replace("## Notes", "$&\n\nSee lib:mor."),
        ),
    },
  ],
  async check(context) {
    const { wiki } = context;
    const cards = allCards(wiki).flatMap(({ page }) => (page.hasNotes ? page.path : []));
    return [...(await measured(context, SITES, cards))].flatMap(([path, sites]) =>
      sites.flatMap(({ line, parts: [prefix, key = "", id] }): Flaw[] => {
        if (prefix !== wiki.settings.citePrefix) return [];
        const source = wiki.sourceKnownAs(key);
        // A merge gives the extracts of a former key other ids.
        if (source && (!id || source.key !== key || source.page.extracts.includes(id.replace(/[._]+/g, "-"))))
          return [];
        const cause = source ? `${key} has no extract ${id}` : `No work has the key ${key}`;
        return [{ path, line, subject: `${key}#${id ?? ""}`, message: `${cause}. Correct the citation, or add it.` }];
      }),
    );
  },
};
