import { type App, Setting } from "obsidian";
import type { Input } from "../../core/ingest/arrivals";
import { ingest } from "../../core/ingest/ingest";
import { type Choice, undecided } from "../../core/ingest/look-ups/file-request";
import type { LookUps } from "../../core/ingest/look-ups/look-ups";
import { type IngestResult, type Offer, describeOffer } from "../../core/ingest/report";
import type { Operation } from "../../core/wiki/wiki-draft";
import { FormDialog } from "../dialogs/form";
import type { LiveWiki } from "../live-wiki";
import type { Workbench } from "../workbench";

/** Makes an ingest's requests, and lets the user pick where no record agreed. Closing the dialog skips the rest. */
export async function withPicks(
  bench: Workbench,
  live: LiveWiki,
  inputs: readonly Input[],
  lookUps: LookUps,
): Promise<Operation<IngestResult[]>> {
  const picks = new Map<string, Choice>();
  const operation = ingest(inputs, { lookUps, picks });
  await bench.wikis.work(async (task) => operation.prepare?.(await live.open.scratch(task)));
  const open = undecided(lookUps);
  for (const [index, { text, offers }] of open.entries()) {
    const title = `No record agrees${open.length > 1 ? ` (${index + 1} of ${open.length})` : ""}`;
    const choice = await askForPick(bench.app, title, text, offers);
    if (choice === null) break;
    if (choice !== "skip") picks.set(text, choice);
  }
  return { ...operation, prepare: undefined };
}

function askForPick(app: App, title: string, reference: string, offers: Offer[]): Promise<Choice | "skip" | null> {
  const dialog = new FormDialog<Choice | "skip">(app, title, "litwiki-candidates");
  const { contentEl } = dialog;
  contentEl.createEl("p", { cls: "litwiki-wanted", text: reference });
  contentEl.createEl("p", {
    cls: "litwiki-quiet",
    text: "These come nearest, and none has its title, first author and year. One that you pick is marked as not verified.",
  });
  const list = contentEl.createDiv({ attr: { role: "radiogroup", "aria-label": "Candidates" } });
  const buttons = offers.map((offer) => {
    const row = list.createEl("label", "litwiki-candidate");
    const button = row.createEl("input", { type: "radio", attr: { name: "litwiki-candidate" } });
    const about = row.createDiv();
    about.createDiv({ cls: "litwiki-candidate-title", text: offer.title ?? "" });
    about.createDiv({ cls: "litwiki-quiet", text: describeOffer(offer) });
    about.createDiv({ cls: "litwiki-disagreement", text: offer.disagreements.join(" ") });
    return button;
  });
  const row = new Setting(contentEl)
    .setName("Reason")
    .setDesc("It is kept in the page's notes.")
    .setClass("litwiki-stacked");
  const input = row.controlEl.createEl("input", { type: "text", attr: { "aria-label": "Reason" } });
  const answer = (): { value: Choice } | { fault: string } => {
    const [number, reason] = [buttons.findIndex(({ checked }) => checked) + 1, input.value.trim()];
    if (number === 0) return { fault: "Choose a record, or skip this reference." };
    if (reason !== "") return { value: { number, reason } };
    // On a phone it lies below the candidates, out of sight.
    input.focus();
    return { fault: "Say why this is the right record." };
  };
  return dialog.ask({ label: "Add this one", answer }, { label: "Skip", answer: () => ({ value: "skip" }) });
}
