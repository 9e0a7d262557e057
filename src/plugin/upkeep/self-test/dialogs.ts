import { type App, Modal, setIcon } from "obsidian";
import {
  type Outcome,
  RESULT_WORDS,
  type SelfTestReport,
  byGroup,
  headlineOf,
  reportLines,
  troublesIn,
  versionsLine,
} from "../../../core/upkeep/self-test/report";
import { textButton } from "../../ui/controls";
import { FormDialog } from "../../ui/form";

const ICONS = { passed: "check", failed: "x", warning: "alert-triangle", skipped: "minus" };

export async function confirmSelfTest(app: App): Promise<boolean> {
  const dialog = new FormDialog<true>(app, "Run the self-test");
  for (const text of [
    "It checks that Literature Wiki works in this copy of Obsidian: writing files, undoing, reading PDFs and every rule of the check. It takes some seconds.",
    "It makes a folder of sample files at the top of this vault, named “litwiki-self-test-…”, and then removes it. Sync tools and other plugins will see those files come and go.",
    "Your own files are not read or changed, and nothing is sent anywhere.",
  ])
    dialog.contentEl.createEl("p", { text });
  return (await dialog.ask({ label: "Run", answer: () => ({ value: true }) })) ?? false;
}

export function showReport(app: App, report: SelfTestReport): void {
  const dialog = new Modal(app).setTitle("Self-test");
  const { modalEl, contentEl } = dialog;
  modalEl.addClass("litwiki-dialog", "litwiki-self-test");
  contentEl.createEl("p", { cls: "litwiki-self-test-headline", text: headlineOf(report) });
  contentEl.createEl("p", { cls: "litwiki-quiet", text: versionsLine(report) });
  if (report.failed > 0)
    contentEl.createEl("p", { text: "Copy the report into a bug report. It names none of your files or folders." });
  drawChecks(contentEl, troublesIn(report));
  for (const { title, checks } of byGroup(report)) {
    const details = contentEl.createEl("details");
    details.createEl("summary", { text: title });
    drawChecks(details, checks);
  }
  const buttons = modalEl.createDiv("modal-button-container");
  const copyReport = async (): Promise<void> => {
    // The fence keeps an issue tracker from joining the lines.
    await navigator.clipboard.writeText(["```text", ...reportLines(report), "```", ""].join("\n"));
    copy.setText("Copied");
  };
  const copy = textButton(buttons, "Copy report", copyReport, "mod-cta");
  textButton(buttons, "Close", () => dialog.close(), "mod-cancel");
  dialog.open();
  copy.focus();
}

function drawChecks(parent: HTMLElement, checks: readonly Outcome[]): void {
  for (const { name, result, message } of checks) {
    const row = parent.createDiv(`litwiki-self-test-check is-${result}`);
    setIcon(row.createSpan({ attr: { role: "img", "aria-label": RESULT_WORDS[result] } }), ICONS[result]);
    const text = row.createDiv({ text: name });
    if (message !== null) text.createDiv({ cls: "litwiki-quiet", text: message });
  }
}
