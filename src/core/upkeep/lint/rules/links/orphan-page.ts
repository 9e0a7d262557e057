import { isNamePage } from "../../../../compile/name-pages";
import { asText } from "../../../../markdown/yaml/read";
import { isInside } from "../../../../text/paths";
import { isManifest } from "../../../../workspace/datasets/manifest";
import { asHabit } from "../../adopted";
import type { Rule } from "../../rule";
import { readableNotes } from "../../scope";
import { strayFiles } from "../pages/strays";
import { writtenLinks } from "./scan";

export const orphanPage: Rule = {
  code: "orphan-page",
  title: "Orphan pages",
  severity: "info",
  about:
    "A page of your own that nothing links to. Debates, syntheses and filed answers are listed in the index, so " +
    "they are orphans only when they link to nothing either. Links from saved reports do not count.",
  examples: [
    {
      story: "A thought is filed with no link to it or from it.",
      plant: (draft) => draft.create("synthesis/loose-ends.md", "# Loose ends\n\nStorms may undo all of this.\n"),
    },
  ],
  async check(context) {
    const { wiki, notCovered } = context;
    const { debates, synthesis, queries, outputs, sources } = wiki.settings.paths;
    const links = (await writtenLinks(context)).filter(({ path, candidates }) => candidates[0] !== path);
    const linked = new Set(links.map(({ candidates }) => candidates[0]));
    const linking = new Set(links.map(({ path }) => path));
    const strays = await strayFiles(context);
    const flaws = readableNotes(wiki).flatMap((page) => {
      const { path } = page;
      if (linked.has(path) || strays.has(path) || isNamePage(wiki, page)) return [];
      // A paper with no key is another rule's finding.
      const isPaper = isInside(path, sources) || asText(page.properties.type) === "source";
      if (isPaper || isManifest(wiki, page) || isInside(path, outputs)) return [];
      const isIndexed = [debates, synthesis, queries].some((folder) => isInside(path, folder));
      if (isIndexed && linking.has(path)) return [];
      const message = isIndexed
        ? "This page links to nothing, and only the index links to it. Link it to the papers or concepts that it is about."
        : "No page of the wiki links to this one, and the index does not list it. Link to it from a page where it belongs.";
      return [{ path, line: 1, message }];
    });
    if (flaws.length > 0 && wiki.folder !== "") notCovered("Not counted: links from notes elsewhere in the vault.");
    return asHabit(wiki, flaws, "adopted", (count) => `No page of the wiki links to ${count} of your notes.`);
  },
};
