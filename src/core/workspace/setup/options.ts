import { renameProperty, setProperties } from "../../markdown/properties";
import { renameYamlKey, setYaml } from "../../markdown/yaml/edit";
import { asMap, readYaml } from "../../markdown/yaml/read";
import { followSettings } from "../../papers/pictures/base";
import { Refusal } from "../../refusal";
import { relink } from "../../wiki/links/relink";
import { type SlugsByAxis, setRecord } from "../../wiki/record";
import { settingsFault } from "../../wiki/settings/faults";
import { settingsProperties } from "../../wiki/settings/properties";
import { SETTINGS_FILE, type Settings, bindingProperty } from "../../wiki/settings/settings";
import { ROOT_KEY, editVocabulary } from "../../wiki/vocabulary/file";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { moveBound } from "./bindings";

export type Options = Partial<Omit<Settings, "paths" | "axes">>;

export function setOptions(options: Options): Operation {
  return {
    name: "settings",
    async run(draft) {
      const changed = await saveSettings(draft, (settings) => ({ ...settings, ...options }));
      return { subject: `changed ${changed.join(", ")}`, result: null };
    },
  };
}

export function addAxis(name: string): Operation {
  return {
    name: "axis",
    async run(draft) {
      await saveSettings(draft, (settings) => ({ ...settings, axes: [...settings.axes, { name, folder: name }] }));
      const path = (await draft.wiki()).settings.paths.vocabulary;
      await draft.edit(path, (text) =>
        editVocabulary(path, text, (yaml) => {
          return name in asMap(readYaml(yaml).values[ROOT_KEY]) ? yaml : setYaml(yaml, [ROOT_KEY, name], null);
        }),
      );
      return { subject: `added ${name}`, result: null };
    },
  };
}

/** Only an axis without terms can go, so that no tag or page is left behind. */
export function removeAxis(name: string): Operation {
  return {
    name: "axis",
    async run(draft) {
      const { settings, vocabulary } = await draft.wiki();
      requireAxis(settings, name);
      if (!vocabulary.complete || vocabulary.terms.some(({ axis }) => axis === name)) {
        throw new Refusal(`The axis "${name}" still has terms. Move them to another axis or remove them first.`);
      }
      if (settings.axes.length === 1) throw new Refusal("A wiki needs at least one axis.");
      await saveSettings(draft, () => ({ ...settings, axes: settings.axes.filter((axis) => axis.name !== name) }));
      await draft.edit(SETTINGS_FILE, (text) => setProperties(text, { [bindingProperty(name)]: null }));
      const path = settings.paths.vocabulary;
      await draft.edit(path, (text) =>
        editVocabulary(path, text, (yaml) => setYaml(yaml, [ROOT_KEY, name], undefined)),
      );
      return { subject: `removed ${name}`, result: null };
    },
  };
}

/** Renames the axis in the vocabulary and on every page. Its folder follows if it bore the old name. */
export function renameAxis(from: string, to: string): Operation {
  return {
    name: "axis",
    async run(draft) {
      const wiki = await draft.wiki();
      const { folder } = requireAxis(wiki.settings, from);
      const outcome = { subject: `renamed ${from} to ${to}`, result: null };
      if (from === to) return outcome;
      const path = wiki.settings.paths.vocabulary;
      if (wiki.vocabulary.terms.some((term) => term.axis === from && wiki.vocabulary.placeOf(term)?.path !== path)) {
        throw new Refusal(
          `"${from}" has terms from an included file, which other wikis may share. Rename it there by hand.`,
        );
      }
      const renamed = { name: to, folder: folder === from ? to : folder };
      await saveSettings(draft, (settings) => ({
        ...settings,
        axes: settings.axes.map((axis) => (axis.name === from ? renamed : axis)),
      }));
      await draft.edit(SETTINGS_FILE, (text) => setProperties(text, { [bindingProperty(from)]: null }));
      await draft.edit(path, (text) => editVocabulary(path, text, (yaml) => renameYamlKey(yaml, [ROOT_KEY, from], to)));

      const rekeyed = (slugs: SlugsByAxis): SlugsByAxis => {
        return Object.fromEntries(Object.entries(slugs).map(([axis, list]) => [axis === from ? to : axis, list]));
      };
      for (const [index, { page, record }] of wiki.everySource.entries()) {
        await draft.task.step("Renaming", index, wiki.everySource.length);
        if (![page.properties, record.applied, record.mentions].some((values) => from in values)) continue;
        if (to in page.properties) throw new Refusal(`${page.path} already has a property named "${to}".`);
        await draft.edit(page.path, (text) => {
          const retagged = renameProperty(text, from, to);
          return setRecord(retagged, { applied: rekeyed(record.applied), mentions: rekeyed(record.mentions) });
        });
      }
      for (const { page } of wiki.concepts.filter((concept) => concept.page.properties.axis === from)) {
        await draft.edit(page.path, (text) => setProperties(text, { axis: to }));
      }
      if (renamed.folder !== folder)
        await relink(draft, wiki, await moveBound(draft, wiki.settings, folder, renamed.folder));
      return outcome;
    },
  };
}

export function requireAxis(settings: Settings, name: string): Settings["axes"][number] {
  const axis = settings.axes.find((candidate) => candidate.name === name);
  if (axis) return axis;
  throw new Refusal(`There is no axis "${name}". This wiki has: ${settings.axes.map((each) => each.name).join(", ")}.`);
}

/** Writes only the properties that differ, and returns their names. */
export async function saveSettings(draft: WikiDraft, change: (settings: Settings) => Settings): Promise<string[]> {
  const wiki = await draft.wiki();
  const { settings } = wiki;
  const changed = change(settings);
  const fault = settingsFault(changed);
  if (fault) throw new Refusal(fault);
  const before = settingsProperties(settings);
  const differing = Object.entries(settingsProperties(changed)).filter(
    ([name, value]) => String(value) !== String(before[name]),
  );
  await draft.edit(SETTINGS_FILE, (text) => setProperties(text, Object.fromEntries(differing)));
  await followSettings(draft, wiki, changed);
  return differing.map(([name]) => name);
}
