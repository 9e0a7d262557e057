import type { TFile } from "obsidian";
import { Refusal } from "../../../core/refusal";
import { unique } from "../../../core/text/collections";
import { compareText } from "../../../core/text/fold";
import { counted } from "../../../core/text/wording";
import { writeCitedBib } from "../../../core/writing/manuscript/bib";
import { bindManuscript, unbindManuscript } from "../../../core/writing/manuscript/binding";
import type { LiveWiki } from "../../live-wiki";
import { vaultFolders } from "../../ui/path-suggest";
import { pick } from "../../ui/pick";
import type { Workbench } from "../../workbench";

export function isManuscriptFile({ extension }: TFile): boolean {
  return ["md", "tex"].includes(extension.toLowerCase());
}

/** `path` is a file or a folder, from the wiki's folder. */
export async function checkManuscript(bench: Workbench, live: LiveWiki, path: string): Promise<void> {
  await live.open.host.files.saveOpenNotes();
  bench.wikis.choose(live);
  bench.checks.choose(live, path);
  await bench.showSidebar("check");
}

/** Offers the bound manuscripts, the open note, and the .tex files, which Obsidian does not open. */
export async function checkChosenManuscript(bench: Workbench, live: LiveWiki): Promise<void> {
  const { vault, workspace } = bench.app;
  const bound = (live.latest ?? (await bench.read(live))).settings.manuscripts.map((path) => live.toVault(path));
  const open = workspace.getActiveFile();
  const tex = vault.getFiles().filter(({ extension }) => extension.toLowerCase() === "tex");
  const items = unique([
    ...(open && isManuscriptFile(open) ? [open.path] : []),
    ...bound,
    ...tex.map(({ path }) => path).sort(compareText),
  ]);
  if (items.length === 0) throw new Refusal("Open the note that you want checked, then try again.");
  const path = await pick(bench.app, {
    placeholder: "Check a manuscript…",
    items,
    text: (each) => each || "/",
    flair: (each) => (each === open?.path ? "open" : bound.includes(each) ? "checked with the wiki" : ""),
  });
  if (path !== null) await checkManuscript(bench, live, live.fromVault(path));
}

/** Any file or folder that could be bound, from the wiki's folder. Those outside the wiki come first. */
export async function pickManuscript({ app }: Workbench, live: LiveWiki): Promise<string | null> {
  const folders = new Set(vaultFolders(app));
  const files = app.vault.getFiles().filter(isManuscriptFile);
  const paths = [...folders, ...files.map(({ path }) => path)].filter(
    (path) => !live.latest?.sourceAt(live.fromVault(path)),
  );
  const isInWiki = (path: string): number => Number(path === live.folder || live.covers(path));
  const path = await pick(app, {
    placeholder: "Note, .tex file or folder…",
    items: paths.sort((a, b) => isInWiki(a) - isInWiki(b) || compareText(a, b)),
    text: (each) => each,
    flair: (each) => (folders.has(each) ? "folder" : ""),
  });
  return path === null ? null : live.fromVault(path);
}

export async function bind(bench: Workbench, live: LiveWiki, path: string): Promise<void> {
  await bench.perform(live, bindManuscript(path), {
    message: () => [
      `${live.toVault(path)} is now checked with the wiki.`,
      "The works that it cites list it under “Cited in”.",
    ],
  });
}

export async function unbind(bench: Workbench, live: LiveWiki, path: string): Promise<void> {
  await bench.perform(live, unbindManuscript(path), {
    message: () => `${live.toVault(path)} is no longer checked with the wiki.`,
  });
}

export async function writeBib(bench: Workbench, live: LiveWiki, path: string): Promise<void> {
  await bench.perform(live, writeCitedBib([path]), {
    message: ({ path: bib, keys, saved }) => {
      const works = counted(keys.length, "cited work");
      return saved === "unchanged"
        ? `${live.toVault(bib)} is up to date, with ${works}.`
        : `Wrote ${works} to ${live.toVault(bib)}.`;
    },
    actions: ({ path: bib }) => [{ label: "Open", run: () => bench.openPage(live, bib) }],
  });
}
