import { Events } from "../events.js";
import { shell } from "../shell.js";
import { nameOf, parentOf, relativePath, resolvePath } from "./paths.js";
import { TFile } from "./vault.js";

export function parseLinktext(linktext) {
  const hash = linktext.indexOf("#");
  return hash < 0 ? { path: linktext, subpath: "" } : { path: linktext.slice(0, hash), subpath: linktext.slice(hash) };
}

/** Resolves links only. Notes are not indexed, so there are no events to listen for. */
export class MetadataCache extends Events {
  #vault;
  #byName = null;

  constructor(vault) {
    super();
    this.#vault = vault;
    for (const change of ["create", "delete", "rename"]) vault.on(change, () => (this.#byName = null));
  }

  on(name) {
    throw new Error(`The Obsidian stand-in does not provide MetadataCache's "${name}" event.`);
  }

  #named(name) {
    this.#byName ??= Map.groupBy(this.#vault.getFiles(), (file) => file.name.toLowerCase());
    return this.#byName.get(name.toLowerCase()) ?? [];
  }

  getFirstLinkpathDest(linkpath, sourcePath) {
    if (linkpath === "") return this.#vault.getFileByPath(sourcePath);
    const [wanted, folder] = [linkpath.toLowerCase(), parentOf(sourcePath).toLowerCase()];
    return (wanted.includes(".") ? this.#resolve(wanted, folder) : null) ?? this.#resolve(`${wanted}.md`, folder);
  }

  #resolve(wanted, folder) {
    const candidates = this.#named(nameOf(wanted));
    const at = (path) => candidates.find((file) => file.path.toLowerCase() === path) ?? null;
    if (/^\.\.?\//.test(wanted)) return at(resolvePath(folder, wanted));
    if (wanted.startsWith("/")) return at(wanted.slice(1));
    const endingAlike = candidates.filter((file) => file.path.toLowerCase().endsWith(`/${wanted}`));
    const shortest = endingAlike.sort((a, b) => a.path.length - b.path.length)[0];
    return at(wanted) ?? at(resolvePath(folder, wanted)) ?? shortest ?? null;
  }

  fileToLinktext(file, sourcePath, omitMdExtension = true) {
    if (!(file instanceof TFile)) throw new TypeError("Only a TFile can be linked to");
    const shortest = this.#named(file.name).length === 1 ? file.name : file.path;
    const formats = { shortest, absolute: file.path, relative: relativePath(parentOf(sourcePath), file.path) };
    const text = formats[shell.config.newLinkFormat ?? "shortest"];
    return omitMdExtension && file.extension === "md" ? text.slice(0, -".md".length) : text;
  }
}
