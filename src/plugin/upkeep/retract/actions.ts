import { Setting } from "obsidian";
import { Dependencies } from "../../../core/evidence/dependencies/graph";
import {
  NOT_THE_PUBLISHERS,
  impactLines,
  impactOf,
  onlySourceWarning,
  retractSource,
  retractionFault,
} from "../../../core/upkeep/retract/retract";
import type { LiveWiki } from "../../live-wiki";
import { FormDialog, unless } from "../../ui/form";
import { drawNotes } from "../../ui/preview";
import type { Workbench } from "../../workbench";

/** Shows what rests on a source and asks why, then previews the removal. Says whether it was done. */
export async function retract(bench: Workbench, live: LiveWiki, reference: string): Promise<boolean> {
  const { key, label } = (await bench.read(live)).requireSource(reference);
  const impact = await bench.wikis.work(async (task) => {
    const draft = await live.open.scratch(task);
    const graph = await Dependencies.of(draft);
    return impactOf(draft, graph, graph.wiki.requireSource(key));
  });
  const [title, warning] = [`Retract ${label} from this wiki`, onlySourceWarning(impact)];
  const dialog = new FormDialog<string>(bench.app, title);
  const { contentEl } = dialog;
  contentEl.createEl("p", {
    text: `${NOT_THE_PUBLISHERS} The work leaves lists, search, the bibliography and a model's evidence, and each statement that rests on it is marked.`,
  });
  if (warning) contentEl.createEl("p", { text: warning, cls: "litwiki-only-source", attr: { role: "alert" } });
  drawNotes(contentEl, impactLines(impact));
  let typed = "";
  new Setting(contentEl)
    .setClass("litwiki-stacked")
    .setName("Reason")
    .setDesc("Recorded for good, on its page and in the log.")
    .addText((text) => text.onChange((value) => (typed = value)).inputEl.setAttr("aria-label", "Reason"));
  const reason = await dialog.ask({ label: "Preview", answer: () => unless(retractionFault(typed), typed) });
  if (reason === null) return false;
  const applied = await bench.perform(live, retractSource(key, reason), {
    preview: { title, button: "Retract", notes: (result) => [onlySourceWarning(result) ?? []].flat() },
    actions: ({ dependants }) =>
      dependants.length > 0 ? [{ label: "Open check", run: () => bench.showWikiCheck() }] : [],
  });
  return applied !== null;
}
