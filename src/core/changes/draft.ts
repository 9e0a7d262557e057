import { freeName, nameKey } from "../markdown/names";
import type { FileStore } from "../ports";
import { Refusal } from "../refusal";
import { hash } from "../text/hash";
import { exactText } from "../text/utf8";
import { type Change, type Content, type Deferred, bytesOf } from "./plan";
import { TakenNames } from "./taken-names";

/** A larger file that goes to the trash is read again when it does. */
const LARGEST_HELD = 200_000;

export interface DraftFile {
  /** Where the file stands on disk; null for a new one. */
  origin: string | null;
  /** Its text on disk, once it has been edited. */
  before?: string;
  /** Set for a new or edited file. */
  content?: Content;
  /** A page without which this file has no purpose. Undo leaves the file if it has to leave the page. */
  belongsTo?: string;
  /** The hash of a moved file, when other changes rest on its content. */
  sha256?: string;
}

/** The files as they will be. Operations work on a draft, which writes nothing and ends as a list of changes. */
export class Draft {
  /** Files that differ from the disk, by the path they will have. */
  protected readonly touched = new Map<string, DraftFile>();
  /** Paths on disk whose file has been moved or trashed. */
  protected readonly vacated = new Set<string>();
  protected revision = 0;
  private readonly trashed = new Map<string, Uint8Array | Deferred>();
  private readonly folderChanges = new Map<string, Change>();
  private taken: TakenNames | undefined;

  constructor(
    protected readonly files: FileStore,
    private readonly existing: Iterable<string>,
  ) {}

  isTaken(path: string): boolean {
    return this.names.has(path);
  }

  /** The first of `stem.md`, `stem-2.md`, `stem-3.md`… that is not taken. */
  freePath(stem: string, ending = ".md"): string {
    return freeName(stem, (each) => this.isTaken(each + ending)) + ending;
  }

  async bytes(path: string): Promise<Uint8Array | null> {
    const file = this.touched.get(path);
    if (file?.content !== undefined) return bytesOf(file.content);
    if (!file && this.vacated.has(path)) return null;
    return this.files.read(file?.origin ?? path);
  }

  /** The exact text, for editing. Refuses a file that is missing, or that saving as UTF-8 would damage. */
  async text(path: string): Promise<string> {
    const content = this.touched.get(path)?.content;
    if (typeof content === "string") return content;
    const bytes = await this.bytes(path);
    if (!bytes) throw new Refusal(`${path} is not there. It may have been moved or deleted.`);
    const text = exactText(bytes);
    if (text === null)
      throw new Refusal(
        `${path} is not saved as UTF-8, or holds a null character, so it cannot be edited. Save it again as UTF-8.`,
      );
    return text;
  }

  create(path: string, content: Content, belongsTo?: string): void {
    this.requireFree(path);
    const trashed = this.trashed.get(path);
    // Undo trashes a generated file, and regeneration may then make the very same one.
    const isRestored = ArrayBuffer.isView(trashed) && exactText(trashed) === content;
    if (isRestored) {
      this.trashed.delete(path);
      this.vacated.delete(path);
    }
    this.place(path, isRestored ? { origin: path } : { origin: null, content, belongsTo });
  }

  /** Says whether the text changed. */
  async edit(path: string, change: (text: string) => string): Promise<boolean> {
    const before = await this.text(path);
    const after = naming(path, () => change(before));
    if (after === before) return false;
    const file = this.touched.get(path) ?? { origin: path };
    this.place(path, { ...file, before: file.before ?? before, content: after });
    return true;
  }

  move(from: string, to: string, belongsTo?: string, sha256?: string): void {
    const file = this.touched.get(from) ?? { origin: from };
    if (nameKey(from) !== nameKey(to)) this.requireFree(to);
    this.release(from);
    this.place(to, { ...file, belongsTo: belongsTo ?? file.belongsTo, sha256: sha256 ?? file.sha256 });
  }

  async trash(path: string): Promise<void> {
    const { origin } = this.touched.get(path) ?? { origin: path };
    const content = origin === null ? null : await this.files.read(origin);
    if (origin !== null && content)
      this.trashed.set(origin, content.length > LARGEST_HELD ? deferred(this.files, origin, content) : content);
    this.release(path);
  }

  async addFolder(path: string): Promise<void> {
    if ((await this.files.kindOf(path)) === null) this.folderChanges.set(path, { kind: "add-folder", path });
  }

  /** Clears away a folder that this draft's moves may leave empty. */
  removeIfEmpty(folder: string): void {
    if (!this.folderChanges.has(folder)) this.folderChanges.set(folder, { kind: "remove-empty-folder", path: folder });
  }

  /** Gives a function that takes back the edits and creations made from now on, for work that must be whole or absent. */
  checkpoint(): () => void {
    const before = new Map(this.touched);
    return () => {
      for (const [path, { origin }] of this.touched) {
        if (origin === null && !before.has(path)) this.names.delete(path);
        const earlier = before.get(path);
        if (earlier) this.touched.set(path, earlier);
        else this.touched.delete(path);
      }
      this.revision++;
    };
  }

  /** Creations come late, so that stopping at a file that has changed leaves the least to clear away. */
  changes(): Change[] {
    const moves: Change[] = [];
    const edits: Change[] = [];
    const creations: Change[] = [];
    for (const [path, { origin, before, content, belongsTo, sha256 }] of this.touched) {
      if (origin === null) creations.push({ kind: "create", path, content: content ?? "", belongsTo });
      else if (origin !== path) moves.push({ kind: "move", from: origin, path, belongsTo, sha256 });
      if (origin !== null && before !== undefined && typeof content === "string" && content !== before) {
        edits.push({ kind: "edit", path, before, after: content });
      }
    }
    const trashings = [...this.trashed].map(([path, content]): Change => ({ kind: "trash", path, content }));
    const deepestFirst = [...this.folderChanges.values()].sort((a, b) => b.path.length - a.path.length);
    return [...trashings, ...moves, ...edits, ...creations, ...deepestFirst];
  }

  requireFree(path: string): void {
    this.names.requireFree(path);
  }

  /** Gathered on first use, since most drafts are only read. */
  private get names(): TakenNames {
    return (this.taken ??= new TakenNames(this.existing));
  }

  private place(path: string, file: DraftFile): void {
    this.touched.set(path, file);
    this.names.add(path);
    this.revision++;
  }

  private release(path: string): void {
    const { origin } = this.touched.get(path) ?? { origin: path };
    if (origin !== null) this.vacated.add(origin);
    this.touched.delete(path);
    this.names.delete(path);
    this.revision++;
  }
}

function deferred(files: FileStore, path: string, content: Uint8Array): Deferred {
  return {
    sha256: hash(content),
    size: content.length,
    load: async () => (await files.read(path)) ?? new Uint8Array(),
  };
}

/** Text functions do not know which file they work on; this adds it to their refusals. */
function naming<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`${path} was left as it is: ${error.message}. Correct it, then try again.`);
  }
}
