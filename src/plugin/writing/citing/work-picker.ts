import { type App, SuggestModal } from "obsidian";
import { Refusal } from "../../../core/refusal";
import type { Source } from "../../../core/wiki/sources/source";
import type { Wiki } from "../../../core/wiki/wiki";
import { findWorks } from "../../../core/writing/citing/find-works";
import { guarded } from "../../ui/toasts";
import { WORKS_SHOWN, drawWork } from "./work-row";

interface WorkPicking {
  wiki: Wiki;
  placeholder: string;
  /** By default, every work that is not in the trash. */
  among?: readonly Source[];
  onChoose(source: Source, event: MouseEvent | KeyboardEvent): unknown;
}

/** Finds a work as the autocomplete does. */
export class WorkPicker extends SuggestModal<Source> {
  constructor(
    app: App,
    private readonly picking: WorkPicking,
  ) {
    super(app);
    if ((picking.among ?? picking.wiki.sources).length === 0)
      throw new Refusal("The wiki has no papers yet. Ingest one first.");
    this.emptyStateText = "No work has these words in its key, authors, year or title.";
    this.setPlaceholder(picking.placeholder);
  }

  getSuggestions(query: string): Source[] {
    const { wiki, among } = this.picking;
    if (!among) return findWorks(wiki, query, WORKS_SHOWN);
    const offered = new Set(among);
    return query === "" ? [...among] : findWorks(wiki, query, Infinity).filter((source) => offered.has(source));
  }

  renderSuggestion(source: Source, el: HTMLElement): void {
    drawWork(source, el);
  }

  onChooseSuggestion(source: Source, event: MouseEvent | KeyboardEvent): void {
    guarded(() => this.picking.onChoose(source, event))();
  }
}
