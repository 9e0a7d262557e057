import { RECORD_LANGUAGE } from "../../../core/wiki/record";
import type { Commands, WikiCommand } from "../../commands/kit";
import { changeSourceKey, editSourceDetails, tagSource, untagSource } from "./actions";
import { drawRecord } from "./record-line";

const COMMANDS: WikiCommand[] = [
  { id: "edit-details", name: "Edit details…", icon: "pencil", run: editSourceDetails, menuOf: "source" },
  { id: "add-tag", name: "Tag this paper…", icon: "tag", run: tagSource, menuOf: "source" },
  { id: "remove-tag", name: "Remove a tag from this paper…", icon: "x", run: untagSource },
  { id: "change-key", name: "Change this paper's key…", icon: "key", run: changeSourceKey },
];

export function registerSources(commands: Commands): void {
  for (const command of COMMANDS) commands.addForSource(command);
  commands.plugin.registerMarkdownCodeBlockProcessor(RECORD_LANGUAGE, (yaml, el, context) =>
    drawRecord(commands.bench, yaml, el, context),
  );
}
