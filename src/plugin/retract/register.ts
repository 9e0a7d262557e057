import { webCopyOf, webSources } from "../../core/refresh/web-sources";
import { takeBack } from "../../core/retract/retract";
import { removalOf, removalRemark } from "../../core/wiki/removal";
import type { Source } from "../../core/wiki/source";
import type { Wiki } from "../../core/wiki/wiki";
import type { Commands, Extra } from "../command-kit";
import { refreshMany, refreshOne } from "./refresh";
import { retract } from "./retract";

export function registerRetract(commands: Commands): void {
  const onPage = (holds: (source: Source, wiki: Wiki) => unknown): Pick<Extra, "menuOf" | "when"> => ({
    menuOf: "source",
    when(wiki, path) {
      const source = wiki.sourceAt(path);
      return Boolean(source && holds(source, wiki));
    },
  });
  commands.addExtra({
    ...{ id: "retract-source", name: "Retract from this wiki…", icon: "file-x", run: retract },
    ...onPage((source) => !removalOf(source)),
  });
  commands.addExtra({
    ...{ id: "unretract-source", name: "Take back into this wiki…", icon: "undo-2", ...onPage(removalOf) },
    async run(bench, live, path) {
      const source = (await bench.read(live)).requireSource(path);
      const notes = (): string[] => [removalRemark(source) ?? ""];
      await bench.perform(live, takeBack(path), {
        preview: { title: `Take ${source.label} back into this wiki`, button: "Take back", notes },
      });
    },
  });
  commands.addExtra({
    ...{ id: "refresh-source", name: "Refresh from the web", icon: "refresh-cw", run: refreshOne },
    ...onPage((source, wiki) => !source.isTrashed && webCopyOf(wiki, source)),
  });
  commands.addExtra({
    ...{ id: "refresh-sources", name: "Refresh web sources…", icon: "refresh-cw", run: refreshMany },
    when: (wiki) => webSources(wiki).length > 0,
  });
}
