import type { Host } from "../ports";
import { Refusal } from "../refusal";
import { exactText, toBytes } from "../text/utf8";
import { cannotWrite } from "./write-failure";

const FILE = "lease";
/** Held while a lapsed lease is removed, so that a second waiter cannot remove the first one's new lease instead. */
const TAKEOVER = "lease-takeover";
const RENEW_AFTER = 3_000;
/** A holder that has been silent for this long is taken to be dead. */
const EXPIRES_AFTER = 20_000;
const POLL_EVERY = 50;
/** The file is empty while it is being written, and a takeover is under way, for much less than this. */
const MOMENT = 1_000;

const refuse = cannotWrite("The wiki's .litwiki folder");

/** The right to write to a wiki, shared by the plugin and the command line. It lapses unless it is renewed. */
export class Lease {
  private renewedAt = 0;
  private takeoverBusySince: number | undefined;

  private constructor(private readonly host: Host) {}

  /** Waits for another writer, for a little longer than a dead one's lease can last. */
  static async take(host: Host): Promise<Lease> {
    const lease = new Lease(host);
    const started = host.clock.now();
    await host.state.writeNew(".gitignore", toBytes("*\n")).catch(refuse);
    let seen = { claim: null as string | null, since: started };
    while (!(await host.state.writeNew(FILE, lease.claim()).catch(refuse))) {
      const claim = await lease.currentClaim();
      const now = host.clock.now();
      if (now - started > EXPIRES_AFTER + RENEW_AFTER) {
        throw new Refusal("Another program is writing to this wiki. Try again when it has finished.");
      }
      if (claim !== seen.claim) seen = { claim, since: now };
      const holder = holderOf(claim);
      const lapsed = holder
        ? host.device.hasEnded(holder.process) || Math.abs(now - holder.time) > EXPIRES_AFTER
        : claim !== null && now - seen.since > MOMENT;
      if (!lapsed || !(await lease.takeOver(claim))) await host.clock.wait(POLL_EVERY);
    }
    return lease;
  }

  async renew(): Promise<void> {
    if (this.host.clock.now() - this.renewedAt < RENEW_AFTER) return;
    if (!(await this.isHeld())) throw new LeaseLost();
    await this.host.state.write(FILE, this.claim()).catch(refuse);
  }

  async release(): Promise<void> {
    if (await this.isHeld()) await this.host.state.remove(FILE);
  }

  private async isHeld(): Promise<boolean> {
    return holderOf(await this.currentClaim())?.process === this.host.device.process;
  }

  private claim(): Uint8Array {
    this.renewedAt = this.host.clock.now();
    return toBytes(`${this.renewedAt} ${this.host.device.process}\n`);
  }

  private async currentClaim(): Promise<string | null> {
    const bytes = await this.host.state.read(FILE);
    return bytes && (exactText(bytes) ?? "");
  }

  /** Removes this lapsed claim and no later one. False when another waiter is at it. */
  private async takeOver(lapsed: string | null): Promise<boolean> {
    const { state, clock } = this.host;
    const isOurs = await state.writeNew(TAKEOVER, toBytes("")).catch(refuse);
    if (!isOurs && clock.now() - (this.takeoverBusySince ??= clock.now()) <= MOMENT) return false;
    this.takeoverBusySince = undefined;
    if (isOurs && (await this.currentClaim()) === lapsed) await state.remove(FILE);
    await state.remove(TAKEOVER);
    return true;
  }
}

function holderOf(claim: string | null): { time: number; process: string } | null {
  const [, time, process] = /^(\d+) (.+)\n$/.exec(claim ?? "") ?? [];
  return process === undefined ? null : { time: Number(time), process };
}

export class LeaseLost extends Error {
  constructor() {
    super("Another program began to write while this one was paused. The unfinished work is rolled back next time.");
  }
}
