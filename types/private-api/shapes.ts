// Fails to compile when the private members that the plugin relies on differ from what obsidian-typings records.
import type { App } from "obsidian";
import type { HotkeysSettingTab } from "obsidian-typings";
import type { HotkeysTab, PrivateApp } from "../../src/plugin/host/private-api";

declare const app: App;
declare const tab: HotkeysSettingTab;

app.hotkeyManager satisfies Required<NonNullable<PrivateApp["hotkeyManager"]>>;
app.setting satisfies Required<NonNullable<PrivateApp["setting"]>>;
tab satisfies Required<HotkeysTab>;
