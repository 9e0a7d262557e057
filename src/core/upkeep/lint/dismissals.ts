import { asTexts } from "../../markdown/yaml/read";
import { compareText } from "../../text/fold";
import { setRecord } from "../../wiki/record";
import { SETTINGS_FILE } from "../../wiki/settings/settings";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";

/** The ids of the dismissed findings. They are kept in the settings page, so that they sync. */
export function dismissedIn(wiki: Wiki): string[] {
  return asTexts(wiki.pages.get(SETTINGS_FILE)?.record.dismissed);
}

export async function setDismissed(draft: WikiDraft, ids: readonly string[]): Promise<void> {
  await draft.edit(SETTINGS_FILE, (text) => setRecord(text, { dismissed: [...new Set(ids)].sort(compareText) }));
}
