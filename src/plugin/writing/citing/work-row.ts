import { shortened } from "../../../core/text/wording";
import type { Source } from "../../../core/wiki/sources/source";

export const WORKS_SHOWN = 30;

export function drawWork({ work, key, label }: Source, el: HTMLElement): void {
  el.addClass("mod-complex", "litwiki-work");
  const content = el.createDiv("suggestion-content");
  content.createDiv({ cls: "suggestion-title", text: shortened(work.title ?? key, 160) });
  const note = content.createDiv({ cls: "suggestion-note", text: `${label} · ` });
  note.createSpan({ cls: "litwiki-work-key", text: key });
}
