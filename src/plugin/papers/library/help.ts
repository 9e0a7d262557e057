import { Platform } from "obsidian";
import type { Settings } from "../../../core/wiki/settings/settings";

const FILTERS = [
  ['tidal "fine silt"', "Words and phrases. All must be there"],
  ["author:vale", "Part of a name"],
  ["year:2019-2021", "A year or a range"],
  ["tag:estuary", "A whole keyword or Obsidian tag"],
  ['in:"Thesis/Chapter 2"', "A folder and those inside it"],
  ["project:thesis", "The papers of a project"],
  ["has:pdf no:notes", "Also abstract and arxiv"],
  ["is:starred", "Also recent, queued, set-aside, internal and trash"],
  ["is:retracted", "Or withdrawn. is:noticed takes any notice"],
  ["read:full", "Also parts, skimmed, unread and ungraded"],
];

export function drawHelp(el: HTMLElement, { axes }: Settings): void {
  const keys = [
    ["↑ ↓ Enter P", "Move, open the page, open the PDF"],
    [`Space Shift+↓ ${Platform.isMacOS ? "⌘" : "Ctrl"}+A`, "Select one, a range, all"],
    ["T G F S E Delete", "Tag, grade, folder, star, export, trash"],
    ["N A", "Add a dated note, set aside or bring back"],
    ["/ Esc", "Back to the filter, clear the selection"],
  ];
  const terms = [axes.map(({ name }) => `${name}:`).join(" "), "A term and those below it"];
  el.empty();
  for (const [example, meaning] of [...FILTERS, terms, ...(Platform.isMobile ? [] : keys)]) {
    el.createEl("dt", { text: example });
    el.createEl("dd", { text: meaning });
  }
}
