import { adoptedWords } from "../../../core/intake/adopt/account";
import { adopt, countPapers } from "../../../core/intake/adopt/adopt";
import { counted } from "../../../core/text/wording";
import { WikiDraft } from "../../../core/wiki/wiki-draft";
import type { LiveWiki } from "../../live-wiki";
import { FormDialog } from "../../ui/form";
import type { Workbench } from "../../workbench";

/** Null when the user turned the preview down. A folder inside a wiki is adopted into that wiki. */
export async function adoptFolder(bench: Workbench, folder: string): Promise<LiveWiki | null> {
  const around = bench.wikis.all.findLast((wiki) => wiki.folder === "" || `${folder}/`.startsWith(`${wiki.folder}/`));
  const root = around?.folder ?? folder;
  const applied = await bench.perform(bench.wikis.at(root), adopt, {
    preview: { title: `Adopt ${root === "" ? "this vault" : `“${root}”`}`, button: "Adopt", notes: (r) => r.account },
    whenUnchanged: "No new paper note was found.",
    message: (result) => `Adopted ${adoptedWords(result)}.`,
    actions: ({ proposals }) => {
      const label = `Review ${counted(proposals, "term")}`;
      return proposals > 0 ? [{ label, run: () => bench.showReview("terms") }] : [];
    },
  });
  if (!applied) return null;
  const live = bench.wikis.at(root);
  bench.wikis.choose(live);
  return live;
}

/** Asks only when the folder holds paper notes, which a new wiki would pass over. Null when the user backs out. */
export async function wantsAdoption(bench: Workbench, folder: string): Promise<boolean | null> {
  if (folder !== "" && !bench.app.vault.getFolderByPath(folder)) return false;
  // The vault may hold wikis, and is then not one to adopt.
  if (bench.wikis.all.some((wiki) => folder === "" || wiki.folder.startsWith(`${folder}/`))) return false;
  const { host } = bench.wikis.at(folder).open;
  const papers = await bench.wikis.work((task) => {
    return countPapers(new WikiDraft(host, { files: new Map(), pages: new Map() }, task));
  });
  if (papers === 0) return false;
  const dialog = new FormDialog<boolean>(bench.app, "Adopt the notes that are there?");
  dialog.contentEl.createEl("p", {
    text: `This folder has notes on ${counted(papers, "paper")}. Adopting makes them the wiki’s papers and uses your folders. You see every change first.`,
  });
  return dialog.ask(
    { label: "Adopt them", answer: () => ({ value: true }) },
    { label: "Start empty", answer: () => ({ value: false }) },
  );
}
