import { Setting } from "obsidian";
import type { Item, PairRelation, Passage, Proposal } from "../../core/assist/proposal";
import { groupBy } from "../../core/text/collections";
import { counted } from "../../core/text/wording";
import { textButton } from "../controls";
import { FormDialog, unless } from "../dialogs/form";
import type { LiveWiki } from "../live-wiki";
import type { Workbench } from "../workbench";

const RELATIONS: Record<PairRelation, string> = {
  claim: "The same claim: make a claim page",
  result: "The same result: make a result page",
  contradicts: "A contradiction: make a debate page",
  extends: "The first extends the second",
};

/** Shows each statement with its evidence. Closing it leaves the proposal waiting. */
export async function askAbout(
  bench: Workbench,
  live: LiveWiki,
  proposal: Proposal,
  lines: readonly string[],
): Promise<{ chosen: Proposal; isAccepted: boolean } | null> {
  const { kind, title, model, items, remarks, dropped } = proposal;
  const dialog = new FormDialog<boolean>(bench.app, title, "litwiki-proposed");
  const { contentEl } = dialog;
  const whose =
    model !== null && items.some(({ text }) => text !== "")
      ? [`Words in italics are by the model ${model}, and may be wrong. Quotations are copied.`]
      : [];
  const count =
    lines.length === 0 && dropped > 0 ? [`${counted(dropped, "statement")} did not pass the checks.`] : lines;
  for (const text of remarks) contentEl.createEl("p", { text });
  contentEl.createEl("p", { cls: "litwiki-quiet", text: [...whose, ...count].join(" ") });

  const left = new Set<Item>();
  let { relation } = proposal;
  const open = async ({ of, copy, subpath }: Passage): Promise<void> => {
    dialog.close();
    await bench.openPlace(live, copy ?? live.latest?.source(of)?.path ?? of, subpath);
  };
  for (const [section, some] of groupBy(items, (item) => item.section)) {
    contentEl.createEl("h6", { text: section });
    for (const item of some) drawItem(contentEl, item, kind === "pair" && item.text === "" ? null : left, open);
  }
  if (relation) {
    new Setting(contentEl).setName("They are").addDropdown((dropdown) => {
      dropdown
        .addOptions(RELATIONS)
        .setValue(relation ?? "")
        .onChange((chosen) => (relation = chosen as PairRelation));
    });
  }
  const isPage = kind !== "paper" && kind !== "concept" && kind !== "pair";
  const accept = {
    label: isPage ? "File" : "Accept",
    answer: () => unless(left.size === items.length ? "Nothing is ticked." : null, true),
  };
  const reject = { label: isPage ? "Discard" : "Reject", answer: () => ({ value: false }) };
  const isAccepted = await (items.length > 0 ? dialog.ask(accept, reject) : dialog.ask(reject));
  return isAccepted === null
    ? null
    : { isAccepted, chosen: { ...proposal, relation, items: items.filter((item) => !left.has(item)) } };
}

/** `left` gathers the items that are unticked. An item without it cannot be. */
function drawItem(parent: HTMLElement, item: Item, left: Set<Item> | null, open: (passage: Passage) => unknown): void {
  const { name, axis, text, passages } = item;
  const row = parent.createDiv("litwiki-item");
  if (left) {
    const box = row.createEl("input", {
      type: "checkbox",
      attr: { "aria-label": (name ?? text) || (passages[0]?.text ?? "") },
    });
    box.checked = true;
    box.addEventListener("change", () => (box.checked ? left.delete(item) : left.add(item)));
  }
  const body = row.createDiv(left ? "" : "litwiki-sides");
  if (name) body.createSpan({ text: `${name}${axis ? ` (${axis})` : ""}${text === "" ? "" : ": "}` });
  if (text !== "") body.createEl("em", { text });
  for (const passage of passages) {
    const quote = body.createEl("blockquote", { text: `“${passage.text}” ` });
    textButton(quote, `${passage.label}, ${passage.place}`, () => open(passage), "litwiki-evidence-link");
  }
}
