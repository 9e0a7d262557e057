import type { App } from "obsidian";
import type { AppSetting, HotkeyManager, HotkeysSettingTab } from "obsidian-typings";

// Obsidian has no public way to show or reach a hotkey. Every use of its private API is here, and may find it gone.

interface PrivateApp {
  hotkeyManager?: Partial<HotkeyManager>;
  setting?: Partial<AppSetting>;
}

/** The keys bound to a command; empty when there are none, and null when Obsidian will not say. */
export function hotkeyOf(app: App, commandId: string): string | null {
  return (app as PrivateApp).hotkeyManager?.printHotkeyForCommand?.(commandId) ?? null;
}

/** Opens the list of hotkeys at a command, and says whether it could. */
export function showHotkeys(app: App, commandName: string): boolean {
  const tab = (app as PrivateApp).setting?.openTabById?.("hotkeys") as Partial<HotkeysSettingTab> | null | undefined;
  tab?.searchComponent?.setValue(commandName);
  tab?.updateHotkeyVisibility?.();
  return Boolean(tab);
}
