import type { App, HoverParent, HoverPopover, Plugin } from "obsidian";
import type { LiveWiki } from "../live-wiki";

const SOURCE = "literature-wiki";

/** Lists the plugin in the settings of Page preview, where the need for Mod can be switched off. */
export function registerHover({ plugin }: { plugin: Plugin }): void {
  plugin.registerHoverLinkSource(SOURCE, { display: plugin.manifest.name, defaultMod: true });
}

let shown: HoverPopover | null = null;
/** One for all views, so that a new preview replaces the last. The class lifts it above a dialog. */
const hoverParent: HoverParent = {
  get hoverPopover() {
    return shown;
  },
  set hoverPopover(popover) {
    shown = popover;
    popover?.hoverEl.addClass("litwiki-hover");
  },
};

/** Gives an element Obsidian's preview of a file of the wiki. `place` is such as "#page=4". */
export function previewOnHover(app: App, targetEl: HTMLElement, live: LiveWiki, path: string, place = ""): void {
  targetEl.addEventListener("mouseover", (event) => {
    const file = app.vault.getFileByPath(live.toVault(path));
    if (!file) return;
    const link = { linktext: file.path + place, sourcePath: "" };
    app.workspace.trigger("hover-link", { event, source: SOURCE, hoverParent, targetEl, ...link });
  });
}
