import { Keymap } from "obsidian";
import { type Missing, findMissing } from "../../../core/papers/citations/groups";
import { type WantedWork, describeMissing } from "../../../core/papers/citations/most-cited";
import { setAsideReference } from "../../../core/papers/reading/set-aside";
import { Cancelled, type Task } from "../../../core/task";
import { counted } from "../../../core/text/wording";
import { textReader } from "../../../core/wiki/loader";
import type { Source } from "../../../core/wiki/sources/source";
import type { Wiki } from "../../../core/wiki/wiki";
import { addPapers } from "../../intake/resolve/add";
import type { LiveWiki } from "../../live-wiki";
import { redraw } from "../../sidebar/tab";
import { emptyState, iconButton, textButton } from "../../ui/controls";
import { previewOnHover } from "../../ui/hover";
import { YieldingTask } from "../../ui/progress";
import type { Workbench } from "../../workbench";
import { askWhyAside } from "../reading/actions";

const PAGE = 50;
const CITERS_SHOWN = 4;

/** The works that some papers cite most and the library lacks, each with buttons that add it or set it aside. */
export class MostCitedList {
  readonly el = createDiv("litwiki-cited");
  private readonly statusEl = this.el.createDiv({ cls: "litwiki-cited-status", attr: { role: "status" } });
  private readonly listEl = this.el.createDiv("litwiki-cited-list");
  /** By reference, so that a button stays busy when the list is drawn again. */
  private readonly adding = new Set<string>();
  private found: { basis: unknown[]; missing: Missing[] } | undefined;
  private shown = PAGE;
  private task: YieldingTask | undefined;

  constructor(private readonly bench: Workbench) {}

  cancel(): void {
    this.task?.cancel();
  }

  /** The rows that are there stay until the new ones are ready. */
  async show(live: LiveWiki, wiki: Wiki, papers: readonly Source[], fromTop: boolean): Promise<void> {
    this.cancel();
    const task = (this.task = new YieldingTask());
    if (fromTop) [this.shown, this.listEl.scrollTop] = [PAGE, 0];
    if (fromTop) this.statusEl.setText("Comparing references…");
    const citers = papers.filter(({ page }) => page.cited !== "");
    try {
      const missing = await this.missingFrom(wiki, citers, task);
      const works = await describeMissing(missing.slice(0, this.shown), textReader(live.open.host.files), task);
      if (task !== this.task) return;
      const basis = `From the references of ${counted(citers.length, "paper")}.`;
      this.statusEl.setText(works.length > 0 ? `Most cited, not yet in your library. ${basis}` : "");
      redraw(this.listEl, () => {
        for (const work of works) this.drawRow(live, work);
        if (works.length === 0) emptyState(this.listEl, whyEmpty(wiki, citers));
        if (missing.length <= this.shown) return;
        const showMore = (): Promise<void> => ((this.shown += PAGE), this.show(live, wiki, papers, false));
        textButton(this.listEl, `Show more (${missing.length - this.shown} left)`, showMore, "litwiki-more");
      });
    } catch (error) {
      if (!(error instanceof Cancelled)) throw error;
    }
  }

  /** Writing a note changes no reference and no match, so the groups are kept. */
  private async missingFrom(wiki: Wiki, citers: readonly Source[], task: Task): Promise<Missing[]> {
    const basis: unknown[] = [];
    for (const [index, source] of citers.entries()) {
      await task.step("Matching references", index, citers.length);
      const known = wiki.referenceMatches(source).map((match) => (match === null ? 0 : 1));
      basis.push(source.path, source.label, source.page.cited, known.join(""));
    }
    const { found } = this;
    if (found?.basis.length === basis.length && basis.every((part, at) => part === found.basis[at]))
      return found.missing;
    const missing = await findMissing(wiki, citers, task);
    this.found = { basis, missing };
    return missing;
  }

  private drawRow(live: LiveWiki, { reference, citedBy }: WantedWork): void {
    const row = this.listEl.createDiv("litwiki-cited-row");
    const label = `Cited by ${counted(citedBy.length, "paper")}`;
    row.createDiv({ cls: "litwiki-cited-count", text: String(citedBy.length), attr: { "aria-label": label } });
    const text = row.createDiv("litwiki-cited-text");
    text.createDiv({ cls: "litwiki-cited-reference", text: reference, attr: { dir: "auto" } });
    this.drawCiters(text.createDiv("litwiki-cited-citers"), live, citedBy, CITERS_SHOWN);
    const add = async (): Promise<void> => {
      if (this.adding.has(reference)) return;
      this.adding.add(reference);
      button.setAttr("aria-disabled", true);
      try {
        // The whole reference goes, so that what a service finds can be checked against it.
        await addPapers(this.bench, live, [reference]);
      } finally {
        this.adding.delete(reference);
        button.setAttr("aria-disabled", false);
      }
    };
    const putAside = async (): Promise<void> => {
      const reason = await askWhyAside(this.bench.app, "this work");
      if (reason !== null) await this.bench.perform(live, setAsideReference(reference, reason));
    };
    const button = textButton(row, "Add", add);
    iconButton(row, "archive", "Set aside", putAside);
  }

  private drawCiters(el: HTMLElement, live: LiveWiki, citers: readonly Source[], limit: number): void {
    el.setText("Cited by");
    for (const { label, path } of citers.slice(0, limit)) {
      const open = (event: MouseEvent): Promise<void> =>
        this.bench.openPage(live, path, 1, Keymap.isModEvent(event) || "tab");
      previewOnHover(this.bench.app, textButton(el, label, open, "litwiki-cited-link"), live, path);
    }
    const showMore = (): void => {
      this.drawCiters(el, live, citers, limit + PAGE);
      el.findAll("button")[limit]?.focus();
    };
    if (citers.length > limit) textButton(el, `and ${citers.length - limit} more`, showMore, "litwiki-cited-link");
  }
}

function whyEmpty(wiki: Wiki, citers: readonly Source[]): string {
  if (citers.length > 0) return "The library has every work that could be recognised in these papers' references.";
  return wiki.sources.some(({ page }) => page.cited !== "")
    ? "No paper that matches the filter has a reference list."
    : "The works that your papers cite most will be listed here. No paper has a reference list yet: ingest PDFs or full-text clips, or add papers by DOI.";
}
