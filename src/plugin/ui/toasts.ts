import { ButtonComponent, Notice, Platform } from "obsidian";
import { Refusal, messageOf } from "../../core/refusal";
import { Cancelled } from "../../core/task";

export interface NoticeAction {
  label: string;
  run(): unknown;
}

const TIME_TO_READ = 5_000;
const TIME_TO_ACT = 12_000;
/** A batch can have a warning for each of thousands of papers. */
const MOST_DETAILS = 10;
const MOST_ON_SCREEN = 5;
let recent: Notice[] = [];

/** The first line says what happened. Any others are shown more quietly. One that `stays` waits for a click. */
export function announce(lines: string | readonly string[], given: readonly NoticeAction[] = [], stays = false): void {
  const [headline, ...rest] = typeof lines === "string" ? [lines] : lines;
  const isCut = rest.length > MOST_DETAILS + 1;
  const details = isCut ? [...rest.slice(0, MOST_DETAILS), `And ${rest.length - MOST_DETAILS} more.`] : rest;
  const copyAll = { label: "Copy all", run: () => navigator.clipboard.writeText([headline, ...rest].join("\n")) };
  const actions = isCut ? [copyAll, ...given] : given;
  const content = createFragment();
  const body = content.createDiv("litwiki-notice");
  body.createDiv({ text: headline });
  for (const line of details) body.createDiv({ cls: "litwiki-notice-detail", text: line });
  const buttons = actions.length > 0 ? body.createDiv("litwiki-buttons") : body;
  for (const action of actions)
    new ButtonComponent(buttons).setButtonText(action.label).onClick(guarded(() => action.run()));
  const notice = new Notice(content, stays ? 0 : actions.length > 0 || rest.length > 0 ? TIME_TO_ACT : TIME_TO_READ);
  if (!stays) recent = [...recent.slice(-MOST_ON_SCREEN), notice];
}

/** On a phone, notices lie across the dialog that is about to open. */
export function makeRoomForDialog(): void {
  if (Platform.isPhone) for (const notice of recent.splice(0)) notice.hide();
}

/** Wraps what a click or a command does, so that a failure is told to the user instead of being lost. */
export function guarded<Arguments extends unknown[]>(
  action: (...given: Arguments) => unknown,
): (...given: Arguments) => void {
  return (...given) => {
    new Promise((resolve) => resolve(action(...given))).catch((error: unknown) => {
      const isExpected = error instanceof Refusal || error instanceof Cancelled;
      if (!isExpected) console.error("Literature Wiki:", error);
      new Notice(isExpected ? messageOf(error) : `Literature Wiki could not finish: ${messageOf(error)}`, TIME_TO_ACT);
    });
  };
}
