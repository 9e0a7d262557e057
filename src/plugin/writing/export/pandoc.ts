import { nameOf } from "../../../core/text/paths";
import { counted } from "../../../core/text/wording";
import { EditedCopy, type PandocCopy, canCopyForPandoc, copyForPandoc } from "../../../core/writing/export/pandoc/copy";
import { type Commands, addMenuItem } from "../../commands/kit";
import type { LiveWiki } from "../../live-wiki";
import type { Workbench } from "../../workbench";

const PANDOC = { id: "pandoc-copy", name: "Make a copy for Pandoc", icon: "file-output" };

export function registerPandoc(commands: Commands): void {
  const { bench } = commands;
  commands.addExtra({ ...PANDOC, when: (_wiki, path) => canCopyForPandoc(path), run: makeCopy });
  commands.onFileMenu((menu, file) => {
    if (!canCopyForPandoc(file.path) || !bench.wikis.current) return;
    addMenuItem(
      menu,
      PANDOC,
      commands.inWiki(file, (live) => makeCopy(bench, live, live.fromVault(file.path))),
    );
  });
}

async function makeCopy(bench: Workbench, live: LiveWiki, original: string): Promise<void> {
  const shown = {
    message: ({ path, keys }: PandocCopy) =>
      `${nameOf(path)} is ready for Pandoc, and cites ${counted(keys.length, "work")}.`,
    actions: ({ path }: PandocCopy) => [{ label: "Open", run: () => bench.openPage(live, path) }],
  };
  try {
    await bench.perform(live, copyForPandoc(original), shown);
  } catch (error) {
    if (!(error instanceof EditedCopy)) throw error;
    const notes = (): string[] => ["The earlier copy has been edited. To keep those edits, cancel and rename it."];
    const preview = { title: "Replace the edited copy?", button: "Replace", notes };
    await bench.perform(live, copyForPandoc(original, { replace: true }), { ...shown, preview });
  }
}
