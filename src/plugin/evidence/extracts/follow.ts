import { Keymap, type MarkdownPostProcessorContext, parseLinktext } from "obsidian";
import { placeOfExtract } from "../../../core/evidence/extracts/copies";
import type { LiveWiki } from "../../live-wiki";
import { guarded } from "../../ui/toasts";
import type { Workbench } from "../../workbench";
import type { Chosen } from "./cite";
import { showInCopy } from "./show";

const TITLE_LINK = ".callout:is([data-callout=quote], [data-callout=cite]) > .callout-title a.internal-link";

/** The paper opens in a new tab, so that what is being written stays where it is. */
export async function showInPaper(bench: Workbench, live: LiveWiki, { source, extract }: Chosen): Promise<void> {
  const place = await bench.wikis.work(async (task) => placeOfExtract(await live.open.scratch(task), source, extract));
  await showInCopy(bench, live, place, "tab");
}

/**
 * Makes the link in an extract's title lead to its words. Reading view, embeds and the callouts of live preview are all
 * drawn through post-processors. Where this does not step in, the link still leads to the page.
 */
export function leadToWords(bench: Workbench, el: HTMLElement, { sourcePath }: MarkdownPostProcessorContext): void {
  for (const linkEl of el.findAll(TITLE_LINK)) {
    linkEl.addEventListener("click", (event) => {
      const live = bench.wikis.holding(sourcePath);
      const { path, subpath } = parseLinktext(linkEl.getAttr("data-href") ?? "");
      const file = bench.app.metadataCache.getFirstLinkpathDest(path, sourcePath);
      const words = linkEl.closest(".callout")?.querySelector(".callout-content > p")?.textContent;
      // A link with a selection, an annotation or a block of its own says better where it leads.
      const isPlain = file?.extension === "pdf" ? /^#page=\d+$/.test(subpath) : !subpath.startsWith("#^");
      if (!live?.latest?.sourceAt(live.fromVault(sourcePath)) || !file || !words || !isPlain) return;
      event.preventDefault();
      event.stopPropagation();
      const page = Number(/^#page=(\d+)/.exec(subpath)?.[1]) || null;
      const place = { path: live.fromVault(file.path), page, words, subpath };
      guarded(showInCopy)(bench, live, place, Keymap.isModEvent(event));
    });
  }
}
