import type { Commands } from "../../commands/kit";
import { openExportDialog } from "./dialog";
import { registerPandoc } from "./pandoc";

export function registerExport(commands: Commands): void {
  commands.addForWiki({
    id: "export",
    name: "Export…",
    icon: "file-output",
    run: (bench, live) => openExportDialog(bench, live),
  });
  registerPandoc(commands);
}
