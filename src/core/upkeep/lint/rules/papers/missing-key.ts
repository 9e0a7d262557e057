import { nameKey } from "../../../../markdown/names";
import { type PropertyChanges, setProperties } from "../../../../markdown/properties";
import { asText } from "../../../../markdown/yaml/read";
import { groupBy } from "../../../../text/collections";
import { isInside, stemOf } from "../../../../text/paths";
import type { Page } from "../../../../wiki/page";
import type { Fix, Rule } from "../../rule";
import { MOOR, plantProperties } from "../../sample";
import { readableNotes } from "../../scope";
import { strayFiles } from "../pages/strays";

const KEY_LIKE = /^[\p{L}\p{N}_][\p{L}\p{N}\p{M}_.+-]*$/u;

export const missingKey: Rule = {
  code: "missing-key",
  title: "Source pages with no key",
  severity: "warning",
  about:
    "A page is a source because it has a `citekey`. One that lies in the sources folder, or has `type: source`, " +
    "but has no key is left out of the index, the concept pages and the list of papers.",
  examples: [{ story: "A paper loses its citekey.", plant: plantProperties(MOOR, { citekey: null }) }],
  async check(context) {
    const { wiki } = context;
    const strays = await strayFiles(context);
    const keyless = readableNotes(wiki).filter((page) => {
      // An adopted folder may keep other notes among its papers.
      const isPlaced = wiki.settings.adopted === null && isInside(page.path, wiki.settings.paths.sources);
      const isMeant = isPlaced || asText(page.properties.type) === "source";
      return isMeant && !strays.has(page.path);
    });
    if (keyless.length === 0) return [];
    const names = [
      ...wiki.everySource.flatMap(({ key, record }) => [key, ...record.formerKeys]),
      ...keyless.map(({ path }) => stemOf(path)),
    ];
    const claims = groupBy(names, nameKey);
    return keyless.map((page) => {
      const key = stemOf(page.path);
      const isUsable = KEY_LIKE.test(key) && claims.get(nameKey(key))?.length === 1;
      const message =
        "This page has no citekey, so the wiki does not count it as a paper. " +
        "Give it one, or move it to another folder if it is a note.";
      return { path: page.path, line: 1, message, fixes: isUsable ? [useName(page, key)] : [] };
    });
  },
};

function useName({ path, properties }: Page, key: string): Fix {
  const type = asText(properties.type);
  const apply: Fix["apply"] = async ({ draft }) => {
    const created: PropertyChanges = asText(properties.created) === null ? { created: draft.today } : {};
    await draft.edit(path, (text) => setProperties(text, { type: type ?? "source", citekey: key, ...created }));
  };
  // Unless it says that it is a source, it may be a note about several.
  return { label: `Give it the key "${key}"`, apply, ...(type === "source" ? {} : { needsChoice: true }) };
}
