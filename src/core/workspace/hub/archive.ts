import { type PropertyChanges, setProperties } from "../../markdown/properties";
import { Refusal } from "../../refusal";
import { oneLine } from "../../text/lines";
import { type ArchiveMark, describeArchived } from "../../wiki/settings/archived";
import { SETTINGS_FILE } from "../../wiki/settings/settings";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { withHub } from "./hub-page";
import type { Member } from "./members";
import type { WikiVault } from "./vault";

/** Only `wiki.md` is marked. Nothing moves, so links hold and sync goes on. */
export function archiveWiki(vault: WikiVault, member: Member, reason: string): Operation {
  const because = oneLine(reason) || null;
  return withHub(vault, marked(member, { on: null, because }), {
    name: "archive",
    isFilingOnly: true,
    worksArchived: true,
    async run(draft) {
      const { archived } = await draft.settings();
      if (archived) throw new Refusal(`${member.name} was already ${describeArchived(archived)}.`);
      await mark(draft, { archived: draft.today, archived_because: because });
      return { subject: member.name, details: because ? [because] : [], result: null };
    },
  });
}

export function restoreWiki(vault: WikiVault, member: Member): Operation {
  return withHub(vault, marked(member, null), {
    name: "restore",
    isFilingOnly: true,
    worksArchived: true,
    async run(draft) {
      if (!(await draft.settings()).archived) throw new Refusal(`${member.name} is not archived.`);
      await mark(draft, { archived: null, archived_because: null });
      return { subject: `restored ${member.name}`, result: null };
    },
  });
}

/** The line that the hub shows, and that routing reads. */
export function setScope(vault: WikiVault, member: Member, typed: string): Operation {
  const scope = oneLine(typed) || null;
  const run: Operation["run"] = async (draft) => {
    await mark(draft, { scope });
    return { subject: `set the scope of ${member.name}`, result: null };
  };
  return withHub(vault, { ...member, scope }, { name: "settings", isFilingOnly: true, run });
}

function marked(member: Member, archived: ArchiveMark | null): Member {
  return { ...member, settings: { ...member.settings, archived } };
}

function mark(draft: WikiDraft, changes: PropertyChanges): Promise<boolean> {
  return draft.edit(SETTINGS_FILE, (text) => setProperties(text, changes));
}
