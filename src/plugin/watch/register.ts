import type { Commands } from "../command-kit";
import { lookForNew, startWatch } from "./actions";
import { manageWatches } from "./list";

export function registerWatch(commands: Commands): void {
  commands.addForWiki({ id: "look-for-new", name: "Look for what is new", icon: "radar", run: lookForNew });
  const group = "Watches";
  commands.addExtra({ id: "watch", name: "Watch…", icon: "radar", group, menuOf: "source", run: startWatch });
  commands.addExtra({ id: "watches", name: "Manage watches", icon: "radar", group, run: manageWatches });
}
