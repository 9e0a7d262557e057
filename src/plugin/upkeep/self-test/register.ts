import { Refusal } from "../../../core/refusal";
import { selfTest } from "../../../core/upkeep/self-test/self-test";
import type { Commands } from "../../commands/kit";
import { confirmSelfTest, showReport } from "./dialogs";
import { vaultRig } from "./rig";

export function registerSelfTest(commands: Commands): void {
  const { app, wikis } = commands.bench;
  let isRunning = false;
  commands.add({ id: "self-test", name: "Run the self-test", icon: "stethoscope" }, async () => {
    if (!isRunning && !(await confirmSelfTest(app))) return;
    if (isRunning) throw new Refusal("The self-test is already running.");
    isRunning = true;
    try {
      const rig = vaultRig(app, (folder) => wikis.at(folder).open.host, commands.plugin.manifest.version);
      showReport(app, await wikis.work((task) => selfTest(rig, task)));
    } finally {
      isRunning = false;
    }
  });
}
