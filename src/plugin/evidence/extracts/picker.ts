import { SuggestModal } from "obsidian";
import { type Listed, findExtracts, listExtracts, wordsOf } from "../../../core/evidence/extracts/find";
import { titleBesideLabel } from "../../../core/papers/library/listing";
import { Refusal, messageOf } from "../../../core/refusal";
import { unique } from "../../../core/text/collections";
import { shortened } from "../../../core/text/wording";
import type { LiveWiki } from "../../live-wiki";
import { announce, guarded } from "../../ui/toasts";
import type { Workbench } from "../../workbench";

const SHOWN = 30;

/** It opens before the extracts have been read, so that the first keys do not go into the note underneath. */
export class ExtractPicker extends SuggestModal<Listed> {
  private readonly all: Promise<Listed[]>;

  constructor(
    bench: Workbench,
    live: LiveWiki,
    private readonly picking: { placeholder: string; key?: string; onChoose(chosen: Listed): unknown },
  ) {
    super(bench.app);
    this.setPlaceholder(picking.placeholder);
    this.emptyStateText = "No extract has these words, in itself or in its paper's key, authors, year or title.";
    this.all = this.read(bench, live).catch((error: unknown) => {
      // A prompt shows its empty state only once something has been typed.
      this.close();
      announce(messageOf(error));
      return [];
    });
  }

  async getSuggestions(query: string): Promise<Listed[]> {
    return findExtracts(await this.all, query, SHOWN);
  }

  renderSuggestion({ source, extract }: Listed, el: HTMLElement): void {
    el.addClass("mod-complex", "litwiki-work");
    const content = el.createDiv("suggestion-content");
    content.createDiv({ cls: "suggestion-title", text: shortened(wordsOf(extract), 220) });
    const facts = unique([source.label, extract.locator, shortened(titleBesideLabel(source.work) ?? "", 70)]);
    content.createDiv({ cls: "suggestion-note", text: facts.filter(Boolean).join(" · ") });
  }

  onChooseSuggestion(chosen: Listed): void {
    guarded(() => this.picking.onChoose(chosen))();
  }

  private async read(bench: Workbench, live: LiveWiki): Promise<Listed[]> {
    const [wiki, { key }] = [await bench.read(live), this.picking];
    const sources = key === undefined ? wiki.sources : [wiki.requireSource(key)];
    const all = await bench.wikis.work((task) => listExtracts(live.open.host.files, sources, task));
    if (all.length === 0)
      throw new Refusal("No extracts yet. Select words in a paper, and run “Extract the selection”.");
    return all;
  }
}
