import { type Menu, type Plugin, type TAbstractFile, TFile } from "obsidian";
import { ingestChosenFolder, ingestInbox, ingestMany, ingestNote, mayIngest } from "./actions/ingest";
import { requireWiki, setUpWiki } from "./actions/set-up";
import { changeSourceKey, editSourceDetails, tagSource, untagSource } from "./actions/sources";
import { addNewTerm, dropTerm, editTerm, mergeTerm } from "./actions/terms";
import { REGENERATE, openBound, regenerate, saveCheckReport } from "./actions/upkeep";
import { QueryBox } from "./dialogs/query-box";
import type { LiveWiki } from "./live-wiki";
import { guarded } from "./notices";
import type { TabName, Workbench } from "./workbench";

interface Named {
  /** Users' hotkeys refer to these, so one is never changed. */
  id: string;
  name: string;
  icon: string;
}

/** `path` is the page that it was run from, or empty. */
type WikiCommand = Named & { run(bench: Workbench, live: LiveWiki, path: string): unknown };

const INGEST_NOTE: Named = { id: "ingest-note", name: "Ingest this note", icon: "book-plus" };

const WIKI_COMMANDS: WikiCommand[] = [
  { id: "ingest-inbox", name: "Ingest the inbox", icon: "inbox", run: ingestInbox },
  { id: "ingest-folder", name: "Ingest a folder…", icon: "folder-input", run: ingestChosenFolder },
  { id: "query", name: "Query", icon: "search", run: (bench, live) => new QueryBox(bench, live).open() },
  { ...REGENERATE, icon: "refresh-cw", run: regenerate },
  {
    id: "undo",
    name: "Undo the last operation",
    icon: "undo-2",
    run: (bench, live) => bench.undo(live, undefined, true),
  },
  { id: "add-term", name: "Add a term…", icon: "plus", run: addNewTerm },
  { id: "save-report", name: "Save the check as a report", icon: "save", run: saveCheckReport },
  { id: "open-index", name: "Open the index", icon: "list", run: (bench, live) => openBound(bench, live, "index") },
  {
    id: "open-vocabulary",
    name: "Open the vocabulary",
    icon: "tags",
    run: (bench, live) => openBound(bench, live, "vocabulary"),
  },
];

/** These act on the open concept page, or else ask for a term. */
const TERM_COMMANDS: WikiCommand[] = [
  { id: "edit-term", name: "Rename or re-parent a term…", icon: "pencil", run: editTerm },
  { id: "merge-term", name: "Merge a term into another…", icon: "merge", run: mergeTerm },
  { id: "remove-term", name: "Remove a term…", icon: "x", run: dropTerm },
];

const SOURCE_COMMANDS: WikiCommand[] = [
  { id: "edit-details", name: "Edit details", icon: "pencil", run: editSourceDetails },
  { id: "add-tag", name: "Tag this paper…", icon: "tag", run: tagSource },
  { id: "remove-tag", name: "Remove a tag from this paper…", icon: "x", run: untagSource },
  { id: "change-key", name: "Change this paper's key…", icon: "key", run: changeSourceKey },
];

const SIDEBAR_COMMANDS: (Named & { tab: TabName })[] = [
  { id: "open-check", name: "Check the wiki", icon: "list-checks", tab: "check" },
  { id: "open-review", name: "Review proposed terms", icon: "tags", tab: "review" },
  { id: "open-history", name: "Show history", icon: "history", tab: "history" },
];

export function registerCommands(plugin: Plugin, bench: Workbench): void {
  const { workspace } = bench.app;
  const addFor = ({ id, name, icon }: Named, actionOn: (file: TFile) => (() => void) | null): void => {
    const checkCallback = (checking: boolean): boolean => {
      const file = workspace.getActiveFile();
      const action = file && actionOn(file);
      if (!checking) action?.();
      return action !== null;
    };
    plugin.addCommand({ id, name, icon, checkCallback });
  };

  plugin.addCommand({
    id: "set-up",
    name: "Set up a wiki…",
    icon: "library",
    callback: guarded(() => setUpWiki(bench)),
  });
  addFor(INGEST_NOTE, (file) =>
    mayIngest(bench, file) ? inWiki(bench, file, (live) => ingestNote(bench, live, file)) : null,
  );
  for (const command of SOURCE_COMMANDS)
    addFor(command, (file) => (roleAt(bench, file) === "source" ? onPage(bench, file, command) : null));
  for (const command of [...WIKI_COMMANDS, ...TERM_COMMANDS]) {
    const { id, name, icon } = command;
    plugin.addCommand({ id, name, icon, callback: () => onPage(bench, workspace.getActiveFile(), command)() });
  }
  for (const { tab, ...named } of SIDEBAR_COMMANDS)
    plugin.addCommand({ ...named, callback: guarded(() => bench.showSidebar(tab)) });

  plugin.registerEvent(workspace.on("file-menu", (menu, file) => extendFileMenu(bench, menu, file)));
  plugin.registerEvent(
    workspace.on("files-menu", (menu, files) => {
      const wanted = files.filter((file) => mayIngest(bench, file));
      if (wanted[0])
        addItem(
          menu,
          { ...INGEST_NOTE, name: "Ingest into the wiki" },
          inWiki(bench, wanted[0], (live) => ingestMany(bench, live, wanted, "Ingest")),
        );
    }),
  );
}

function extendFileMenu(bench: Workbench, menu: Menu, file: TAbstractFile): void {
  const ingestIt = (live: LiveWiki): unknown =>
    file instanceof TFile ? ingestNote(bench, live, file) : ingestMany(bench, live, [file], `Ingest ${file.name}`);
  if (mayIngest(bench, file))
    addItem(menu, { ...INGEST_NOTE, name: "Ingest into the wiki" }, inWiki(bench, file, ingestIt));
  const role = roleAt(bench, file);
  const commands =
    role === "source" ? SOURCE_COMMANDS.slice(0, 2) : role === "concept" ? TERM_COMMANDS.slice(0, 2) : [];
  for (const command of commands) addItem(menu, command, onPage(bench, file, command));
}

function addItem(menu: Menu, { name, icon }: Named, action: () => void): void {
  menu.addItem((item) => item.setSection("action").setTitle(name).setIcon(icon).onClick(action));
}

function roleAt(bench: Workbench, file: TAbstractFile): "source" | "concept" | null {
  const live = bench.wikis.holding(file.path);
  const path = live?.fromVault(file.path) ?? "";
  return live?.latest?.sourceAt(path) ? "source" : live?.latest?.conceptAt(path)?.term ? "concept" : null;
}

function onPage(bench: Workbench, file: TAbstractFile | null, command: WikiCommand): () => void {
  return inWiki(bench, file, (live) => command.run(bench, live, file ? live.fromVault(file.path) : ""));
}

function inWiki(bench: Workbench, file: TAbstractFile | null, action: (live: LiveWiki) => unknown): () => void {
  return guarded(async () => {
    const live = await requireWiki(bench, file?.path);
    if (live) await action(live);
  });
}
