import { folderOf, isInside, nameOf } from "../../../../text/paths";
import type { Rule } from "../../rule";
import { PART_OF_A_COPY } from "../pages/strays";
import { keptCopies } from "./kept";

export const ownerlessCopy: Rule = {
  code: "ownerless-copy",
  title: "Copies whose page is gone",
  severity: "warning",
  ignoresNotes: true,
  about:
    "A kept copy that no source page names. Its page was deleted, or moved out of the wiki, where nothing lists it.",
  examples: [
    {
      story: "A source page is dragged out of the wiki, and leaves its copy behind.",
      plant: (draft) => draft.create("raw/hale2010creeks/hale2010creeks.clip.md", "We surveyed twelve creeks.\n"),
    },
  ],
  check({ wiki }) {
    const owned = new Set(keptCopies(wiki).map(({ copy }) => folderOf(copy.path)));
    // A page that cannot be read may still name its copy, and is another rule's finding.
    const keys = new Set([...wiki.everySource, ...wiki.keyClashes].map(({ key }) => key));
    const pages = new Set([...wiki.pages.keys()].map((path) => nameOf(path).replace(/\.md$/, "")));
    const isOwnerless = (folder: string): boolean =>
      !owned.has(folder) && !keys.has(nameOf(folder)) && !pages.has(nameOf(folder));
    const parts = [...wiki.files.keys()].filter(
      (path) => isInside(path, wiki.settings.paths.raw) && PART_OF_A_COPY.test(nameOf(path)),
    );
    const readable = parts.filter((path) => path.endsWith(".md") && isOwnerless(folderOf(path)));
    return [...new Map(readable.map((path) => [folderOf(path), path]))].map(([folder, path]) => ({
      path,
      line: 1,
      message: `No page of the wiki keeps this copy. If you moved the page of ${nameOf(folder)} elsewhere, move it back. If you deleted it, delete ${folder} too.`,
    }));
  },
};
