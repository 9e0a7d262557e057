import { Events } from "../events.js";
import { shell } from "../shell.js";
import { addIconButton, setIcon, setTooltip } from "../ui/icons.js";
import { DeferredView, EmptyView, ItemView } from "./views.js";

const viewTypeFor = ({ extension }) =>
  /^(png|jpe?g|gif|svg|webp)$/.test(extension) ? "image" : { md: "markdown", pdf: "pdf" }[extension];

export class WorkspaceLeaf extends Events {
  hoverPopover = null;
  containerEl = createDiv("workspace-leaf");
  tabHeaderEl = createDiv("workspace-tab-header");
  #iconEl = this.tabHeaderEl.createDiv("workspace-tab-header-inner-icon");
  #titleEl = this.tabHeaderEl.createDiv("workspace-tab-header-inner-title");
  #loading = null;

  constructor(app, pane) {
    super();
    this.app = app;
    this.parent = pane;
    const cls = "workspace-tab-header-inner-close-button";
    const closeEl = addIconButton(this.tabHeaderEl, { icon: "x", label: "Close", cls, onClick: () => this.detach() });
    this.tabHeaderEl.addEventListener("click", (event) => {
      if (!closeEl.contains(event.target)) app.workspace.setActiveLeaf(this, { focus: true });
    });
    for (const type of ["pointerdown", "focusin"]) {
      this.containerEl.addEventListener(type, () => app.workspace.setActiveLeaf(this), true);
    }
    this.view = new EmptyView(this);
    this.view.open(this.containerEl);
    this.updateHeader();
  }

  getRoot() {
    return this.parent;
  }

  getIcon() {
    return this.view.getIcon();
  }

  getDisplayText() {
    return this.view.getDisplayText();
  }

  getViewState() {
    const { view } = this;
    return { type: view.getViewType(), state: view.getState(), icon: this.getIcon(), title: this.getDisplayText() };
  }

  /** `onOpen` runs before `setState`, so a view cannot count on its state while it opens. */
  async setViewState({ type, state = {}, active = false }, ephemeralState) {
    const create = shell.viewCreators.get(type);
    if (!create) throw new Error(`No view of type "${type}" is registered`);
    if (this.isDeferred || this.view.getViewType() !== type) await this.open(create(this));
    await this.view.setState(state, { history: false });
    this.updateHeader();
    if (active) this.app.workspace.setActiveLeaf(this, { focus: true });
    if (ephemeralState) this.setEphemeralState(ephemeralState);
    this.app.workspace.announceChanges();
  }

  async open(view) {
    const previous = this.view;
    this.view = view;
    await Promise.all([previous.close(), view.open(this.containerEl)]);
    this.updateHeader();
    return view;
  }

  async openFile(file, { state, eState = {}, active = this === this.app.workspace.activeLeaf } = {}) {
    const type = viewTypeFor(file);
    // The app hands any other kind of file to the system.
    if (!type) return void window.open(`file:///${file.path}`);
    await this.setViewState({ type, state: { ...state, file: file.path }, active }, eState);
  }

  setEphemeralState(state) {
    this.view.setEphemeralState(state);
  }

  getEphemeralState() {
    return this.view.getEphemeralState();
  }

  get isDeferred() {
    return this.view instanceof DeferredView;
  }

  defer(saved = this.getViewState()) {
    return this.open(new DeferredView(this, saved));
  }

  async loadIfDeferred() {
    if (this.isDeferred && shell.viewCreators.has(this.view.getViewType())) {
      this.#loading = this.setViewState(this.getViewState(), {});
    }
    await this.#loading;
  }

  detach() {
    this.view.close();
    this.app.workspace.removeLeaf(this);
  }

  updateHeader() {
    const title = this.getDisplayText();
    setIcon(this.#iconEl, this.getIcon());
    setTooltip(this.tabHeaderEl, title);
    this.tabHeaderEl.dataset.type = this.view.getViewType();
    this.#titleEl.setText(title);
    if (this.view instanceof ItemView) this.view.titleEl.setText(title);
  }
}
