import { openBound } from "../../commands/general-actions";
import type { Commands, WikiCommand } from "../../commands/kit";
import { addNewTerm, dropTerm, editTerm, mergeTerm } from "./actions";

const COMMANDS: WikiCommand[] = [
  { id: "add-term", name: "Add a term…", icon: "plus", run: (bench, live) => addNewTerm(bench, live) },
  {
    id: "open-vocabulary",
    name: "Open the vocabulary",
    icon: "tags",
    run: (bench, live) => openBound(bench, live, "vocabulary"),
  },
  // These act on the open concept page, or else ask for a term.
  { id: "edit-term", name: "Rename or re-parent a term…", icon: "pencil", run: editTerm, menuOf: "concept" },
  { id: "merge-term", name: "Merge a term into another…", icon: "merge", run: mergeTerm, menuOf: "concept" },
  { id: "remove-term", name: "Remove a term…", icon: "x", run: dropTerm },
];

export function registerTerms(commands: Commands): void {
  for (const command of COMMANDS) commands.addForWiki(command);
}
