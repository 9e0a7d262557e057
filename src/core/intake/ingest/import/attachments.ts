import { isPdf } from "../../../formats/pdf/open";
import { hash } from "../../../text/hash";
import { isAbsolute, isPdfPath, joinPath, nameOf } from "../../../text/paths";
import { readAnywhere } from "../arrivals";
import type { Batch } from "../batch";
import type { KeptCopy, Owner } from "../kept-copy";

export interface Attached {
  added: KeptCopy[];
  /** The files that the work now has a copy of, whether added or there already. */
  kept: string[];
  notes: string[];
}

/**
 * Keeps the PDFs that an entry names. A bibliography can name any file, so only real PDFs are taken.
 * `folder` is the bibliography's, or null when that is not known.
 */
export async function attachPdfs(
  batch: Batch,
  files: readonly string[],
  folder: string | null,
  owner: Owner,
): Promise<Attached> {
  const { pdfs } = batch;
  const attached: Attached = { added: [], kept: [], notes: [] };
  for (const file of files) {
    const found = await findNamed(batch, file, folder);
    if (!found) {
      attached.notes.push("A PDF that it names was not found on this device.");
      continue;
    }
    const { place, bytes } = found;
    pdfs.claimed.add(place);
    if (!isPdf(bytes)) {
      attached.notes.push(`Its attachment ${attachmentName(file)} is not a PDF, whatever its name says.`);
      continue;
    }
    const sha256 = hash(bytes);
    attached.kept.push(file);
    if ([...owner.copies, ...attached.added.map(({ record }) => record)].some((copy) => copy.sha256 === sha256))
      continue;
    const from = attachmentLabel(file);
    attached.added.push(pdfs.keep({ place, sha256, size: bytes.length, from, reading: null }, owner));
  }
  return attached;
}

/** Notes the files of an entry whose PDFs were kept by an earlier import. */
export function claimPdfs({ pdfs }: Batch, files: readonly string[], folder: string | null): void {
  for (const file of files) for (const place of placesOf(file, folder)) pdfs.claimed.add(place);
}

/** A file that a bibliography leads to, if it is there and may be read. */
export async function findNamed(
  { draft, options }: Batch,
  file: string,
  folder: string | null,
): Promise<{ place: string; bytes: Uint8Array } | null> {
  for (const place of placesOf(file, folder).filter(options.mayAttach ?? Boolean)) {
    const bytes = await readAnywhere(draft, place).catch(() => null);
    if (bytes) return { place, bytes };
  }
  return null;
}

export function isPdfName(file: string): boolean {
  return isPdfPath(attachmentName(file));
}

export function attachmentName(file: string): string {
  return nameOf(file.replace(/\\/g, "/"));
}

/** With its folder, since Zotero gives many attachments one name. The rest of the path is the user's own business. */
export function attachmentLabel(file: string): string {
  return file.split(/[/\\]/).slice(-2).join("/");
}

function placesOf(file: string, folder: string | null): string[] {
  const path = file.replace(/\\/g, "/");
  // A share's name in a file from someone else must not make this device call on that machine.
  if (path.startsWith("//")) return [];
  if (isAbsolute(path)) return [path];
  const beside = folder === null ? [] : [(folder.startsWith("/") ? "/" : "") + joinPath(folder, path)];
  // Mendeley leaves the first slash off an absolute path.
  return [...beside, ...(/^(home|Users)\//.test(path) ? [`/${path}`] : [])];
}
