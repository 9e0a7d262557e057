import type { Reading } from "../../../formats/reading";
import { pdfPath } from "../../../papers/sources/pdf-layout";
import { Refusal } from "../../../refusal";
import { hash } from "../../../text/hash";
import { isInside, nameOf } from "../../../text/paths";
import type { Wiki } from "../../../wiki/wiki";
import type { WikiDraft } from "../../../wiki/wiki-draft";
import { readAnywhere } from "../arrivals";
import { isInInbox, takeFromInbox } from "../inbox";
import type { KeptCopy, Owner } from "../kept-copy";

export interface PdfFile {
  /** Absolute, or from the wiki's folder. */
  place: string;
  /** Its bytes, when it was downloaded or picked and so has no place to read them from again. */
  content?: Uint8Array;
  sha256: string;
  size: number;
  /** The address or name that the record gives as its origin. */
  from: string;
  /** Null for an attachment, whose text is read later. */
  reading: Reading | null;
}

/** Puts the PDFs of a batch among the kept copies. */
export class PdfKeeper {
  /** The files that a bibliography's entries named, from the wiki's folder. They are not ingested again on their own. */
  readonly claimed = new Set<string>();

  readonly copied = { count: 0, bytes: 0 };

  constructor(
    private readonly draft: WikiDraft,
    private readonly wiki: Wiki,
  ) {}

  keep(file: PdfFile, { key, path: page, work, copies }: Owner): KeptCopy {
    const { place, content, sha256, from, reading } = file;
    const version = reading?.version ?? null;
    const liesAmongCopies = !content && isInside(place, this.wiki.settings.paths.raw) && !isInInbox(this.wiki, place);
    const isTaken = (candidate: string): boolean =>
      this.draft.isTaken(candidate) || copies.some((copy) => copy.file === nameOf(candidate));
    const path = liesAmongCopies ? place : pdfPath(this.wiki, work, key, isTaken, version);
    if (!liesAmongCopies) this.put(file, path, page);
    const record = {
      file: nameOf(path),
      original: null,
      holds: reading?.completeness ?? "full",
      version,
      from,
      added: this.draft.today,
      sha256,
      words: reading?.pdf?.words ?? null,
      readable: null,
      pages: reading?.pdf?.pages ?? null,
    };
    return { path, record };
  }

  /** The bytes are read again when they are written, since a library's PDFs do not fit in memory. */
  put({ place, content, sha256, size }: PdfFile, path: string, page: string): void {
    if (content) return this.draft.create(path, content, page);
    if (isInInbox(this.wiki, place)) return takeFromInbox(this.draft, this.wiki, place, path, page, sha256);
    this.copied.count++;
    this.copied.bytes += size;
    const load = async (): Promise<Uint8Array> => {
      const bytes = await readAnywhere(this.draft, place);
      if (!bytes || hash(bytes) !== sha256) throw new Refusal(`${place} changed while it was being copied. Try again.`);
      return bytes;
    };
    this.draft.create(path, { sha256, size, load }, page);
  }
}
