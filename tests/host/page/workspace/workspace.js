import { debounce, Events } from "../events.js";
import { Platform } from "../platform.js";
import { parseLinktext } from "../vault/links.js";
import { parentOf, resolvePath } from "../vault/paths.js";
import { WorkspaceLeaf } from "./leaf.js";
import { MarkdownView } from "./markdown-view.js";
import { Pane } from "./pane.js";
import { FileView } from "./views.js";

export class Workspace extends Events {
  layoutReady = false;
  activeLeaf = null;
  requestSaveLayout = debounce(async () => {});
  #app;
  #waitingForLayout = [];
  #announced = { leaf: null, file: null };

  constructor(app) {
    super();
    this.#app = app;
    this.containerEl = document.body.createDiv("app-container").createDiv("workspace");
    this.leftSplit = new Pane(this.containerEl, "left");
    this.rootSplit = new Pane(this.containerEl);
    this.rightSplit = new Pane(this.containerEl, "right");
    this.rightSplit.collapse();
    this.closeDrawers();
    window.addEventListener("resize", () => this.iterateAllLeaves((leaf) => leaf.view.onResize()));
  }

  describeLayout() {
    const describe = ({ leaves, current }) => ({
      tabs: leaves.map((leaf) => leaf.getViewState()),
      current: leaves.indexOf(current),
    });
    return { main: describe(this.rootSplit), right: describe(this.rightSplit) };
  }

  /** The right sidebar comes back closed, so that its views are always deferred after a restart. */
  async restoreLayout(layout) {
    await this.#addLeaf(this.leftSplit).setViewState({ type: "file-explorer" });
    for (const [pane, saved] of [
      [this.rootSplit, layout?.main],
      [this.rightSplit, layout?.right],
    ]) {
      for (const tab of saved?.tabs ?? []) await this.#addLeaf(pane).defer(tab);
      pane.select(pane.leaves[saved?.current] ?? null);
    }
    this.setActiveLeaf(this.rootSplit.current ?? this.#addLeaf(this.rootSplit));
    await this.activeLeaf.loadIfDeferred();
    this.layoutReady = true;
    for (const callback of this.#waitingForLayout.splice(0)) this.tryTrigger({ callback }, []);
  }

  onLayoutReady(callback) {
    if (this.layoutReady) callback();
    else this.#waitingForLayout.push(callback);
  }

  /** Null while a sidebar has the focus, although `getActiveFile` still answers. */
  get activeEditor() {
    return this.getActiveViewOfType(MarkdownView);
  }

  getActiveViewOfType(type) {
    return this.activeLeaf?.view instanceof type ? this.activeLeaf.view : null;
  }

  getActiveFile() {
    const view = this.rootSplit.current?.view;
    return view instanceof FileView ? view.file : null;
  }

  getMostRecentLeaf(root = this.rootSplit) {
    return root.current;
  }

  getLeaf(newLeaf) {
    this.#requireLayout();
    const { current } = this.rootSplit;
    if (!newLeaf && current.view.navigation) return current;
    const leaf = this.#addLeaf(this.rootSplit);
    this.setActiveLeaf(leaf);
    return leaf;
  }

  getLeftLeaf() {
    this.#requireLayout();
    return this.#addLeaf(this.leftSplit);
  }

  getRightLeaf() {
    this.#requireLayout();
    return this.#addLeaf(this.rightSplit);
  }

  async ensureSideLeaf(type, side, { active = false, reveal = true, state } = {}) {
    const leaf = this.getLeavesOfType(type)[0] ?? (side === "left" ? this.getLeftLeaf() : this.getRightLeaf());
    if (state || leaf.view.getViewType() !== type) await leaf.setViewState({ type, state });
    if (reveal) await this.revealLeaf(leaf);
    if (active) this.setActiveLeaf(leaf, { focus: true });
    return leaf;
  }

  #leaves() {
    return [...this.rootSplit.leaves, ...this.leftSplit.leaves, ...this.rightSplit.leaves];
  }

  /** Stops at a callback that returns something truthy, as an arrow around `push` does by accident. */
  iterateAllLeaves(visit) {
    this.#leaves().some((leaf) => visit(leaf));
  }

  iterateRootLeaves(visit) {
    [...this.rootSplit.leaves].some((leaf) => visit(leaf));
  }

  getLeavesOfType(type) {
    return this.#leaves().filter((leaf) => leaf.view.getViewType() === type);
  }

  detachLeavesOfType(type) {
    for (const leaf of this.getLeavesOfType(type)) leaf.detach();
  }

  async revealLeaf(leaf) {
    this.closeDrawers();
    leaf.parent.select(leaf);
    leaf.parent.expand();
    await leaf.loadIfDeferred();
  }

  setActiveLeaf(leaf, { focus = false } = {}) {
    if (leaf.parent === this.rootSplit) this.closeDrawers();
    if (leaf !== this.activeLeaf) {
      this.activeLeaf?.containerEl.removeClass("mod-active");
      this.activeLeaf = leaf;
      leaf.containerEl.addClass("mod-active");
      leaf.parent.select(leaf);
      this.announceChanges();
    }
    if (focus && !document.body.find(".modal-container")) leaf.setEphemeralState({ focus: true });
  }

  /** A link that leads nowhere creates the note, so a plugin must check first. */
  async openLinkText(linktext, sourcePath, newLeaf, openState) {
    const { path, subpath } = parseLinktext(linktext);
    const file =
      this.#app.metadataCache.getFirstLinkpathDest(path, sourcePath) ?? (await this.#createNote(path, sourcePath));
    await this.getLeaf(newLeaf).openFile(file, { active: true, eState: subpath ? { subpath } : {}, ...openState });
  }

  async #createNote(linkpath, sourcePath) {
    const folder = linkpath.startsWith(".") ? parentOf(sourcePath) : "/";
    const path = `${resolvePath(folder, linkpath).replace(/\.md$/, "")}.md`;
    await this.#app.vault.adapter.mkdir(parentOf(path));
    return this.#app.vault.create(path, "");
  }

  removeLeaf(leaf) {
    leaf.parent.remove(leaf);
    const next = this.rootSplit.current ?? this.#addLeaf(this.rootSplit);
    if (leaf === this.activeLeaf) this.setActiveLeaf(next);
    this.announceChanges();
  }

  /** The events come a moment after the change, once for a burst of them. */
  announceChanges = debounce(() => {
    const before = this.#announced;
    const now = (this.#announced = { leaf: this.activeLeaf, view: this.activeLeaf?.view, file: this.getActiveFile() });
    if (now.view !== before.view || now.file !== before.file) this.trigger("active-leaf-change", now.leaf);
    if (now.file !== before.file) this.trigger("file-open", now.file);
    this.trigger("layout-change");
  });

  #addLeaf(pane) {
    return pane.add(new WorkspaceLeaf(this.#app, pane));
  }

  closeDrawers() {
    if (Platform.isPhone) for (const pane of [this.leftSplit, this.rightSplit]) pane.collapse();
  }

  #requireLayout() {
    if (!this.layoutReady) throw new Error("The workspace has no leaves yet. Wait for onLayoutReady.");
  }
}
