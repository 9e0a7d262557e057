import { webCopyOf, webSources } from "../../../core/upkeep/refresh/web-sources";
import { type Commands, onSourceThat } from "../../commands/kit";
import { refreshMany, refreshOne } from "./actions";

export function registerRefresh(commands: Commands): void {
  commands.addExtra({
    ...{ id: "refresh-source", name: "Refresh from the web", icon: "refresh-cw", run: refreshOne },
    ...onSourceThat((source, wiki) => !source.isTrashed && webCopyOf(wiki, source)),
  });
  commands.addExtra({
    ...{ id: "refresh-sources", name: "Refresh web sources…", icon: "refresh-cw", run: refreshMany },
    when: (wiki) => webSources(wiki).length > 0,
  });
}
