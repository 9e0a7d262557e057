import { type Filter, asks } from "../../../core/papers/library/grammar";
import type { Wiki } from "../../../core/wiki/wiki";
import { ingestInbox } from "../../intake/ingest/actions";
import type { LiveWiki } from "../../live-wiki";
import { emptyState, textButton } from "../../ui/controls";
import type { Workbench } from "../../workbench";
import { setUpWiki } from "../../workspace/setup/actions";

const EMPTY_VIEWS = [
  ["trash", "The trash is empty. Papers that you trash wait here, with their files, until you restore them."],
  ["starred", "No paper is starred yet. Use the star at the end of its row."],
  ["queued", "Nothing waits to be read. Unread, ungraded and skimmed papers are listed here, the most cited first."],
  ["set-aside", "No paper is set aside. Use a paper's menu to set it aside, with a reason."],
  ["internal", "No document of your own has a page yet. Use its file menu to register it."],
  ["recent", "Papers that you open on this device will be listed here."],
] as const;

export function drawNoWiki(el: HTMLElement, bench: Workbench, live: LiveWiki | null): void {
  if (live) return void emptyState(el, live.failure ?? "Reading the library…");
  textButton(
    emptyState(el, "This vault has no literature wiki yet."),
    "Set up a wiki",
    () => setUpWiki(bench),
    "mod-cta",
  );
}

export function drawNoPapers(el: HTMLElement, bench: Workbench, live: LiveWiki, { settings }: Wiki): void {
  const inbox = live.toVault(settings.paths.inbox);
  const box = emptyState(
    el,
    `The library has no papers yet. Put PDFs, clips or a bibliography in ${inbox}, then ingest it.`,
  );
  textButton(box, "Ingest the inbox", () => ingestInbox(bench, live), "mod-cta");
}

/** `inTrash` is how many papers of the trash the filter would match. */
export function drawNoMatch(el: HTMLElement, filter: Filter, inTrash: number, go: (to: "all" | "trash") => void): void {
  const isOnlyView = filter.words.length === 0 && filter.conditions.length === 1;
  const ofView = isOnlyView ? EMPTY_VIEWS.find(([state]) => asks(filter, state))?.[1] : undefined;
  const noMatch =
    filter.words.length > 0
      ? "No paper matches. To search your notes too, or to leave a word out, use Query."
      : "No paper matches.";
  const buttons = emptyState(el, ofView ?? noMatch).createDiv("litwiki-buttons");
  if (filter.words.length + filter.conditions.length > 0) textButton(buttons, "Show all papers", () => go("all"));
  if (inTrash > 0) textButton(buttons, `Show ${inTrash} in the trash`, () => go("trash"));
}
