import type { Commands } from "../command-kit";
import { addPastedPapers } from "./add";
import { verifyChosen } from "./verify";

export function registerLookUp(commands: Commands): void {
  commands.addForWiki({
    id: "add-by-identifier",
    name: "Add papers by identifier…",
    icon: "file-search",
    run: addPastedPapers,
  });
  commands.addForWiki({
    id: "verify-details",
    name: "Verify details",
    icon: "badge-check",
    run: verifyChosen,
    menuOf: "source",
  });
}
