import type { JournalEntry } from "../../core/changes/journal";
import { titleOfOperation } from "../../core/changes/plan";
import { capitalised, counted } from "../../core/text/wording";
import { openBound } from "../commands/general-actions";
import type { LiveWiki } from "../live-wiki";
import { emptyState, textButton } from "../ui/controls";
import { showSnapshots } from "../upkeep/snapshots/list";
import type { Workbench } from "../workbench";
import { type Tab, redraw } from "./tab";

const STATES: Record<JournalEntry["state"], string | null> = {
  done: null,
  undone: "Undone",
  applying: "Unfinished",
  undoing: "Unfinished",
};

export class HistoryTab implements Tab {
  readonly el = createDiv("litwiki-tab");
  private readonly list = this.el.createDiv("litwiki-list");

  constructor(
    private readonly bench: Workbench,
    private readonly live: LiveWiki,
  ) {}

  async refresh(): Promise<void> {
    const entries = await this.live.open.history();
    redraw(this.list, () => {
      if (entries.length === 0) emptyState(this.list, "What you do on this device will be listed here, ready to undo.");
      for (const entry of entries) this.drawEntry(entry);
      const footer = this.list.createDiv("litwiki-coverage");
      footer.createEl("p", { text: "These are this device's operations. The log has those of every device." });
      const buttons = footer.createDiv("litwiki-buttons");
      textButton(buttons, "Open the log", () => openBound(this.bench, this.live, "log"));
      textButton(buttons, "Snapshots…", () => showSnapshots(this.bench, this.live));
    });
  }

  private drawEntry({ id, operation, subject, time, files, state }: JournalEntry): void {
    const row = this.list.createDiv(`litwiki-operation mod-${state}`);
    const text = row.createDiv("litwiki-operation-text");
    const when = new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    text.createDiv({ text: capitalised(titleOfOperation({ operation, subject }, ": ")) });
    text.createDiv({ cls: "litwiki-quiet", text: `${when} · ${counted(files, "file")}` });
    const status = STATES[state];
    if (status === null) textButton(row, "Undo", () => this.bench.undo(this.live, id, true));
    else row.createSpan({ cls: "litwiki-flair", text: status });
  }
}
