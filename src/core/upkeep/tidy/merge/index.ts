import { wantedBlocks } from "../../../compile/blocks";
import { scanBlocks } from "../../../markdown/auto-blocks";
import { rescueHandEdits } from "../../../markdown/block-edits";
import { swallowsFence } from "../../../markdown/structure";
import { Refusal } from "../../../refusal";
import { unique } from "../../../text/collections";
import { folderOf, joinPath } from "../../../text/paths";
import { listed } from "../../../text/wording";
import { relink, retargeted } from "../../../wiki/links/relink";
import { type Page, targetsOf } from "../../../wiki/page";
import { RECORD_LANGUAGE } from "../../../wiki/record";
import { SETTINGS_FILE } from "../../../wiki/settings/settings";
import { type Source, sourceOf } from "../../../wiki/sources/source";
import { removalOf, removalRemark } from "../../../wiki/standing/removal";
import type { Wiki } from "../../../wiki/wiki";
import type { Operation, WikiDraft } from "../../../wiki/wiki-draft";
import { formerKeysWarning } from "../../../writing/citing/former-keys";
import { withBanner } from "../../notices/banner";
import { doubtsAbout } from "../clues";
import { areDistinct } from "../distinct";
import { haveOneIdentity, nameOfPage, requirePages } from "../members";
import { type Renumbering, withLinksToBlocks } from "./anchors";
import type { Merging } from "./merging";
import { mergePage } from "./page";

/** Merges works, or a page and its copies, into the first. It gives the path of the page that stays. */
export function merge(keeper: string, others: readonly string[]): Operation<string> {
  return {
    name: "merge",
    async run(draft) {
      const wiki = await draft.wiki();
      const pages = requirePages(wiki, [keeper, ...others]);
      const moves = new Map<string, string>();
      await mergePages(draft, wiki, pages, moves);
      await relink(draft, wiki, moves);
      const [kept, ...merged] = pages.map((page) => nameOfPage(wiki, page));
      return { subject: `merged ${listed(merged)} into ${kept}`, result: pages[0].path };
    },
  };
}

/** Changes nothing unless all can be merged. The caller rewrites the links to what it adds to `moves`. */
export async function mergePages(
  draft: WikiDraft,
  wiki: Wiki,
  members: readonly [Page, ...Page[]],
  moves: Map<string, string>,
): Promise<void> {
  const [keeper, ...others] = members;
  const works = members.flatMap((page) => sourceOf(page) ?? []);
  const removed = works.find(removalOf);
  if (removed && works.some(({ key }) => key !== removed.key))
    throw new Refusal(`${removed.key} cannot be merged. ${removalRemark(removed)} Take it back first.`);
  const warnings = warningsAbout(works);
  let text = await editableText(draft, keeper);
  const waiting: string[] = [];
  for (const page of others) {
    requireMergeable(wiki, members, page);
    waiting.push(await withoutHandEdits(draft, wiki, page, keeper));
  }
  const renumbered = new Map<string, Renumbering>();
  const following = (from: string, blocks: Iterable<[string, Renumbering]>, page: string): string =>
    [...blocks].reduce(
      (edited, [path, ids]) => withLinksToBlocks(edited, ids, (target) => wiki.links.resolve(target, from) === path),
      page,
    );
  for (const [index, page] of others.entries()) {
    await draft.task.step("Merging", index, others.length);
    const merging: Merging = {
      wiki,
      members,
      keeperPath: keeper.path,
      areCopies: sourceOf(keeper)?.key === sourceOf(page)?.key,
      text,
      other: rebased(wiki, waiting[index] ?? "", page.path, keeper.path),
      clashes: [],
      overruled: [],
      variants: [],
      overruledVariants: [],
      leftovers: [],
      typed: [],
      warnings,
    };
    const ids = mergePage(merging, page);
    if (ids.size > 0) renumbered.set(page.path, ids);
    text = merging.text;
  }

  await draft.edit(keeper.path, () => following(keeper.path, renumbered, text));
  for (const { path } of others) {
    await draft.trash(path);
    for (const [from, to] of moves) if (to === path) moves.set(from, keeper.path);
    moves.set(path, keeper.path);
  }
  // An earlier merge of this draft may have carried such a link to its own keeper.
  const linking = renumbered.size === 0 ? [] : (await draft.wiki()).pages.values();
  for (const linker of linking) {
    const { path, problem } = linker;
    if (path === keeper.path || problem?.part === "file") continue;
    if (targetsOf(linker).some((target) => renumbered.has(wiki.links.resolve(target, path) ?? "")))
      await draft.edit(path, (page) => following(path, renumbered, page));
  }
  const key = sourceOf(keeper)?.key;
  const gone = others.flatMap((page) => sourceOf(page) ?? []).filter((source) => source.key !== key);
  if (key && gone.length > 0) warnings.push((await formerKeysWarning(draft, wiki, gone, key, moves)).text);
  draft.warnings.push(...unique(warnings));
}

/** A wrong merge hides a paper, so the preview repeats what speaks against it. */
function warningsAbout(sources: readonly Source[]): string[] {
  const doubts = doubtsAbout(sources, []);
  const wereMarked = sources.some((one) => sources.some((other) => areDistinct(one, other)));
  return [
    ...(doubts.length > 0 ? [`Their ${listed(doubts)} differ, so they may not be one work.`] : []),
    ...(wereMarked ? ["You had marked them as distinct."] : []),
  ];
}

function requireMergeable(wiki: Wiki, members: readonly [Page, ...Page[]], page: Page): void {
  const [keeper] = members;
  const [ours, theirs] = [sourceOf(keeper), sourceOf(page)];
  const { index, vocabulary } = wiki.settings.paths;
  if ([SETTINGS_FILE, index, vocabulary].includes(page.path))
    throw new Refusal(`${page.path} has to stay. Name it first, to merge the other page into it.`);
  if (haveOneIdentity(wiki, keeper, page)) return;
  if (!ours !== !theirs) throw new Refusal(`Only one of ${keeper.path} and ${page.path} is the page of a work.`);
  if (wiki.conceptAt(page.path))
    throw new Refusal(`${page.path} is the page of another term. Merge the terms instead, and their pages follow.`);
  if (ours?.isTrashed && !theirs?.isTrashed)
    throw new Refusal(`${ours.key} is in the trash. Restore it first, or keep the other work.`);
  const double = wiki.keyClashes.find((clash) => clash.key === theirs?.key && !members.includes(clash.page));
  if (double) throw new Refusal(`${double.key} has a second page, ${double.path}. Merge those two first.`);
}

async function editableText(draft: WikiDraft, { path, problem, blockProblems }: Page): Promise<string> {
  const text = await draft.text(path);
  const fault =
    (problem && `its ${problem.part} cannot be read`) ??
    blockProblems[0]?.message ??
    (swallowsFence(text, RECORD_LANGUAGE) ? "a code block is never closed" : null);
  if (fault !== null)
    throw new Refusal(`${path} cannot be merged, because ${fault}. Run the check and fix that first.`);
  // Regeneration puts it back if the merged work is retracted.
  return withBanner(text, []);
}

/** A block is generated again, so lines that were typed into it move out first. */
async function withoutHandEdits(draft: WikiDraft, wiki: Wiki, page: Page, keeper: Page): Promise<string> {
  const text = await editableText(draft, page);
  const doubtful = scanBlocks(text).blocks.filter(({ checksum }) => checksum !== "right");
  if (doubtful.length === 0) return text;
  const wanted = await wantedBlocks(wiki, draft.task, (path) => path === page.path || path === keeper.path);
  const content = wanted.get(page.path) ?? wanted.get(keeper.path);
  return doubtful.reduce((edited, { name }) => {
    return rescueHandEdits(edited, content?.name === name ? content : { name, rows: [], isGenerated: () => false });
  }, text);
}

/** Makes a page's links work from another place, also those to a file that is not on this device. */
function rebased({ links }: Wiki, text: string, from: string, to: string): string {
  if (folderOf(from) === folderOf(to)) return text;
  return retargeted(text, to, links, (target) => {
    const destination = links.resolve(target, from);
    if (destination === null) return /^\.\.?\//.test(target) ? joinPath(folderOf(from), target) : null;
    return destination === links.resolve(target, to) ? null : destination;
  });
}
