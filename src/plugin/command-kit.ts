import type { Menu, Plugin, TAbstractFile, TFile } from "obsidian";
import { requireWiki } from "./actions/set-up";
import type { LiveWiki } from "./live-wiki";
import { guarded } from "./notices";
import type { Workbench } from "./workbench";

export interface Named {
  /** Users' hotkeys refer to it, so it is never changed. */
  id: string;
  name: string;
  icon: string;
}

export interface WikiCommand extends Named {
  /** `path` is the page that it was run from, or empty. */
  run(bench: Workbench, live: LiveWiki, path: string): unknown;
  /** Also offers it in the file menu of such pages. */
  menuOf?: "source" | "concept";
}

/** Adds commands to the palette and the file menu, each with the context that it needs. */
export class Commands {
  constructor(
    readonly plugin: Plugin,
    readonly bench: Workbench,
  ) {}

  add({ id, name, icon }: Named, action: () => unknown): void {
    this.plugin.addCommand({ id, name, icon, callback: guarded(action) });
  }

  /** It hides unless `actionOn` has something to do with the open file. */
  addForFile({ id, name, icon }: Named, actionOn: (file: TFile) => (() => void) | null): void {
    const checkCallback = (checking: boolean): boolean => {
      const file = this.bench.app.workspace.getActiveFile();
      const action = file && actionOn(file);
      if (!checking) action?.();
      return action !== null;
    };
    this.plugin.addCommand({ id, name, icon, checkCallback });
  }

  addForWiki(command: WikiCommand): void {
    this.add(command, () => this.onPage(this.bench.app.workspace.getActiveFile(), command)());
    this.addToFileMenu(command);
  }

  /** It hides unless a source page is open. */
  addForSource(command: WikiCommand): void {
    this.addForFile(command, (file) => (this.roleAt(file) === "source" ? this.onPage(file, command) : null));
    this.addToFileMenu(command);
  }

  /** An action on the wiki that a file belongs to, or else on the current one. */
  inWiki(file: TAbstractFile | null, action: (live: LiveWiki) => unknown): () => void {
    return guarded(async () => {
      const live = await requireWiki(this.bench, file?.path);
      if (live) await action(live);
    });
  }

  private addToFileMenu(command: WikiCommand): void {
    if (!command.menuOf) return;
    const offer = (menu: Menu, file: TAbstractFile): void => {
      if (this.roleAt(file) === command.menuOf) addMenuItem(menu, command, this.onPage(file, command));
    };
    this.plugin.registerEvent(this.bench.app.workspace.on("file-menu", offer));
  }

  private roleAt(file: TAbstractFile): WikiCommand["menuOf"] {
    const live = this.bench.wikis.holding(file.path);
    const path = live?.fromVault(file.path) ?? "";
    return live?.latest?.sourceAt(path) ? "source" : live?.latest?.conceptAt(path)?.term ? "concept" : undefined;
  }

  private onPage(file: TAbstractFile | null, command: WikiCommand): () => void {
    return this.inWiki(file, (live) => command.run(this.bench, live, file ? live.fromVault(file.path) : ""));
  }
}

export function addMenuItem(menu: Menu, { name, icon }: Pick<Named, "name" | "icon">, action: () => void): void {
  menu.addItem((item) => item.setSection("action").setTitle(name).setIcon(icon).onClick(action));
}
