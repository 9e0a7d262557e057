import type { App, Plugin } from "obsidian";
import { asList } from "../../../core/markdown/yaml/read";
import { type Opened, workOwning } from "../../../core/papers/library/filing";
import type { LiveWiki } from "../../live-wiki";
import type { Wikis } from "../../wikis";

// Kept in the device's local storage: in a page, merely reading a paper would make an edit to be synced.

const MOST_REMEMBERED = 1000;

export function openedIn(app: App, live: LiveWiki): Opened {
  const stored = asList(app.loadLocalStorage(storageKey(live))).map(asList);
  return new Map(
    stored.flatMap(([key, time]) => (typeof key === "string" && typeof time === "number" ? [[key, time]] : [])),
  );
}

/** Notes the time whenever the page or a copy of a work is opened, by any means, and then calls back. */
export function followOpenings(plugin: Plugin, wikis: Wikis, onOpened: () => void): void {
  const { app } = plugin;
  plugin.registerEvent(
    app.workspace.on("file-open", (file) => {
      const live = file && wikis.holding(file.path);
      const source = file && live?.latest && workOwning(live.latest, live.fromVault(file.path));
      if (!live || !source) return;
      const others = [...openedIn(app, live)].filter(([key]) => key !== source.key);
      app.saveLocalStorage(storageKey(live), [[source.key, Date.now()], ...others].slice(0, MOST_REMEMBERED));
      onOpened();
    }),
  );
}

function storageKey({ folder }: LiveWiki): string {
  return `literature-wiki-opened/${folder}`;
}
