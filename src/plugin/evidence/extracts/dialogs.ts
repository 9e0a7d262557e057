import { type App, Setting, debounce } from "obsidian";
import { type ExtractInput, OTHER_EDITION, verdictFor } from "../../../core/evidence/extracts/add";
import { wordsOf } from "../../../core/evidence/extracts/find";
import type { Texts } from "../../../core/evidence/extracts/wording";
import { OWN_LABELS, type OwnLines, fieldOf, requireClosed } from "../../../core/evidence/extracts/write";
import { KeptTexts } from "../../../core/evidence/kept-text/kept-texts";
import { type Verdict, comparisonOf, describeVerdict } from "../../../core/evidence/quotations/verdict";
import { Refusal } from "../../../core/refusal";
import { oneLine } from "../../../core/text/lines";
import { capitalised, shortened } from "../../../core/text/wording";
import type { Extract } from "../../../core/wiki/sources/extracts";
import type { Source } from "../../../core/wiki/sources/source";
import type { LiveWiki } from "../../live-wiki";
import { appendMarked, textButton } from "../../ui/controls";
import { FormDialog, unless } from "../../ui/form";
import { guarded } from "../../ui/toasts";
import type { Workbench } from "../../workbench";
import { WorkPicker } from "../../writing/citing/work-picker";

const HINTS = { Restated: "What it says, in your words", Caveat: "What limits it", Rule: "How it may be used" };
const HEADLINES = { found: "Found.", "not-found": "Not found.", unverifiable: "Unverifiable." };
const PAUSE_IN_TYPING = 200;

export function askForLines(app: App, extract: Extract, given: OwnLines): Promise<OwnLines | null> {
  const dialog = new FormDialog<OwnLines>(app, "Restate the extract", "litwiki-details");
  const lines = { ...given };
  dialog.contentEl.createEl("p", { cls: "litwiki-extract-words", text: shortened(wordsOf(extract), 600) });
  addOwnLines(dialog.contentEl, lines);
  return dialog.ask({ label: "Save", answer: () => unless(faultIn(lines), lines) });
}

/** It shows the verdict while the words are typed, so it also serves to check a quotation and keep nothing. */
export function askForExtract(
  bench: Workbench,
  live: LiveWiki,
  source: Source,
  given: ExtractInput,
): Promise<{ source: Source; input: ExtractInput } | null> {
  const dialog = new FormDialog<{ source: Source; input: ExtractInput }>(bench.app, "New extract", "litwiki-details");
  const [{ contentEl }, input] = [dialog, { ...given }];
  let texts: Texts | undefined;
  const verdict = (): Verdict | null =>
    texts && /[\p{L}\p{N}]/u.test(input.quotation) ? verdictFor(texts, input) : null;
  const wordsEl = contentEl.createEl("textarea", {
    cls: "litwiki-extract-field",
    text: input.quotation,
    attr: { rows: 4, maxlength: 20_000, "aria-label": "Quotation", placeholder: "Paste or type the paper's words" },
  });
  const paperEl = contentEl.createDiv("litwiki-extract-paper");
  const verdictEl = contentEl.createDiv({ cls: "litwiki-verdict", attr: { role: "status" } });
  const draw = (): void => {
    const found = verdict();
    verdictEl.dataset.verdict = found?.verdict ?? "";
    verdictEl.setText(
      found ? "" : texts ? "The words are checked against the paper as you type." : "Reading the paper…",
    );
    if (found) drawVerdict(verdictEl, found, oneLine(input.quotation), useWords);
  };
  const useWords = (words: string): void => {
    wordsEl.value = input.quotation = words;
    wordsEl.focus();
    draw();
  };
  const usePaper = async (chosen: Source): Promise<void> => {
    if (chosen.key !== source.key) Object.assign(input, { copy: undefined, page: null });
    [source, texts] = [chosen, undefined];
    paperEl.empty();
    paperEl.createSpan({ text: `${source.label} · ${source.work.title ?? source.key}` });
    textButton(paperEl, "Change paper", async () => {
      const wiki = live.latest ?? (await bench.read(live));
      new WorkPicker(bench.app, { wiki, placeholder: "Quote which paper?", onChoose: usePaper }).open();
    });
    draw();
    const read = await bench.wikis.work(async (task) => {
      const draft = await live.open.scratch(task);
      return new KeptTexts(draft, await draft.wiki()).of(chosen);
    });
    if (source === chosen) texts = read;
    draw();
  };
  addOwnLines(contentEl, input);
  addLine(contentEl, "Locator", "Such as Theorem 2. The page is found for you", input.locator, (typed) => {
    input.locator = typed;
  });
  addLine(contentEl, "Edition", "Only if you read another than the kept one", input.edition, (typed) => {
    input.edition = typed.trim();
    input.unanchored = undefined;
  });
  wordsEl.addEventListener("input", () => (input.quotation = wordsEl.value));
  contentEl.addEventListener("input", debounce(guarded(draw), PAUSE_IN_TYPING, true));
  guarded(usePaper)(source);
  return dialog.ask({
    label: "Add extract",
    answer() {
      if (input.quotation.trim() === "" && !input.restated?.trim())
        return { fault: "Give the paper's words, or a restatement." };
      const isMissed = verdict()?.verdict === "not-found";
      if (isMissed && !input.edition)
        return { fault: "The paper does not read so. Correct the words, or name the other edition that you read." };
      const unanchored = isMissed ? OTHER_EDITION : undefined;
      return unless(faultIn(input), { source, input: { ...input, unanchored } });
    },
  });
}

function drawVerdict(el: HTMLElement, found: Verdict, quotation: string, useWords: (words: string) => void): void {
  el.createEl("strong", { text: `${HEADLINES[found.verdict]} ` });
  const compared = found.verdict === "not-found" && comparisonOf(found, quotation);
  if (!compared) return el.appendText(describeVerdict(found, quotation));
  const { summary, place, paper, quoted } = compared;
  const corrected = found.nearest?.corrected ?? null;
  el.appendText([summary, "The nearest passage", place, "is:"].filter(Boolean).join(" "));
  appendMarked(el.createDiv("litwiki-extract-words"), paper);
  if (quoted.marks.length > 0) {
    el.appendText("You have:");
    appendMarked(el.createDiv("litwiki-extract-words"), quoted);
  }
  if (corrected !== null) textButton(el, "Use the paper's words", () => useWords(corrected));
}

function addOwnLines(parent: HTMLElement, lines: OwnLines): void {
  for (const label of OWN_LABELS)
    addLine(parent, label, HINTS[label], lines[fieldOf(label)], (typed) => (lines[fieldOf(label)] = typed));
}

function addLine(
  parent: HTMLElement,
  name: string,
  hint: string,
  value: string | null | undefined,
  onChange: (typed: string) => unknown,
): void {
  new Setting(parent).setName(name).addText((text) => {
    text
      .setPlaceholder(hint)
      .setValue(value ?? "")
      .onChange(onChange);
    text.inputEl.setAttr("aria-label", name);
  });
}

/** Asked before the dialog closes, so that what was typed is not lost. */
function faultIn(lines: OwnLines): string | null {
  try {
    requireClosed(lines);
    return null;
  } catch (error) {
    if (error instanceof Refusal) return `${capitalised(error.message)}.`;
    throw error;
  }
}
