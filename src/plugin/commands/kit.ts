import type { Menu, Plugin, TAbstractFile, TFile } from "obsidian";
import type { Tool } from "../../core/wiki/settings/settings";
import type { Source } from "../../core/wiki/sources/source";
import type { Wiki } from "../../core/wiki/wiki";
import type { LiveWiki } from "../live-wiki";
import { pick } from "../ui/pick";
import { guarded } from "../ui/toasts";
import type { Workbench } from "../workbench";
import { requireWiki } from "../workspace/setup/actions";
import { type Named, Palette } from "./palette";
import { FILE_MENU } from "./places";

export type { Named };

interface MenuEntry extends Omit<Named, "id"> {
  id?: string;
}

/** One of Obsidian's menus, or the list from which a file's menu is made. */
export type AnyMenu = Menu | (MenuEntry & { action: () => void })[];

export interface WikiCommand extends Named {
  /** `path` is the page that it was run from, or empty. */
  run(bench: Workbench, live: LiveWiki, path: string): unknown;
  /** Also offers it in the file menu of such pages. */
  menuOf?: "source" | "concept";
}

/** A command that depends on what the wiki holds, or on a tool. */
export interface Extra extends WikiCommand {
  /** It hides while this is off. */
  tool?: Tool;
  /** It hides unless this holds. `path` is the open page, or empty. */
  when?(wiki: Wiki, path: string): boolean;
}

export const onSource = (wiki: Wiki, path: string): boolean => wiki.sourceAt(path) !== null;

/** Offers a command on the page of a source for which `holds`, and in its file menu. */
export function onSourceThat(holds: (source: Source, wiki: Wiki) => unknown): Pick<Extra, "menuOf" | "when"> {
  return {
    menuOf: "source",
    when(wiki, path) {
      const source = wiki.sourceAt(path);
      return Boolean(source && holds(source, wiki));
    },
  };
}

/** Adds commands, each with the context that it needs. places.ts says where each is found. */
export class Commands {
  readonly palette: Palette;
  private readonly menuFillers: ((menu: AnyMenu, file: TAbstractFile) => void)[] = [];

  constructor(
    readonly plugin: Plugin,
    readonly bench: Workbench,
  ) {
    this.palette = new Palette(plugin, bench.wikis);
    plugin.registerEvent(bench.app.workspace.on("file-menu", (menu, file) => this.fillFileMenu(menu, file)));
  }

  /** It hides unless `when` holds. */
  add(named: Named, action: () => unknown, when = (): boolean => true): void {
    this.palette.add({ ...named, action: () => (when() ? guarded(action) : null) });
  }

  /** It hides unless `actionOn` has something to do with the open file. */
  addForFile(named: Named & { needsNoWiki?: boolean }, actionOn: (file: TFile) => (() => void) | null): void {
    const action = (): (() => void) | null => {
      const file = this.bench.app.workspace.getActiveFile();
      return file && actionOn(file);
    };
    this.palette.add({ ...named, action, isForFile: () => true });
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
    const { wikis } = this.bench;
    const applies = (withPage: boolean): boolean => {
      const file = this.openFileOfCurrent();
      const live = (file && wikis.holding(file.path)) ?? wikis.current;
      return !!live?.latest && isOffered(extra, live.latest, file && withPage ? live.fromVault(file.path) : "");
    };
    this.palette.add({
      ...extra,
      action: () => (applies(true) ? this.onPage(this.openFileOfCurrent(), extra) : null),
      isForFile: () => !applies(false),
    });
    this.addToFileMenu(extra, (wiki, path) => isOffered(extra, wiki, path));
  }

  onFileMenu(fill: (menu: AnyMenu, file: TAbstractFile) => void): void {
    this.menuFillers.push(fill);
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
    this.onFileMenu((menu, file) => {
      const live = this.bench.wikis.holding(file.path);
      if (!live?.latest || this.roleAt(file) !== command.menuOf) return;
      if (when?.(live.latest, live.fromVault(file.path)) ?? true)
        addMenuItem(menu, command, this.onPage(file, command));
    });
  }

  private fillFileMenu(menu: Menu, file: TAbstractFile): void {
    const offers: AnyMenu = [];
    for (const fill of this.menuFillers) fill(offers, file);
    const first = FILE_MENU[this.roleAt(file) ?? "other"].flatMap((id) => offers.filter((each) => each.id === id));
    const rest = offers.filter((offer) => !first.includes(offer));
    for (const offer of rest.length > 1 ? first : [...first, ...rest]) addMenuItem(menu, offer, offer.action);
    const pickAmongRest = async (): Promise<void> => {
      const items = rest.sort((a, b) => a.name.localeCompare(b.name));
      (
        await pick(this.bench.app, { placeholder: `More for ${file.name}…`, items, text: ({ name }) => name })
      )?.action();
    };
    if (rest.length > 1) addMenuItem(menu, { name: "More wiki commands…", icon: "ellipsis" }, guarded(pickAmongRest));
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

export function addMenuItem(menu: AnyMenu, { id, name, icon }: MenuEntry, action: () => void): void {
  if (Array.isArray(menu)) menu.push({ id, name, icon, action });
  else menu.addItem((item) => item.setSection("action").setTitle(name).setIcon(icon).onClick(action));
}
