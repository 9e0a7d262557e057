import { Modal } from "obsidian";
import { captureCorrection } from "../../../core/intake/capture/capture";
import { type Correction, correctionsIn, dismissCorrections } from "../../../core/intake/capture/corrections";
import { capitalised, counted } from "../../../core/text/wording";
import type { Wiki } from "../../../core/wiki/wiki";
import type { LiveWiki } from "../../live-wiki";
import { emptyState, growingList, textButton } from "../../ui/controls";
import type { Workbench } from "../../workbench";
import { capture } from "./dialog";
import { openRules, promoteToRule } from "./rules";

export async function showCorrections(bench: Workbench, live: LiveWiki): Promise<void> {
  const modal = new Modal(bench.app).setTitle("Your corrections");
  const { contentEl, modalEl } = modal;
  modalEl.addClass("litwiki-dialog");
  const button = (parent: HTMLElement, label: string, action: () => Promise<unknown>): HTMLElement =>
    textButton(parent, label, async () => {
      await action();
      await draw();
      modalEl.querySelector<HTMLElement>(".modal-content button, .mod-cancel")?.focus();
    });
  const drawOne = (list: HTMLElement, { id, did, about, proposed, made, why }: Correction): void => {
    const row = list.createDiv("litwiki-correction");
    row.createDiv({ cls: "litwiki-quiet", text: `${capitalised(did)} · ${about}` });
    row.createDiv().createEl("em", { text: proposed });
    if (made) row.createDiv({ text: `Yours: ${made}` });
    if (why) row.createDiv({ text: `Why: ${why}` });
    const buttons = row.createDiv("litwiki-buttons");
    button(buttons, "Make a rule…", () => promoteToRule(bench, live, id, why));
    button(buttons, "Capture", () => capture(bench, live, captureCorrection(id)));
    button(buttons, "Dismiss", () => bench.perform(live, dismissCorrections([id])));
  };
  const draw = async (): Promise<void> => {
    const open = correctionsIn(await bench.read(live));
    contentEl.empty();
    dismissAll.toggle(open.length > 1);
    if (open.length > 0) growingList(contentEl, open, drawOne, { first: 30 });
    else emptyState(contentEl, "When you edit, drop or turn down a proposal in Review, it is kept here.");
  };
  const footer = modalEl.createDiv("modal-button-container");
  textButton(footer, "Style rules", () => (modal.close(), openRules(bench, live)));
  const dismissAll = button(footer, "Dismiss all", () => bench.perform(live, dismissCorrections(null)));
  textButton(footer, "Close", () => modal.close(), "mod-cancel");
  await draw();
  modal.open();
}

/** A quiet line for Review, which hides while no correction is open. It gives the function that updates it. */
export function correctionsLine(parent: HTMLElement, bench: Workbench, live: LiveWiki): (wiki: Wiki) => void {
  const line = textButton(parent, "", () => showCorrections(bench, live), "litwiki-corrections-line");
  line.hide();
  return (wiki) => {
    // The check reports a file that cannot be read.
    const count = wiki.pages.get(wiki.settings.paths.corrections)?.problem ? 0 : correctionsIn(wiki).length;
    line.setText(`${counted(count, "correction")} kept`);
    line.toggle(count > 0);
  };
}
