import { addTyped } from "../../../core/intake/ingest/typed";
import type { Commands } from "../../commands/kit";
import { askForDetails } from "../../papers/sources/details-dialog";
import { verifyChosen } from "../verify/actions";
import { addPastedPapers } from "./add";

export function registerLookUp(commands: Commands): void {
  commands.addForWiki({
    id: "add-by-identifier",
    name: "Add papers by identifier…",
    icon: "file-search",
    run: addPastedPapers,
  });
  commands.addExtra({
    ...{ id: "add-by-hand", name: "Add a work by hand…", icon: "pencil" },
    async run(bench, live) {
      const typed = await askForDetails(bench.app, null);
      const added = typed && (await bench.perform(live, addTyped(typed), { message: ({ key }) => `Added ${key}.` }));
      if (added) await bench.openPage(live, added.result.path);
    },
  });
  commands.addForWiki({
    id: "verify-details",
    name: "Verify details…",
    icon: "badge-check",
    run: verifyChosen,
    menuOf: "source",
  });
}
