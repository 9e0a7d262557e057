import { Setting } from "obsidian";
import { parseFilter } from "../../../core/papers/library/grammar";
import { listWorks } from "../../../core/papers/library/listing";
import { capitalised, counted } from "../../../core/text/wording";
import { type Decision, acceptRefresh } from "../../../core/upkeep/refresh/decide";
import {
  type Refreshed,
  consequenceLines,
  needsDecision,
  refreshSources,
  refreshTally,
} from "../../../core/upkeep/refresh/refresh";
import { DUE_AFTER_DAYS, dueAmong, webSources } from "../../../core/upkeep/refresh/web-sources";
import type { Source } from "../../../core/wiki/sources/source";
import type { LiveWiki } from "../../live-wiki";
import { growingList, textButton } from "../../ui/controls";
import { type Choice, FormDialog, unless } from "../../ui/form";
import { drawDiffLines, drawNotes } from "../../ui/preview";
import { announce } from "../../ui/toasts";
import type { Workbench } from "../../workbench";
import { retract } from "../retract/actions";

export async function refreshOne(bench: Workbench, live: LiveWiki, path: string): Promise<void> {
  const [result] = await fetchAgain(bench, live, [(await bench.read(live)).requireSource(path)]);
  if (result && needsDecision(result)) await decide(bench, live, result);
  else if (result) announce(`${result.label}: ${result.status}. ${result.message}`);
}

export async function refreshMany(bench: Workbench, live: LiveWiki): Promise<void> {
  const sources = await chooseSources(bench, live);
  if (!sources) return;
  const results = await fetchAgain(bench, live, sources);
  const dialog = new FormDialog<null>(bench.app, "Web sources");
  dialog.contentEl.createEl("p", { text: `${refreshTally(results)}. Nothing is written until you say so.` });
  const drawRow = (list: HTMLElement, result: Refreshed): void => {
    const row = new Setting(list).setName(result.label).setDesc(`${capitalised(result.status)}. ${result.message}`);
    if (!needsDecision(result)) return;
    const button = textButton(row.controlEl, "Review…", async () => {
      if (await decide(bench, live, result)) button.replaceWith("Done");
    });
  };
  growingList(dialog.contentEl, results, drawRow, { first: 40 });
  dialog.open();
}

async function chooseSources(bench: Workbench, live: LiveWiki): Promise<Source[] | null> {
  const draft = await bench.wikis.work((task) => live.open.scratch(task));
  const wiki = await draft.wiki();
  const all = webSources(wiki);
  const due = await dueAmong(draft, all);
  const dialog = new FormDialog<Source[]>(bench.app, "Refresh web sources");
  dialog.contentEl.createEl("p", {
    text: `Each is fetched again from its own site. ${due.length} of ${counted(all.length, "web source")} ${due.length === 1 ? "is" : "are"} due: not kept or found the same in ${DUE_AFTER_DAYS} days.`,
  });
  let typed = "";
  new Setting(dialog.contentEl)
    .setName("Filter")
    .setDesc("As in the library. Leave it empty for all.")
    .addText((text) => text.onChange((value) => (typed = value)).inputEl.setAttr("aria-label", "Filter"));
  const among = (label: string, sources: Source[], whenNone: string): Choice<Source[]> => ({
    label,
    answer() {
      const filter = parseFilter(typed, wiki.settings);
      const [matching, [slip]] = [new Set(listWorks(wiki, filter)), [...filter.ignored, ...filter.unfinished]];
      const chosen = sources.filter((source) => matching.has(source));
      return unless(slip ? `“${slip}” is not understood.` : chosen.length === 0 ? whenNone : null, chosen);
    },
  });
  const every = among("Refresh all", all, "No web source matches.");
  return due.length === 0
    ? dialog.ask(every)
    : dialog.ask(among("Refresh those due", due, "None of them is due."), every);
}

function fetchAgain(bench: Workbench, live: LiveWiki, sources: Source[]): Promise<Refreshed[]> {
  return bench.wikis.work(async (task) => {
    const draft = await live.open.scratch(task);
    const wiki = await draft.wiki();
    return refreshSources(
      draft,
      sources.map(({ key }) => wiki.requireSource(key)),
    );
  });
}

/** Says whether anything was decided. */
async function decide(bench: Workbench, live: LiveWiki, result: Refreshed): Promise<boolean> {
  const { key, label, status, message, address, diff, page } = result;
  const title = `${label} ${status === "gone" ? "is gone" : status === "changed" ? "has changed" : "has additions"}`;
  const dialog = new FormDialog<Decision | "retract">(bench.app, title, "litwiki-preview");
  dialog.closeLabel = "Skip";
  dialog.contentEl.createEl("p", { text: `${message}${page ? " Your copy stays, whatever you choose." : ""}` });
  dialog.contentEl.createEl("p", { text: address ?? "", cls: "litwiki-refreshed-from" });
  drawNotes(dialog.contentEl, consequenceLines(result));
  if (diff.length > 0) drawDiffLines(dialog.contentEl.createDiv("litwiki-diff"), diff);
  const choice = (name: string, value: Decision | "retract"): Choice<Decision | "retract"> => ({
    label: name,
    answer: () => ({ value }),
  });
  const [flag, out] = [choice("Flag", { keep: false, flag: true }), choice("Retract…", "retract")];
  const both = status === "changed" ? [choice("Keep and flag", { keep: true, flag: true })] : [];
  const decision = await (page
    ? dialog.ask(choice("Keep the new text", { keep: true, flag: false }), ...both, flag, out)
    : dialog.ask(flag, out));
  if (decision === null) return false;
  if (decision === "retract") return retract(bench, live, key);
  const shown = decision.flag ? { preview: { title: `Flag ${label}`, button: "Flag" } } : {};
  return (await bench.perform(live, acceptRefresh([result], decision), shown)) !== null;
}
