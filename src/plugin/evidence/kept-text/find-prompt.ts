import { Keymap, SuggestModal } from "obsidian";
import type { Marked } from "../../../core/discovery/search/passage";
import { locatorOf } from "../../../core/evidence/extracts/locator";
import type { KeptText } from "../../../core/evidence/kept-text/kept-texts";
import { passagesIn, wantedBy } from "../../../core/evidence/kept-text/passages";
import { type Unit, unitsNamed, unitsOf, whereIs } from "../../../core/evidence/kept-text/places";
import type { Place } from "../../../core/evidence/quotations/anchor";
import type { LiveWiki } from "../../live-wiki";
import { appendMarked } from "../../ui/controls";
import { guarded } from "../../ui/toasts";
import type { Workbench } from "../../workbench";
import { showInCopy } from "../extracts/show";

type Row = Place & Marked & { kind: Unit["kind"] | "passage" };

const ROWS_SHOWN = 100;

/** Lists a copy's sections and pages, and its passages as words are typed. */
export class FindPrompt extends SuggestModal<Row> {
  constructor(
    private readonly bench: Workbench,
    private readonly live: LiveWiki,
    private readonly copy: KeptText,
    label: string,
  ) {
    super(bench.app);
    this.limit = ROWS_SHOWN;
    this.modalEl.addClass("litwiki-find");
    this.setPlaceholder(`Find in ${label}: words, a “phrase” or a page…`);
    this.emptyStateText = `No passage has these words together.${copy.holds === "full" ? "" : " The kept copy holds only part of the paper."}`;
    this.scope.register(["Mod"], "Enter", (event) => {
      this.selectActiveSuggestion(event);
      return false;
    });
  }

  getSuggestions(query: string): Row[] {
    const { text } = this.copy;
    const wanted = wantedBy(query, true);
    const contents = (): Unit[] =>
      unitsOf(text).toSorted((a, b) => Number(a.kind === "page") - Number(b.kind === "page"));
    const rows = (wanted ? unitsNamed(text, query) : contents()).map((unit): Row => {
      return { ...unit, text: unit.section ?? whereIs(unit), marks: [] };
    });
    const headings = new Set(rows.map(({ section }) => section));
    for (const passage of wanted ? passagesIn(text, wanted, true) : []) {
      if (rows.length >= ROWS_SHOWN) break;
      if (!headings.has(passage.text)) rows.push({ ...passage, kind: "passage" });
    }
    return rows;
  }

  renderSuggestion(row: Row, el: HTMLElement): void {
    el.addClass("mod-complex", `mod-${row.kind}`);
    const content = el.createDiv("suggestion-content");
    appendMarked(content.createDiv("suggestion-title"), row);
    const page = row.page === null || row.kind === "page" ? null : whereIs(row);
    const note = [page, row.kind === "passage" ? row.section : null].filter(Boolean).join(" · ");
    if (note !== "") content.createDiv({ cls: "suggestion-note", text: note });
  }

  onChooseSuggestion(row: Row, event: MouseEvent | KeyboardEvent): void {
    const { path } = this.copy;
    const place = {
      path,
      page: row.page,
      words: row.kind === "page" ? "" : row.text,
      subpath: locatorOf(path, row).subpath,
    };
    guarded(() => showInCopy(this.bench, this.live, place, Keymap.isModEvent(event)))();
  }
}
