import { unique } from "../../../core/text/collections";
import { describeArchived } from "../../../core/wiki/settings/archived";
import { archiveWiki, restoreWiki, setScope } from "../../../core/workspace/hub/archive";
import { writeHub } from "../../../core/workspace/hub/hub-page";
import { type Member, activeOf, placeOf } from "../../../core/workspace/hub/members";
import { confirmationFault, planRemoval, removeWiki } from "../../../core/workspace/hub/remove";
import { SHARED_VOCABULARY, includeVocabulary, stopIncluding } from "../../../core/workspace/hub/shared-terms";
import { requireMember } from "../../../core/workspace/hub/vault";
import type { LiveWiki } from "../../live-wiki";
import { FormDialog, askForText, unless } from "../../ui/form";
import { pick } from "../../ui/pick";
import { drawNotes } from "../../ui/preview";
import { announce } from "../../ui/toasts";
import type { Workbench } from "../../workbench";

const memberOf = ({ wikis }: Workbench, live: LiveWiki): Member => requireMember(wikis.vault.members, live.name);

function pickWiki({ app, wikis }: Workbench, placeholder: string, items: readonly Member[]): Promise<Member | null> {
  const flair = ({ folder, settings: { archived } }: Member): string =>
    archived ? describeArchived(archived) : folder === wikis.current?.folder ? "active" : "";
  return pick(app, { placeholder, items, text: ({ name, scope }) => (scope ? `${name}: ${scope}` : name), flair });
}

export async function switchWiki(bench: Workbench): Promise<void> {
  const { wikis } = bench;
  const chosen = await pickWiki(bench, "Switch to the wiki…", activeOf(wikis.vault.members));
  if (!chosen) return;
  wikis.choose(wikis.at(chosen.folder));
  announce(`Now working in ${chosen.name}.`);
}

export async function openHub(bench: Workbench, live: LiveWiki): Promise<void> {
  const operation = writeHub(bench.wikis.vault, memberOf(bench, live));
  const applied = await bench.perform(live, operation, { whenUnchanged: "The hub is up to date." });
  if (applied) await bench.openPage(live, live.fromVault(applied.result));
}

export async function editScope(bench: Workbench, live: LiveWiki): Promise<void> {
  const member = memberOf(bench, live);
  const scope = await askForText(bench.app, {
    title: `Scope of ${live.name}`,
    about: "One line on what belongs here. The hub shows it, and routing looks for its words.",
    button: "Save",
    value: member.scope ?? "",
  });
  if (scope !== null) await bench.perform(live, setScope(bench.wikis.vault, member, scope));
}

/** It offers the other wikis' vocabularies, what those include, and the vault's shared page. */
export async function shareVocabulary(bench: Workbench, live: LiveWiki): Promise<void> {
  const { wikis, app } = bench;
  const filesOf = (wiki: LiveWiki): string[] => wiki.latest?.vocabulary.files.map((path) => wiki.toVault(path)) ?? [];
  await bench.read(live);
  const [own, ...included] = filesOf(live);
  const theirs = activeOf(wikis.vault.members).map((member) => placeOf(member, "vocabulary"));
  const file = await pick(app, {
    placeholder: `Vocabulary to include in ${live.name}…`,
    items: unique([...theirs, ...wikis.all.flatMap(filesOf), SHARED_VOCABULARY]).filter((path) => path !== own),
    text: (path) => path,
    flair: (path) => (included.includes(path) ? "stop including" : app.vault.getFileByPath(path) ? "" : "new"),
  });
  if (file === null) return;
  const [path, stops] = [live.fromVault(file), included.includes(file)];
  const button = stops ? "Stop including" : "Include";
  await bench.perform(live, stops ? stopIncluding(path) : includeVocabulary(path, file === SHARED_VOCABULARY), {
    preview: { title: `${button} ${file}`, button },
  });
}

export async function archive(bench: Workbench, live: LiveWiki): Promise<void> {
  const reason = await askForText(bench.app, {
    title: `Archive ${live.name}`,
    about:
      "Its files and links stay as they are. It is left out of sight, and unchanged, until you restore it. Give a reason, if you like.",
    button: "Archive",
  });
  if (reason === null) return;
  const operation = archiveWiki(bench.wikis.vault, memberOf(bench, live), reason);
  await bench.perform(live, operation, { message: () => `Archived ${live.name}.` });
}

export async function restore(bench: Workbench): Promise<void> {
  const { wikis } = bench;
  const member = await pickWiki(bench, "Wiki to restore…", wikis.archived);
  if (!member) return;
  await bench.perform(wikis.at(member.folder), restoreWiki(wikis.vault, member));
  wikis.choose(wikis.at(member.folder));
}

export async function remove(bench: Workbench): Promise<void> {
  const { wikis, app } = bench;
  const member = await pickWiki(bench, "Wiki to remove…", wikis.vault.members);
  if (!member) return;
  const [summary, ...parts] = (await planRemoval(wikis.vault, member)).lines;
  const dialog = new FormDialog<string>(app, `Remove ${member.name}`);
  const { contentEl } = dialog;
  contentEl.createEl("p", { text: summary });
  drawNotes(contentEl, parts);
  const label = `Type “${member.name}” to confirm`;
  contentEl.createEl("p", {
    text: `Undo does not cover this. To have it again, move it out of the .trash folder of the vault.`,
  });
  const input = contentEl.createEl("input", { type: "text", cls: "litwiki-wide", placeholder: label });
  input.ariaLabel = label;
  const asked = dialog.ask({
    label: "Remove",
    answer: () => unless(confirmationFault(member, input.value), input.value),
  });
  // A long list has a button, which would get the focus.
  input.focus();
  const typed = await asked;
  if (typed === null) return;
  await wikis.catchUp();
  const warnings = await wikis.work((task) => removeWiki(wikis.vault, member, typed, task));
  await wikis.catchUp();
  announce([`Moved ${member.name} to the trash.`, ...warnings]);
}
