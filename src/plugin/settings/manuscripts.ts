import type { SettingDefinition, SettingDefinitionItem } from "obsidian";
import { settingsFrom } from "../../core/wiki/settings/properties";
import type { Settings } from "../../core/wiki/settings/settings";
import { type Options, setOptions } from "../../core/workspace/setup/options";
import { claimShapesFrom } from "../../core/writing/manuscript/claims";
import type { LiveWiki } from "../live-wiki";
import { iconButton } from "../ui/controls";
import { askForText } from "../ui/form";
import { vaultFolders } from "../ui/path-suggest";
import { pick } from "../ui/pick";
import { guarded } from "../ui/toasts";
import type { Workbench } from "../workbench";
import { bind, pickManuscript, unbind } from "../writing/manuscript/actions";

type ListName = "claimShapes" | "internalFolders";
type TextName = "citePrefix" | "referencesHeading";

export function manuscriptRows(bench: Workbench, live: LiveWiki, settings: Settings): SettingDefinitionItem[] {
  const save = (options: Options): Promise<unknown> =>
    bench.perform(live, setOptions(options), { message: () => "Saved." });
  const changeList = async (name: ListName, change: (items: string[]) => string[]): Promise<unknown> => {
    return save({ [name]: [...new Set(change((await bench.read(live)).settings[name]))] });
  };
  const removable = (list: ListName, item: string, name: string): SettingDefinition => {
    return rowWithRemoval(name, () => changeList(list, (items) => items.filter((other) => other !== item)));
  };
  const add = (list: ListName, ask: () => Promise<string | null>): (() => void) =>
    guarded(async () => {
      const item = await ask();
      if (item !== null) await changeList(list, (items) => [...items, item]);
    });
  const bindAnother = async (): Promise<void> => {
    const path = await pickManuscript(bench, live);
    if (path !== null) await bind(bench, live, path);
  };
  const text = (key: TextName, name: string, desc: string): SettingDefinition => {
    const fallback = settingsFrom({})[key];
    return textRow({ name, desc, value: settings[key], fallback }, (value) => save({ [key]: value }));
  };
  return [
    {
      type: "list",
      heading: "Manuscripts",
      emptyState: "Add a note, a .tex file or a folder, to have it checked with the wiki and listed under “Cited in”.",
      items: settings.manuscripts.map((path) =>
        rowWithRemoval(live.toVault(path) || "/", () => unbind(bench, live, path)),
      ),
      addItem: { name: "Add a manuscript", action: guarded(bindAnother) },
    },
    {
      type: "group",
      heading: "Citations in manuscripts",
      items: [
        text("citePrefix", "Cite prefix", `A key after it is a citation, as in ${settings.citePrefix}vale2021tidal.`),
        text("referencesHeading", "References heading", "The entries under it are tied to the works in the wiki."),
      ],
    },
    {
      type: "list",
      heading: "Claim shapes",
      emptyState:
        "The built-in patterns decide which sentences make a claim about a work. Add your own to replace them.",
      items: settings.claimShapes.map((shape) => removable("claimShapes", shape, shape)),
      addItem: { name: "Add a claim shape", action: add("claimShapes", () => askForShape(bench)) },
    },
    {
      type: "list",
      heading: "Folders of internal documents",
      emptyState: "Add a folder of your project's own documents, and the check lists those that have no page yet.",
      items: settings.internalFolders.map((path) => removable("internalFolders", path, live.toVault(path) || "/")),
      addItem: { name: "Add a folder", action: add("internalFolders", () => pickFolder(bench, live)) },
    },
  ];
}

function rowWithRemoval(name: string, remove: () => unknown): SettingDefinition {
  return { name, render: ({ controlEl }) => void iconButton(controlEl, "x", `Remove ${name}`, remove) };
}

/** It is saved on Enter or on leaving it, and not on each key, since every change is an operation in the history. */
function textRow(
  { name, desc, value, fallback }: Record<"name" | "desc" | "value" | "fallback", string>,
  save: (value: string) => unknown,
): SettingDefinition {
  return {
    name,
    desc,
    render({ controlEl }) {
      const attr = { "aria-label": name, spellcheck: "false" };
      const input = controlEl.createEl("input", { type: "text", value, placeholder: fallback, attr });
      input.addEventListener(
        "change",
        guarded(() => save(input.value.trim() || fallback)),
      );
    },
  };
}

function askForShape({ app }: Workbench): Promise<string | null> {
  return askForText(app, {
    title: "Add a claim shape",
    about: "A regular expression. A sentence that cites a work and matches it is a claim, as with: shows? that|proves",
    button: "Add",
    faultOf: shapeFault,
  });
}

function shapeFault(shape: string): string | null {
  const { faults, isClaim } = claimShapesFrom([shape]);
  return faults[0]?.message ?? (isClaim("") ? "That would match every sentence." : null);
}

async function pickFolder({ app }: Workbench, live: LiveWiki): Promise<string | null> {
  const folder = await pick(app, {
    placeholder: "Folder of internal documents…",
    items: vaultFolders(app),
    text: (path) => path,
  });
  return folder === null ? null : live.fromVault(folder);
}
