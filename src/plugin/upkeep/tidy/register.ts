import type { Commands } from "../../commands/kit";
import { tidyDuplicates } from "./dialog";

export function registerTidy(commands: Commands): void {
  commands.addForWiki({ id: "tidy-duplicates", name: "Tidy duplicates…", icon: "merge", run: tidyDuplicates });
}
