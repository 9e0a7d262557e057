import type { Commands } from "../../commands/kit";
import { showSnapshots } from "./list";

export function registerSnapshots(commands: Commands): void {
  commands.addForWiki({ id: "snapshots", name: "Manage snapshots…", icon: "camera", run: showSnapshots });
}
