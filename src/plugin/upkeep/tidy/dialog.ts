import { Modal } from "obsidian";
import { compare } from "../../../core/upkeep/tidy/comparison";
import { markDistinct } from "../../../core/upkeep/tidy/distinct";
import { areAlike } from "../../../core/upkeep/tidy/duplicates";
import { type Group, findGroups, pagesLike } from "../../../core/upkeep/tidy/groups";
import { merge } from "../../../core/upkeep/tidy/merge";
import type { Page } from "../../../core/wiki/page";
import type { LiveWiki } from "../../live-wiki";
import { emptyState, iconButton, textButton } from "../../ui/controls";
import { previewOnHover } from "../../ui/hover";
import type { Workbench } from "../../workbench";
import { drawSideBySide, showChoice } from "./side-by-side";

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
  /** The other pages that the buttons act on. */
  private included = new Set<Page>();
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
    this.place = Math.max(place, 0);
    this.contentEl.empty();
    this.footerEl.empty();
    this.setTitle(!group ? "Tidy duplicates" : group.kind === "conflict" ? "Sync conflict" : "Possible duplicates");
    if (!group) {
      emptyState(this.contentEl, "No duplicates, and no copies left by a sync conflict.");
      textButton(this.footerEl, "Close", () => this.close(), "mod-cta");
      return;
    }
    const size = `${group.pages.length} ${group.kind === "conflict" ? "pages" : "works"}`;
    this.contentEl.createEl("p", { cls: "litwiki-tidy-reason", text: `${size}. ${group.reason}` });
    drawSideBySide(this.contentEl, group, rows, {
      keep: (page) => this.keep(group, page),
      include: (page, isIncluded) => {
        if (isIncluded) this.included.add(page);
        else this.included.delete(page);
        this.drawChoice(group);
      },
      grown: () => this.drawChoice(group),
      preview: (el, { path }) => previewOnHover(this.app, el, this.live, path),
      open: async (page) => {
        this.close();
        await this.bench.openPage(this.live, page.path);
      },
    });
    this.contentEl.scrollTop = 0;
    if (group.pages[0]) this.keep(group, group.pages[0]);
  }

  /** A pair has no boxes to tick. */
  private keep(group: Group, keeper: Page): void {
    this.keeper = keeper;
    this.included = new Set(group.pages.length < 3 ? group.pages : pagesLike(group, keeper));
    this.drawChoice(group);
  }

  private drawChoice(group: Group): void {
    if (!this.keeper) return;
    showChoice(this.contentEl, group, this.keeper, this.included);
    const isAnyTicked = this.chosen(group).length > 1;
    const isPlausible = group.pages.length < 3 ? pagesLike(group, this.keeper).length > 0 : isAnyTicked;
    this.drawFooter(group, isAnyTicked, isPlausible || !group.canBeDistinct);
  }

  private drawFooter(group: Group, canMerge: boolean, isMergeMain: boolean): void {
    const { footerEl, groups, place } = this;
    footerEl.empty();
    const pager = footerEl.createDiv("litwiki-tidy-pager");
    const turn = (icon: string, label: string, by: number): void => {
      const show = (): Promise<void> => this.show((place + by + groups.length) % groups.length);
      iconButton(pager, icon, label, () => this.alone(show, `[aria-label="${label}"]`)).disabled = groups.length < 2;
    };
    turn("chevron-left", "Previous group", -1);
    pager.createSpan({ text: `${place + 1} of ${groups.length}`, attr: { role: "status" } });
    turn("chevron-right", "Next group", 1);
    const [merging, parting] = isMergeMain ? ["mod-cta", ""] : ["", "mod-cta"];
    textButton(footerEl, "Merge…", () => this.alone(() => this.merge(group)), merging).disabled = !canMerge;
    if (group.canBeDistinct)
      textButton(footerEl, "Not duplicates", () => this.alone(() => this.keepApart(group)), parting);
  }

  private async merge(group: Group): Promise<void> {
    const [keeper = "", ...others] = this.chosen(group);
    const preview = { title: `Merge into ${keeper}`, button: "Merge" };
    if (await this.bench.perform(this.live, merge(keeper, others), { preview })) await this.findGroups(keeper);
  }

  private async keepApart(group: Group): Promise<void> {
    const [chosen, all] = [this.chosen(group), group.pages.map(({ path }) => path)];
    // With nothing ticked it is said of the whole group, where two others may still be each other's duplicates.
    await this.bench.perform(
      this.live,
      chosen.length > 1 ? markDistinct(chosen) : markDistinct(all, this.spared(group)),
    );
    await this.findGroups();
  }

  private spared({ kind }: Group): typeof areAlike {
    return (a, b) => kind !== "conflict" && ![a.path, b.path].includes(this.keeper?.path ?? "") && areAlike(a, b);
  }

  /** Paths, the keeper's first. */
  private chosen({ pages }: Group): string[] {
    const others = pages.filter((page) => page !== this.keeper && this.included.has(page));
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
