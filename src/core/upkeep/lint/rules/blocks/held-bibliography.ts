import { HELD_BIBLIOGRAPHY, type Ownership, isLinked, ownershipOf } from "../../../../compile/library-bib";
import { setProperties } from "../../../../markdown/properties";
import { gradually } from "../../../../task";
import { folderOf, joinPath, stemOf } from "../../../../text/paths";
import { SETTINGS_FILE, bindingProperty } from "../../../../wiki/settings/settings";
import type { WikiDraft } from "../../../../wiki/wiki-draft";
import { type Measure, measured } from "../../files";
import type { Fix, Rule } from "../../rule";
import { plantText } from "../../sample";

const OWNERSHIP: Measure<Ownership> = {
  name: "lint-bibliography-1",
  label: "Checking the bibliography",
  of: (bytes, _, task) => gradually(task, "Checking the bibliography", ownershipOf(bytes)),
};

export const heldBibliography: Rule = {
  code: HELD_BIBLIOGRAPHY,
  title: "A bibliography that cannot be kept current",
  severity: "warning",
  about:
    "Every operation brings library.bib up to date, unless the file is your own or has been edited by hand. " +
    "Such a file is never overwritten.",
  examples: [
    {
      story: "A title is corrected in library.bib instead of on its page.",
      plant: plantText("library.bib", "fine silt", "very fine silt"),
    },
    {
      story: "A bibliography of your own stands at library.bib.",
      plant: (draft) => draft.edit("library.bib", () => "@book{dunn1998, title = {Mud}}\n"),
    },
  ],
  async check(context) {
    const { wiki, draft } = context;
    const path = wiki.settings.paths.bibliography;
    const ownership = isLinked(wiki) ? "foreign" : ((await measured(context, OWNERSHIP, [path])).get(path) ?? "absent");
    const isBlocked = ownership === "absent" && draft.isTaken(path);
    if (wiki.sources.length === 0) return [];
    if (ownership === "edited") {
      const message =
        "This generated bibliography has been edited, so it is no longer kept up to date. " +
        "Make your changes on the source pages, or ingest your version to bring in the entries that you added.";
      return [{ path, line: 1, message, fixes: [setAside(draft, path), generateBeside(draft, path)] }];
    }
    if (ownership !== "foreign" && !isBlocked) return [];
    const message = `${isBlocked ? "Something else has this name" : "This file is your own"}, so the wiki's bibliography is not being written.`;
    return [{ path, line: 1, message, fixes: [generateBeside(draft, path)] }];
  },
};

function setAside(surveyed: WikiDraft, path: string): Fix {
  const aside = beside(surveyed, path, "edited");
  return {
    label: `Keep my version as ${aside} and regenerate`,
    // A manuscript may depend on what was added to the file.
    needsChoice: true,
    async apply({ draft }) {
      draft.create(aside, await draft.text(path));
      await draft.trash(path);
    },
  };
}

function generateBeside(surveyed: WikiDraft, path: string): Fix {
  const other = beside(surveyed, path, "wiki");
  return {
    label: `Leave this file and generate ${other}`,
    async apply({ draft }) {
      await draft.edit(SETTINGS_FILE, (text) => setProperties(text, { [bindingProperty("bibliography")]: other }));
    },
  };
}

function beside(draft: WikiDraft, path: string, suffix: string): string {
  const stem = joinPath(folderOf(path), `${stemOf(path)}-${suffix}`);
  return draft.freePath(stem, ".bib");
}
