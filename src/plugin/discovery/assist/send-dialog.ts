import { type App, Setting } from "obsidian";
import type { Estimate } from "../../../core/discovery/assist/job";
import type { ModelOptions } from "../../../core/discovery/assist/model";
import { FormDialog, unless } from "../../ui/form";

export function askToSend(app: App, title: string, { notice, sample, rules }: Estimate): Promise<ModelOptions | null> {
  const dialog = new FormDialog<ModelOptions>(app, title);
  const { contentEl } = dialog;
  contentEl.createEl("p", { text: `${notice} No page changes until you accept what comes back.` });
  const list = contentEl.createEl("ul", "litwiki-quiet");
  for (const text of rules) list.createEl("li", { text });
  list.toggle(rules.length > 0);
  const details = contentEl.createEl("details", "litwiki-sample");
  details.createEl("summary", { text: "The first request" });
  details.createEl("pre", { text: sample });
  let cap = "";
  new Setting(contentEl)
    .setName("Stop before this many tokens")
    .setDesc("Optional. A later run goes on from there.")
    .addText((input) => input.setPlaceholder("No cap").onChange((typed) => (cap = typed.replace(/[\s,]/g, ""))));
  return dialog.ask({
    label: "Send",
    answer: () =>
      unless(/^([1-9]\d*)?$/.test(cap) ? null : "Give the cap as a whole number, or leave it empty.", {
        cap: Number(cap) || undefined,
      }),
  });
}
