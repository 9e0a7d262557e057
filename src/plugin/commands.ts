import { type TAbstractFile, TFile } from "obsidian";
import { importBibliography, refreshLinkedBibliographies } from "./actions/import";
import { ingestChosenFolder, ingestInbox, ingestMany, ingestNote, mayIngest } from "./actions/ingest";
import { setUpWiki } from "./actions/set-up";
import { changeSourceKey, editSourceDetails, tagSource, untagSource } from "./actions/sources";
import { addNewTerm, dropTerm, editTerm, mergeTerm } from "./actions/terms";
import { REGENERATE, openBound, regenerate, saveCheckReport } from "./actions/upkeep";
import { type AnyMenu, type Commands, type Named, type WikiCommand, addMenuItem } from "./command-kit";
import { QueryBox } from "./dialogs/query-box";
import type { LiveWiki } from "./live-wiki";
import type { TabName } from "./workbench";

const INGEST_NOTE: Named = { id: "ingest-note", name: "Ingest this file", icon: "book-plus" };

const WIKI_COMMANDS: WikiCommand[] = [
  { id: "ingest-inbox", name: "Ingest the inbox", icon: "inbox", run: ingestInbox },
  { id: "ingest-folder", name: "Ingest a folder…", icon: "folder-input", run: ingestChosenFolder },
  { id: "import-bibliography", name: "Import a bibliography…", icon: "import", run: importBibliography },
  { id: "refresh-linked", name: "Refresh linked bibliographies", icon: "link", run: refreshLinkedBibliographies },
  { id: "query", name: "Query", icon: "search", run: (bench, live) => new QueryBox(bench, live).open() },
  { ...REGENERATE, icon: "refresh-cw", run: regenerate },
  {
    id: "undo",
    name: "Undo the last operation",
    icon: "undo-2",
    run: (bench, live) => bench.undo(live, undefined, true),
  },
  { id: "add-term", name: "Add a term…", icon: "plus", run: (bench, live) => addNewTerm(bench, live) },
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
  { id: "edit-term", name: "Rename or re-parent a term…", icon: "pencil", run: editTerm, menuOf: "concept" },
  { id: "merge-term", name: "Merge a term into another…", icon: "merge", run: mergeTerm, menuOf: "concept" },
  { id: "remove-term", name: "Remove a term…", icon: "x", run: dropTerm },
];

const SOURCE_COMMANDS: WikiCommand[] = [
  { id: "edit-details", name: "Edit details…", icon: "pencil", run: editSourceDetails, menuOf: "source" },
  {
    id: "similar-papers",
    name: "Find papers like this one",
    icon: "scan-search",
    run: (bench, live, path) => new QueryBox(bench, live, `like:${live.latest?.sourceAt(path)?.key ?? path} `).open(),
    menuOf: "source",
  },
  { id: "add-tag", name: "Tag this paper…", icon: "tag", run: tagSource, menuOf: "source" },
  { id: "remove-tag", name: "Remove a tag from this paper…", icon: "x", run: untagSource },
  { id: "change-key", name: "Change this paper's key…", icon: "key", run: changeSourceKey },
];

const SIDEBAR_COMMANDS: (Named & { tab: TabName })[] = [
  { id: "open-check", name: "Check the wiki", icon: "list-checks", tab: "check" },
  { id: "open-review", name: "Review proposed terms", icon: "tags", tab: "review" },
  { id: "open-history", name: "Show the history", icon: "history", tab: "history" },
];

export function registerCommands(commands: Commands): void {
  const { plugin, bench } = commands;
  const { workspace } = bench.app;
  commands.add({ id: "set-up", name: "Set up a wiki…", icon: "library" }, () => setUpWiki(bench));
  commands.addForFile({ ...INGEST_NOTE, needsNoWiki: true }, (file) =>
    mayIngest(bench, file) ? commands.inWiki(file, (live) => ingestNote(bench, live, file)) : null,
  );
  for (const command of SOURCE_COMMANDS) commands.addForSource(command);
  for (const command of [...WIKI_COMMANDS, ...TERM_COMMANDS]) commands.addForWiki(command);
  commands.addForWiki({
    ...{ id: "more", name: "More…", icon: "ellipsis" },
    async run(_, live) {
      await bench.read(live);
      await commands.palette.pickAmongRest(`More commands${bench.wikis.suffixFor(live)}…`);
    },
  });
  for (const { tab, ...named } of SIDEBAR_COMMANDS)
    commands.add(named, () =>
      tab === "check" ? bench.showWikiCheck() : tab === "review" ? bench.showReview("terms") : bench.showSidebar(tab),
    );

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
  plugin.registerEvent(workspace.on("files-menu", offerIngest));
}
