import { readHeader } from "../../markdown/properties";
import { asText } from "../../markdown/yaml/read";
import { compareText } from "../../text/fold";
import { oneLine } from "../../text/lines";
import { folderOf, isInside, joinPath, nameOf, relativePath } from "../../text/paths";
import { isScratchPath } from "../../upkeep/self-test/scratch-name";
import { settingsFrom } from "../../wiki/settings/properties";
import { FORMAT_PROPERTY, SETTINGS_FILE, type Settings, bindingsOf } from "../../wiki/settings/settings";
import { type TextReader, readVocabulary } from "../../wiki/vocabulary/read";

/** What is known of a wiki from its `wiki.md` alone. */
export interface Member {
  /** From the vault's root. */
  folder: string;
  name: string;
  /** What it is about, in the user's words. */
  scope: string | null;
  settings: Settings;
}

export function wikiName(folder: string): string {
  return folder === "" ? "The whole vault" : folder;
}

/** The wikis among a vault's files, each before those that lie inside it. */
export async function findMembers(paths: readonly string[], read: TextReader): Promise<Member[]> {
  const marks = paths.filter((path) => nameOf(path) === SETTINGS_FILE && !isScratchPath(path));
  const members: Member[] = [];
  for (const folder of marks.map(folderOf).sort(compareText)) {
    const { values } = readHeader((await read(joinPath(folder, SETTINGS_FILE)).catch(() => null)) ?? "");
    if (!(FORMAT_PROPERTY in values)) continue;
    const scope = oneLine(asText(values.scope) ?? "") || null;
    members.push({ folder, name: wikiName(folder), scope, settings: settingsFrom(values) });
  }
  return members;
}

export function activeOf(members: readonly Member[]): Member[] {
  return members.filter(({ settings }) => !settings.archived);
}

/** From the vault's root. */
export function placeOf({ folder, settings }: Member, place: keyof Settings["paths"]): string {
  return joinPath(folder, settings.paths[place]);
}

/** Whether a path of the vault is at one of a wiki's places, other than its inbox. */
export function isBoundBy({ folder, settings }: Member, path: string): boolean {
  const places = bindingsOf(settings).flatMap((binding) => (binding.name === "inbox" ? [] : binding.path));
  const own = relativePath(folder, path);
  return [SETTINGS_FILE, ...places].some((place) => own === place || isInside(own, place));
}

/** The wikis that read a vocabulary file which `isMeant` picks, by its path from the vault's root. */
export async function includersOf(
  members: readonly Member[],
  read: TextReader,
  isMeant: (path: string) => boolean,
): Promise<Member[]> {
  const includers: Member[] = [];
  for (const member of members) {
    const inVault = (path: string): string => joinPath(member.folder, path);
    const { files } = await readVocabulary(member.settings, (path) => read(inVault(path)).catch(() => null));
    if (files.map(inVault).some(isMeant)) includers.push(member);
  }
  return includers;
}
