import { SearchComponent } from "obsidian";
import type { StoredCandidate } from "../../../core/discovery/candidates/candidate";
import { bylineOf, reasonsFor } from "../../../core/discovery/candidates/describe";
import { setAsideCandidates, waitingCandidates } from "../../../core/discovery/candidates/store";
import { Refusal } from "../../../core/refusal";
import { memoised } from "../../../core/text/collections";
import { fold } from "../../../core/text/fold";
import type { Wiki } from "../../../core/wiki/wiki";
import type { LiveWiki } from "../../live-wiki";
import { drawBulkBar } from "../../sidebar/bulk";
import { redraw } from "../../sidebar/tab";
import { emptyState, growingList, iconButton, textButton } from "../../ui/controls";
import type { Workbench } from "../../workbench";
import { type Decide, addChosen, restoreChosen, setChosenAside } from "./actions";
import { drawCandidate } from "./row";

type Action = [label: string, icon: string, decide: Decide];

const FOR_WAITING: Action[] = [
  ["Add", "plus", addChosen],
  ["Set aside", "x", setChosenAside],
];
const FOR_SET_ASIDE: Action[] = [["Bring back", "undo-2", restoreChosen]];
const SHOWN_AT_FIRST = 50;

const wordsOf = memoised((one: StoredCandidate) =>
  fold(
    [
      one.title,
      ...one.authors,
      bylineOf(one),
      ...reasonsFor(one),
      ...one.leads.map(({ name }) => name),
      one.opening,
    ].join("\n"),
  ),
);

/** The works that watches and searches found, closest first, or else those that were set aside. */
export class CandidateList {
  readonly el = createDiv("litwiki-tab");
  waiting: StoredCandidate[] = [];
  private setAside: StoredCandidate[] = [];
  private fault: { message: string; path: string } | null = null;
  private readonly asideButton: HTMLElement;
  private readonly bulkBar: HTMLElement;
  private readonly list: HTMLElement;
  /** By id, so that ticks outlast a refresh. */
  private readonly ticked = new Set<string>();
  private drawnFrom: Wiki | undefined;
  private showsSetAside = false;
  private filter: string[] = [];
  private shown = SHOWN_AT_FIRST;

  constructor(
    private readonly bench: Workbench,
    private readonly live: LiveWiki,
  ) {
    const toolbar = this.el.createDiv("litwiki-toolbar");
    new SearchComponent(toolbar).setPlaceholder("Filter papers…").onChange((filter) => {
      this.filter = fold(filter).split(/\s+/);
      this.drawFromTop();
    });
    this.asideButton = iconButton(toolbar, "archive", "Show those set aside", () => {
      this.showsSetAside = !this.showsSetAside;
      this.ticked.clear();
      this.drawFromTop();
    });
    this.bulkBar = this.el.createDiv("litwiki-bulk");
    this.list = this.el.createDiv("litwiki-list");
  }

  get isEmpty(): boolean {
    return !this.fault && this.waiting.length + this.setAside.length === 0;
  }

  refresh(wiki: Wiki): void {
    if (wiki === this.drawnFrom) return;
    this.drawnFrom = wiki;
    try {
      [this.waiting, this.setAside, this.fault] = [waitingCandidates(wiki), setAsideCandidates(wiki), null];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      [this.waiting, this.setAside] = [[], []];
      this.fault = { message: error.message, path: wiki.settings.paths.candidates };
    }
    this.draw();
  }

  private get visible(): StoredCandidate[] {
    const all = this.showsSetAside ? this.setAside : this.waiting;
    return all.filter((one) => this.filter.every((word) => wordsOf(one).includes(word)));
  }

  private get actions(): Action[] {
    return this.showsSetAside ? FOR_SET_ASIDE : FOR_WAITING;
  }

  private drawFromTop(): void {
    [this.shown, this.list.scrollTop] = [SHOWN_AT_FIRST, 0];
    this.draw();
  }

  private draw(): void {
    const { list, visible, showsSetAside } = this;
    this.asideButton.toggleClass("is-active", showsSetAside);
    this.asideButton.setAttr("aria-pressed", String(showsSetAside));
    this.drawBulkBar();
    redraw(list, () => {
      if (visible.length === 0) this.drawEmpty();
      const draw = (parent: HTMLElement, candidate: StoredCandidate): void => this.drawRow(parent, candidate);
      growingList(list, visible, draw, { first: this.shown, onGrow: (shown) => (this.shown = shown) });
    });
  }

  private drawEmpty(): void {
    const { list, fault, showsSetAside } = this;
    if (fault)
      textButton(emptyState(list, fault.message), "Open the page", () => this.bench.openPage(this.live, fault.path));
    else if ((showsSetAside ? this.setAside : this.waiting).length > 0)
      emptyState(list, "No paper matches the filter.");
    else emptyState(list, showsSetAside ? "Nothing is set aside." : "No paper waits. Run “Look for what is new”.");
  }

  private drawBulkBar(): void {
    const { bench, live, ticked, visible } = this;
    const ids = visible.map((one) => one.ids[0]);
    const chosen = visible.filter((one) => ticked.has(one.ids[0]));
    drawBulkBar(this.bulkBar, { ids, ticked, noun: "paper", onTickAll: () => this.draw() }, (buttons) => {
      for (const [label, , decide] of this.actions)
        textButton(buttons, label, () => decide(bench, live, chosen), decide === addChosen ? "mod-cta" : "");
    });
  }

  private drawRow(parent: HTMLElement, candidate: StoredCandidate): void {
    const controls = drawCandidate(parent, candidate, reasonsFor(candidate), this.ticked, () => this.drawBulkBar());
    for (const [label, icon, decide] of this.actions)
      iconButton(controls, icon, label, () => decide(this.bench, this.live, [candidate]));
  }
}
