import type { Commands } from "../command-kit";
import { showSnapshots } from "./list";

export function registerSnapshots(commands: Commands): void {
  commands.addForWiki({ id: "snapshots", name: "Snapshots…", icon: "camera", run: showSnapshots });
}
