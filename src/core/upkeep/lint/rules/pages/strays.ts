import { looksLikeClip } from "../../../../formats/clip";
import { canIngest } from "../../../../intake/ingest/arrivals";
import { targetOf } from "../../../../markdown/links";
import { asTexts } from "../../../../markdown/yaml/read";
import { memoised } from "../../../../text/collections";
import { decodeText } from "../../../../text/decode";
import { folderOf, isInside, nameOf } from "../../../../text/paths";
import { counted } from "../../../../text/wording";
import { apartFromNotes, pagesWhere } from "../../../../wiki/apart-from-notes";
import { type Measure, measured } from "../../files";
import type { RuleContext } from "../../rule";
import { keptCopies } from "../copies/kept";
import { writtenLinks } from "../links/scan";

const IS_CLIP: Measure<boolean> = {
  name: "lint-clips-1",
  label: "Looking for clips",
  of: (bytes) => looksLikeClip(decodeText(bytes) ?? ""),
};
export const PART_OF_A_COPY = /^original(\.[\w-]+)?\.txt$|\.clip\.md$/;

/** Papers and clips that were dropped into the wiki, but not into its inbox. */
export const strayFiles = memoised(async (context: RuleContext): Promise<Set<string>> => {
  const { wiki, links } = context;
  const { raw } = wiki.settings.paths;
  const claimed = new Set([
    ...(await writtenLinks(context)).map(({ candidates }) => candidates[0]),
    ...namingPdfs(wiki).flatMap(({ path, pdfs }) => pdfs.map((pdf) => links.resolve(targetOf(pdf), path))),
  ]);
  const unclaimed = notKept(wiki).filter((path) => !claimed.has(path));

  // An adopted folder keeps its own indexes, notes and entries among its originals.
  const loose = wiki.settings.adopted === null ? unclaimed : [];
  if (loose.length < unclaimed.length) {
    context.notCovered(
      `Left where they are in ${raw}/, with no page that keeps them: ${counted(unclaimed.length, "file")}.`,
    );
  }

  const clips = await measured(
    context,
    IS_CLIP,
    suspects(wiki).map(({ path }) => path),
  );
  return new Set([...loose, ...[...clips.keys()].filter((path) => clips.get(path))]);
});

const suspects = pagesWhere(({ path, properties }, wiki) => {
  const isAmongPapers = isInside(path, wiki.settings.paths.sources) || folderOf(path) === "";
  return ("source" in properties || "url" in properties) && isAmongPapers && canIngest(wiki, path);
});

const namingPdfs = apartFromNotes(({ everySource }) =>
  everySource
    .map(({ path, page }) => ({ path, pdfs: asTexts(page.properties.source_pdf) }))
    .filter(({ pdfs }) => pdfs.length > 0),
);

/** The files among the kept copies that are no part of one. */
const notKept = apartFromNotes((wiki) => {
  const { raw } = wiki.settings.paths;
  const kept = new Set(keptCopies(wiki).map(({ copy }) => copy.path));
  const inRaw = [...wiki.files.keys()].filter((path) => isInside(path, raw));
  const copyFolders = new Set(inRaw.filter((path) => PART_OF_A_COPY.test(nameOf(path))).map(folderOf));
  copyFolders.delete(raw);
  const isInCopyFolder = (path: string): boolean =>
    path !== "" && (copyFolders.has(path) || isInCopyFolder(folderOf(path)));
  return inRaw.filter((path) => !kept.has(path) && !isInCopyFolder(path) && canIngest(wiki, path));
});
