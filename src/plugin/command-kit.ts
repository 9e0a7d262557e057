import type { Menu, Plugin, TAbstractFile, TFile } from "obsidian";
import type { Tool } from "../core/wiki/settings";
import type { Wiki } from "../core/wiki/wiki";
import { requireWiki } from "./actions/set-up";
import { pick } from "./dialogs/pick";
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

/** A command that is seldom needed. It is found under "More…", which keeps the palette short. */
export interface Extra extends WikiCommand {
  /** Shown beside it, so that kindred ones can be found together. */
  group: string;
  /** It hides while this is off. */
  tool?: Tool;
  /** It hides unless this holds. `path` is the open page, or empty. */
  when?(wiki: Wiki, path: string): boolean;
}

export const onSource = (wiki: Wiki, path: string): boolean => wiki.sourceAt(path) !== null;

/** Adds commands to the palette and the file menu, each with the context that it needs. */
export class Commands {
  private readonly extras: Extra[] = [];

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
    this.add(command, () => this.onPage(this.openFileOfCurrent(), command)());
    this.addToFileMenu(command);
  }

  /** It hides unless a source page is open. */
  addForSource(command: WikiCommand): void {
    this.addForFile(command, (file) => (this.roleAt(file) === "source" ? this.onPage(file, command) : null));
    this.addToFileMenu(command);
  }

  addExtra(extra: Extra): void {
    this.extras.push(extra);
    this.addToFileMenu(extra, (wiki, path) => isOffered(extra, wiki, path));
  }

  /** Those that act on the open page come first. */
  async pickExtra(live: LiveWiki, path: string): Promise<void> {
    const wiki = await this.bench.read(live);
    const offered = this.extras.filter((extra) => isOffered(extra, wiki, path));
    const isForPage = (extra: Extra): number => Number(!isOffered(extra, wiki, ""));
    const chosen = await pick(this.bench.app, {
      placeholder: `More commands${this.bench.wikis.suffixFor(live)}…`,
      items: offered.toSorted((a, b) => isForPage(b) - isForPage(a)),
      text: ({ name }) => name,
      flair: ({ group }) => group,
    });
    await chosen?.run(this.bench, live, path);
  }

  /** An action on the wiki that a file belongs to, or else on the current one. */
  inWiki(file: TAbstractFile | null, action: (live: LiveWiki) => unknown): () => void {
    return guarded(async () => {
      const live = await requireWiki(this.bench, file?.path);
      if (live) await action(live);
    });
  }

  private addToFileMenu(command: WikiCommand, when?: Extra["when"]): void {
    if (!command.menuOf) return;
    const offer = (menu: Menu, file: TAbstractFile): void => {
      const live = this.bench.wikis.holding(file.path);
      if (!live?.latest || this.roleAt(file) !== command.menuOf) return;
      if (when?.(live.latest, live.fromVault(file.path)) ?? true)
        addMenuItem(menu, command, this.onPage(file, command));
    };
    this.plugin.registerEvent(this.bench.app.workspace.on("file-menu", offer));
  }

  /** After a switch, the note that is still open must not draw commands back to its own wiki. */
  private openFileOfCurrent(): TFile | null {
    const { app, wikis } = this.bench;
    const file = app.workspace.getActiveFile();
    const holder = file && wikis.holding(file.path);
    return holder && !holder.isArchived && holder !== wikis.current ? null : file;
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

function isOffered(extra: Extra, wiki: Wiki, path: string): boolean {
  return (!extra.tool || wiki.settings.tools.includes(extra.tool)) && (extra.when?.(wiki, path) ?? true);
}

export function addMenuItem(menu: Menu, { name, icon }: Pick<Named, "name" | "icon">, action: () => void): void {
  menu.addItem((item) => item.setSection("action").setTitle(name).setIcon(icon).onClick(action));
}
