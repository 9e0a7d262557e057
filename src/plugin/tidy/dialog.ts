import { Modal } from "obsidian";
import { compare } from "../../core/tidy/comparison";
import { markDistinct } from "../../core/tidy/distinct";
import { type Group, findGroups } from "../../core/tidy/groups";
import { merge } from "../../core/tidy/merge";
import type { Page } from "../../core/wiki/page";
import { emptyState, iconButton, textButton } from "../controls";
import type { LiveWiki } from "../live-wiki";
import type { Workbench } from "../workbench";
import { drawSideBySide } from "./side-by-side";

/** Starts at the group of the page at `path`, if it is in one. */
export async function tidyDuplicates(bench: Workbench, live: LiveWiki, path = ""): Promise<void> {
  const dialog = new TidyDialog(bench, live);
  await dialog.findGroups(path);
  dialog.open();
  dialog.focus();
}

/** One group at a time. It stays open while groups are merged or marked, and moves on to the next. */
class TidyDialog extends Modal {
  private groups: Group[] = [];
  private place = 0;
  private keeper: Page | undefined;
  /** The pages of a larger group that the user has left out. */
  private readonly leftOut = new Set<Page>();
  private isBusy = false;
  private readonly footerEl: HTMLElement;

  constructor(
    private readonly bench: Workbench,
    private readonly live: LiveWiki,
  ) {
    super(bench.app);
    this.modalEl.addClass("litwiki-dialog", "litwiki-tidy");
    this.footerEl = this.modalEl.createDiv("modal-button-container");
  }

  async findGroups(path = ""): Promise<void> {
    const { bench, live } = this;
    await live.open.host.files.saveOpenNotes();
    this.groups = await bench.wikis.work(async (task) => findGroups(await live.open.scratch(task)));
    const wanted = this.groups.findIndex(({ pages }) => pages.some((page) => page.path === path));
    await this.show(wanted === -1 ? Math.min(this.place, this.groups.length - 1) : wanted);
  }

  private async show(place: number): Promise<void> {
    const group = this.groups[place];
    const rows = group ? await compare(await this.live.open.scratch(), group.pages) : [];
    [this.place, this.keeper] = [Math.max(place, 0), group?.pages[0]];
    this.leftOut.clear();
    this.contentEl.empty();
    this.footerEl.empty();
    this.setTitle(!group ? "Tidy duplicates" : group.kind === "conflict" ? "Sync conflict" : "Possible duplicates");
    if (!group) {
      emptyState(this.contentEl, "No duplicates, and no copies left by a sync conflict.");
      textButton(this.footerEl, "Close", () => this.close(), "mod-cta");
      return;
    }
    this.contentEl.createEl("p", { cls: "litwiki-tidy-reason", text: group.reason });
    drawSideBySide(this.contentEl, group, rows, {
      keep: (page) => (this.keeper = page),
      include: (page, isIncluded) => (isIncluded ? this.leftOut.delete(page) : this.leftOut.add(page)),
      open: async (page) => {
        this.close();
        await this.bench.openPage(this.live, page.path);
      },
    });
    this.contentEl.scrollTop = 0;
    this.drawFooter(group);
  }

  private drawFooter(group: Group): void {
    const { footerEl, groups, place } = this;
    const pager = footerEl.createDiv("litwiki-tidy-pager");
    const turn = (icon: string, label: string, by: number): void => {
      const show = (): Promise<void> => this.show((place + by + groups.length) % groups.length);
      iconButton(pager, icon, label, () => this.alone(show, `[aria-label="${label}"]`)).disabled = groups.length < 2;
    };
    turn("chevron-left", "Previous group", -1);
    pager.createSpan({ text: `${place + 1} of ${groups.length}`, attr: { role: "status" } });
    turn("chevron-right", "Next group", 1);
    textButton(footerEl, "Merge…", () => this.alone(() => this.merge(group)), "mod-cta");
    if (group.canBeDistinct) textButton(footerEl, "Not duplicates", () => this.alone(() => this.keepApart(group)));
  }

  private async merge(group: Group): Promise<void> {
    const [keeper = "", ...others] = this.chosen(group);
    const preview = { title: `Merge into ${keeper}`, button: "Merge" };
    if (await this.bench.perform(this.live, merge(keeper, others), { preview })) await this.findGroups(keeper);
  }

  private async keepApart(group: Group): Promise<void> {
    await this.bench.perform(this.live, markDistinct(this.chosen(group)));
    await this.findGroups();
  }

  /** Paths, the keeper's first. */
  private chosen({ pages }: Group): string[] {
    const others = pages.filter((page) => page !== this.keeper && !this.leftOut.has(page));
    return [this.keeper ?? [], others].flat().map(({ path }) => path);
  }

  /** A second click while the first is at work would act on a group that the user has not seen. */
  private async alone(action: () => Promise<void>, thenFocus?: string): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    try {
      await action();
      this.focus(thenFocus);
    } finally {
      this.isBusy = false;
    }
  }

  focus(selector = ".mod-cta"): void {
    this.footerEl.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }
}
