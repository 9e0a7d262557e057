import { clipperTemplate } from "../../core/agents/clipper";
import type { Commands } from "../commands/kit";
import { announce } from "../ui/toasts";
import { registerCommandLine } from "./command-line";
import { registerAddLink } from "./link";

export function registerAgents(commands: Commands): void {
  registerCommandLine(commands);
  registerAddLink(commands);
  commands.addExtra({
    id: "copy-clipper-template",
    name: "Copy the Web Clipper template",
    icon: "scissors",
    async run(bench, live) {
      const inbox = live.toVault((await bench.read(live)).settings.paths.inbox);
      await navigator.clipboard.writeText(clipperTemplate(inbox));
      announce([
        `Copied a template that clips into ${inbox}.`,
        "In the Web Clipper's settings, choose Import and paste it.",
      ]);
    },
  });
}
