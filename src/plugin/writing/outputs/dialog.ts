import { Setting, debounce } from "obsidian";
import { Refusal, messageOf } from "../../../core/refusal";
import { counted } from "../../../core/text/wording";
import { whyNone } from "../../../core/writing/export/export";
import type { Selection } from "../../../core/writing/export/selection";
import { kindTitle, kindsIn } from "../../../core/writing/outputs/kinds";
import { outputFor } from "../../../core/writing/outputs/make";
import type { OutputRequest } from "../../../core/writing/outputs/record";
import { MOST_PAPERS } from "../../../core/writing/outputs/sources";
import { modelIn } from "../../discovery/assist/actions";
import type { LiveWiki } from "../../live-wiki";
import { FormDialog, unless } from "../../ui/form";
import type { Workbench } from "../../workbench";
import { selected } from "../export/deliver";
import { addSelectors } from "../export/selectors";
import { addProse, editTemplate, makeAndOpen } from "./actions";

const KIND_KEY = "literature-wiki-output-kind";
const TYPING_PAUSE = 150;

/** `given` fills the fields. With `keys`, the papers are settled and there are no fields for them. */
export async function askForOutput(bench: Workbench, live: LiveWiki, given: Selection = {}): Promise<void> {
  const [{ app }, wiki] = [bench, await bench.read(live)];
  if (wiki.sources.length === 0) throw new Refusal("There are no papers to make it from yet. Ingest some first.");
  const dialog = new FormDialog<() => Promise<unknown>>(app, "Make an output", "litwiki-export");
  const [{ contentEl, modalEl }, kinds] = [dialog, kindsIn(wiki)];
  modalEl.addClass("litwiki-details");
  let kind = kinds.find((each) => each === app.loadLocalStorage(KIND_KEY)) ?? "related-work";
  let [subject, wantsProse, turn] = ["", false, 0];
  let fault: string | null = null;

  new Setting(contentEl).setName("Kind").addDropdown((dropdown) => {
    for (const each of kinds) dropdown.addOption(each, kindTitle(each));
    dropdown.setValue(kind).onChange((value) => (kind = value));
  });
  const selection = given.keys ? () => given : addSelectors(app, contentEl, wiki, given);
  new Setting(contentEl)
    .setName("Subject")
    .addText((input) => input.setPlaceholder("For its title; optional").onChange((typed) => (subject = typed)));
  if (modelIn(live))
    new Setting(contentEl)
      .setName("Add prose by the model")
      .addToggle((toggle) => toggle.onChange((isOn) => (wantsProse = isOn)));
  const request = (): OutputRequest => ({ kind, selection: selection(), subject });

  const summaryEl = modalEl.createDiv({ cls: "litwiki-export-summary", attr: { "aria-live": "polite" } });
  const count = async (): Promise<void> => {
    const [mine, asked] = [++turn, request()];
    const found = await selected(bench, live, wiki, asked.selection).catch(messageOf);
    if (mine !== turn) return;
    fault = typeof found === "string" ? found : found.length === 0 ? whyNone(wiki) : null;
    summaryEl.setText(typeof found === "string" ? found : "");
    if (typeof found === "string") return;
    summaryEl.createDiv({ cls: "litwiki-export-count", text: counted(found.length, "paper") });
    if (found.length > MOST_PAPERS) summaryEl.createDiv({ text: `It will draw on ${MOST_PAPERS} of them.` });
    const earlier = outputFor(wiki, asked);
    if (earlier) summaryEl.createDiv({ text: `${earlier.path} will be made again, keeping your edits.` });
  };
  const countSoon = debounce(() => void count(), TYPING_PAUSE, true);
  contentEl.addEventListener("input", () => {
    fault = null;
    countSoon();
  });

  const make = async (): Promise<void> => {
    const path = await makeAndOpen(bench, live, request());
    if (path !== undefined && wantsProse) await addProse(bench, live, path);
  };
  await count();
  const chosen = await dialog.ask(
    { label: "Make", answer: () => unless(fault, make) },
    { label: "Edit the template", answer: () => ({ value: () => editTemplate(bench, live, kind) }) },
  );
  if (chosen) app.saveLocalStorage(KIND_KEY, kind);
  await chosen?.();
}
