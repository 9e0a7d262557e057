import { debounce } from "obsidian";
import type { Depth } from "../../../core/discovery/search/indexes";
import type { WikiSearch } from "../../../core/discovery/search/search";
import { type Glimpse, peek } from "../../../core/workspace/hub/peek";
import type { LiveWiki } from "../../live-wiki";
import { appendMarked, textButton } from "../../ui/controls";
import { previewOnHover } from "../../ui/hover";
import { YieldingTask } from "../../ui/progress";
import { guarded } from "../../ui/toasts";
import type { Workbench } from "../../workbench";

const PAUSE = 300;

/** Hits of other wikis, under the query box's list. They are looked for only once that is drawn and typing has paused. */
export class QueryPeek {
  readonly el = createDiv("litwiki-peek");
  private readonly task = new YieldingTask();
  private readonly searches = new Map<string, Promise<WikiSearch | null>>();
  private readonly lookSoon = debounce(
    guarded(() => this.look()),
    PAUSE,
    true,
  );
  private asked: { query: string; depth: Depth } = { query: "", depth: "standard" };
  private includesArchived = false;

  constructor(
    private readonly bench: Workbench,
    private readonly live: LiveWiki,
    private readonly box: { inputEl: HTMLElement; close(): void },
  ) {}

  follow(query: string, depth: Depth): void {
    const { areSeveral, archived } = this.bench.wikis;
    if ((query === this.asked.query && depth === this.asked.depth) || !(areSeveral || archived[0])) return;
    this.asked = { query, depth };
    this.el.empty();
    this.lookSoon();
  }

  close(): void {
    this.lookSoon.cancel();
    this.task.cancel();
  }

  private async look(): Promise<void> {
    const { asked, includesArchived, el } = this;
    const [{ query, depth }, { wikis }, from] = [asked, this.bench, this.live.folder];
    const reach = { from, depth, includesArchived };
    const groups = await peek(wikis.vault.members, query, reach, ({ folder }) => this.searchOf(folder));
    if (asked !== this.asked || includesArchived !== this.includesArchived) return;
    el.empty();
    for (const { heading, glimpses } of groups) {
      el.createDiv({ text: heading });
      for (const glimpse of glimpses) this.addRow(glimpse);
    }
    if (depth === "deep" && query.trim() && !includesArchived && wikis.archived.some(({ folder }) => folder !== from))
      textButton(
        el,
        "Search the full text of archived wikis too",
        () => {
          this.includesArchived = true;
          this.box.inputEl.focus();
          return this.look();
        },
        "litwiki-peek-more",
      );
  }

  private addRow({ wiki, hit }: Glimpse): void {
    const { bench } = this;
    const row = textButton(this.el, "", () => {
      this.box.close();
      return bench.openPage(bench.wikis.at(wiki.folder), hit.path, hit.line);
    });
    previewOnHover(bench.app, row, bench.wikis.at(wiki.folder), hit.path);
    appendMarked(row.createSpan(), hit.title);
    row.createSpan({ cls: "litwiki-flair", text: hit.retracted ? `retracted · ${wiki.name}` : wiki.name });
  }

  private searchOf(folder: string): Promise<WikiSearch | null> {
    const sibling = this.bench.wikis.at(folder);
    const search = this.searches.get(folder) ?? sibling.searchable(this.task).catch(() => null);
    this.searches.set(folder, search);
    return search;
  }
}
