import type { Host, Outside } from "../../ports";
import { Cancelled } from "../../task";
import { shortHash } from "../../text/hash";
import { within } from "./patience";
import type { Rig } from "./rig";
import { isScratchPath, scratchName } from "./scratch-name";

export const MARKER = "made-by-the-self-test.txt";
/** It holds all but the marker and is removed first, so that a removal which fails halfway leaves the marker. */
const CONTENT = "checks";
/** By then a run is over, even one on another device that syncs this vault. */
const ABANDONED_AFTER = 3_600_000;
const REMOVAL = { attempts: 4, pause: 250, seconds: 20 };
/** Some rules look at the age of a page, and a run must not depend on the day. */
const TODAY = "2031-05-06";

const refuse = (): Promise<never> => Promise.reject(new Error("The self-test makes no request."));
const NOWHERE: Outside = { get: refuse, post: refuse, credentials: () => ({}), readFile: () => Promise.resolve(null) };

/** The one folder in which a run writes. */
export class ScratchFolder {
  readonly name: string;
  private readonly folders = new Map<Host, string>();
  private readonly underWay = new Set<Promise<unknown>>();
  private isOurs = false;
  private isClosed = false;

  constructor(private readonly rig: Rig) {
    this.name = scratchName(shortHash(`${rig.device.process} ${rig.clock.now()} ${Math.random()}`, 12));
  }

  get wasMade(): boolean {
    return this.isOurs;
  }

  async make(): Promise<void> {
    const { ground, clock, device } = this.rig;
    await ground.makeFolder(this.name);
    this.isOurs = true;
    await ground.write(`${this.name}/${MARKER}`, `${headingOf(this.name)}${clock.now()} ${device.process}\n`);
  }

  /** The host's real stores, cut off from the rest of the vault and from the network. */
  async newHost(): Promise<Host> {
    const folder = `${this.name}/${CONTENT}/${this.folders.size + 1}/wiki`;
    const real = this.rig.hostAt(this.name, folder);
    const host: Host = {
      ...real,
      files: this.untilClosed(real.files),
      state: this.untilClosed(real.state),
      cache: this.untilClosed(real.cache),
      outside: NOWHERE,
      vault: { folder: "", otherFiles: () => Promise.resolve([]) },
      clock: { ...real.clock, today: () => TODAY },
    };
    this.folders.set(host, folder);
    await host.files.addFolder("");
    return host;
  }

  folderOf(host: Host): string {
    return this.folders.get(host) ?? this.name;
  }

  async remove(): Promise<void> {
    this.isClosed = true;
    await within(this.rig.clock, 5, Promise.allSettled([...this.underWay])).catch(() => undefined);
    if (this.isOurs) await removeScratch(this.rig, this.name);
  }

  /** A check that was given up on may wake later, and must not bring the folder back. */
  private untilClosed<Store extends object>(store: Store): Store {
    return new Proxy(store, {
      get: (_, method) => {
        // A store may lack the methods that are optional.
        if (!(method in store)) return undefined;
        return (...given: unknown[]) => {
          if (this.isClosed) return Promise.reject(new Cancelled());
          const call = Reflect.apply(Reflect.get(store, method) as () => unknown, store, given) as Promise<unknown>;
          this.underWay.add(call);
          return call.finally(() => this.underWay.delete(call));
        };
      },
    });
  }
}

/** Removes the folders that have a scratch folder's name and its marker, and whose run is over. */
export async function removeLeftovers(rig: Rig): Promise<void> {
  const { ground, clock, device } = rig;
  for (const name of (await ground.folders()).filter(isScratchPath)) {
    const marker = await ground.read(`${name}/${MARKER}`).catch(() => "");
    if (!marker.startsWith(headingOf(name))) continue;
    const [, time, process] = /^(\d+) (.+)\n$/.exec(marker.slice(headingOf(name).length)) ?? [];
    if (process === undefined) continue;
    // A program runs one self-test at a time, so a folder of its own is from an earlier one.
    const isOver =
      process === device.process || device.hasEnded(process) || clock.now() - Number(time) > ABANDONED_AFTER;
    if (isOver) await removeScratch(rig, name);
  }
}

function headingOf(name: string): string {
  return `The self-test of Literature Wiki made the folder ${name}. Its next run removes it, and so may you.\n`;
}

/** On Windows, an indexer or a sync tool holds a new file for a moment, so it is tried several times. */
async function removeScratch({ ground, clock }: Rig, name: string): Promise<void> {
  const remove = async (): Promise<void> => {
    try {
      await ground.removeFolder(`${name}/${CONTENT}`);
      await ground.removeFolder(name);
    } finally {
      await ground.removeCache(name);
    }
  };
  const persistently = async (attempt: number): Promise<void> => {
    try {
      await remove();
    } catch (error) {
      if (attempt === REMOVAL.attempts) throw error;
      await clock.wait(REMOVAL.pause * attempt);
      await persistently(attempt + 1);
    }
  };
  await within(clock, REMOVAL.seconds, persistently(1));
}
