import { readdirSync } from "node:fs";
import { join } from "node:path";
import { OpenWiki } from "../../core/open-wiki";
import type { Host } from "../../core/ports";
import { joinPath } from "../../core/text/paths";
import { textReader } from "../../core/wiki/loader";
import { findMembers } from "../../core/workspace/hub/members";
import type { WikiVault } from "../../core/workspace/hub/vault";
import { DiskFiles } from "./disk-files";

export interface DiskVault extends WikiVault {
  root: string;
  open(folder: string): OpenWiki;
}

export async function diskVault(root: string, hostAt: (folder: string) => Host): Promise<DiskVault> {
  const [files, opened] = [new DiskFiles(root), new Map<string, OpenWiki>()];
  const open = (folder: string): OpenWiki => {
    const wiki = opened.get(folder) ?? new OpenWiki(hostAt(join(root, folder)));
    opened.set(folder, wiki);
    return wiki;
  };
  return { root, files, open, members: await findMembers(namesUnder(root, ""), textReader(files)) };
}

/** Unlike a store's list, it looks at no file, and passes over a folder that cannot be read. */
function namesUnder(root: string, folder: string): string[] {
  try {
    return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
      const path = joinPath(folder, entry.name);
      return entry.name.startsWith(".") ? [] : entry.isDirectory() ? namesUnder(root, path) : path;
    });
  } catch {
    return [];
  }
}
