import type { Source } from "../../../core/wiki/sources/source";
import type { Wiki } from "../../../core/wiki/wiki";
import { paperOf } from "../../../core/writing/citing/paper";
import { referenceOf } from "../../../core/writing/citing/reference";
import type { Named } from "../../commands/kit";
import type { LiveWiki } from "../../live-wiki";
import { announce } from "../../ui/toasts";
import type { Workbench } from "../../workbench";

/** Something done with one work, whether it is cited at the cursor, open, or picked from a list. */
export interface WorkAction extends Named {
  placeholder: string;
  run(bench: Workbench, live: LiveWiki, wiki: Wiki, source: Source): Promise<void>;
}

export const WORK_ACTIONS: WorkAction[] = [
  { id: "open-paper", name: "Open paper", icon: "book-open", placeholder: "Open which paper?", run: openPaper },
  {
    id: "copy-reference",
    name: "Copy reference",
    icon: "clipboard-copy",
    placeholder: "Copy the reference of which paper?",
    run: copyReference,
  },
];

/** A copy opens in a new tab, so that the sentence being written stays where it is. */
async function openPaper(bench: Workbench, live: LiveWiki, wiki: Wiki, source: Source): Promise<void> {
  const paper = await paperOf(wiki, source, live.open.host.vault);
  if (paper.kind !== "address") return bench.openPage(live, paper.path, 1, "tab");
  const cause = paper.absent
    ? `The kept copy of ${source.label} is not on this device.`
    : `${source.label} has no kept copy.`;
  announce([cause, paper.url], [{ label: "Open in the browser", run: () => window.open(paper.url) }]);
}

async function copyReference(_bench: Workbench, _live: LiveWiki, _wiki: Wiki, source: Source): Promise<void> {
  const reference = referenceOf(source);
  await navigator.clipboard.writeText(reference);
  announce(["Copied the reference.", reference]);
}
