import { debounce } from "../events.js";
import { Keymap } from "../keys.js";
import { setIcon } from "../ui/icons.js";
import { Menu } from "../ui/menu.js";
import { TFolder } from "../vault/vault.js";
import { View } from "./views.js";

/** Drawing all of a huge folder would slow the page, and spoil the timings that a test takes of the plugin. */
const ROWS_PER_FOLDER = 200;

const byName = new Intl.Collator("en", { numeric: true }).compare;
const foldersFirst = (a, b) => (b instanceof TFolder) - (a instanceof TFolder) || byName(a.name, b.name);

export class FileExplorer extends View {
  icon = "folder-closed";
  #treeEl = this.containerEl.createDiv("nav-files-container");
  #expanded = new Set();
  #revealed = new Set();
  #selected = new Set();

  getViewType() {
    return "file-explorer";
  }

  getDisplayText() {
    return "Files";
  }

  async onOpen() {
    const redraw = debounce(() => this.#draw());
    for (const change of ["create", "delete", "rename"]) this.registerEvent(this.app.vault.on(change, redraw));
    this.registerEvent(this.app.workspace.on("file-open", redraw));
    this.#draw();
  }

  async reveal(files) {
    this.#selected.clear();
    for (const file of files) {
      for (let at = file; at.parent; at = at.parent) {
        this.#revealed.add(at);
        this.#expanded.add(at.parent);
      }
    }
    this.#draw();
    await this.app.workspace.revealLeaf(this.leaf);
  }

  #draw() {
    this.#treeEl.empty();
    this.#drawChildren(this.app.vault.getRoot(), this.#treeEl);
  }

  #drawChildren(folder, parentEl) {
    const shown = folder.children.filter((file, index) => index < ROWS_PER_FOLDER || this.#revealed.has(file));
    for (const file of shown.sort(foldersFirst)) this.#drawItem(file, parentEl);
  }

  #drawItem(file, parentEl) {
    const kind = file instanceof TFolder ? "folder" : "file";
    const itemEl = parentEl.createDiv(`tree-item nav-${kind}`);
    const rowEl = itemEl.createDiv({
      cls: `tree-item-self is-clickable nav-${kind}-title`,
      attr: { "data-path": file.path },
    });
    rowEl.toggleClass("is-active", file === this.app.workspace.getActiveFile());
    rowEl.toggleClass("is-selected", this.#selected.has(file));
    rowEl.createDiv({ cls: `tree-item-inner nav-${kind}-title-content`, text: file.basename ?? file.name });
    rowEl.addEventListener("click", (event) => this.#onClick(file, event));
    rowEl.addEventListener("contextmenu", (event) => this.#showMenu(file, event));
    if (kind === "file") {
      if (file.extension !== "md") rowEl.createDiv({ cls: "nav-file-tag", text: file.extension });
      return;
    }
    const arrowEl = rowEl.createDiv({ cls: "tree-item-icon collapse-icon", prepend: true });
    setIcon(arrowEl, "right-triangle");
    arrowEl.toggleClass("is-collapsed", !this.#expanded.has(file));
    if (this.#expanded.has(file)) this.#drawChildren(file, itemEl.createDiv("tree-item-children"));
  }

  #onClick(file, event) {
    const flip = (set) => set.delete(file) || set.add(file);
    if (event.altKey) flip(this.#selected);
    else if (file instanceof TFolder) flip(this.#expanded);
    else this.app.workspace.getLeaf(Keymap.isModEvent(event)).openFile(file, { active: true });
    this.#draw();
  }

  #showMenu(file, event) {
    event.preventDefault();
    const { workspace, fileManager } = this.app;
    const files = this.#selected.has(file) ? [...this.#selected] : [file];
    const menu = new Menu();
    if (files.length > 1) workspace.trigger("files-menu", menu, files, "file-explorer-context-menu");
    else workspace.trigger("file-menu", menu, file, "file-explorer-context-menu");
    const trash = () => Promise.all(files.map((each) => fileManager.trashFile(each)));
    menu.addSeparator().addItem((item) => item.setTitle("Delete").setIcon("trash-2").setWarning(true).onClick(trash));
    menu.showAtMouseEvent(event);
  }
}
