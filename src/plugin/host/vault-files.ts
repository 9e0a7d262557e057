import { type App, MarkdownView, type TAbstractFile, TFile, TFolder, Vault, normalizePath } from "obsidian";
import type { FileEntry, FileStore } from "../../core/ports";
import { Refusal } from "../../core/refusal";
import { folderOf, joinPath, leavesWiki, relativePath } from "../../core/text/paths";
import { isScratchPath } from "../../core/upkeep/self-test/scratch-name";

/** A wiki's folder in an Obsidian vault. */
export class VaultFiles implements FileStore {
  /** The wiki is listed after every edit, and making thousands of entries again would take most of that time. */
  private readonly listed = new WeakMap<TFile, { inVault: string; mtime: number; entry: FileEntry }>();

  constructor(
    private readonly app: App,
    private readonly root: string,
  ) {}

  list(folder: string): Promise<FileEntry[]> {
    const start = this.find(folder);
    const entries: FileEntry[] = [];
    if (start instanceof TFolder) {
      Vault.recurseChildren(start, (file) => {
        if (!(file instanceof TFile)) return;
        // A wiki that is the whole vault must not take in the self-test's files.
        if (start.isRoot() && isScratchPath(file.path)) return;
        entries.push(this.entryOf(file));
      });
    }
    return Promise.resolve(entries);
  }

  kindOf(path: string): Promise<"file" | "folder" | null> {
    const found = this.find(path);
    return Promise.resolve(found === null ? null : found instanceof TFolder ? "folder" : "file");
  }

  sizeOf(path: string): Promise<number | undefined> {
    const file = this.find(path);
    return Promise.resolve(file instanceof TFile ? file.stat.size : undefined);
  }

  async read(path: string): Promise<Uint8Array | null> {
    const file = this.find(path);
    return file instanceof TFile ? new Uint8Array(await this.app.vault.readBinary(file)) : null;
  }

  async create(path: string, content: Uint8Array): Promise<void> {
    await this.addFolder(folderOf(path));
    await this.app.vault.createBinary(this.inVault(path), content.slice().buffer);
  }

  async replace(path: string, expected: string, next: string): Promise<boolean> {
    const file = this.find(path);
    if (!(file instanceof TFile)) return false;
    await this.saveOpenNotes(file);
    let isAsExpected = false;
    await this.app.vault.process(file, (current) => {
      // Obsidian drops a byte-order mark on some of its ways of reading.
      isAsExpected = current === expected || `\ufeff${current}` === expected;
      return isAsExpected ? next : current;
    });
    return isAsExpected;
  }

  /** FileManager.renameFile would also rewrite links, outside the plan and beyond the reach of undo. */
  async move(from: string, to: string): Promise<void> {
    await this.addFolder(folderOf(to));
    await this.app.vault.rename(this.require(from), this.inVault(to));
  }

  async trash(path: string): Promise<void> {
    const file = this.require(path);
    // The user's setting may be to delete for good, and unlike a file, a folder is not in the journal.
    if (file instanceof TFolder) await this.app.vault.adapter.trashLocal(file.path);
    else await this.app.fileManager.trashFile(file);
  }

  async addFolder(path: string): Promise<void> {
    if (!(this.find(path) instanceof TFolder)) await this.app.vault.createFolder(this.inVault(path));
  }

  async removeEmptyFolder(path: string): Promise<void> {
    const folder = this.find(path);
    if (!(folder instanceof TFolder) || folder.isRoot()) return;
    // Only the adapter sees hidden files, and it removes a folder only when told that it may hold some.
    const { files, folders } = await this.app.vault.adapter.list(folder.path);
    if (files.length + folders.length === 0) await this.app.vault.adapter.rmdir(folder.path, true);
  }

  async saveOpenNotes(only?: TFile): Promise<void> {
    for (const { view } of this.app.workspace.getLeavesOfType("markdown")) {
      if (!(view instanceof MarkdownView) || !view.file || (only && view.file !== only)) continue;
      // Saving a note that nobody has changed could still rewrite its line endings.
      const saved = await this.app.vault.read(view.file);
      if (saved.replace(/\r\n/g, "\n") !== view.getViewData().replace(/\r\n/g, "\n")) await view.save();
    }
  }

  private entryOf(file: TFile): FileEntry {
    const {
      path: inVault,
      stat: { mtime, size },
    } = file;
    const known = this.listed.get(file);
    if (known?.inVault === inVault && known.mtime === mtime && known.entry.size === size) return known.entry;
    const entry = { path: relativePath(this.root, inVault), size, stamp: `${mtime} ${size}` };
    this.listed.set(file, { inVault, mtime, entry });
    return entry;
  }

  private find(path: string): TAbstractFile | null {
    const inVault = joinPath(this.root, path);
    if (leavesWiki(inVault)) return null;
    return inVault === "" ? this.app.vault.getRoot() : this.app.vault.getAbstractFileByPath(normalizePath(inVault));
  }

  private require(path: string): TAbstractFile {
    const file = this.find(path);
    if (!file) throw new Refusal(`${path} is not there. It may have been moved or deleted.`);
    return file;
  }

  private inVault(path: string): string {
    const inVault = joinPath(this.root, path);
    if (leavesWiki(inVault)) throw new Refusal(`${path} lies outside the vault.`);
    return normalizePath(inVault);
  }
}
