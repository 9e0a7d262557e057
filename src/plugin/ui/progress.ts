import { ButtonComponent, Notice, ProgressBarComponent } from "obsidian";
import { Cancelled, type Task } from "../../core/task";

/** Less than a frame, so that typing is never held up. */
const WORK_SLICE = 8;
const TELL_EVERY = 100;
/** Quicker work shows nothing. */
const SHOW_AFTER = 600;

/** Gives way to the interface often, and can be cancelled. */
export class YieldingTask implements Task {
  private yieldedAt = performance.now();
  private toldAt = 0;
  private isCancelled = false;

  constructor(private readonly onProgress?: (label: string, done: number, total: number) => void) {}

  async step(label: string, done: number, total: number): Promise<void> {
    if (this.isCancelled) throw new Cancelled();
    if (performance.now() - this.yieldedAt < WORK_SLICE) return;
    if (performance.now() - this.toldAt > TELL_EVERY) {
      this.toldAt = performance.now();
      this.onProgress?.(label, done, total);
    }
    await nextTurn();
    this.yieldedAt = performance.now();
  }

  cancel(): void {
    this.isCancelled = true;
  }
}

/** Runs work with a notice that shows its progress and offers to cancel, once it has taken a while. */
export async function withProgress<T>(running: Set<YieldingTask>, work: (task: Task) => Promise<T>): Promise<T> {
  const started = performance.now();
  let shown: ProgressNotice | undefined;
  const task: YieldingTask = new YieldingTask((label, done, total) => {
    if (performance.now() - started > SHOW_AFTER)
      (shown ??= new ProgressNotice(() => task.cancel())).show(label, done, total);
  });
  running.add(task);
  try {
    return await work(task);
  } finally {
    running.delete(task);
    shown?.hide();
  }
}

class ProgressNotice {
  private readonly notice = new Notice("", 0);
  private readonly label: HTMLElement;
  private readonly bar: ProgressBarComponent;

  constructor(cancel: () => void) {
    const body = this.notice.messageEl.createDiv("litwiki-notice");
    this.label = body.createDiv("litwiki-progress-label");
    this.bar = new ProgressBarComponent(body);
    new ButtonComponent(body.createDiv("litwiki-buttons")).setButtonText("Cancel").onClick(cancel);
  }

  show(label: string, done: number, total: number): void {
    this.label.empty();
    // Apart, so that a long label is cut short and the count is not.
    this.label.createSpan({ text: label });
    this.label.appendText(` (${done + 1} of ${total})`);
    this.bar.setValue((100 * done) / total);
  }

  hide(): void {
    this.notice.hide();
  }
}

/** A message, because a timer is slowed to one a second while the window is hidden. */
function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
