import { type App, Modal } from "obsidian";
import { Refusal } from "../../core/refusal";
import { textButton } from "./controls";
import { makeRoomForDialog } from "./toasts";

export interface Choice<Result> {
  label: string;
  /** The answer, or a message that says why there cannot be one yet. */
  answer(): { value: Result } | { fault: string };
}

/** A dialog that ends in an answer, or in null when it is closed. Enter picks the first choice. */
export class FormDialog<Result> extends Modal {
  /** On the button that closes it without an answer. */
  closeLabel = "Cancel";
  private faultEl: HTMLElement | undefined;
  private resolve: ((result: Result | null) => void) | undefined;

  constructor(app: App, title: string, cls = "") {
    super(app);
    this.setTitle(title);
    this.modalEl.addClass("litwiki-dialog", ...(cls === "" ? [] : [cls]));
  }

  /** Call once the fields have been added to `contentEl`. */
  ask(first: Choice<Result>, ...others: Choice<Result>[]): Promise<Result | null> {
    this.faultEl = this.modalEl.createDiv({ cls: "litwiki-fault", attr: { role: "alert" } });
    const buttons = this.modalEl.createDiv("modal-button-container");
    const main = textButton(buttons, first.label, () => this.pick(first), "mod-cta");
    for (const choice of others) textButton(buttons, choice.label, () => this.pick(choice));
    textButton(buttons, this.closeLabel, () => this.close(), "mod-cancel");
    this.contentEl.addEventListener("input", () => this.faultEl?.empty());
    this.contentEl.addEventListener("keydown", (event) => {
      const isInLine = (event.target as HTMLElement).tagName === "INPUT";
      if (
        event.key !== "Enter" ||
        event.isComposing ||
        event.defaultPrevented ||
        !(isInLine || event.ctrlKey || event.metaKey)
      )
        return;
      event.preventDefault();
      this.pick(first);
    });
    return new Promise((resolve) => {
      this.resolve = resolve;
      makeRoomForDialog();
      this.open();
      if (!this.contentEl.querySelector("input, textarea, select")) main.focus();
    });
  }

  override onClose(): void {
    this.resolve?.(null);
  }

  private pick(choice: Choice<Result>): void {
    const answer = choice.answer();
    if ("fault" in answer) return this.faultEl?.setText(answer.fault);
    this.resolve?.(answer.value);
    this.close();
  }
}

export function unless<Result>(fault: string | null | undefined, value: Result): { value: Result } | { fault: string } {
  return fault ? { fault } : { value };
}

export function askForText(
  app: App,
  question: { title: string; about: string; button: string; value?: string; faultOf?(text: string): string | null },
): Promise<string | null> {
  const dialog = new FormDialog<string>(app, question.title);
  dialog.contentEl.createEl("p", { text: question.about });
  const input = dialog.contentEl.createEl("input", {
    type: "text",
    cls: "litwiki-wide",
    value: question.value ?? "",
    attr: { "aria-label": question.title },
  });
  return dialog.ask({
    label: question.button,
    answer: () => unless(question.faultOf?.(input.value.trim()), input.value.trim()),
  });
}

/** Asks, and acts on a yes. When the act is refused it asks again, with the reason to show. */
export async function askUntilDone(
  ask: (fault: string) => Promise<unknown>,
  act: () => Promise<unknown>,
): Promise<void> {
  for (let fault = ""; await ask(fault);) {
    try {
      return void (await act());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fault = error.message;
    }
  }
}
