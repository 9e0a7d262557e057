import { Cancelled, type Task } from "../core/task";

export type Environment = Record<string, string | undefined>;

/** The process as the commands see it, so that tests can run them without starting one. */
export interface Terminal {
  environment: Environment;
  workingFolder: string;
  out(text: string): void;
  error(text: string): void;
  /** Whether standard error is a screen, on which a line can be redrawn. */
  isInteractive: boolean;
  isInterrupted(): boolean;
}

const PAUSE_EVERY = 200;

/** Control characters in a paper's title must not drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "�");
}

/** Shows progress on standard error, and lets an interrupt through. */
export function terminalTask(terminal: Terminal, quiet: boolean): Task & { finish(): void } {
  let pausedAt = Date.now();
  let shown = false;
  return {
    async step(label, done, total) {
      if (Date.now() - pausedAt < PAUSE_EVERY) return;
      // Signals are delivered only between turns of the event loop.
      await new Promise(setImmediate);
      if (terminal.isInterrupted()) throw new Cancelled();
      pausedAt = Date.now();
      if (quiet || !terminal.isInteractive) return;
      terminal.error(`\r\u001b[K${printable(label).slice(0, 60)} ${done}/${total}`);
      shown = true;
    },
    finish() {
      if (shown) terminal.error("\r\u001b[K");
    },
  };
}
