import type { Commands } from "../../commands/kit";
import { lookForNew, startWatch } from "./actions";
import { manageWatches } from "./list";

export function registerWatch(commands: Commands): void {
  commands.addForWiki({ id: "look-for-new", name: "Look for what is new", icon: "radar", run: lookForNew });
  commands.addExtra({ id: "watch", name: "Watch…", icon: "radar", menuOf: "source", run: startWatch });
  commands.addExtra({ id: "watches", name: "Manage watches…", icon: "radar", run: manageWatches });
}
