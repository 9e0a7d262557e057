import { scanBlocks } from "../../markdown/auto-blocks";
import { blanked, structureOf } from "../../markdown/structure";
import { addTo, groupBy, unique } from "../../text/collections";
import { compareText } from "../../text/fold";
import { folderOf, joinPath, stemOf } from "../../text/paths";
import { textReader } from "../../wiki/loader";
import type { Page } from "../../wiki/page";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { pagesThatAreNoCopies } from "./distinct";
import { identityOf } from "./members";

/** A page, and the copies that a sync tool left when two devices had changed it. */
export interface ConflictCopies {
  original: Page;
  copies: Page[];
  /** They claim one work or term, so they cannot both stay as they are. */
  shareIdentity: boolean;
}

/** Obsidian Sync, Dropbox and Nextcloud; Syncthing; ownCloud. */
const SURE_ENDING =
  /( \([^()]*(conflicted copy|case conflict)[^()]*\)|\.sync-conflict-\d{8}-\d{6}(-\w+)?|_conflict-\d{8}-\d{6})( \(\d+\))?$/i;
/** iCloud and Google Drive number a copy, and OneDrive adds the machine's name. People name notes that way too. */
const NUMBERED = /( \d{1,2}| ?\(\d{1,2}\))$/;
const MACHINE = /^-(?=.*\p{Lu})[\p{L}\p{N}’' -]{2,40}$/u;
/** How much of the shorter page the other must hold, where the name alone proves nothing. */
const LEAST_SHARED = 0.6;

export async function findConflictCopies(draft: WikiDraft): Promise<ConflictCopies[]> {
  const wiki = await draft.wiki();
  const groups = pagesOfOneIdentity(wiki);
  const noCopies = pagesThatAreNoCopies(wiki);
  const originals = new Map(groups.flatMap(({ original, copies }) => copies.map((copy) => [copy, original])));
  const byOriginal = new Map<Page, Page[]>();
  // A copy's name is longer than its original's, so a copy of a copy finds the first original.
  const others = wiki.otherPages.filter((page) => identityOf(wiki, page) === null && !noCopies.has(page.path));
  others.sort((a, b) => a.path.length - b.path.length || compareText(a.path, b.path));
  for (const [index, page] of others.entries()) {
    await draft.task.step("Looking for sync conflicts", index, others.length);
    const named = await namedOriginal(draft, wiki, page);
    if (!named) continue;
    const original = originals.get(named) ?? named;
    originals.set(page, original);
    addTo(byOriginal, original, page);
  }
  return [...groups, ...[...byOriginal].map(([original, copies]) => ({ original, copies, shareIdentity: false }))];
}

function pagesOfOneIdentity(wiki: Wiki): ConflictCopies[] {
  const doubled = unique(wiki.keyClashes.flatMap(({ key }) => wiki.source(key) ?? []));
  const claimants = [...doubled, ...wiki.keyClashes, ...wiki.concepts];
  const pages = claimants.map(({ page }) => page);
  return [...groupBy(pages, (page) => identityOf(wiki, page)).values()].flatMap((group) => {
    // The page that the wiki uses is first, unless it was renamed and its copy happens to sort before it.
    const isCopy = ({ path }: Page): number =>
      Number(SURE_ENDING.test(stemOf(path)) || group.some((other) => namesBefore(path).includes(other.path)));
    const [original, ...copies] = group.length > 1 ? group.toSorted((a, b) => isCopy(a) - isCopy(b)) : [];
    return original ? [{ original, copies, shareIdentity: true }] : [];
  });
}

async function namedOriginal(draft: WikiDraft, wiki: Wiki, page: Page): Promise<Page | null> {
  for (const original of namesBefore(page.path).flatMap((path) => wiki.pages.get(path) ?? [])) {
    if (SURE_ENDING.test(stemOf(page.path)) || (await shareMostText(draft, page, original))) return original;
  }
  return null;
}

/** The paths that this one could have been made from. */
function namesBefore(path: string): string[] {
  const stem = stemOf(path);
  const ending = SURE_ENDING.exec(stem) ?? NUMBERED.exec(stem);
  const dashes = [...stem.matchAll(/-/g)].filter(({ index }) => MACHINE.test(stem.slice(index))).reverse();
  return (ending ? [ending] : dashes).map(({ index }) => joinPath(folderOf(path), `${stem.slice(0, index)}.md`));
}

async function shareMostText(draft: WikiDraft, a: Page, b: Page): Promise<boolean> {
  const read = textReader({ read: (path) => draft.bytes(path) });
  const linesOf = async ({ path }: Page): Promise<Set<string>> => {
    const text = (await read(path).catch(() => null)) ?? "";
    const { bodyStart, headings } = structureOf(text);
    // Notes made from one template have its properties and headings in common.
    const body = blanked(text, [
      { from: 0, to: bodyStart },
      ...headings,
      ...(a.hasProse ? scanBlocks(text).blocks : []),
    ]);
    return new Set(body.split("\n").flatMap((line) => line.trim() || []));
  };
  const size = (lines: Iterable<string>): number => [...lines].join("").length;
  const [ours, theirs] = [await linesOf(a), await linesOf(b)];
  const shared = size([...ours].filter((line) => theirs.has(line)));
  return shared > 0 && shared >= LEAST_SHARED * Math.min(size(ours), size(theirs));
}
