import { nameKey } from "../markdown/names";
import { Refusal } from "../refusal";
import { folderOf, foldersAbove } from "../text/paths";

/** The paths of files and of the folders above them. It ignores case and Unicode form, as macOS and Windows do. */
export class TakenNames {
  private readonly files = new Set<string>();
  private readonly folderSpellings = new Map<string, string>();
  private lastFolder = "";

  constructor(paths: Iterable<string>) {
    for (const path of paths) this.add(path);
  }

  has(path: string): boolean {
    return this.files.has(nameKey(path)) || this.folderSpellings.has(nameKey(path));
  }

  add(path: string): void {
    this.files.add(nameKey(path));
    if (folderOf(path) === this.lastFolder) return;
    this.lastFolder = folderOf(path);
    for (const folder of foldersAbove(path)) this.folderSpellings.set(nameKey(folder), folder);
  }

  delete(path: string): void {
    this.files.delete(nameKey(path));
  }

  requireFree(path: string): void {
    if (this.has(path)) throw new Refusal(`${path} already exists. Rename or move it, then try again.`);
    for (const folder of foldersAbove(path)) {
      const spelling = this.folderSpellings.get(nameKey(folder)) ?? folder;
      if (this.files.has(nameKey(folder))) throw new Refusal(`${folder} is a file, but a folder is needed there.`);
      if (spelling.normalize("NFC") !== folder.normalize("NFC")) {
        throw new Refusal(`The folders ${folder} and ${spelling} differ only in case. Use one spelling.`);
      }
    }
  }
}
