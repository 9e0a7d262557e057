import { describeRequests, requestOf } from "../../core/intake/resolve/requests";
import { Refusal } from "../../core/refusal";
import type { Commands } from "../commands/kit";
import { addPapers } from "../intake/resolve/add";
import { FormDialog } from "../ui/form";
import { guarded } from "../ui/toasts";
import type { Workbench } from "../workbench";
import { requireWiki } from "../workspace/setup/actions";

/** Any web page can open such a link, so all of it must fit in the question, and no character may be invisible. */
const SHOWABLE = /^[^\s\p{C}]{1,300}$/u;

/** `obsidian://literature-wiki?add=10.5555/silt.4` */
export function registerAddLink({ plugin, bench }: Commands): void {
  let isAsking = false;
  plugin.registerObsidianProtocolHandler(plugin.manifest.id, ({ add = "" }) =>
    guarded(async () => {
      // A page that opens the link over and over gets one question.
      if (isAsking) return;
      isAsking = true;
      const adding = await ask(bench, add.trim()).finally(() => (isAsking = false));
      await adding?.();
    })(),
  );
}

async function ask(bench: Workbench, text: string): Promise<(() => Promise<void>) | null> {
  const request = SHOWABLE.test(text) ? requestOf(text) : null;
  if (!request || request.fault || request.isReference)
    throw new Refusal("The link names no paper. It needs add= and one DOI, arXiv or PubMed id, ISBN or web address.");
  await bench.wikis.ready();
  const live = await requireWiki(bench);
  if (!live) return null;
  const dialog = new FormDialog<() => Promise<void>>(bench.app, `Add this paper?${bench.wikis.suffixFor(live)}`);
  dialog.contentEl.createEl("p", { text: "A link from outside Obsidian asks to add:" });
  dialog.contentEl.createEl("p", { cls: "litwiki-linked-paper" }).createEl("code", { text });
  dialog.contentEl.createEl("p", {
    cls: "litwiki-quiet",
    text: `${describeRequests([request])} Nothing is looked up until you add it.`,
  });
  const answer = dialog.ask({ label: "Add", answer: () => ({ value: () => addPapers(bench, live, [text]) }) });
  // It opens unasked, so a key that was meant for something else must not be a yes.
  dialog.modalEl.querySelector<HTMLElement>(".mod-cancel")?.focus();
  return answer;
}
