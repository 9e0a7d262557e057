import { Platform } from "../platform.js";

/** One row of tabs: the main area, or a sidebar, which is a drawer on a phone. */
export class Pane {
  leaves = [];
  current = null;
  collapsed = false;

  constructor(parentEl, side) {
    const sidebar = Platform.isPhone
      ? `workspace-drawer mod-${side}`
      : `workspace-split mod-${side}-split mod-sidedock`;
    this.containerEl = parentEl.createDiv(side ? sidebar : "workspace-split mod-root");
    const tabsEl = this.containerEl.createDiv("workspace-tabs");
    this.headersEl = tabsEl.createDiv("workspace-tab-header-container");
    this.bodyEl = tabsEl.createDiv("workspace-tab-container");
    if (side && Platform.isPhone) {
      parentEl.createDiv("workspace-drawer-backdrop").addEventListener("click", () => this.collapse());
    }
  }

  add(leaf) {
    this.leaves.push(leaf);
    this.headersEl.append(leaf.tabHeaderEl);
    this.bodyEl.append(leaf.containerEl);
    this.select(this.current ?? leaf);
    return leaf;
  }

  remove(leaf) {
    this.leaves = this.leaves.filter((other) => other !== leaf);
    leaf.tabHeaderEl.detach();
    leaf.containerEl.detach();
    if (this.current === leaf) this.select(this.leaves.at(-1) ?? null);
  }

  select(leaf) {
    this.current = leaf;
    for (const other of this.leaves) {
      other.tabHeaderEl.toggleClass("is-active", other === leaf);
      other.containerEl.toggle(other === leaf);
    }
    if (!this.collapsed) leaf?.loadIfDeferred();
  }

  expand() {
    this.#setCollapsed(false);
    this.select(this.current);
  }

  collapse() {
    this.#setCollapsed(true);
  }

  toggle() {
    if (this.collapsed) this.expand();
    else this.collapse();
  }

  #setCollapsed(collapsed) {
    this.collapsed = collapsed;
    this.containerEl.toggleClass("is-sidedock-collapsed", collapsed);
  }
}
