import type { Task } from "../../core/task";
import { findGroups } from "../../core/upkeep/tidy/groups";
import { WaitingList } from "../discovery/assist/waiting-list";
import { CandidateList } from "../discovery/candidates/list";
import { correctionsLine } from "../intake/capture/corrections";
import type { LiveWiki } from "../live-wiki";
import { TermList } from "../papers/terms/list";
import { textButton } from "../ui/controls";
import { WaitingLine } from "../upkeep/tidy/waiting-line";
import type { ReviewPart, Workbench } from "../workbench";
import type { Tab } from "./tab";

/** What waits for a yes. Duplicates and proposed pages take a few lines. Terms and papers are long lists, so one shows at a time. */
export class ReviewTab implements Tab {
  readonly el = createDiv("litwiki-tab");
  private readonly duplicates: WaitingLine;
  private readonly waiting: WaitingList;
  private readonly showCorrections: ReturnType<typeof correctionsLine>;
  private readonly switchEl: HTMLElement;
  private readonly buttons: Record<ReviewPart, HTMLElement>;
  private readonly terms: TermList;
  private readonly papers: CandidateList;

  constructor(
    private readonly bench: Workbench,
    private readonly live: LiveWiki,
  ) {
    this.duplicates = new WaitingLine(this.el, bench, live);
    this.waiting = new WaitingList(this.el, bench, live);
    this.showCorrections = correctionsLine(this.el, bench, live);
    this.switchEl = this.el.createDiv({ cls: "litwiki-review-parts", attr: { role: "group" } });
    const button = (part: ReviewPart, text: string): HTMLElement =>
      textButton(this.switchEl, text, () => this.show((bench.reviewPart = part)));
    this.buttons = { papers: button("papers", "Papers"), terms: button("terms", "Terms") };
    this.terms = new TermList(bench, live);
    this.papers = new CandidateList(bench, live);
    this.show("terms");
  }

  async refresh(task: Task): Promise<void> {
    const { bench, papers } = this;
    await this.waiting.refresh();
    const draft = await this.live.open.scratch(task);
    this.showCorrections(await draft.wiki());
    papers.refresh(await draft.wiki());
    if (papers.waiting.length > 0) bench.reviewPart ??= "papers";
    this.show(bench.reviewPart ?? "terms");
    this.duplicates.show(await findGroups(draft));
    await this.terms.refresh(draft);
  }

  private show(part: ReviewPart): void {
    const { buttons, papers } = this;
    this.switchEl.toggle(part === "papers" || !papers.isEmpty);
    buttons.papers.setText(papers.waiting.length > 0 ? `Papers (${papers.waiting.length})` : "Papers");
    for (const each of ["papers", "terms"] as const) {
      buttons[each].setAttr("aria-pressed", String(each === part));
      if (each !== part) this[each].el.detach();
      else if (!this[each].el.parentElement) this.el.append(this[each].el);
    }
  }
}
