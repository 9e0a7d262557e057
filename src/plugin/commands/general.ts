import type { TabName } from "../workbench";
import { setUpWiki } from "../workspace/setup/actions";
import { REGENERATE, openBound, regenerate, saveCheckReport } from "./general-actions";
import type { Commands, Named, WikiCommand } from "./kit";

const COMMANDS: WikiCommand[] = [
  { ...REGENERATE, icon: "refresh-cw", run: regenerate },
  {
    id: "undo",
    name: "Undo the last operation",
    icon: "undo-2",
    run: (bench, live) => bench.undo(live, undefined, true),
  },
  { id: "save-report", name: "Save the check as a report", icon: "save", run: saveCheckReport },
  { id: "open-index", name: "Open the index", icon: "list", run: (bench, live) => openBound(bench, live, "index") },
];

const SIDEBAR_COMMANDS: (Named & { tab: TabName })[] = [
  { id: "open-check", name: "Check the wiki", icon: "list-checks", tab: "check" },
  { id: "open-review", name: "Review proposed terms", icon: "tags", tab: "review" },
  { id: "open-history", name: "Show the history", icon: "history", tab: "history" },
];

/** The commands for the wiki as a whole. */
export function registerGeneral(commands: Commands): void {
  const { bench } = commands;
  commands.add({ id: "set-up", name: "Set up a wiki…", icon: "library" }, () => setUpWiki(bench));
  for (const command of COMMANDS) commands.addForWiki(command);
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
}
