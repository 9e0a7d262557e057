import type { Plugin } from "obsidian";
import { pick } from "../ui/pick";
import type { Wikis } from "../wikis";
import { GROUPS, PALETTE, TO_BEGIN } from "./places";

export interface Named {
  /** Users' hotkeys refer to it, so it is never changed. */
  id: string;
  name: string;
  icon: string;
}

export interface Entry extends Named {
  /** Null while it has nothing to act on. */
  action(): (() => void) | null;
  /** Whether it is offered only because of the open file. */
  isForFile?(): boolean;
  /** It sets a wiki up if there is none. */
  needsNoWiki?: boolean;
}

/** Holds every command, and gives Obsidian's palette only those that places.ts puts there. */
export class Palette {
  /** A command can have a hotkey only while it is listed. */
  listsAll = false;
  readonly entries: Entry[] = [];

  constructor(
    private readonly plugin: Plugin,
    private readonly wikis: Wikis,
  ) {}

  add(entry: Entry): void {
    this.entries.push(entry);
    if (isRegistered(entry)) this.register(entry);
  }

  /** The choice is among the plugin's data, so that it syncs together with the hotkeys. */
  async restore(): Promise<void> {
    const stored = (await this.plugin.loadData()) as { listsAllCommands?: unknown } | null;
    this.list(stored?.listsAllCommands === true);
  }

  choose(listsAllCommands: boolean): Promise<void> {
    this.list(listsAllCommands);
    return this.plugin.saveData({ listsAllCommands });
  }

  /** Those that act on the open file come first. */
  async pickAmongRest(placeholder: string): Promise<void> {
    const place = ({ id }: Entry): number => GROUPS.findIndex((each) => each.id === id);
    const isForFile = (entry: Entry): number => Number(entry.isForFile?.() ?? false);
    const chosen = await pick(this.plugin.app, {
      placeholder,
      items: this.entries
        .filter((entry) => !PALETTE.includes(entry.id) && entry.action())
        .sort((a, b) => isForFile(b) - isForFile(a) || place(a) - place(b)),
      text: ({ name }) => name,
      flair: (entry) => GROUPS[place(entry)]?.group ?? "",
      searchesFlair: true,
    });
    chosen?.action()?.();
  }

  private list(all: boolean): void {
    if (all === this.listsAll) return;
    this.listsAll = all;
    for (const entry of this.entries.filter((each) => !isRegistered(each)))
      if (all) this.register(entry);
      else this.plugin.removeCommand(entry.id);
  }

  private register(entry: Entry): void {
    const { id, name, icon } = entry;
    const checkCallback = (checking: boolean): boolean => {
      const action = this.shows(entry) ? entry.action() : null;
      if (!checking) action?.();
      return action !== null;
    };
    this.plugin.addCommand({ id, name, icon, checkCallback });
  }

  private shows({ id, needsNoWiki = false }: Entry): boolean {
    const begins = TO_BEGIN.includes(id);
    return this.listsAll || (this.wikis.areNone ? begins || needsNoWiki : !begins);
  }
}

function isRegistered({ id }: Entry): boolean {
  return PALETTE.includes(id) || TO_BEGIN.includes(id);
}
