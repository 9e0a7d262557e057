import type { Host } from "../ports";
import { Refusal } from "../refusal";
import { exactText, toBytes } from "../text/utf8";

const FILE = "lease";
const RENEW_AFTER = 3_000;
/** A holder that has been silent for this long is taken to be dead. */
const EXPIRES_AFTER = 20_000;
const POLL_EVERY = 50;
/** The file is briefly empty while it is being written. */
const BLANK_FOR_AT_MOST = 1_000;

/** The right to write to a wiki, shared by the plugin and the command line. It lapses unless it is renewed. */
export class Lease {
  private renewedAt = 0;

  private constructor(private readonly host: Host) {}

  /** Waits for another writer, for a little longer than a dead one's lease can last. */
  static async take(host: Host): Promise<Lease> {
    const lease = new Lease(host);
    const started = host.clock.now();
    await host.state.writeNew(".gitignore", toBytes("*\n"));
    while (!(await host.state.writeNew(FILE, lease.claim()))) {
      const holder = await lease.holder();
      const waited = host.clock.now() - started;
      const lapsed = holder
        ? host.device.hasEnded(holder.process) || Math.abs(host.clock.now() - holder.time) > EXPIRES_AFTER
        : holder === null && waited > BLANK_FOR_AT_MOST;
      if (waited > EXPIRES_AFTER + RENEW_AFTER) {
        throw new Refusal("Another program is writing to this wiki. Try again when it has finished.");
      }
      if (lapsed) await host.state.remove(FILE);
      else await host.clock.wait(POLL_EVERY);
    }
    return lease;
  }

  async renew(): Promise<void> {
    if (this.host.clock.now() - this.renewedAt < RENEW_AFTER) return;
    if (!(await this.isHeld())) throw new LeaseLost();
    await this.host.state.write(FILE, this.claim());
  }

  async release(): Promise<void> {
    if (await this.isHeld()) await this.host.state.remove(FILE);
  }

  private async isHeld(): Promise<boolean> {
    return (await this.holder())?.process === this.host.device.process;
  }

  private claim(): Uint8Array {
    this.renewedAt = this.host.clock.now();
    return toBytes(`${this.renewedAt} ${this.host.device.process}\n`);
  }

  /** Undefined when there is no lease, and null when it cannot be read. */
  private async holder(): Promise<{ time: number; process: string } | null | undefined> {
    const bytes = await this.host.state.read(FILE);
    if (!bytes) return undefined;
    const [, time, process] = /^(\d+) (.+)\n$/.exec(exactText(bytes) ?? "") ?? [];
    return process === undefined ? null : { time: Number(time), process };
  }
}

export class LeaseLost extends Error {
  constructor() {
    super("Another program began to write while this one was paused. The unfinished work is rolled back next time.");
  }
}
