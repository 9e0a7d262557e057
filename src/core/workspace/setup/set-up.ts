import { GUIDE_BLOCK, GUIDE_OPENING } from "../../compile/guide";
import { looksLikeClip } from "../../formats/clip";
import { scanBlocks } from "../../markdown/auto-blocks";
import { renderBlock } from "../../markdown/block-edits";
import { readHeader, setProperties } from "../../markdown/properties";
import { addFirstBase } from "../../papers/pictures/base";
import { Refusal } from "../../refusal";
import { groupBy } from "../../text/collections";
import { appendParagraph } from "../../text/lines";
import { folderOf } from "../../text/paths";
import { listed } from "../../text/wording";
import { GUIDE_FILE } from "../../wiki/roles";
import { settingsFault } from "../../wiki/settings/faults";
import { settingsFrom, settingsProperties } from "../../wiki/settings/properties";
import { FORMAT_PROPERTY, SETTINGS_FILE, type Settings } from "../../wiki/settings/settings";
import { hasStrayVocabulary, locateVocabulary, vocabularySection } from "../../wiki/vocabulary/file";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";

export interface SetUpChoices {
  axes: readonly string[];
  /** From the wiki's folder. It may lie outside, as the Web Clipper's folder does. */
  inbox?: string;
}

const SETTINGS_TEXT = `# Wiki settings

The properties of this page are the wiki's settings, so that they sync with it and the command line sees them.
Change them in the plugin's settings tab, which can also move the files.
`;

const VOCABULARY_OPENING = `# Vocabulary

Papers are tagged only with these terms. Approve proposals in the Review tab, or edit the block below and regenerate the indexes.
`;

function settingsFor({ axes, inbox }: SetUpChoices): Settings {
  return settingsFrom({ axes: [...axes], inbox_folder: inbox });
}

/** Why a wiki cannot be set up like this, or null. */
export function setUpFault(choices: SetUpChoices): string | null {
  return choices.axes.length === 0
    ? "A wiki needs at least one axis, such as methods."
    : settingsFault(settingsFor(choices));
}

/** Pages that are already there under our names are added to, never replaced. */
export function setUp(choices: SetUpChoices): Operation {
  return {
    name: "init",
    setsUp: true,
    async run(draft) {
      const fault = setUpFault(choices);
      if (fault) throw new Refusal(fault);
      if (await draft.bytes(SETTINGS_FILE)) {
        const isWiki = FORMAT_PROPERTY in readHeader(await draft.text(SETTINGS_FILE)).values;
        throw new Refusal(
          isWiki
            ? "This folder is already a wiki."
            : `This folder has a ${SETTINGS_FILE} of its own. Rename it, or choose another folder.`,
        );
      }
      await layOut(draft, settingsFor(choices));
      await addFirstBase(draft);
      return { subject: `a wiki with the axes ${listed(choices.axes)}`, result: null };
    },
  };
}

/** Makes the settings, the vocabulary, the guide and the inbox of a new wiki. */
export async function layOut(draft: WikiDraft, settings: Settings, withGuide = true): Promise<void> {
  const properties = Object.entries(settingsProperties(settings));
  await createOrExtend(draft, SETTINGS_FILE, `\n${SETTINGS_TEXT}`, (text) => {
    const { values } = readHeader(text);
    return setProperties(text, Object.fromEntries(properties.filter(([name]) => !(name in values))));
  });
  await ensureVocabulary(draft, settings);
  await draft.addFolder(settings.paths.inbox);
  if (!withGuide) return;
  await createOrExtend(draft, GUIDE_FILE, GUIDE_OPENING, (text) => {
    const hasBlock = scanBlocks(text).blocks.some(({ name }) => name === GUIDE_BLOCK);
    return hasBlock ? text : appendParagraph(text, renderBlock({ name: GUIDE_BLOCK, rows: [] }));
  });
}

/** Gives the bound file an empty vocabulary if it has none. */
export function ensureVocabulary(draft: WikiDraft, { paths, axes }: Settings): Promise<void> {
  return createOrExtend(draft, paths.vocabulary, VOCABULARY_OPENING, (text) => {
    const isThere = locateVocabulary(paths.vocabulary, text) !== null || hasStrayVocabulary(text);
    return isThere ? text : appendParagraph(text, vocabularySection(axes.map(({ name }) => name)));
  });
}

const NOTES_SAMPLED_PER_FOLDER = 3;
const FOLDERS_SAMPLED = 200;

/** The folder where the Web Clipper seems to save, given a vault's notes with the newest first. */
export async function findClipperFolder(
  notes: readonly string[],
  read: (path: string) => Promise<string>,
): Promise<string | null> {
  const isUsual = (folder: string): number => (/clip/i.test(folder) ? 0 : 1);
  const folders = [...groupBy(notes, folderOf)]
    .filter(([folder]) => folder !== "")
    .sort(([a], [b]) => isUsual(a) - isUsual(b));
  for (const [folder, paths] of folders.slice(0, FOLDERS_SAMPLED)) {
    const sample = await Promise.all(paths.slice(0, NOTES_SAMPLED_PER_FOLDER).map(read));
    if (sample.filter(looksLikeClip).length * 2 > sample.length) return folder;
  }
  return null;
}

async function createOrExtend(
  draft: WikiDraft,
  path: string,
  opening: string,
  extend: (text: string) => string,
): Promise<void> {
  if (await draft.bytes(path)) await draft.edit(path, extend);
  else draft.create(path, extend(opening));
}
