import { type TAbstractFile, TFile } from "obsidian";
import { type AnyMenu, type Commands, type Named, type WikiCommand, addMenuItem } from "../../commands/kit";
import type { LiveWiki } from "../../live-wiki";
import { ingestChosenFolder, ingestInbox, ingestMany, ingestNote, mayIngest } from "./actions";
import { importBibliography, refreshLinkedBibliographies } from "./import";

const INGEST_NOTE: Named = { id: "ingest-note", name: "Ingest this file", icon: "book-plus" };

const COMMANDS: WikiCommand[] = [
  { id: "ingest-inbox", name: "Ingest the inbox", icon: "inbox", run: ingestInbox },
  { id: "ingest-folder", name: "Ingest a folder…", icon: "folder-input", run: ingestChosenFolder },
  { id: "import-bibliography", name: "Import a bibliography…", icon: "import", run: importBibliography },
  { id: "refresh-linked", name: "Refresh linked bibliographies", icon: "link", run: refreshLinkedBibliographies },
];

export function registerIngest(commands: Commands): void {
  const { plugin, bench } = commands;
  commands.addForFile({ ...INGEST_NOTE, needsNoWiki: true }, (file) =>
    mayIngest(bench, file) ? commands.inWiki(file, (live) => ingestNote(bench, live, file)) : null,
  );
  for (const command of COMMANDS) commands.addForWiki(command);

  const offerIngest = (menu: AnyMenu, files: TAbstractFile[]): void => {
    const wanted = files.filter((file) => mayIngest(bench, file));
    const [first, second] = wanted;
    if (!first) return;
    const ingestThem = (live: LiveWiki): unknown => {
      if (first instanceof TFile && !second) return ingestNote(bench, live, first);
      return ingestMany(bench, live, wanted, second ? "Ingest" : `Ingest ${first.name}`);
    };
    const { wikis } = bench;
    const into = wikis.areSeveral ? (wikis.holding(first.path) ?? wikis.current)?.name : "the wiki";
    addMenuItem(menu, { ...INGEST_NOTE, name: `Ingest into ${into}` }, commands.inWiki(first, ingestThem));
  };
  commands.onFileMenu((menu, file) => offerIngest(menu, [file]));
  plugin.registerEvent(bench.app.workspace.on("files-menu", offerIngest));
}
