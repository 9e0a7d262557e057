import { Component } from "../events.js";
import { addIconButton } from "../ui/icons.js";
import { Menu } from "../ui/menu.js";

export class View extends Component {
  icon = "file";
  navigation = false;
  scope = null;

  constructor(leaf) {
    super();
    this.app = leaf.app;
    this.leaf = leaf;
    // Asked before a subclass has set its fields, as in the app.
    this.containerEl = createDiv({ cls: "workspace-leaf-content", attr: { "data-type": this.getViewType() } });
  }

  /** `open` and `close` are the app's own undocumented names: a view that reuses one breaks there too. */
  async open(parentEl) {
    parentEl.append(this.containerEl);
    this.load();
    await this.onOpen();
  }

  async close() {
    this.containerEl.detach();
    this.unload();
    await this.onClose();
  }

  async onOpen() {}
  async onClose() {}
  async setState() {}
  setEphemeralState() {}
  onResize() {}
  onPaneMenu() {}

  getState() {
    return {};
  }

  getEphemeralState() {
    return {};
  }

  getIcon() {
    return this.icon;
  }
}

export class ItemView extends View {
  #actionsEl;

  constructor(leaf) {
    super(leaf);
    this.headerEl = this.containerEl.createDiv("view-header");
    this.titleEl = this.headerEl.createDiv("view-header-title-container").createDiv("view-header-title");
    this.#actionsEl = this.headerEl.createDiv("view-actions");
    this.contentEl = this.containerEl.createDiv("view-content");
    this.addAction("ellipsis-vertical", "More options", (event) => {
      const menu = new Menu().addItem((item) =>
        item
          .setTitle("Close")
          .setIcon("x")
          .onClick(() => leaf.detach()),
      );
      this.onPaneMenu(menu, "more-options");
      menu.showAtMouseEvent(event);
    });
  }

  addAction(icon, label, onClick) {
    const el = addIconButton(this.#actionsEl, { icon, label, cls: "view-action", onClick });
    this.#actionsEl.prepend(el);
    return el;
  }
}

export class FileView extends ItemView {
  navigation = true;
  file = null;

  onload() {
    const { vault } = this.app;
    this.registerEvent(vault.on("rename", (file) => file === this.file && this.leaf.updateHeader()));
    this.registerEvent(vault.on("delete", (file) => file === this.file && this.leaf.detach()));
  }

  getDisplayText() {
    return this.file?.basename ?? "No file";
  }

  getState() {
    return { file: this.file?.path };
  }

  async setState(state) {
    const file = this.app.vault.getFileByPath(state.file);
    if (!file || file === this.file) return;
    if (this.file) await this.onUnloadFile(this.file);
    this.file = file;
    await this.onLoadFile(file);
  }

  async onClose() {
    if (this.file) await this.onUnloadFile(this.file);
  }

  async onLoadFile() {}
  async onUnloadFile() {}

  onPaneMenu(menu, source) {
    this.app.workspace.trigger("file-menu", menu, this.file, source, this.leaf);
  }
}

/** Says which image was opened. */
export class AttachmentView extends FileView {
  constructor(leaf, type) {
    super(leaf);
    this.type = this.containerEl.dataset.type = type;
  }

  getViewType() {
    return this.type;
  }

  setEphemeralState({ subpath = "" }) {
    this.contentEl.empty();
    this.contentEl.createDiv({ cls: "empty-state", text: `${this.file?.path}${subpath}` });
  }
}

export class EmptyView extends ItemView {
  navigation = true;

  getViewType() {
    return "empty";
  }

  getDisplayText() {
    return "New tab";
  }

  async onOpen() {
    this.contentEl.createDiv({ cls: "empty-state", text: "No file is open" });
  }
}

/** Holds a restored tab's place until it is shown. It has the real view's type, but is not an instance of it. */
export class DeferredView extends View {
  #saved;

  constructor(leaf, saved) {
    super(leaf);
    this.#saved = saved;
    this.icon = saved.icon;
  }

  getViewType() {
    return #saved in this ? this.#saved.type : "deferred";
  }

  getDisplayText() {
    return this.#saved.title;
  }

  getState() {
    return this.#saved.state;
  }
}
