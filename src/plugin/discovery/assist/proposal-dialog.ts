import { Setting } from "obsidian";
import type { Item, PairRelation, Passage, Proposal } from "../../../core/discovery/assist/proposal";
import { verdictRows } from "../../../core/discovery/assist/thesis";
import { groupBy } from "../../../core/text/collections";
import { counted } from "../../../core/text/wording";
import type { LiveWiki } from "../../live-wiki";
import { iconButton, textButton } from "../../ui/controls";
import { reasonField } from "../../ui/fields";
import { FormDialog, unless } from "../../ui/form";
import { previewOnHover } from "../../ui/hover";
import { announce } from "../../ui/toasts";
import type { Workbench } from "../../workbench";
import { Choices, choicesIn } from "./choices";

const RELATIONS: Record<PairRelation, string> = {
  claim: "The same claim: make a claim page",
  result: "The same result: make a result page",
  contradicts: "A contradiction: make a debate page",
  extends: "The first extends the second",
};

/** Shows each statement with its evidence. Closing it leaves the proposal waiting, with its ticks. */
export async function askAbout(
  bench: Workbench,
  live: LiveWiki,
  proposal: Proposal,
  lines: readonly string[],
  reopen: () => unknown,
): Promise<{ chosen: Proposal; isAccepted: boolean } | null> {
  const { id, kind, title, model, items, remarks, dropped } = proposal;
  const dialog = new FormDialog<boolean>(bench.app, title, "litwiki-proposed");
  dialog.closeLabel = "Later";
  const { contentEl } = dialog;
  const choices = choicesIn(live).get(id) ?? new Choices();
  choicesIn(live).set(id, choices);
  if (kind === "thesis" && model !== null) {
    const verdict = contentEl.createEl("p", "litwiki-verdict");
    const weigh = (): void =>
      verdict.setText(verdictRows(choices.appliedTo(proposal).items).join(" ").replaceAll("**", ""));
    contentEl.addEventListener("change", weigh);
    weigh();
  }
  const whose =
    model !== null && items.some(({ text }) => text !== "")
      ? [`Words in italics are by the model ${model}, and may be wrong. Quotations are copied.`]
      : [];
  const count =
    lines.length === 0 && dropped > 0 ? [`${counted(dropped, "statement")} did not pass the checks.`] : lines;
  for (const text of remarks) contentEl.createEl("p", { text });
  contentEl.createEl("p", { cls: "litwiki-quiet", text: [...whose, ...count].join(" ") });

  const relation = choices.relation ?? proposal.relation;
  const pathOf = ({ of, copy }: Passage): string => copy ?? live.latest?.source(of)?.path ?? of;
  const open = async (passage: Passage): Promise<void> => {
    choices.scrollTop = contentEl.scrollTop;
    dialog.close();
    announce("The proposal waits in Review, with your ticks.", [{ label: "Back to it", run: reopen }], true);
    await bench.openPlace(live, pathOf(passage), passage.subpath);
  };
  const link: DrawLink = (parent, passage) => {
    const button = textButton(
      parent,
      `${passage.label}, ${passage.place}`,
      () => open(passage),
      "litwiki-evidence-link",
    );
    previewOnHover(bench.app, button, live, pathOf(passage), passage.subpath);
  };
  for (const [section, some] of groupBy(items, (item) => item.section)) {
    contentEl.createEl("h6", { text: section });
    for (const item of some) drawItem(contentEl, item, kind === "pair" && item.text === "" ? null : choices, link);
  }
  if (relation) {
    new Setting(contentEl).setName("They are").addDropdown((dropdown) => {
      dropdown
        .addOptions(RELATIONS)
        .setValue(relation)
        .onChange((chosen) => (choices.relation = chosen as PairRelation));
    });
  }
  if (model !== null) reasonField(contentEl, choices);
  const isPage = kind !== "paper" && kind !== "concept" && kind !== "pair" && kind !== "output";
  const accept = {
    label: isPage ? "File" : "Accept",
    answer: () => unless(items.some((item) => choices.isTicked(item)) ? null : "Nothing is ticked.", true),
  };
  const reject = { label: isPage ? "Discard" : "Reject", answer: () => ({ value: false }) };
  const answer = items.length > 0 ? dialog.ask(accept, reject) : dialog.ask(reject);
  contentEl.scrollTop = choices.scrollTop;
  const isAccepted = await answer;
  return isAccepted === null ? null : { isAccepted, chosen: choices.appliedTo(proposal) };
}

type DrawLink = (parent: HTMLElement, passage: Passage) => void;

/** Without `choices`, the item cannot be unticked. */
function drawItem(parent: HTMLElement, item: Item, choices: Choices | null, link: DrawLink): void {
  const { name, axis, text, passages } = item;
  const row = parent.createDiv("litwiki-item");
  if (choices) {
    const box = row.createEl("input", {
      type: "checkbox",
      attr: { "aria-label": (name ?? text) || (passages[0]?.text ?? "") },
    });
    box.checked = choices.isTicked(item);
    box.addEventListener("change", () => choices.tick(item, box.checked));
  }
  const body = row.createDiv(choices ? "" : "litwiki-sides");
  if (name) body.createSpan({ text: `${name}${axis ? ` (${axis})` : ""}${text === "" ? "" : ": "}` });
  if (text !== "") drawStatement(row, body.createEl("em", { text }), item, choices);
  for (const passage of passages) {
    const quote = body.createEl("blockquote", { text: `“${passage.text}” ` });
    link(quote, passage);
  }
}

function drawStatement(row: HTMLElement, said: HTMLElement, item: Item, choices: Choices | null): void {
  if (!choices) return;
  const edit = (): HTMLElement => {
    const area = createEl("textarea", { attr: { "aria-label": "Your wording", placeholder: item.text } });
    area.value = choices.wordingOf(item) ?? item.text;
    area.addEventListener("input", () => choices.reword(item, area.value));
    said.replaceWith(area);
    button.detach();
    return area;
  };
  const button = iconButton(row, "pencil", "Edit this statement", () => edit().focus());
  if (choices.wordingOf(item) !== undefined) edit();
}
