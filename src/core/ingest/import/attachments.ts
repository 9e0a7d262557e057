import { Refusal } from "../../refusal";
import { pdfPath } from "../../sources/pdf-layout";
import { hash } from "../../text/hash";
import { extensionOf, isAbsolute, joinPath, nameOf } from "../../text/paths";
import type { CopyRecord } from "../../wiki/record";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";
import type { Work } from "../../wiki/work";
import { isInInbox, takeFromInbox } from "../inbox";

export interface KeptPdf {
  record: CopyRecord;
  path: string;
}

export interface Attached {
  added: KeptPdf[];
  /** The files that the work now has a copy of, whether added or there already. */
  kept: string[];
  notes: string[];
}

/** A PDF may have this much of something else before its header. */
const HEADER_WITHIN = 1024;

/** Reads a file by an absolute path, or by one from the wiki's folder. */
export function readAnywhere(draft: WikiDraft, path: string): Promise<Uint8Array | null> {
  return isAbsolute(path) ? draft.host.outside.readFile(path) : draft.bytes(path);
}

/** Copies the PDFs that entries name. A bibliography can name any file, so only real PDFs are taken. */
export class PdfKeeper {
  /** The files that entries named, from the wiki's folder, so that a folder's PDFs are not reported as strays. */
  readonly claimed = new Set<string>();

  readonly copied = { count: 0, bytes: 0 };

  constructor(
    private readonly draft: WikiDraft,
    private readonly wiki: Wiki,
  ) {}

  /** `folder` is the bibliography's, or null when that is not known. */
  async attach(
    files: readonly string[],
    folder: string | null,
    owner: { key: string; path: string; work: Work; copies: readonly CopyRecord[] },
  ): Promise<Attached> {
    const attached: Attached = { added: [], kept: [], notes: [] };
    for (const file of files) {
      const found = await this.find(file, folder);
      if (!found) {
        attached.notes.push("A PDF that it names was not found on this device.");
        continue;
      }
      const { place, bytes } = found;
      this.claimed.add(place);
      if (!String.fromCharCode(...bytes.subarray(0, HEADER_WITHIN)).includes("%PDF-")) {
        attached.notes.push(`Its attachment ${attachmentName(file)} is not a PDF, whatever its name says.`);
        continue;
      }
      const sha256 = hash(bytes);
      attached.kept.push(file);
      if ([...owner.copies, ...attached.added.map(({ record }) => record)].some((copy) => copy.sha256 === sha256))
        continue;
      const path = pdfPath(this.wiki, owner.work, owner.key, (candidate) => this.draft.isTaken(candidate));
      this.keep(place, path, owner.path, { sha256, size: bytes.length });
      const record = {
        file: nameOf(path),
        original: null,
        holds: "full" as const,
        version: null,
        from: attachmentLabel(file),
        added: this.draft.today,
        sha256,
        words: null,
        readable: null,
      };
      attached.added.push({ path, record });
    }
    return attached;
  }

  /** Notes the files of an entry whose PDFs were kept by an earlier import. */
  claim(files: readonly string[], folder: string | null): void {
    for (const file of files) for (const place of placesOf(file, folder)) this.claimed.add(place);
  }

  private async find(file: string, folder: string | null): Promise<{ place: string; bytes: Uint8Array } | null> {
    for (const place of placesOf(file, folder)) {
      const bytes = await readAnywhere(this.draft, place).catch(() => null);
      if (bytes) return { place, bytes };
    }
    return null;
  }

  /** The bytes are read again when they are written, since a library's PDFs do not fit in memory. */
  private keep(place: string, path: string, page: string, { sha256, size }: { sha256: string; size: number }): void {
    if (isInInbox(this.wiki, place)) return takeFromInbox(this.draft, this.wiki, place, path, page);
    this.copied.count++;
    this.copied.bytes += size;
    const load = async (): Promise<Uint8Array> => {
      const bytes = await readAnywhere(this.draft, place);
      if (!bytes || hash(bytes) !== sha256)
        throw new Refusal(`${place} changed while it was being copied. Import again.`);
      return bytes;
    };
    this.draft.create(path, { sha256, size, load }, page);
  }
}

export function isPdfName(file: string): boolean {
  return extensionOf(attachmentName(file)) === "pdf";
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
