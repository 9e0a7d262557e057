import { Keymap, type Modifier, Platform, SuggestModal } from "obsidian";
import { requireQuestion } from "../../../core/discovery/assist/ask";
import { describeContradiction, describeMissing, placeLabel } from "../../../core/discovery/search/file-answer";
import { DEPTHS, type Depth } from "../../../core/discovery/search/indexes";
import type { Sense } from "../../../core/discovery/search/meaning/meaning";
import type { Answer, Hit, WikiSearch } from "../../../core/discovery/search/search";
import type { Opened } from "../../../core/papers/library/filing";
import { Refusal } from "../../../core/refusal";
import { counted } from "../../../core/text/wording";
import { papersAndNotes } from "../../../core/wiki/standing/evidence";
import type { LiveWiki } from "../../live-wiki";
import { openedIn } from "../../papers/library/opened";
import { appendMarked, textButton } from "../../ui/controls";
import { previewOnHover } from "../../ui/hover";
import { guarded } from "../../ui/toasts";
import type { Workbench } from "../../workbench";
import { QueryPeek } from "../../workspace/hub/query-peek";
import { askWiki } from "../assist/actions";
import { AnswerUses } from "./answer-uses";
import { QueryMeaning } from "./query-meaning";

const DEPTH_NAMES: Record<Depth, string> = { quick: "Titles and gists", standard: "Pages", deep: "Full text" };
const HITS_SHOWN = 30;
/** One hit for so many pixels of the window fills the list's view. The rest get their passages when scrolled to. */
const PIXELS_A_HIT = { quick: 75, standard: 100, deep: 100 };
/** An answer that is copied or filed is the head of the list, since its tail matches only a word or two. */
const HITS_KEPT = 10;

export class QueryBox extends SuggestModal<Hit> {
  private readonly search: Promise<WikiSearch>;
  private readonly opened: Opened;
  private readonly uses: AnswerUses;
  private readonly notesEl = createDiv({ cls: "litwiki-query-notes", attr: { role: "status" } });
  private readonly depthButtons = new Map<Depth, HTMLElement>();
  private depth: Depth = "standard";
  private latest: Promise<Answer> | undefined;
  private readonly meaning: QueryMeaning;
  private readonly peek: QueryPeek;
  /** What the list on show was ranked with, so that a copied or filed answer is the same. */
  private sense: Sense | undefined;
  private readonly bareRows = new Map<Element, () => void>();
  private readonly scrolling = new IntersectionObserver((rows) => {
    for (const { isIntersecting, target } of rows) if (isIntersecting) this.bareRows.get(target)?.();
  });
  private onNextChoice: ((hit: Hit) => unknown) | undefined;

  constructor(
    private readonly bench: Workbench,
    private readonly live: LiveWiki,
    private readonly opening = "",
  ) {
    super(bench.app);
    this.uses = new AnswerUses(bench, live);
    this.opened = openedIn(bench.app, live);
    this.search = bench.wikis.work((task) => live.searchable(task, false));
    this.search.then(
      // On a new device these take many seconds, and most questions need only the pages.
      guarded(async () => (await bench.wikis.work((task) => live.searchPdfsToo(task))) && this.rankAgain()),
      guarded((error: unknown) => {
        this.close();
        throw error;
      }),
    );
    this.meaning = new QueryMeaning(bench, () => this.rankAgain());
    this.limit = HITS_SHOWN;
    this.modalEl.addClass("litwiki-query");
    this.setPlaceholder("Ask the wiki…");
    this.peek = new QueryPeek(bench, live, this);
    this.resultContainerEl.after(this.peek.el);
    this.resultContainerEl.before(this.notesEl);
    this.addDepths();
    this.addActions();
  }

  override onOpen(): void {
    void super.onOpen();
    // The first answer waits for the indexes, which can take a while.
    this.notesEl.setText("Getting the search ready…");
    if (this.opening === "") return;
    this.inputEl.value = this.opening;
    this.inputEl.trigger("input");
  }

  override onClose(): void {
    super.onClose();
    this.meaning.close();
    this.peek.close();
    this.scrolling.disconnect();
  }

  async getSuggestions(query: string): Promise<Hit[]> {
    const search = await this.search.catch(() => null);
    if (!search) return [];
    this.sense = this.meaning.senseOf(search, query, this.depth);
    const detailed = Math.ceil(this.modalEl.win.innerHeight / PIXELS_A_HIT[this.depth]);
    this.latest = search.ask(query, HITS_SHOWN, this.opened, this.depth, this.sense, detailed);
    // Answers can finish out of order, so each call gives the newest.
    let asked: Promise<Answer>;
    let answer: Answer;
    do answer = await (asked = this.latest);
    while (asked !== this.latest);
    this.scrolling.disconnect();
    this.bareRows.clear();
    this.drawNotes(answer);
    this.peek.follow(this.inputEl.value, this.depth);
    return answer.hits;
  }

  renderSuggestion(hit: Hit, el: HTMLElement): void {
    el.addClass("mod-complex");
    const content = el.createDiv("suggestion-content");
    previewOnHover(this.app, content, this.live, hit.path);
    appendMarked(content.createDiv("suggestion-title"), hit.title);
    const { detail, passage, copy, link } = hit;
    if (detail) {
      const fillIn = async (): Promise<void> => {
        this.scrolling.unobserve(el);
        const whole = await detail();
        content.remove();
        this.renderSuggestion(whole, el);
        // The rows have grown, and may have pushed the chosen one out of view.
        if (el.hasClass("is-selected")) el.scrollIntoView({ block: "nearest" });
      };
      this.bareRows.set(el, guarded(fillIn));
      this.scrolling.observe(el);
      if (passage.text === "") return;
    }
    if (hit.retracted) content.createDiv({ cls: "suggestion-note litwiki-retracted", text: hit.retracted });
    if (hit.setAside) content.createDiv({ cls: "suggestion-note litwiki-set-aside", text: hit.setAside });
    if (passage.text !== "") appendMarked(content.createDiv("suggestion-note litwiki-passage"), passage);
    content.createDiv({ cls: "suggestion-note litwiki-hit-link", text: copy ? `${link} · ${placeLabel(copy)}` : link });
  }

  override onNoSuggestion(): void {
    const query = this.inputEl.value.trim();
    if (query === "") return this.resultContainerEl.empty();
    const wider = this.depth === "quick" ? ` Only titles and gists were searched: try “${DEPTH_NAMES.standard}”.` : "";
    this.emptyStateText = this.meaning.isAwaited
      ? "Searching by meaning…"
      : `The wiki has nothing on “${query}”.${wider}`;
    super.onNoSuggestion();
  }

  onChooseSuggestion(hit: Hit, event: MouseEvent | KeyboardEvent): void {
    const pane = Keymap.isModEvent(event);
    const open = async (): Promise<void> => {
      const { copy, path, line } = hit.detail ? await hit.detail() : hit;
      await (copy?.page
        ? this.bench.openPlace(this.live, copy.path, `#page=${copy.page}`, pane)
        : this.bench.openPage(this.live, path, line, pane));
    };
    guarded(this.onNextChoice ?? open)(hit);
  }

  /** The list is left alone once the user has moved down it, or they would open another paper than they chose. */
  private rankAgain(): void {
    const hasMoved = this.resultContainerEl.querySelector(".is-selected")?.previousElementSibling;
    if (this.modalEl.isConnected && !hasMoved) this.inputEl.trigger("input");
  }

  private addDepths(): void {
    const row = createDiv({ cls: "litwiki-query-depths", attr: { role: "group", "aria-label": "What to search" } });
    this.notesEl.before(row);
    const choose = (depth: Depth): void => {
      this.depth = depth;
      for (const [each, button] of this.depthButtons) button.setAttr("aria-pressed", String(each === depth));
    };
    const askAt = (depth: Depth): void => {
      choose(depth);
      this.inputEl.focus();
      this.inputEl.trigger("input");
    };
    for (const depth of DEPTHS)
      this.depthButtons.set(
        depth,
        textButton(row, DEPTH_NAMES[depth], () => askAt(depth)),
      );
    row.createSpan({ cls: "litwiki-shortcut", text: `${Platform.isMacOS ? "⌘" : "Ctrl"} D` });
    if (this.bench.wikis.suffixFor(this.live)) row.createSpan({ cls: "litwiki-query-wiki", text: this.live.name });
    choose(this.depth);
    this.scope.register(["Mod"], "d", () => {
      askAt(DEPTHS[(DEPTHS.indexOf(this.depth) + 1) % DEPTHS.length] ?? "standard");
      return false;
    });
  }

  private addActions(): void {
    const mod = Platform.isMacOS ? "⌘" : "Ctrl";
    const insert = (event: KeyboardEvent | MouseEvent): void => this.choose(event, (hit) => this.uses.insert(hit));
    const copy = guarded(async () => this.uses.copy(await this.keptAnswer()));
    const file = guarded(async () => this.uses.file(await this.keptAnswer()));
    const ask = guarded(() => this.ask());
    const keys: [Modifier[], string, (event: KeyboardEvent) => void][] = [
      [["Mod"], "Enter", (event) => this.selectActiveSuggestion(event)],
      [["Shift"], "Enter", insert],
      [["Alt"], "Enter", copy],
      [["Mod"], "s", file],
      [["Mod", "Shift"], "Enter", ask],
    ];
    for (const [modifiers, key, action] of keys) {
      this.scope.register(modifiers, key, (event) => {
        action(event);
        return false;
      });
    }
    const buttons = this.modalEl.createDiv("litwiki-buttons litwiki-query-actions");
    const actions = [
      { label: "Open", shortcut: "↵", run: (event: MouseEvent) => this.selectActiveSuggestion(event) },
      ...(this.uses.editing ? [{ label: "Insert link", shortcut: "Shift ↵", run: insert }] : []),
      { label: "Copy answer", shortcut: "Alt ↵", run: copy },
      { label: "File answer", shortcut: `${mod} S`, run: file },
      {
        label: this.live.open.host.outside.credentials().modelName ? "Ask the model" : "Ask",
        shortcut: `${mod} Shift ↵`,
        run: ask,
      },
    ];
    for (const { label, shortcut, run } of actions)
      textButton(buttons, label, run).createSpan({ cls: "litwiki-shortcut", text: shortcut });
  }

  private choose(event: KeyboardEvent | MouseEvent, action: (hit: Hit) => unknown): void {
    this.onNextChoice = action;
    this.selectActiveSuggestion(event);
    this.onNextChoice = undefined;
  }

  private invitation(): string {
    const papers = papersAndNotes(this.live.latest?.sources ?? [])[0].length;
    return papers === 0
      ? "The wiki has no papers yet. Ingest one first."
      : `Search ${counted(papers, "paper")}, their concepts and your notes. Narrow it with "a phrase", -excluded, or filters such as year:2020-2024.`;
  }

  private drawNotes({ query, hits, contradictions, missing, remarks }: Answer): void {
    this.notesEl.empty();
    // Obsidian shows no empty state for an empty query.
    if (this.inputEl.value.trim() === "") this.notesEl.createDiv({ text: this.invitation() });
    if (query === "" && this.meaning.isOn && this.depth !== "quick")
      this.notesEl.createDiv({ text: "What you type goes to your embeddings server." });
    for (const text of remarks) this.notesEl.createDiv({ text });
    for (const contradiction of contradictions.slice(0, 3)) {
      this.notesEl.createDiv({
        cls: "mod-contradiction",
        text: describeContradiction(contradiction, (_, label) => label),
      });
    }
    if (contradictions.length > 3)
      this.notesEl.createDiv({ text: `And ${contradictions.length - 3} more. The check lists them all.` });
    if (hits.length > 0 && missing.length > 0) this.notesEl.createDiv({ text: describeMissing(missing) });
  }

  private async keptAnswer(): Promise<Answer> {
    const answer = await (await this.search).ask(this.inputEl.value, HITS_KEPT, this.opened, this.depth, this.sense);
    if (answer.hits.length === 0) throw new Refusal("There are no hits to copy or file.");
    this.close();
    return answer;
  }

  private async ask(): Promise<void> {
    const question = requireQuestion(this.inputEl.value);
    this.close();
    await askWiki(this.bench, this.live, question);
  }
}
