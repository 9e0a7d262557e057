import { type App, Setting } from "obsidian";
import type { Input } from "../../../core/intake/ingest/arrivals";
import { ingest } from "../../../core/intake/ingest/ingest";
import { type Choice, undecided } from "../../../core/intake/ingest/look-ups/file-request";
import type { LookUps } from "../../../core/intake/ingest/look-ups/look-ups";
import { type IngestResult, type Offer, describeOffer } from "../../../core/intake/ingest/report";
import type { Operation } from "../../../core/wiki/wiki-draft";
import type { LiveWiki } from "../../live-wiki";
import { FormDialog } from "../../ui/form";
import type { Workbench } from "../../workbench";

/** Makes an ingest's requests, and lets the user pick where no record agreed. Null when they cancel. */
export async function withPicks(
  bench: Workbench,
  live: LiveWiki,
  inputs: readonly Input[],
  lookUps: LookUps,
): Promise<Operation<IngestResult[]> | null> {
  const picks = new Map<string, Choice>();
  const operation = ingest(inputs, { lookUps, picks });
  await bench.wikis.work(async (task) => operation.prepare?.(await live.open.scratch(task)));
  const isAnswered = await askForPicks(bench.app, undecided(lookUps), picks, "Add this one");
  return isAnswered ? { ...operation, prepare: undefined } : null;
}

interface Undecided {
  /** What was wanted, as it is shown. */
  text: string;
  /** What its pick is filed under, where that is not its text. */
  key?: string;
  offers: Offer[];
}

type Reply = Choice | "skip" | "skip the rest";

/** Asks about each in turn, and adds to `picks`. False when the user cancels. */
export async function askForPicks(
  app: App,
  open: readonly Undecided[],
  picks: Map<string, Choice>,
  button: string,
): Promise<boolean> {
  for (const [index, each] of open.entries()) {
    const title = `Pick a record${open.length > 1 ? ` (${index + 1} of ${open.length})` : ""}`;
    const reply = await askForPick(app, each, { title, button, hasMore: index + 1 < open.length });
    if (reply === null) return false;
    if (reply === "skip the rest") break;
    if (reply !== "skip") picks.set(each.key ?? each.text, reply);
  }
  return true;
}

function askForPick(
  app: App,
  { text, offers }: Undecided,
  { title, button, hasMore }: { title: string; button: string; hasMore: boolean },
): Promise<Reply | null> {
  const dialog = new FormDialog<Reply>(app, title, "litwiki-candidates");
  const { contentEl } = dialog;
  const why = offers.some(({ agrees }) => agrees)
    ? "Title, first author and year do not settle which record is meant."
    : "These come nearest in title, first author and year, but none agrees in all three.";
  contentEl.createEl("p", { cls: "litwiki-wanted", text });
  contentEl.createEl("p", {
    cls: "litwiki-quiet",
    text: `${why} One that you pick is marked as not verified.`,
  });
  const list = contentEl.createDiv({ attr: { role: "radiogroup", "aria-label": "Candidates" } });
  const buttons = offers.map((offer) => {
    const row = list.createEl("label", "litwiki-candidate");
    const radio = row.createEl("input", { type: "radio", attr: { name: "litwiki-candidate" } });
    const about = row.createDiv();
    about.createDiv({ cls: "litwiki-candidate-title", text: offer.title ?? "" });
    about.createDiv({ cls: "litwiki-quiet", text: describeOffer(offer) });
    about.createDiv({ cls: "litwiki-disagreement", text: offer.disagreements.join(" ") });
    return radio;
  });
  const row = new Setting(contentEl)
    .setName("Reason")
    .setDesc("It is kept in the page's notes.")
    .setClass("litwiki-stacked");
  const input = row.controlEl.createEl("input", { type: "text", attr: { "aria-label": "Reason" } });
  const answer = (): { value: Choice } | { fault: string } => {
    const [number, reason] = [buttons.findIndex(({ checked }) => checked) + 1, input.value.trim()];
    if (number === 0) return { fault: "Choose a record, or skip this paper." };
    if (reason !== "") return { value: { number, reason } };
    // On a phone it lies below the candidates, out of sight.
    input.focus();
    return { fault: "Say why this is the right record." };
  };
  const skip = { label: "Skip", answer: () => ({ value: "skip" as const }) };
  const skipRest = { label: "Skip the rest", answer: () => ({ value: "skip the rest" as const }) };
  return dialog.ask({ label: button, answer }, skip, ...(hasMore ? [skipRest] : []));
}
