import { claimOn, researchOn, searchPagesIn, describeState } from "../../../core/discovery/research/research";
import { isSearchPage } from "../../../core/wiki/roles";
import type { Commands } from "../../commands/kit";
import type { LiveWiki } from "../../live-wiki";
import { textButton } from "../../ui/controls";
import { pick } from "../../ui/pick";
import type { Workbench } from "../../workbench";
import { requireWiki } from "../../workspace/setup/actions";
import { begin, showFinds } from "./actions";
import { askForBrief } from "./brief-dialog";

export function registerResearch(commands: Commands): void {
  commands.addForWiki({ id: "research", name: "Research a topic…", icon: "telescope", run: research });
}

/** The button at the foot of a research's page. */
export function drawContinue(bench: Workbench, el: HTMLElement, vaultPath: string): void {
  const button = textButton(el, "Continue this search…", async () => {
    const live = await requireWiki(bench, vaultPath);
    if (live) await showFinds(bench, live, live.fromVault(vaultPath));
  });
  el.prepend(button);
}

async function research(bench: Workbench, live: LiveWiki, path: string): Promise<void> {
  const wiki = await bench.read(live);
  const [page, earlier] = [wiki.pages.get(path), searchPagesIn(wiki).map(researchOn)];
  const open = page && isSearchPage(page) ? researchOn(page) : null;
  const asked = await askForBrief(bench.app, live, {
    claim: claimOn(page),
    paper: wiki.sourceAt(path),
    open,
    hasEarlier: earlier.length > 0,
  });
  if (asked === null) return;
  if (asked !== "earlier") return begin(bench, live, asked);
  const chosen =
    open ??
    (await pick(bench.app, {
      placeholder: "Continue…",
      items: earlier,
      text: ({ subject }) => subject,
      flair: describeState,
    }));
  if (chosen) await showFinds(bench, live, chosen.path);
}
