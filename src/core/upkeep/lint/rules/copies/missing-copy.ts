import { targetOf } from "../../../../markdown/links";
import { readHeader, setProperties } from "../../../../markdown/properties";
import { asTexts, editableTexts } from "../../../../markdown/yaml/read";
import { extensionOf, nameOf, stemOf } from "../../../../text/paths";
import { counted } from "../../../../text/wording";
import { withCopyEntry } from "../../../../wiki/sources/copy-entry";
import type { Fix, Flaw, Rule, RuleContext } from "../../rule";
import { VALE_COPY, VALE_ORIGINAL } from "../../sample";
import { lineOf } from "../../scope";
import { type Kept, keptCopies, remakeReadable } from "./kept";

export const missingCopy: Rule = {
  code: "missing-copy",
  title: "Missing copies",
  severity: "warning",
  ignoresNotes: true,
  about:
    "A copy that is absent on this device is only counted in the coverage: by default Obsidian Sync carries a " +
    "clip's `.clip.md` but not its `original.txt`, and the raw folder may be left out of sync altogether. " +
    "A missing `.clip.md` is a finding when its original is here, or when most other clips are.",
  examples: [
    { story: "The readable version of a clip is deleted.", plant: (draft) => draft.trash(VALE_COPY) },
    {
      story: "The folder of one clip is deleted.",
      plant: (draft) => Promise.all([draft.trash(VALE_COPY), draft.trash(VALE_ORIGINAL)]),
    },
  ],
  check(context) {
    const { wiki, notCovered } = context;
    const isHere = (path: string): boolean => wiki.files.has(path);
    const all = keptCopies(wiki);
    const clips = all.filter(({ copy }) => extensionOf(copy.path) === "md");
    const absentClips = clips.filter(({ copy }) => !isHere(copy.path));
    const clipsComeHere = absentClips.length * 2 < clips.length;
    const lost = absentClips.filter(({ copy }) => clipsComeHere || isHere(copy.originalPath));

    const absent = all.filter(({ copy }) => !isHere(copy.path)).length - lost.length + absentUnrecorded(context);
    const halves = all.filter(({ copy }) => isHere(copy.path) && !isHere(copy.originalPath)).length;
    if (absent > 0)
      notCovered(`Not on this device, and so not checked: ${counted(absent, "kept copy", "kept copies")}.`);
    if (halves > 0) {
      notCovered(
        `Checked by the readable version alone: ${counted(halves, "clip")} whose original.txt is not on this ` +
          "device. Obsidian Sync skips that kind of file by default.",
      );
    }
    return lost.map((kept) => flawOf(kept, isHere(kept.copy.originalPath)));
  },
};

/** Files that were added to a `copies` property by hand. */
function absentUnrecorded({ wiki, links }: RuleContext): number {
  return wiki.sources.flatMap(({ path, page, record }) => {
    return asTexts(page.properties.copies)
      .map(targetOf)
      .filter((target) => !record.copies.some(({ file }) => isLinkTo(target, file)) && !links.resolve(target, path));
  }).length;
}

function isLinkTo(target: string, file: string): boolean {
  return [file, stemOf(file)].includes(nameOf(target));
}

function flawOf(kept: Kept, hasOriginal: boolean): Flaw {
  const { source, copy } = kept;
  const remedy = hasOriginal
    ? "Its original is still here, so it can be made again."
    : `Other clips are on this device, so it was probably deleted. Take it out of the trash, or ingest the same clip again to restore it${copy.from ? ` (it came from ${copy.from})` : ""}.`;
  const remake: Fix = {
    label: "Make it again from the original",
    apply: async ({ draft }) => draft.create(copy.path, await remakeReadable(draft, kept), source.path),
  };
  return {
    path: source.path,
    line: lineOf(source.page, "copies"),
    subject: copy.sha256,
    message: `The kept copy ${copy.path} is missing. ${remedy}`,
    fixes: [hasOriginal ? remake : forget(kept)],
  };
}

function forget({ source, copy }: Kept): Fix {
  return {
    label: "Forget this copy",
    needsChoice: true,
    async apply({ draft }) {
      await draft.edit(source.path, (text) => {
        const copies = editableTexts(readHeader(text).values, "copies").filter(
          (link) => !isLinkTo(targetOf(link), copy.file),
        );
        return withCopyEntry(setProperties(text, { copies }), copy, null);
      });
    },
  };
}
