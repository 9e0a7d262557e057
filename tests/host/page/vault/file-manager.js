import { shell } from "../shell.js";

const CODE_OR_WIKILINK = /^(`{3,}|~{3,})[\s\S]*?^\1|`[^`\n]+`|\[\[([^[\]|#\\\n]+)(?=[^[\]\n]*\]\])/gm;

const replaceLinkpaths = (text, replace) =>
  text.replace(CODE_OR_WIKILINK, (whole, _fence, linkpath) => (linkpath ? `[[${replace(linkpath)}` : whole));

export class FileManager {
  #vault;
  #links;

  constructor(vault, metadataCache) {
    this.#vault = vault;
    this.#links = metadataCache;
  }

  trashFile(file) {
    return this.#vault.trash(file, false);
  }

  /** Rewrites each wikilink that would lead elsewhere after the move, in the user's link format. */
  async renameFile(file, newPath) {
    const before = await Promise.all(this.#vault.getMarkdownFiles().map((note) => this.#targetsOf(note)));
    await this.#vault.rename(file, newPath);
    for (const { note, targets } of before) {
      const repair = (linkpath) => {
        const target = targets.get(linkpath);
        const intact = !target || this.#links.getFirstLinkpathDest(linkpath, note.path) === target;
        return intact ? linkpath : this.#links.fileToLinktext(target, note.path);
      };
      if (targets.size > 0) await this.#vault.process(note, (text) => replaceLinkpaths(text, repair));
    }
  }

  async #targetsOf(note) {
    const targets = new Map();
    for (const [, , linkpath] of (await this.#vault.read(note)).matchAll(CODE_OR_WIKILINK)) {
      if (linkpath) targets.set(linkpath, this.#links.getFirstLinkpathDest(linkpath, note.path));
    }
    return { note, targets };
  }

  generateMarkdownLink(file, sourcePath, subpath = "", alias = "") {
    const { useMarkdownLinks } = shell.config;
    const path =
      file.path === sourcePath && subpath ? "" : this.#links.fileToLinktext(file, sourcePath, !useMarkdownLinks);
    if (useMarkdownLinks) return `[${alias || file.basename}](${(path + subpath).replaceAll(" ", "%20")})`;
    return `[[${path}${subpath}${alias && alias !== path ? `|${alias}` : ""}]]`;
  }

  processFrontMatter() {
    throw new Error("processFrontMatter drops comments and restyles values. Splice the property's own lines instead.");
  }
}
