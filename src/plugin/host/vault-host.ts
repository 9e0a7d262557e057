import type { App } from "obsidian";
import { BUILD_ID } from "../../core/build";
import type { Device, Host, Outside } from "../../core/ports";
import { localDate } from "../../core/text/dates";
import { isInside } from "../../core/text/paths";
import { isScratchPath } from "../../core/upkeep/self-test/scratch-name";
import { BrowserCache } from "./browser-cache";
import { outsideWorld } from "./outside";
import { loadPdfLibrary } from "./pdf-js";
import { VaultFiles } from "./vault-files";
import { vaultState } from "./vault-state";

const DEVICE_KEY = "literature-wiki-device";

/** Makes the core's ports for any folder of one vault. */
export class VaultHosts {
  private readonly device: Device;
  private readonly outside: Outside;
  private readonly cache: BrowserCache;

  constructor(private readonly app: App) {
    this.device = deviceOf(app);
    this.outside = outsideWorld(app);
    this.cache = new BrowserCache(`literature-wiki-${this.device.id}`);
  }

  hostFor(folder: string): Host {
    const { vault } = this.app;
    return {
      vault: {
        folder,
        otherFiles: () =>
          Promise.resolve(
            vault.getFiles().flatMap(({ path }) => (isInside(path, folder) || isScratchPath(path) ? [] : [path])),
          ),
      },
      outside: this.outside,
      pdf: loadPdfLibrary,
      files: new VaultFiles(this.app, folder),
      state: vaultState(vault.adapter, folder),
      cache: this.cache.forWiki(folder),
      device: this.device,
      clock: {
        today: () => localDate(new Date()),
        now: () => Date.now(),
        wait: (milliseconds) => new Promise((resolve) => window.setTimeout(resolve, milliseconds)),
      },
    };
  }

  close(): void {
    this.cache.close();
  }
}

/** Obsidian's local storage belongs to one vault on one device, and is not synced. */
function deviceOf(app: App): Device {
  const stored: unknown = app.loadLocalStorage(DEVICE_KEY);
  const id = typeof stored === "string" ? stored : `app-${randomName()}`;
  if (id !== stored) app.saveLocalStorage(DEVICE_KEY, id);
  const process = `${id} ${randomName()}`;
  // A vault is open only once on a device, so an earlier run with this id has ended.
  return { id, program: BUILD_ID, process, hasEnded: (holder) => holder !== process && holder.startsWith(`${id} `) };
}

function randomName(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(6)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
