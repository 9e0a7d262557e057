import { remember } from "../../evidence/kept-text/copy-text";
import { imageTargets, readableCopy } from "../../formats/clip/readable";
import type { DocumentKind } from "../../formats/read-document";
import type { Reading } from "../../formats/reading";
import { freeName, safeName } from "../../markdown/names";
import { copyFolder } from "../../papers/sources/keys";
import { decodeText } from "../../text/decode";
import { hash } from "../../text/hash";
import { joinPath, nameOf, stemOf } from "../../text/paths";
import { type CopyRecord, wordsHash } from "../../wiki/record";
import type { Source } from "../../wiki/sources/source";
import type { Copy, Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { BelongingsKeeper } from "./belongings";
import { ImageKeeper } from "./images";
import { discardFromInbox, isInInbox, takeFromInbox } from "./inbox";

/** A clip, a web page or a LaTeX source that has been read. */
export interface Clip {
  kind: DocumentKind;
  path: string;
  bytes: Uint8Array;
  text: string;
  sha256: string;
  reading: Reading;
  /** What its readable version is made from. */
  markdown: string;
  /** The address that it was read with, and is read with again. */
  address?: string;
  /** The files that a LaTeX source names. */
  belongings?: string[];
  /** Its bytes are those of several files, and so are not what lies at its path. */
  isJoined?: boolean;
}

/** Keeps the copies of a batch: each clip's exact bytes, an inert version to read, and its pictures. */
export class CopyKeeper {
  private readonly images: ImageKeeper;
  private readonly belongings: BelongingsKeeper;

  constructor(
    private readonly draft: WikiDraft,
    private readonly wiki: Wiki,
  ) {
    this.images = new ImageKeeper(draft, wiki);
    this.belongings = new BelongingsKeeper(draft, wiki);
  }

  /** A further copy goes beside the earlier ones, under its version or else a number. */
  async keep(
    clip: Clip,
    key: string,
    page: string,
    earlier: readonly CopyRecord[],
  ): Promise<{ record: CopyRecord; path: string }> {
    const folder = copyFolder(this.wiki, key);
    const names = (suffix: string): [string, string] => [`${safeName(key)}${suffix}.clip.md`, `original${suffix}.txt`];
    const isTaken = (suffix: string): boolean => {
      return names(suffix).some(
        (name) => this.draft.isTaken(joinPath(folder, name)) || earlier.some(({ file }) => file === name),
      );
    };
    const { version, completeness, work } = clip.reading;
    const leftBehind =
      earlier.length === 0 && isTaken("") ? await this.draft.bytes(joinPath(folder, names("")[1])) : null;
    const isReturning = leftBehind !== null && hash(leftBehind) === clip.sha256;
    const isFirst = isReturning || (earlier.length === 0 && !isTaken(""));
    const [file, original] = names(
      isFirst ? "" : freeName(`.${safeName(version ?? `copy-${earlier.length + 1}`)}`, isTaken),
    );
    const places = { path: joinPath(folder, file), originalPath: joinPath(folder, original) };
    await this.restore(clip, places, page);
    const readable = decodeText((await this.draft.bytes(places.path)) ?? new Uint8Array()) ?? "";
    await remember(this.draft.host.cache, clip.sha256, clip.reading);
    const record = {
      file,
      original,
      holds: completeness,
      version,
      from: clip.address ?? work.url ?? nameOf(clip.path),
      added: this.draft.today,
      sha256: clip.sha256,
      words: wordsHash(clip.text),
      readable: wordsHash(readable),
    };
    return { record, path: joinPath(folder, file) };
  }

  /** The copy that this clip repeats: the same bytes, or the same text clipped on another day. */
  async repeated(clip: Clip, source: Source): Promise<Copy | null> {
    const undated = (text: string): string => text.replace(/^created: .*$/m, "").trim();
    const copies = this.wiki.copiesOf(source);
    for (const copy of copies.toSorted((a, b) => Number(b.sha256 === clip.sha256) - Number(a.sha256 === clip.sha256))) {
      if (copy.sha256 === clip.sha256) return copy;
      const kept = await this.draft.bytes(copy.originalPath);
      if (kept && undated(decodeText(kept) ?? "") === undated(clip.text)) return copy;
    }
    return null;
  }

  /** Puts back whatever is missing of a copy that arrived again, and says whether anything was. */
  async restore(clip: Clip, copy: Pick<Copy, "path" | "originalPath">, page: string): Promise<boolean> {
    const lacksReadable = !this.draft.isTaken(copy.path);
    const lacksOriginal = !this.draft.isTaken(copy.originalPath);
    if (lacksReadable)
      this.draft.create(copy.path, await this.readableVersion(clip, joinPath(copy.path, ".."), page), page);
    if (lacksOriginal) this.keepOriginal(clip, copy.originalPath, page);
    else if (this.isWaiting(clip)) await discardFromInbox(this.draft, this.wiki, clip.path);
    if (clip.kind !== "clip") {
      const folder = joinPath(copy.originalPath, "..", stemOf(copy.originalPath).replace("original", "files"));
      await this.belongings.keep(clip.path, clip.belongings ?? null, folder, page);
    }
    return lacksReadable || lacksOriginal;
  }

  private async readableVersion(clip: Clip, folder: string, page: string): Promise<string> {
    const { kind, path, markdown } = clip;
    const hasPictures = kind !== "latex" && path !== "";
    return readableCopy(
      markdown,
      hasPictures ? await this.images.keep(path, imageTargets(markdown), folder, page) : new Map(),
    );
  }

  private isWaiting({ path, isJoined }: Clip): boolean {
    return !isJoined && isInInbox(this.wiki, path);
  }

  private keepOriginal(clip: Clip, path: string, page: string): void {
    if (this.isWaiting(clip)) takeFromInbox(this.draft, this.wiki, clip.path, path, page, clip.sha256);
    else this.draft.create(path, clip.bytes, page);
  }
}
