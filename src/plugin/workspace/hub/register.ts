import type { Commands, Extra } from "../../commands/kit";
import { archive, editScope, openHub, remove, restore, shareVocabulary, switchWiki } from "./actions";
import { routeInboxes } from "./route-dialog";

export function registerHub(commands: Commands): void {
  const { wikis } = commands.bench;
  const switching = { id: "switch-wiki", name: "Switch wiki…", icon: "arrow-left-right" };
  commands.add(
    switching,
    () => switchWiki(commands.bench),
    () => wikis.areSeveral,
  );
  const extras: Extra[] = [
    { id: "hub", name: "Update and open the hub", icon: "layout-grid", run: openHub },
    { id: "route", name: "Route the inboxes…", icon: "split", run: routeInboxes },
    { id: "scope", name: "Describe this wiki's scope…", icon: "pencil", run: editScope },
    { id: "share-vocabulary", name: "Include a shared vocabulary…", icon: "tags", run: shareVocabulary },
    { id: "archive-wiki", name: "Archive this wiki…", icon: "archive", run: archive },
    { id: "remove-wiki", name: "Remove a wiki…", icon: "trash-2", run: remove },
    {
      ...{ id: "restore-wiki", name: "Restore an archived wiki…", icon: "archive-restore", run: restore },
      when: () => wikis.archived.length > 0,
    },
  ];
  for (const extra of extras) commands.addExtra({ when: () => wikis.areSeveral, ...extra });
}
