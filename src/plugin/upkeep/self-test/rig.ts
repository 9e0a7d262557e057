import { type App, Platform, apiVersion } from "obsidian";
import { OpenWiki } from "../../../core/open-wiki";
import type { Host } from "../../../core/ports";
import { joinPath } from "../../../core/text/paths";
import type { Rig } from "../../../core/upkeep/self-test/rig";
import { BrowserCache } from "../../host/browser-cache";
import { VaultFiles } from "../../host/vault-files";
import { appChecks } from "./app-checks";

/** The scratch folder lies in the vault, since the vault's adapter is what is tried. */
export function vaultRig(app: App, hostFor: (folder: string) => Host, version: string): Rig {
  const { vault } = app;
  const { adapter } = vault;
  const { clock, device, pdf } = hostFor("");
  // A run has a database of its own, named as its folder is, so that it can be deleted whole.
  let cache: BrowserCache | undefined;
  return {
    clock,
    device,
    pdf,
    versions: { "Literature Wiki": version, Obsidian: apiVersion, Platform: platformName() },
    sparesTrash: true,
    checks: appChecks(app),
    hostAt: (name, folder) => ({
      ...hostFor(folder),
      files: new ScratchFiles(app, folder),
      cache: (cache ??= new BrowserCache(name)).forWiki(folder),
    }),
    open: (host) => new OpenWiki(host),
    ground: {
      folders: () => Promise.resolve(vault.getRoot().children.flatMap((each) => ("children" in each ? each.name : []))),
      makeFolder: async (name) => void (await vault.createFolder(name)),
      write: (path, text) => adapter.write(path, text),
      read: (path) => adapter.read(path),
      async removeFolder(path) {
        if (await adapter.exists(path)) await adapter.rmdir(path, true);
        if (await adapter.exists(path)) throw new Error(`${path} is still there after it was removed.`);
      },
      removeCache(name) {
        cache?.close();
        return deleteDatabase(name);
      },
    },
  };
}

/** The vault's adapter, but for the two things that would reach beyond the scratch folder. */
class ScratchFiles extends VaultFiles {
  private readonly remove: (path: string) => Promise<void>;

  constructor(app: App, root: string) {
    super(app, root);
    this.remove = (path) => app.vault.adapter.remove(joinPath(root, path));
  }

  /** What goes to the system's trash cannot be taken out again. */
  override trash(path: string): Promise<void> {
    return this.remove(path);
  }

  /** The notes that are open are the user's. */
  override saveOpenNotes(): Promise<void> {
    return Promise.resolve();
  }
}

function deleteDatabase(name: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.deleteDatabase(name);
    request.onsuccess = () => resolve();
    request.onerror = () => reject(request.error ?? new Error("IndexedDB failed"));
  });
}

function platformName(): string {
  const { isIosApp, isAndroidApp, isMacOS, isWin, isPhone, isTablet } = Platform;
  // An iPhone also says that it is macOS.
  const system = isIosApp ? "iOS" : isAndroidApp ? "Android" : isMacOS ? "macOS" : isWin ? "Windows" : "Linux";
  return `${system} ${isPhone ? "phone" : isTablet ? "tablet" : "desktop"}`;
}
