import { Events } from "../events.js";
import { checkName, joinPath, nameOf, parentOf, segmentsOf } from "./paths.js";

export const fromBase64 = (text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
export const diskError = (code, reason, path) => Object.assign(new Error(`${code}: ${reason}, '${path}'`), { code });

export function toBase64(bytes) {
  let binary = "";
  for (let at = 0; at < bytes.length; at += 8192) binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(binary);
}

const keyOf = (name) => name.normalize("NFC").toLowerCase();
const newNode = (name, content) => ({ name, ctime: Date.now(), mtime: Date.now(), ...content });

/** A whole task passes, so events and timers can come between two operations. Timers would cost 4 ms each. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/**
 * A file system that ignores case but keeps it, as on macOS and Windows. A file has `bytes`; a folder has `children`.
 * It announces `written`, `removed` and `moved`, with paths in their stored case.
 */
export class Disk extends Events {
  writes = [];
  operationCount = 0;
  #root = newNode("", { children: new Map() });
  #tail = Promise.resolve();
  #halted = false;

  constructor(image) {
    super();
    for (const { path, base64, times } of image) {
      this.makeFolders(base64 === undefined ? path : parentOf(path));
      if (base64 !== undefined) this.write(path, fromBase64(base64), times);
    }
  }

  image() {
    return [...this.walk()].map(({ path, node: { bytes, ctime, mtime } }) =>
      bytes ? { path, base64: toBase64(bytes), times: { ctime, mtime } } : { path },
    );
  }

  /** Operations run one at a time, in the order in which they were asked for. */
  queue(operation) {
    this.operationCount++;
    const result = this.#tail.then(nextTask).then(() => (this.#halted ? new Promise(() => {}) : operation()));
    this.#tail = result.catch(() => {});
    return result;
  }

  idle = () => this.#tail;

  halt() {
    this.#halted = true;
  }

  #locate(path) {
    let [node, stored] = [this.#root, "/"];
    for (const name of segmentsOf(path)) {
      if (name === "..") throw new Error(`Not a normalised path: ${path}`);
      node = node.children?.get(keyOf(name));
      if (!node) return null;
      stored = joinPath(stored, node.name);
    }
    return { node, path: stored };
  }

  find(path) {
    return this.#locate(path)?.node;
  }

  findExactly(path) {
    const found = this.#locate(path);
    return found?.path === path ? found.node : undefined;
  }

  get(path) {
    const found = this.#locate(path);
    if (!found) throw diskError("ENOENT", "no such file or directory", path);
    return found;
  }

  getFolder(path) {
    const found = this.get(path);
    if (!found.node.children) throw diskError("ENOTDIR", "not a directory", path);
    return found;
  }

  read(path) {
    const { bytes } = this.get(path).node;
    if (!bytes) throw diskError("EISDIR", "illegal operation on a directory", path);
    return bytes;
  }

  readText(path) {
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(this.read(path));
  }

  /** Everything below `path`, each folder before what it holds. */
  *walk(path = "/") {
    for (const node of this.get(path).node.children?.values() ?? []) {
      const childPath = joinPath(path, node.name);
      yield { path: childPath, node };
      if (node.children) yield* this.walk(childPath);
    }
  }

  #attach(path, node) {
    checkName(node.name);
    this.getFolder(parentOf(path)).node.children.set(keyOf(node.name), node);
  }

  #detach(path) {
    this.get(parentOf(path)).node.children.delete(keyOf(nameOf(path)));
  }

  write(path, bytes, times) {
    if (this.find(path)) this.read(path);
    else this.#attach(path, newNode(nameOf(path), { bytes }));
    const { node, path: stored } = this.get(path);
    Object.assign(node, { bytes, ctime: times?.ctime ?? node.ctime, mtime: times?.mtime ?? Date.now() });
    this.trigger("written", stored, node);
  }

  makeFolders(path) {
    if (this.find(path)?.children) return;
    if (this.find(path)) throw diskError("EEXIST", "file already exists", path);
    this.makeFolders(parentOf(path));
    this.#attach(path, newNode(nameOf(path), { children: new Map() }));
    this.trigger("written", this.get(path).path, this.find(path));
  }

  remove(path) {
    const stored = this.get(path).path;
    this.#detach(stored);
    this.trigger("removed", stored);
  }

  move(from, to) {
    const { node, path: stored } = this.get(from);
    if (this.find(to) && this.find(to) !== node) throw new Error("Destination file already exists!");
    if (keyOf(to).startsWith(`${keyOf(stored)}/`)) throw diskError("EINVAL", "invalid argument", to);
    checkName(nameOf(to));
    this.getFolder(parentOf(to));
    this.#detach(stored);
    this.#attach(to, Object.assign(node, { name: nameOf(to) }));
    this.trigger("moved", stored, this.get(to).path);
  }
}
