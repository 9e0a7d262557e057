import { asText } from "../markdown/yaml/read";
import { isInside, joinPath, nameOf } from "../text/paths";
import type { Page } from "./page";
import { isProject } from "./projects";
import { SETTINGS_FILE, type Settings, indexPartsFolder } from "./settings/settings";
import { sourceOf } from "./sources/source";
import type { Wiki } from "./wiki";

export const GUIDE_FILE = "AGENTS.md";

/** "housekeeping" pages describe the wiki itself, and are neither searched nor listed. */
export type Role = "source" | "concept" | "housekeeping" | "note";

export function roleOf(wiki: Wiki, page: Page): Role {
  if (sourceOf(page)) return "source";
  if (wiki.conceptAt(page.path)) return "concept";
  const { index, vocabulary, candidates, watches, corrections, style } = wiki.settings.paths;
  const describesWiki =
    [SETTINGS_FILE, GUIDE_FILE, "CLAUDE.md", index, vocabulary, candidates, watches, corrections, style].includes(
      page.path,
    ) ||
    isInventory(wiki, page) ||
    isProject(wiki, page) ||
    nameOf(page.path) === "_index.md" ||
    isInside(page.path, indexPartsFolder(wiki.settings)) ||
    isSearchPage(page) ||
    isOutputTemplate(wiki, page) ||
    asText(page.properties.type) === "report";
  return describesWiki ? "housekeeping" : "note";
}

export function isHousekeeping(wiki: Wiki, page: Page): boolean {
  return roleOf(wiki, page) === "housekeeping";
}

/** It rests on the papers and only repeats them, so it is audited, and never searched or taken for evidence. */
export function isOutput({ properties }: Page): boolean {
  return asText(properties.type) === "output";
}

export function templatesFolder({ paths }: Settings): string {
  return joinPath(paths.outputs, "templates");
}

export function isOutputTemplate({ settings }: Wiki, { path }: Page): boolean {
  return path.startsWith(settings.paths.outputs) && isInside(path, templatesFolder(settings));
}

/** A research or a catalogue. It is known by its record, since people give their own notes the type "research". */
export function isSearchPage({ record }: Page): boolean {
  return Array.isArray(record.searches);
}

/** A record or a view of the inventory, wherever it has been moved to. It is never evidence. */
export function isInventory({ settings }: Wiki, { path, properties }: Page): boolean {
  return isInside(path, settings.paths.inventory) || /^inventory(-view)?$/.test(asText(properties.type) ?? "");
}

export function isDebate({ settings }: Wiki, { path, properties }: Page): boolean {
  return asText(properties.type) === "debate" || isInside(path, settings.paths.debates);
}
