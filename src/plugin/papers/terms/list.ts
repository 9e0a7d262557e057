import { DropdownComponent, SearchComponent } from "obsidian";
import { termFrom } from "../../../core/papers/terms/entries";
import { type Decision, type Proposal, approvalAs, decide, findProposals } from "../../../core/papers/terms/review";
import { fold } from "../../../core/text/fold";
import { counted } from "../../../core/text/wording";
import { namesOf } from "../../../core/wiki/vocabulary/vocabulary";
import type { Wiki } from "../../../core/wiki/wiki";
import type { WikiDraft } from "../../../core/wiki/wiki-draft";
import { ingestInbox } from "../../intake/ingest/actions";
import type { LiveWiki } from "../../live-wiki";
import { drawBulkBar, tickBox } from "../../sidebar/bulk";
import { redraw } from "../../sidebar/tab";
import { emptyState, growingList, iconButton, textButton } from "../../ui/controls";
import { pickTerm } from "../../ui/pick";
import type { Workbench } from "../../workbench";
import { NO_TERMS, addNewTerm } from "./actions";
import { askForTerm } from "./dialog";
import { drawExamples } from "./examples";

const SHOWN_AT_FIRST = 100;

/** Proposed terms, to be approved, edited, made an alias or rejected, singly or in bulk. */
export class TermList {
  readonly el = createDiv("litwiki-tab");
  private readonly bulkBar: HTMLElement;
  private readonly list: HTMLElement;
  /** By slug, so that ticks and chosen axes outlast a refresh. */
  private readonly ticked = new Set<string>();
  private readonly chosenAxes = new Map<string, string>();
  private found: { wiki: Wiki; basis: string; proposals: Proposal[] } | undefined;
  private filter = "";
  private shown = SHOWN_AT_FIRST;

  constructor(
    private readonly bench: Workbench,
    private readonly live: LiveWiki,
  ) {
    const toolbar = this.el.createDiv("litwiki-toolbar");
    new SearchComponent(toolbar).setPlaceholder("Filter proposals…").onChange((filter) => {
      this.filter = fold(filter.trim());
      this.draw();
    });
    iconButton(toolbar, "plus", "Add a term", () => addNewTerm(bench, live));
    this.bulkBar = this.el.createDiv("litwiki-bulk");
    this.list = this.el.createDiv("litwiki-list");
  }

  async refresh(draft: WikiDraft): Promise<void> {
    const wiki = await draft.wiki();
    const basis = basisOf(wiki);
    if (basis === this.found?.basis) return;
    this.found = { wiki, basis, proposals: await findProposals(draft) };
    this.draw();
  }

  private get visible(): Proposal[] {
    return (this.found?.proposals ?? [])
      .map((proposal) => {
        const axis = this.chosenAxes.get(proposal.slug) ?? proposal.axis;
        return axis === proposal.axis ? proposal : { ...proposal, axis, parent: null };
      })
      .filter(({ axis, canonical, aliases }) => fold([axis, canonical, ...aliases].join("\n")).includes(this.filter));
  }

  private draw(): void {
    const { found, list, visible } = this;
    if (!found) return;
    this.drawBulkBar();
    redraw(list, () => {
      if (found.wiki.sources.length === 0) {
        const box = emptyState(list, "Terms are proposed from your papers. Ingest some first.");
        textButton(box, "Ingest the inbox", () => ingestInbox(this.bench, this.live));
      } else if (visible.length === 0) {
        emptyState(
          list,
          found.proposals.length === 0
            ? "No term waits for approval. More papers will bring more."
            : "No proposal matches the filter.",
        );
      }
      const draw = (parent: HTMLElement, proposal: Proposal): void => this.drawProposal(parent, proposal, found.wiki);
      growingList(list, visible, draw, { first: this.shown, onGrow: (shown) => (this.shown = shown) });
    });
  }

  private drawBulkBar(): void {
    const chosen = (): Proposal[] => this.visible.filter(({ slug }) => this.ticked.has(slug));
    const slugs = this.visible.map(({ slug }) => slug);
    const onTickAll = (): void => this.draw();
    drawBulkBar(this.bulkBar, { ids: slugs, ticked: this.ticked, noun: "proposal", onTickAll }, (buttons) => {
      textButton(buttons, "Approve", () => this.approve(chosen()), "mod-cta");
      textButton(buttons, "Alias", () => this.makeAlias(chosen()));
      textButton(buttons, "Reject", () => this.reject(chosen()));
    });
  }

  private drawProposal(parent: HTMLElement, proposal: Proposal, wiki: Wiki): void {
    const { slug, canonical, aliases, papers } = proposal;
    const current = (): Proposal[] => this.visible.filter((other) => other.slug === slug);
    const row = parent.createDiv({ cls: "litwiki-proposal", attr: { "data-slug": slug } });
    const head = row.createEl("label", "litwiki-proposal-head");
    tickBox(head, this.ticked, slug, () => this.drawBulkBar());
    const name = head.createSpan({ cls: "litwiki-proposal-name", text: canonical });
    if (aliases.length > 0) name.createSpan({ cls: "litwiki-quiet", text: ` · ${aliases.join(" · ")}` });
    head.createSpan({ cls: "litwiki-flair", text: counted(papers.length, "paper") });

    drawExamples(row, proposal, wiki);

    const controls = row.createDiv("litwiki-proposal-controls");
    const axis = new DropdownComponent(controls);
    for (const { name: option } of wiki.settings.axes) axis.addOption(option, option);
    axis.setValue(proposal.axis).onChange((chosen) => this.chosenAxes.set(slug, chosen));
    axis.selectEl.setAttr("aria-label", `Axis of ${canonical}`);
    iconButton(controls, "check", "Approve", () => this.approve(current()));
    iconButton(controls, "pencil", "Edit and approve", () => this.edit(current()[0] ?? proposal));
    iconButton(controls, "merge", "Make it an alias", () => this.makeAlias(current()));
    iconButton(controls, "x", "Reject", () => this.reject(current()));
  }

  /** Before another axis was chosen for it. */
  private asFound(proposal: Proposal): Proposal {
    return this.found?.proposals.find(({ slug }) => slug === proposal.slug) ?? proposal;
  }

  private approve(proposals: Proposal[]): Promise<void> {
    const title = proposals.length > 1 ? `Approve ${proposals.length} terms` : undefined;
    return this.record(
      proposals,
      proposals.map((term) => ({ kind: "approve", term, proposed: this.asFound(term) })),
      title,
    );
  }

  private async edit(proposal: Proposal): Promise<void> {
    const wiki = await this.bench.read(this.live);
    const why = { reason: "" };
    const term = await askForTerm(
      this.bench.app,
      wiki,
      termFrom(proposal),
      {
        title: "Edit and approve",
        button: "Approve",
      },
      why,
    );
    if (term) await this.record([proposal], approvalAs(this.asFound(proposal), term, why.reason));
  }

  private async makeAlias(proposals: Proposal[]): Promise<void> {
    const { terms } = (await this.bench.read(this.live)).vocabulary;
    const subject =
      proposals.length === 1 ? `“${proposals[0]?.canonical}” an alias` : `${proposals.length} proposals aliases`;
    const term = await pickTerm(this.bench.app, `Make ${subject} of…`, terms, NO_TERMS);
    if (!term) return;
    const { axis, slug } = term;
    await this.record(
      proposals,
      proposals.map((proposal) => ({ kind: "alias", axis, slug, names: namesOf(proposal) })),
    );
  }

  private reject(proposals: Proposal[]): Promise<void> {
    return this.record(
      proposals,
      proposals.map((proposal) => ({ kind: "reject", names: namesOf(proposal) })),
    );
  }

  private async record(proposals: Proposal[], decisions: Decision[], previewTitle?: string): Promise<void> {
    const preview = previewTitle === undefined ? undefined : { title: previewTitle, button: "Approve" };
    if (await this.bench.perform(this.live, decide(decisions), { preview }))
      for (const { slug } of proposals) this.ticked.delete(slug);
  }
}

/** Changes when the proposals could, and not when someone only writes notes. */
function basisOf({ sources, vocabulary, settings }: Wiki): string {
  const papers = sources.map(({ key, work, record, page }) => [
    key,
    work.title,
    work.keywords,
    work.abstract?.length,
    record.copies.length,
    page.record.proposed_terms,
  ]);
  return JSON.stringify([papers, vocabulary.signature, vocabulary.complete, vocabulary.rejected, settings.axes]);
}
