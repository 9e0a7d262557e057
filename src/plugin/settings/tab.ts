import {
  type Plugin,
  PluginSettingTab,
  type SettingDefinition,
  type SettingDefinitionItem,
  type SettingDefinitionPage,
} from "obsidian";
import { capitalised, listed } from "../../core/text/wording";
import { RULES } from "../../core/upkeep/lint/rules";
import { axisNameFault } from "../../core/wiki/settings/faults";
import { DEFAULT_PATHS, type Settings, TOOLS, bindingsOf } from "../../core/wiki/settings/settings";
import { addAxis, removeAxis, renameAxis } from "../../core/workspace/setup/options";
import { REGENERATE } from "../commands/general-actions";
import type { Palette } from "../commands/palette";
import { hotkeyOf, showHotkeys } from "../host/private-api";
import type { LiveWiki } from "../live-wiki";
import { iconButton, textButton } from "../ui/controls";
import { askForText } from "../ui/form";
import { announce, guarded } from "../ui/toasts";
import type { Workbench } from "../workbench";
import { setUpWiki } from "../workspace/setup/actions";
import { manuscriptRows } from "./manuscripts";
import { modelRows } from "./model";
import { KEY_STYLE_ROW, RULE_KEY, TOOL_ROWS, linkedRows, optionValue, pageRows, setOption } from "./options";
import { pathRow } from "./path-row";
import { LOOK_UP_ROW, deviceValue, serviceRows, setDeviceValue } from "./services";

const LIST_ALL_KEY = "listsAllCommands";
const LIST_ALL_ROW: SettingDefinition = {
  name: "List every command in the palette",
  desc: "Those under “More…” can then be given hotkeys too.",
  control: { type: "toggle", key: LIST_ALL_KEY },
};

function page(name: string, desc: string, items: SettingDefinitionItem[]): SettingDefinitionPage {
  return { type: "page", name, desc, items };
}

/** The settings are those of the wiki's own wiki.md, so each change is an operation that can be undone. */
export class WikiSettingsTab extends PluginSettingTab {
  private drawnFrom = "";

  constructor(
    private readonly owner: Plugin,
    private readonly bench: Workbench,
    private readonly palette: Palette,
  ) {
    super(bench.app, owner);
    bench.wikis.onChange(owner, () => {
      // Drawing again would discard a path that is being typed, so it waits for a change that shows.
      if (this.basis() !== this.drawnFrom) this.update();
    });
  }

  override getSettingDefinitions(): SettingDefinitionItem[] {
    this.drawnFrom = this.basis();
    const live = this.bench.wikis.current;
    const settings = live?.latest?.settings;
    if (!live || !settings) return [this.wikiRow(live)];
    const { bench } = this;
    const rowsFor = (isWanted: (name: string) => boolean): SettingDefinition[] =>
      bindingsOf(settings)
        .filter(({ name }) => isWanted(name))
        .map((binding) =>
          pathRow(bench, live, settings, binding, (controls) => {
            if (!(binding.name in DEFAULT_PATHS)) this.addAxisButtons(controls, live, settings, binding.name);
          }),
        );
    const axes: SettingDefinitionItem = {
      type: "list",
      heading: "Axes",
      items: rowsFor((name) => !(name in DEFAULT_PATHS)),
      addItem: { name: "Add an axis", action: guarded(() => this.nameAxis(live, settings, null)) },
    };
    const paths = rowsFor((name) => name in DEFAULT_PATHS && name !== "inbox");
    const rules = RULES.map(({ code, title, about }): SettingDefinition => {
      return { name: title, desc: about, control: { type: "toggle", key: RULE_KEY + code } };
    });
    return [
      this.wikiRow(live),
      ...rowsFor((name) => name === "inbox"),
      KEY_STYLE_ROW,
      LOOK_UP_ROW,
      {
        type: "group",
        heading: "Further options",
        items: [
          page("Axes and paths", "The kinds of concept that papers are tagged with, and where files go.", [
            axes,
            { type: "group", heading: "Paths, from the wiki's folder", items: paths },
          ]),
          page("Pages", "Your notes template, headings, PDF names and links.", pageRows(bench, live, settings)),
          page("Bibliographies", "Files that your reference manager keeps exporting.", [
            linkedRows(bench, live, settings),
          ]),
          page("Manuscripts", "The drafts that are checked, and how they cite.", manuscriptRows(bench, live, settings)),
          page("Services", "A contact address, keys, and searching by meaning.", serviceRows()),
          page("Model", "A language model, for summaries and answers.", modelRows(bench, live)),
          page("More tools", `${capitalised(listed([...TOOLS]))}.`, TOOL_ROWS),
          page("Check rules", "What the check looks for.", rules),
        ],
      },
      { type: "group", heading: "Commands", items: [this.hotkeyRow(), LIST_ALL_ROW] },
    ];
  }

  override getControlValue(key: string): unknown {
    if (key === LIST_ALL_KEY) return this.palette.listsAll;
    const settings = this.bench.wikis.current?.latest?.settings;
    return deviceValue(this.app, key) ?? (settings && optionValue(settings, key));
  }

  override setControlValue(key: string, value: unknown): void {
    if (key === LIST_ALL_KEY) return guarded(() => this.palette.choose(value === true))();
    if (deviceValue(this.app, key) !== undefined) return setDeviceValue(this.app, key, value);
    const live = this.bench.wikis.current;
    if (live) guarded(() => setOption(this.bench, live, key, value).then((isStored) => isStored || this.update()))();
  }

  private basis(): string {
    const { current, all } = this.bench.wikis;
    const settings = current?.latest?.settings;
    return JSON.stringify([
      all.map(({ folder }) => folder),
      current?.folder,
      current?.failure,
      settings?.paths,
      settings?.axes,
      settings?.linkedBibliographies,
      settings?.notesTemplate,
      settings?.manuscripts,
      settings?.citePrefix,
      settings?.referencesHeading,
      settings?.claimShapes,
      settings?.internalFolders,
    ]);
  }

  private wikiRow(live: LiveWiki | null): SettingDefinition {
    const { wikis } = this.bench;
    const about = live
      ? `${live.name}. These settings are kept in its wiki.md, so they sync with it.`
      : "This vault has no literature wiki yet.";
    return {
      name: "Wiki",
      desc: live?.failure ?? about,
      render: (setting) => {
        if (live && wikis.all.length > 1) {
          setting.addDropdown((dropdown) => {
            for (const { folder, name } of wikis.all) dropdown.addOption(folder, name);
            dropdown.setValue(live.folder).onChange((folder) => wikis.choose(wikis.at(folder)));
          });
        }
        textButton(
          setting.controlEl,
          live ? "Set up another" : "Set up a wiki",
          () => setUpWiki(this.bench),
          live ? "" : "mod-cta",
        );
      },
    };
  }

  private hotkeyRow(): SettingDefinition {
    const { id, name } = this.owner.manifest;
    const fullName = `${name}: ${REGENERATE.name}`;
    return {
      name: "Hotkey to regenerate indexes",
      desc: "For when you have edited tags or the vocabulary by hand.",
      render: (setting) => {
        const keys = hotkeyOf(this.app, `${id}:${REGENERATE.id}`);
        if (keys !== null) setting.controlEl.createSpan({ cls: "setting-hotkey", text: keys || "Not set" });
        textButton(setting.controlEl, keys ? "Change" : "Set a hotkey", () => {
          if (!showHotkeys(this.app, fullName)) announce(`Open Hotkeys in the settings, and search for “${fullName}”.`);
        });
      },
    };
  }

  private addAxisButtons(controls: HTMLElement, live: LiveWiki, settings: Settings, axis: string): void {
    iconButton(controls, "pencil", `Rename ${axis}`, () => this.nameAxis(live, settings, axis));
    iconButton(controls, "x", `Remove ${axis}`, () => this.bench.perform(live, removeAxis(axis)));
  }

  private async nameAxis(live: LiveWiki, settings: Settings, axis: string | null): Promise<void> {
    const name = await askForText(this.app, {
      title: axis === null ? "Add an axis" : `Rename ${axis}`,
      about: "The name is also a property of source pages, and the folder for its concept pages.",
      button: axis === null ? "Add" : "Preview",
      value: axis ?? "",
      faultOf: (typed) =>
        axisNameFault(
          typed,
          settings.axes.map((each) => each.name),
        ),
    });
    if (name === null) return;
    if (axis === null) await this.bench.perform(live, addAxis(name));
    else
      await this.bench.perform(live, renameAxis(axis, name), {
        preview: { title: `Rename ${axis} to ${name}`, button: "Rename" },
      });
  }
}
