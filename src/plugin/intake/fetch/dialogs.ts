import { type App, Modal, Setting } from "obsidian";
import { type CopyResult, type Miss, copyTally } from "../../../core/intake/fetch/report";
import type { Input } from "../../../core/intake/ingest/arrivals";
import { isInside, isPdfPath } from "../../../core/text/paths";
import { capitalised } from "../../../core/text/wording";
import type { LiveWiki } from "../../live-wiki";
import { growingList, textButton } from "../../ui/controls";
import { type Choice, FormDialog, unless } from "../../ui/form";
import { previewOnHover } from "../../ui/hover";
import { PathSuggest } from "../../ui/path-suggest";
import type { Workbench } from "../../workbench";

type NextStep = "address" | "file" | { reason: string };

const FIRST_SHOWN = 50;

export function askAboutFailure(app: App, { message, tried, doubtful }: CopyResult): Promise<NextStep | null> {
  const dialog = new FormDialog<NextStep>(app, "No copy was kept", "litwiki-copies");
  dialog.contentEl.createEl("p", { text: message });
  drawMisses(dialog.contentEl, tried);
  const file: Choice<NextStep> = { label: "Attach a file…", answer: () => ({ value: "file" }) };
  const address: Choice<NextStep> = { label: "Give an address…", answer: () => ({ value: "address" }) };
  if (doubtful === null) return dialog.ask(file, address);
  const row = new Setting(dialog.contentEl).setName("Reason to keep it").setClass("litwiki-stacked");
  const input = row.setDesc("It is recorded with the copy.").controlEl.createEl("input", { type: "text" });
  const keep: Choice<NextStep> = {
    label: "Keep it anyway",
    answer: () => unless(input.value.trim() === "" ? "Say why it is the right paper." : null, { reason: input.value }),
  };
  return dialog.ask(keep, file, address);
}

/** Failures come first, and what was skipped last. */
export function showResults(bench: Workbench, live: LiveWiki, results: readonly CopyResult[]): void {
  const dialog = new Modal(bench.app).setTitle(capitalised(copyTally(results)));
  dialog.modalEl.addClass("litwiki-dialog", "litwiki-copies");
  const rank = ({ status }: CopyResult): number => (status === "failed" ? 0 : status === "skipped" ? 2 : 1);
  const draw = (list: HTMLElement, { key, status, message, tried }: CopyResult): void => {
    const source = live.latest?.source(key);
    const row = list.createDiv("litwiki-copy-result");
    const head = row.createDiv("litwiki-buttons");
    const link = textButton(head, source?.label ?? key, async () => {
      dialog.close();
      if (source) await bench.openPage(live, source.path);
    });
    if (source) previewOnHover(bench.app, link, live, source.path);
    head.createSpan({ cls: "litwiki-flair", text: capitalised(status.replace("-", " ")) });
    row.createDiv({ text: message });
    drawMisses(row, tried);
  };
  growingList(
    dialog.contentEl,
    results.toSorted((a, b) => rank(a) - rank(b)),
    draw,
    { first: FIRST_SHOWN },
  );
  dialog.open();
}

function drawMisses(parent: HTMLElement, tried: readonly Miss[]): void {
  if (tried.length === 0) return;
  const list = parent.createEl("ul", "litwiki-misses");
  for (const { place, why } of tried) {
    const item = list.createEl("li");
    if (/^https?:\/\//.test(place))
      item.createEl("a", { text: place, href: place, attr: { rel: "noopener", target: "_blank" } });
    else item.createSpan({ text: place });
    item.createDiv({ cls: "litwiki-quiet", text: why });
  }
}

/** A PDF of the vault, or one from the system's picker. */
export async function askForPdf(app: App, live: LiveWiki): Promise<Input | null> {
  const dialog = new FormDialog<File | string>(app, "Attach a PDF");
  let chosen: File | string = "";
  const row = new Setting(dialog.contentEl).setName("File").setClass("litwiki-stacked");
  row.setDesc("A PDF of the vault, or browse for one elsewhere. The wiki keeps a copy of it.");
  const input = row.controlEl.createEl("input", { type: "text", attr: { spellcheck: "false" } });
  input.addEventListener("input", () => (chosen = input.value.trim()));
  const kept = live.toVault(live.latest?.settings.paths.raw ?? "raw");
  const isOffered = (path: string): boolean => isPdfPath(path) && !isInside(path, kept);
  new PathSuggest(app, input, () =>
    app.vault
      .getFiles()
      .map(({ path }) => path)
      .filter(isOffered),
  );
  const picker = dialog.contentEl.createEl("input", { type: "file", attr: { accept: ".pdf,application/pdf" } });
  picker.hide();
  picker.addEventListener("change", () => {
    chosen = picker.files?.[0] ?? chosen;
    input.value = typeof chosen === "string" ? chosen : chosen.name;
  });
  textButton(row.controlEl, "Browse…", () => picker.click());
  const fault = (): string | null => {
    if (typeof chosen !== "string" || app.vault.getFileByPath(chosen)) return null;
    return chosen === "" ? "Choose a file." : `The vault has no file “${chosen}”.`;
  };
  const file = await dialog.ask({ label: "Attach", answer: () => unless(fault(), chosen) });
  if (file === null) return null;
  if (typeof file === "string") return { given: file, path: live.fromVault(file) };
  return { given: file.name, path: file.name, content: new Uint8Array(await file.arrayBuffer()) };
}
