import { safeName } from "../../markdown/names";
import { extensionOf, folderOf, isInside, joinPath, nameOf, stemOf } from "../../text/paths";
import type { LinkResolver } from "../../wiki/links/resolver";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { takeFromInbox } from "./inbox";

const IMAGE_TYPES = new Set(["png", "jpg", "jpeg", "gif", "webp", "svg", "avif", "bmp", "tif", "tiff"]);

export function isImage(path: string): boolean {
  return IMAGE_TYPES.has(extensionOf(path));
}

/** Brings the pictures of a batch of clips along with them. */
export class ImageKeeper {
  private readonly moved = new Map<string, string>();
  private readonly listings = new Map<string, string[]>();
  private vault: LinkResolver | undefined;

  constructor(
    private readonly draft: WikiDraft,
    private readonly wiki: Wiki,
  ) {}

  /** Returns where each target that was found now lies, from `folder`. Pictures in the inbox move; others are copied. */
  async keep(
    clipPath: string,
    targets: readonly string[],
    folder: string,
    owner: string,
  ): Promise<Map<string, string>> {
    const kept = new Map<string, string>();
    const places = new Map<string, string>();
    for (const target of targets) {
      const path = await this.find(clipPath, target);
      const place = path === null ? null : (places.get(path) ?? (await this.bring(path, folder, owner)));
      if (path === null || place === null) continue;
      places.set(path, place);
      kept.set(target, place);
    }
    for (const path of await this.leftBehind(clipPath)) await this.bring(path, folder, owner);
    return kept;
  }

  /** Beside or below the clip, or else wherever Obsidian would find it. */
  private async find(clipPath: string, target: string): Promise<string | null> {
    if (!isImage(target)) return null;
    const nearby = await this.filesUnder(folderOf(clipPath));
    const exact = joinPath(folderOf(clipPath), target);
    const found = nearby.find((path) => path === exact) ?? nearby.find((path) => nameOf(path) === nameOf(target));
    if (found !== undefined) return found;
    this.vault ??= await this.wiki.linksIn(this.draft.host.vault);
    return this.vault.resolve(target, clipPath);
  }

  /** The other pictures of a folder in the inbox that holds this one clip. */
  private async leftBehind(clipPath: string): Promise<string[]> {
    if (!isInside(folderOf(clipPath), this.wiki.settings.paths.inbox)) return [];
    const others = (await this.filesUnder(folderOf(clipPath))).filter((path) => path !== clipPath);
    return others.every(isImage) ? others.filter((path) => !this.moved.has(path)) : [];
  }

  private async bring(path: string, folder: string, owner: string): Promise<string | null> {
    const destination = this.draft.freePath(
      joinPath(folder, "images", safeName(stemOf(path))),
      `.${extensionOf(path)}`,
    );
    if (isInside(path, this.wiki.settings.paths.inbox) && !this.moved.has(path)) {
      takeFromInbox(this.draft, this.wiki, path, destination, owner);
      this.moved.set(path, destination);
    } else {
      const bytes = await this.draft.bytes(this.moved.get(path) ?? path).catch(() => null);
      if (!bytes) return null;
      this.draft.create(destination, bytes, owner);
    }
    return destination.slice(folder.length + 1);
  }

  private async filesUnder(folder: string): Promise<string[]> {
    if (!this.listings.has(folder)) {
      // A paper is worth having without its pictures, so a folder that cannot be read does not fail it.
      const entries = await this.draft.host.files.list(folder).catch(() => []);
      this.listings.set(folder, entries.map(({ path }) => path).sort());
    }
    return this.listings.get(folder) ?? [];
  }
}
