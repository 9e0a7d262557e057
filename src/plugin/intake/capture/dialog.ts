import { Setting } from "obsidian";
import {
  type Captured,
  LESSON_PARTS,
  type Lesson,
  captureLesson,
  captureText,
} from "../../../core/intake/capture/capture";
import type { Origin } from "../../../core/intake/capture/origin";
import { nameOf } from "../../../core/text/paths";
import type { Operation } from "../../../core/wiki/wiki-draft";
import type { LiveWiki } from "../../live-wiki";
import { FormDialog, unless } from "../../ui/form";
import type { NoticeAction } from "../../ui/toasts";
import type { Workbench } from "../../workbench";
import { promoteToRule } from "./rules";

/** `words` is what was selected in `from`, and may be empty. */
export async function askToCapture(bench: Workbench, live: LiveWiki, words: string, from?: Origin): Promise<void> {
  const dialog = new FormDialog<true>(bench.app, "Capture as a note");
  const { contentEl } = dialog;
  const lesson: Lesson = { problem: words };
  let [isLesson, title, isLinked] = [false, "", true];

  const rows = Object.entries(LESSON_PARTS).map(([name, label]) =>
    new Setting(contentEl)
      .setName(label)
      .setClass("litwiki-stacked")
      .addTextArea((area) => {
        const part = name as keyof Lesson;
        area.setValue(lesson[part] ?? "").onChange((typed) => (lesson[part] = typed));
        area.inputEl.rows = part === "problem" ? 4 : 2;
      }),
  );
  const show = (): void => {
    rows[0]?.setName(isLesson ? LESSON_PARTS.problem : "Text");
    for (const row of rows.slice(1)) row.settingEl.toggle(isLesson);
  };
  show();
  new Setting(contentEl)
    .setName("It is a lesson")
    .setDesc("With its cause, the fix and a rule.")
    .addToggle((toggle) => toggle.onChange((isOn) => ((isLesson = isOn), show())));
  new Setting(contentEl)
    .setName("Title")
    .addText((text) => text.setPlaceholder("The first sentence").onChange((typed) => (title = typed)));
  if (from)
    new Setting(contentEl)
      .setName("Link back")
      .setDesc(`To ${nameOf(from.file)}${from.page ? `, PDF p. ${from.page}` : ""}, which is not edited.`)
      .addToggle((toggle) => toggle.setValue(true).onChange((isOn) => (isLinked = isOn)));

  const fault = (): string | null => (lesson.problem?.trim() ? null : "Type what is to be kept.");
  if (!(await dialog.ask({ label: "Capture", answer: () => unless(fault(), true) }))) return;
  const placing = { title, from, isUnlinked: !isLinked };
  const operation = isLesson ? captureLesson(lesson, placing) : captureText(lesson.problem ?? "", placing);
  await capture(bench, live, operation, isLesson ? lesson.rule : "");
}

/** The user stays where they were reading. */
export async function capture(
  bench: Workbench,
  live: LiveWiki,
  operation: Operation<Captured>,
  rule = "",
): Promise<void> {
  await bench.perform(live, operation, {
    message: ({ key, isNew }) => (isNew ? `Captured as ${key}.` : `You have captured this before, as ${key}.`),
    actions: ({ key, path }): NoticeAction[] => [
      { label: "Open", run: () => bench.openPage(live, path) },
      ...(rule ? [{ label: "Make it a style rule…", run: () => promoteToRule(bench, live, key, rule) }] : []),
    ],
  });
}
