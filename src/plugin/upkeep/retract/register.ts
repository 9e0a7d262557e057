import { takeBack } from "../../../core/upkeep/retract/retract";
import { removalOf, removalRemark } from "../../../core/wiki/standing/removal";
import { type Commands, onSourceThat } from "../../commands/kit";
import { retract } from "./actions";

export function registerRetract(commands: Commands): void {
  commands.addExtra({
    ...{ id: "retract-source", name: "Retract from this wiki…", icon: "file-x", run: retract },
    ...onSourceThat((source) => !removalOf(source)),
  });
  commands.addExtra({
    ...{ id: "unretract-source", name: "Take back into this wiki…", icon: "undo-2", ...onSourceThat(removalOf) },
    async run(bench, live, path) {
      const source = (await bench.read(live)).requireSource(path);
      const notes = (): string[] => [removalRemark(source) ?? ""];
      await bench.perform(live, takeBack(path), {
        preview: { title: `Take ${source.label} back into this wiki`, button: "Take back", notes },
      });
    },
  });
}
