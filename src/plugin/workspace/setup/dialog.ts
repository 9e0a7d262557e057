import { type App, Setting, type TextComponent } from "obsidian";
import { AXIS_PRESETS } from "../../../core/language/presets";
import { isSafeName } from "../../../core/markdown/names";
import { joinPath, relativePath } from "../../../core/text/paths";
import { SETTINGS_FILE } from "../../../core/wiki/settings/settings";
import { type SetUpChoices, setUpFault } from "../../../core/workspace/setup/set-up";
import { boundTo } from "../../ui/fields";
import { FormDialog, unless } from "../../ui/form";
import { PathSuggest, vaultFolders } from "../../ui/path-suggest";

const OWN_AXES = "own";

type SetUpAnswer = SetUpChoices & { folder: string };

export function askForSetUp(app: App, clipperFolder: string | null): Promise<SetUpAnswer | null> {
  const dialog = new FormDialog<SetUpAnswer>(app, "Set up a literature wiki");
  const { contentEl } = dialog;
  const typed = {
    folder: "Literature",
    axes: AXIS_PRESETS[0]?.axes.join(", ") ?? "",
    bindsClipper: clipperFolder !== null,
  };
  let axesField: TextComponent | undefined;

  new Setting(contentEl)
    .setName("Folder")
    .setDesc("Where the wiki will live. Leave it empty to use the whole vault.")
    .addText((text) => {
      text.setValue(typed.folder).onChange((value) => (typed.folder = value));
      new PathSuggest(app, text.inputEl, () => vaultFolders(app));
    });
  new Setting(contentEl)
    .setName("Field")
    .setDesc("It suggests the axes.")
    .addDropdown((dropdown) => {
      for (const { id, label } of AXIS_PRESETS) dropdown.addOption(id, label);
      dropdown.addOption(OWN_AXES, "My own axes").onChange((id) => {
        typed.axes = AXIS_PRESETS.find((preset) => preset.id === id)?.axes.join(", ") ?? "";
        axesField?.setValue(typed.axes);
      });
    });
  new Setting(contentEl)
    .setName("Axes")
    .setDesc("The kinds of concept that papers are tagged with, separated by commas. You can rename or add axes later.")
    .setClass("litwiki-stacked")
    .addText((text) => (axesField = text.setValue(typed.axes).onChange((value) => (typed.axes = value))));
  if (clipperFolder !== null) {
    new Setting(contentEl)
      .setName(`Use “${clipperFolder}” as the inbox`)
      .setDesc("The Web Clipper saves there. Ingesting a clip moves it out of the inbox and into the wiki, unchanged.")
      .addToggle(boundTo(typed, "bindsClipper"));
  }

  return dialog.ask({
    label: "Create wiki",
    answer() {
      const folder = joinPath(typed.folder.trim().replace(/\\/g, "/"));
      const axes = typed.axes
        .split(/[,;]/)
        .map((name) => name.trim().toLowerCase().replace(/\s+/g, "-"))
        .filter(Boolean);
      const inbox =
        typed.bindsClipper && clipperFolder !== null ? relativePath(folder, clipperFolder) || "." : undefined;
      return unless(folderFault(app, folder) ?? setUpFault({ axes, inbox }), { folder, axes, inbox });
    },
  });
}

function folderFault(app: App, folder: string): string | null {
  if (folder === "") return app.vault.getFileByPath(SETTINGS_FILE) ? `The vault already has a ${SETTINGS_FILE}.` : null;
  const isThere = app.vault.getFolderByPath(folder) !== null;
  const twin = vaultFolders(app).find((path) => path.toLowerCase() === folder.toLowerCase());
  if (!isThere && twin !== undefined) return `There is a folder “${twin}”. Use that spelling, or another name.`;
  if (!isThere && !folder.split("/").every(isSafeName)) {
    return 'The folder needs a short name in the vault, with no leading dot and none of : * ? " < > | # ^ [ ] % $';
  }
  if (app.vault.getFileByPath(folder)) return `“${folder}” is a file. Choose a folder.`;
  return app.vault.getFileByPath(joinPath(folder, SETTINGS_FILE))
    ? `“${folder}” already has a ${SETTINGS_FILE}. Choose another folder.`
    : null;
}
