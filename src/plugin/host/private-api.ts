import type { App, SearchComponent } from "obsidian";

// Obsidian has no public way to show or reach a hotkey. Every use of its private API is here, and may find it gone.

/** types/private-api checks these shapes against obsidian-typings. */
export interface PrivateApp {
  hotkeyManager?: { printHotkeyForCommand?(commandId: string): string };
  setting?: { openTabById?(id: "hotkeys"): HotkeysTab | null };
}

export interface HotkeysTab {
  searchComponent?: SearchComponent;
  updateHotkeyVisibility?(): void;
}

/** The keys bound to a command; empty when there are none, and null when Obsidian will not say. */
export function hotkeyOf(app: App, commandId: string): string | null {
  return (app as PrivateApp).hotkeyManager?.printHotkeyForCommand?.(commandId) ?? null;
}

/** Opens the list of hotkeys at a command, and says whether it could. */
export function showHotkeys(app: App, commandName: string): boolean {
  const tab = (app as PrivateApp).setting?.openTabById?.("hotkeys");
  tab?.searchComponent?.setValue(commandName);
  tab?.updateHotkeyVisibility?.();
  return Boolean(tab);
}
