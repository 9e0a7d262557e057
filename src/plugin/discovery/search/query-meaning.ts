import { debounce } from "obsidian";
import type { Depth } from "../../../core/discovery/search/indexes";
import type { Meaning, Sense } from "../../../core/discovery/search/meaning/meaning";
import type { WikiSearch } from "../../../core/discovery/search/search";
import { unwatched } from "../../../core/task";
import { guarded } from "../../ui/toasts";
import type { Workbench } from "../../workbench";

const TYPING_PAUSE = 400;

/** Brings meaning to a query box behind its typing: one request at a time, and only after a pause. */
export class QueryMeaning {
  private meaning: Meaning | null | undefined;
  private awaited: { query: string; depth: Depth } | null = null;
  private isBusy = false;
  private readonly embedSoon = debounce(
    guarded(() => this.embed()),
    TYPING_PAUSE,
    true,
  );

  constructor(
    private readonly bench: Workbench,
    private readonly onArrival: () => void,
  ) {}

  get isOn(): boolean {
    return Boolean(this.meaning);
  }

  get isAwaited(): boolean {
    return this.awaited !== null;
  }

  /** What is known now. `onArrival` is called when there is more. */
  senseOf(search: WikiSearch, query: string, depth: Depth): Sense | undefined {
    if (this.meaning === undefined) this.meaning = search.byMeaning();
    this.awaited = this.meaning?.lacks(query, depth) ? { query, depth } : null;
    if (this.awaited) this.embedSoon();
    return this.meaning?.senseOf(query, depth);
  }

  /** Papers that are being embedded go on, under their own notice. */
  close(): void {
    this.embedSoon.cancel();
    this.meaning = this.awaited = null;
  }

  private async embed(): Promise<void> {
    const { meaning, awaited } = this;
    if (!meaning || !awaited || this.isBusy) return;
    this.isBusy = true;
    try {
      // A notice of progress for each query would flicker over the box.
      await meaning.embedQueries([awaited.query], awaited.depth, unwatched);
      if (this.isOn) await this.bench.wikis.work((task) => meaning.embedPapers(task));
    } finally {
      this.isBusy = false;
      this.catchUp();
    }
  }

  private catchUp(): void {
    if (!this.awaited) return;
    if (this.meaning?.lacks(this.awaited.query, this.awaited.depth)) this.embedSoon();
    else this.onArrival();
  }
}
