import { Platform } from "obsidian";
import { Refusal } from "../../../core/refusal";
import type { Commands } from "../../commands/kit";
import { importFromZoteroInto } from "./import";

export function registerZotero(commands: Commands): void {
  const { bench } = commands;
  commands.add({ id: "import-from-zotero", name: "Import from Zotero…", icon: "import" }, () => {
    if (!Platform.isDesktopApp) {
      throw new Refusal(
        "Importing from Zotero needs Obsidian on the computer where Zotero runs. Import there, and sync brings the pages here.",
      );
    }
    commands.inWiki(bench.app.workspace.getActiveFile(), (live) => importFromZoteroInto(bench, live))();
  });
}
