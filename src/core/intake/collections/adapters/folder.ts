import { looksLikeClip } from "../../../formats/clip";
import type { Markup } from "../../../formats/markup";
import { readProposal } from "../../../formats/markup/proposal";
import { LARGEST_PDF } from "../../../formats/pdf/open";
import { kindOf } from "../../../formats/read-document";
import { lookUp } from "../../../formats/records/json";
import { Refusal } from "../../../refusal";
import { compareText } from "../../../text/fold";
import { extensionOf, isInside, isPdfPath, joinPath, stemOf } from "../../../text/paths";
import { fileSize } from "../../../text/wording";
import { canIngest, isPaperType } from "../../ingest/arrivals";
import { documentFrom, includedFiles } from "../../ingest/clips";
import type { Clip } from "../../ingest/copies";
import { type Pdf, pdfFrom } from "../../ingest/pdfs";
import { textOf } from "../../ingest/read-file";
import { type Harvest, type Item, copyOf } from "../harvest";
import { blobId, checkoutOf } from "./git";

const MARKUPS = {
  md: "markdown",
  markdown: "markdown",
  txt: "text",
  rst: "rst",
  mediawiki: "mediawiki",
  wiki: "mediawiki",
};
const HOUSEKEEPING = /(^|\/)(node_modules\/|(licen[cs]e|copying|contributing|code_of_conduct|requirements)\.\w+$)/i;

export async function fromFolder(harvest: Harvest): Promise<void> {
  const { draft, shelf, recipe } = harvest;
  const { location, isPicked } = recipe;
  const wiki = await draft.wiki();
  const { inbox, raw } = wiki.settings.paths;
  const overlaps = (own: string): boolean => own === location || isInside(own, location) || isInside(location, own);
  if (!isPicked && (/^[./]*$/.test(location) || [inbox, raw].some(overlaps)))
    throw new Refusal("That folder holds the wiki, its inbox or its kept copies. Choose one that is apart from them.");
  const files = (await shelf.list(location)).sort((a, b) => compareText(a.path, b.path));
  if (files.length === 0) throw new Refusal(`There is no folder ${location} with files in it on this device.`);
  const { commit, origin, tracks = () => true } = await checkoutOf(shelf, location);
  if (commit) harvest.provenance.push(`Checked out at commit ${commit}${origin ? ` of ${origin}` : ""}.`);
  const idOf = (path: string): string => joinPath(path.slice(location.length)).normalize("NFC");
  const tracked = files.map(({ path }) => path).filter((path) => tracks(idOf(path)));
  const parts = await includedFiles(draft, isPicked ? [] : tracked);
  for (const { path, size } of files) {
    const id = idOf(path);
    const markup = lookUp(MARKUPS, extensionOf(id)) as Markup | undefined;
    const isOwn = !isPicked && wiki.pages.has(path) && !canIngest(wiki, path);
    if (!markup && !isPaperType(id)) harvest.skip(id, "It is not a document of a kind that can be read.");
    else if (HOUSEKEEPING.test(id)) harvest.skip(id, "It is a repository's housekeeping.");
    else if (!tracks(id)) harvest.skip(id, "Git does not track it. To bring it in, add it with git add.");
    else if (parts.has(path) || isOwn) harvest.skip(id, "It is part of another document, or of the wiki.");
    else if (size === 0) harvest.skip(id, "It is empty.");
    else if (harvest.admits(id)) {
      await draft.task.step(`Reading ${id}`, harvest.arrivals.length + harvest.unchanged, files.length);
      const bytes = size > LARGEST_PDF ? null : await shelf.read(path).catch(() => null);
      const item = bytes && { id, label: id, revision: blobId(bytes) };
      if (!item) harvest.skip(id, `It cannot be opened, or is larger than ${fileSize(LARGEST_PDF)}.`, true);
      else if (harvest.lacks(item))
        await harvest.take(item, () => read(harvest, item, { path, bytes, markup, commit }));
    }
    if (harvest.isFull) return;
  }
}

async function read(
  { draft, recipe: { isPicked } }: Harvest,
  item: Item,
  { path, bytes, markup, commit }: { path: string; bytes: Uint8Array; markup?: Markup; commit?: string },
): Promise<Clip | Pdf> {
  if (isPdfPath(path)) return pdfFrom(draft, { given: path, path, content: isPicked ? bytes : undefined }, bytes);
  const text = textOf(bytes);
  const place = isPicked ? "" : path;
  if (!markup || looksLikeClip(text) || (markup === "text" && kindOf(text) !== "clip")) {
    const clip = await documentFrom({ path: place, bytes, text, draft });
    return { ...clip, address: clip.address ?? item.id };
  }
  return copyOf(item, {
    markup,
    body: text,
    path: place,
    about: { commit: commit ?? null },
    work: (work) => ({ ...work, title: work.title ?? stemOf(path), ...readProposal(text) }),
  });
}
