import { statSync } from "node:fs";
import type { Depth } from "../../../../core/discovery/search/indexes";
import { WikiSearch } from "../../../../core/discovery/search/search";
import { wikilink } from "../../../../core/markdown/links";
import { Refusal } from "../../../../core/refusal";
import { unique } from "../../../../core/text/collections";
import { joinPath } from "../../../../core/text/paths";
import type { Member } from "../../../../core/workspace/hub/members";
import { type Glimpse, peek } from "../../../../core/workspace/hub/peek";
import { requireMember } from "../../../../core/workspace/hub/vault";
import type { OtherWiki } from "../../../../core/writing/outputs/other-wikis";
import type { Context } from "../../../context";
import { diskHost, pathFrom, vaultAround } from "../../../host/disk-host";
import { type DiskVault, diskVault } from "../../../host/disk-vault";

/** The folder named, or else the Obsidian vault around the wiki or the working folder. */
export function requireVault(context: Context, named: string | undefined): Promise<DiskVault> {
  const start = context.flags.wiki ?? context.terminal.environment.LITERATURE_WIKI_PATH ?? "";
  const root = named === undefined ? vaultAround(context.onDisk(start)) : context.onDisk(named);
  if (root === null) throw new Refusal("No folder here or above has a .obsidian folder. Give --vault DIR.");
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) throw new Refusal(`There is no folder ${root}.`);
  return vaultAt(context, root);
}

/** The folder of the vault that the wiki lies in. */
export function requireOwnVault(context: Context): string {
  const root = vaultAround(context.fileAt(""));
  if (root !== null) return root;
  throw new Refusal(
    "This wiki is in no vault, so it knows of no other wikis. Open the folder that holds them in Obsidian once, or make a .obsidian folder there.",
  );
}

/** What the other wikis of the vault have on a query. */
export async function peekAround(
  context: Context,
  query: string,
  depth: Depth,
  includesArchived?: boolean,
): Promise<{ json: object[]; lines: string[] }> {
  const root = vaultAround(context.fileAt(""));
  if (root === null) return { json: [], lines: [] };
  const vault = await vaultAt(context, root);
  const reach = { from: pathFrom(root, context.fileAt("")), depth, includesArchived };
  const groups = await peek(vault.members, query, reach, async (member) => {
    try {
      return await searchOf(context, vault, member);
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  });
  const lineOf = (each: Glimpse): string => `  ${each.wiki.name}: ${linkTo(each)}  ${each.hit.title.text}`;
  return {
    json: groups
      .flatMap(({ glimpses }) => glimpses)
      .map((each) => {
        const { key, path, title, passage, retracted } = each.hit;
        const [snippet, archived] = [passage.text || null, each.wiki.settings.archived !== null];
        return {
          wiki: each.wiki.folder,
          key,
          path,
          link: linkTo(each),
          title: title.text,
          snippet,
          retracted,
          archived,
        };
      }),
    lines: groups.flatMap(({ heading, glimpses }) => ["", `${heading}:`, ...glimpses.map(lineOf)]),
  };
}

/** Other wikis of the vault by their names, archived or not. */
export async function otherWikis(context: Context, names: readonly string[]): Promise<OtherWiki[]> {
  if (names.length === 0) return [];
  const [vault, others] = [await vaultAt(context, requireOwnVault(context)), [] as OtherWiki[]];
  for (const member of unique(names.map((name) => requireMember(vault.members, name))))
    others.push({ member, search: await searchOf(context, vault, member) });
  return others;
}

async function searchOf({ task }: Context, vault: DiskVault, { folder }: Member): Promise<WikiSearch> {
  const open = vault.open(folder);
  const search = new WikiSearch(open.host.files, open.host);
  await search.update(await open.load(task), task);
  return search;
}

function linkTo({ wiki, hit }: Glimpse): string {
  return wikilink("", joinPath(wiki.folder, hit.path), hit.label).replace("[[./", "[[");
}

function vaultAt({ terminal, flags }: Context, root: string): Promise<DiskVault> {
  return diskVault(root, (folder) => diskHost(folder, terminal.environment, flags.today, flags.offline));
}
