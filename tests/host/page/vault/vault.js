import { Events } from "../events.js";
import { Adapter } from "./adapter.js";
import { isHidden, joinPath, nameOf, normalizePath, parentOf, splitName } from "./paths.js";

export class TAbstractFile {
  parent = null;

  constructor(vault, path) {
    this.vault = vault;
    this.setPath(path);
  }

  setPath(path) {
    this.path = path;
    this.name = nameOf(path);
  }
}

export class TFile extends TAbstractFile {
  setPath(path) {
    super.setPath(path);
    const [basename, extension] = splitName(this.name);
    this.basename = basename;
    this.extension = extension.slice(1).toLowerCase();
  }
}

export class TFolder extends TAbstractFile {
  children = [];

  isRoot() {
    return this.path === "/";
  }
}

function pathOf(file, type) {
  if (!(file instanceof type))
    throw new TypeError(`Expected a ${type.name}, but got ${JSON.stringify(file?.path ?? file)}`);
  return file.path;
}

export class Vault extends Events {
  configDir = ".obsidian";
  #disk;
  #index = new Map([["/", new TFolder(this, "/")]]);

  constructor(disk) {
    super();
    this.#disk = disk;
    this.adapter = new Adapter(disk);
  }

  load() {
    for (const { path, node } of this.#disk.walk()) this.#onWritten(path, node);
    this.#disk.on("written", this.#onWritten, this);
    this.#disk.on("removed", this.#onRemoved, this);
    this.#disk.on("moved", this.#onMoved, this);
  }

  static recurseChildren(root, visit) {
    visit(root);
    for (const child of [...(root.children ?? [])]) Vault.recurseChildren(child, visit);
  }

  getName() {
    return this.adapter.getName();
  }

  getRoot() {
    return this.#index.get("/");
  }

  getAbstractFileByPath(path) {
    return this.#index.get(path) ?? null;
  }

  getFileByPath(path) {
    return this.#index.get(path) instanceof TFile ? this.#index.get(path) : null;
  }

  getFolderByPath(path) {
    return this.#index.get(path) instanceof TFolder ? this.#index.get(path) : null;
  }

  /** Newest first: the app promises no order, and this one shows up code that expects them sorted. */
  getAllLoadedFiles() {
    return [...this.#index.values()].reverse();
  }

  getFiles() {
    return this.getAllLoadedFiles().filter((file) => file instanceof TFile);
  }

  getMarkdownFiles() {
    return this.getFiles().filter((file) => file.extension === "md");
  }

  getAllFolders(includeRoot = false) {
    return this.getAllLoadedFiles().filter((file) => file instanceof TFolder && (includeRoot || !file.isRoot()));
  }

  create(path, text, times) {
    return this.#createNew(path, "File", (free) => this.adapter.write(free, text, times));
  }

  createBinary(path, buffer, times) {
    return this.#createNew(path, "File", (free) => this.adapter.writeBinary(free, buffer, times));
  }

  createFolder(path) {
    return this.#createNew(path, "Folder", (free) => this.adapter.mkdir(free));
  }

  /** The check and the write are two operations, so of two creations at once the later one overwrites the other. */
  async #createNew(path, kind, write) {
    const normalised = normalizePath(path);
    if (await this.adapter.exists(normalised)) throw new Error(`${kind} already exists.`);
    await write(normalised);
    return this.getAbstractFileByPath(normalised);
  }

  /** Drops a byte order mark, which `process` and the adapter keep. */
  async read(file) {
    return (await this.adapter.read(pathOf(file, TFile))).replace(/^\ufeff/, "");
  }

  cachedRead(file) {
    return this.read(file);
  }

  async readBinary(file) {
    return this.adapter.readBinary(pathOf(file, TFile));
  }

  async modify(file, text, times) {
    await this.adapter.write(pathOf(file, TFile), text, times);
  }

  async modifyBinary(file, buffer, times) {
    await this.adapter.writeBinary(pathOf(file, TFile), buffer, times);
  }

  async append(file, text, times) {
    await this.adapter.append(pathOf(file, TFile), text, times);
  }

  async process(file, change, times) {
    return this.adapter.process(pathOf(file, TFile), change, times);
  }

  async rename(file, newPath) {
    await this.adapter.rename(pathOf(file, TAbstractFile), normalizePath(newPath));
  }

  async trash(file) {
    await this.adapter.trashLocal(pathOf(file, TAbstractFile));
  }

  async delete(file, force = false) {
    const path = pathOf(file, TAbstractFile);
    await (file instanceof TFolder ? this.adapter.rmdir(path, force) : this.adapter.remove(path));
  }

  #onWritten(path, { bytes, ctime, mtime }) {
    if (isHidden(path)) return;
    const known = this.#index.get(path);
    const file = known ?? new (bytes ? TFile : TFolder)(this, path);
    if (bytes) file.stat = { ctime, mtime, size: bytes.length };
    if (!known) this.#add(file);
    this.trigger(known ? "modify" : "create", file);
  }

  #onRemoved(path) {
    if (isHidden(path)) return;
    for (const file of this.#subtree(path).reverse()) {
      this.#drop(file);
      this.trigger("delete", file);
    }
  }

  #onMoved(from, to) {
    if (isHidden(to)) return this.#onRemoved(from);
    if (isHidden(from)) {
      for (const { path, node } of [this.#disk.get(to), ...this.#disk.walk(to)]) this.#onWritten(path, node);
      return undefined;
    }
    const moved = this.#subtree(from).map((file) => ({ file, oldPath: file.path }));
    for (const { file } of moved) this.#drop(file);
    for (const { file, oldPath } of moved) {
      file.setPath(oldPath === from ? to : joinPath(to, oldPath.slice(from.length + 1)));
      this.#add(file);
    }
    for (const { file, oldPath } of moved) this.trigger("rename", file, oldPath);
  }

  #subtree(path) {
    const files = [];
    Vault.recurseChildren(this.#index.get(path), (file) => files.push(file));
    return files;
  }

  #add(file) {
    this.#index.set(file.path, file);
    file.parent = this.#index.get(parentOf(file.path));
    file.parent.children.push(file);
  }

  #drop(file) {
    this.#index.delete(file.path);
    file.parent.children.splice(file.parent.children.indexOf(file), 1);
    file.parent = null;
  }
}
