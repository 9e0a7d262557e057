import { debounce } from "obsidian";
import type { WikiSearch } from "../../../core/discovery/search/search";
import { activeOf } from "../../../core/workspace/hub/members";
import { peek } from "../../../core/workspace/hub/peek";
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
  private query = "";

  constructor(
    private readonly bench: Workbench,
    private readonly live: LiveWiki,
    private readonly closeBox: () => void,
  ) {}

  follow(query: string): void {
    if (query === this.query || !this.bench.wikis.areSeveral) return;
    this.query = query;
    this.el.empty();
    this.lookSoon();
  }

  close(): void {
    this.lookSoon.cancel();
    this.task.cancel();
  }

  private async look(): Promise<void> {
    const { query, bench } = this;
    const siblings = activeOf(bench.wikis.vault.members).filter(({ folder }) => folder !== this.live.folder);
    const glimpses = await peek(siblings, query, ({ folder }) => this.searchOf(folder));
    if (query !== this.query || glimpses.length === 0) return;
    this.el.setText("In other wikis");
    for (const { wiki, hit } of glimpses) {
      const row = textButton(this.el, "", () => {
        this.closeBox();
        return bench.openPage(bench.wikis.at(wiki.folder), hit.path, hit.line);
      });
      previewOnHover(bench.app, row, bench.wikis.at(wiki.folder), hit.path);
      appendMarked(row.createSpan(), hit.title);
      row.createSpan({ cls: "litwiki-flair", text: hit.retracted ? `retracted · ${wiki.name}` : wiki.name });
    }
  }

  private searchOf(folder: string): Promise<WikiSearch | null> {
    const sibling = this.bench.wikis.at(folder);
    const search = this.searches.get(folder) ?? sibling.searchable(this.task).catch(() => null);
    this.searches.set(folder, search);
    return search;
  }
}
