import { Setting } from "obsidian";
import type { Member } from "../../../core/workspace/hub/members";
import type { OtherWiki } from "../../../core/writing/outputs/other-wikis";
import { type Additions, interviewFor } from "../../../core/writing/outputs/plan";
import type { OutputRequest } from "../../../core/writing/outputs/record";
import type { LiveWiki } from "../../live-wiki";
import { FormDialog } from "../../ui/form";
import type { Workbench } from "../../workbench";

/** Null when the user would not have it made. */
export async function interview(
  { app, wikis }: Workbench,
  live: LiveWiki,
  request: OutputRequest,
): Promise<Additions | null> {
  const questions = await wikis.work(async (task) => interviewFor(await live.open.scratch(task), request));
  const dialog = new FormDialog<true>(app, "Questions for the plan");
  const [{ contentEl }, answers, ticked] = [dialog, new Map<string, string>(), new Set<Member>()];
  contentEl.createEl("p", { text: "Answer as many as you like. Your answers go into the page." });
  for (const question of questions)
    new Setting(contentEl)
      .setName(question)
      .setClass("litwiki-stacked")
      .addTextArea((area) => area.onChange((typed) => answers.set(question, typed)));
  for (const member of wikis.vault.members.filter(({ folder }) => folder !== live.folder))
    new Setting(contentEl)
      .setName(`Draw on ${member.name}${member.settings.archived ? " (archived)" : ""}`)
      .setDesc("Add its best passages on the subject.")
      .addToggle((toggle) => toggle.onChange((isOn) => ticked[isOn ? "add" : "delete"](member)));
  if (!(await dialog.ask({ label: "Make", answer: () => ({ value: true }) }))) return null;
  const others: OtherWiki[] = [];
  for (const member of ticked)
    others.push({ member, search: await wikis.work((task) => wikis.at(member.folder).searchable(task)) });
  return { answers, others };
}
