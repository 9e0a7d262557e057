import { spawnSync } from "node:child_process";
import { diskHost } from "../../../src/cli/host/disk-host";
import { Lease, LeaseLost } from "../../../src/core/changes/lease";
import { rekey } from "../../../src/core/papers/sources/rekey";
import { beforeWriteTo } from "../../support/faults";
import { Scratch, VALE, stockedWiki } from "../../support/wiki";

const LEASE = ".litwiki/lease";

/** Hosts on one folder and one clock, which moves only when they wait. */
function hostsOn(scratch, count) {
  const clock = { time: 1_000_000, now: () => clock.time, wait: async (span) => void (clock.time += span) };
  const hosts = Array.from({ length: count }, () => ({ ...diskHost(scratch.root, scratch.environment), clock }));
  return { clock, hosts };
}

test("a second writer waits until the first has finished", async () => {
  const { clock, hosts } = hostsOn(new Scratch(), 2);
  const first = await Lease.take(hosts[0]);
  const { wait } = clock;
  clock.wait = (span) => (clock.time < 1_000_500 ? wait(span) : first.release());
  await Lease.take(hosts[1]);
  expect(clock.time).toBe(1_000_500);
});

test("a writer that keeps renewing is never displaced, and the other is told to try later", async () => {
  const { clock, hosts } = hostsOn(new Scratch(), 2);
  const first = await Lease.take(hosts[0]);
  const { wait } = clock;
  clock.wait = (span) => wait(span).then(() => first.renew());
  await expect(Lease.take(hosts[1])).rejects.toThrow("Another program is writing");
});

test("the lease of a process that has ended is taken at once", async () => {
  const scratch = new Scratch();
  const { clock, hosts } = hostsOn(scratch, 1);
  const { pid } = spawnSync(process.execPath, ["-e", ""]);
  scratch.write(LEASE, `${clock.time} ${hosts[0].device.process.replace(` ${process.pid} `, ` ${pid} `)}\n`);
  await Lease.take(hosts[0]);
  expect(clock.time).toBe(1_000_000);
});

test.each([
  ["a silent holder elsewhere", { [LEASE]: "1000000 plugin on a phone\n" }],
  ["a holder whose clock is far ahead", { [LEASE]: "9000000 plugin on a phone\n" }],
  ["a crash in mid-write", { [LEASE]: "" }],
  ["a crash in mid-takeover", { [LEASE]: "1 plugin\n", ".litwiki/lease-takeover": "" }],
])("a lease left by %s lapses", async (_, files) => {
  const scratch = new Scratch();
  for (const [path, content] of Object.entries(files)) scratch.write(path, content);
  const { hosts } = hostsOn(scratch, 1);
  await (await Lease.take(hosts[0])).release();
  expect(await hosts[0].state.list("")).toEqual([".gitignore"]);
});

test("of several writers that find one lapsed lease, only one holds it at a time", async () => {
  for (let headStart = 0; headStart < 12; headStart++) {
    const scratch = new Scratch();
    scratch.write(LEASE, "1 plugin\n");
    const { clock, hosts } = hostsOn(scratch, 3);
    clock.wait = () => new Promise(setImmediate);
    const holders = { now: 0, most: 0 };
    const write = async (host, index) => {
      for (let turn = 0; turn < index * headStart; turn++) await Promise.resolve();
      const lease = await Lease.take(host);
      holders.most = Math.max(holders.most, ++holders.now);
      await new Promise(setImmediate);
      holders.now--;
      await lease.release();
    };
    await Promise.all(hosts.map(write));
    expect(holders.most).toBe(1);
  }
});

test("a writer that was displaced while it slept stops, and its work is rolled back by the next", async () => {
  const scratch = await stockedWiki();
  const before = scratch.snapshot();
  beforeWriteTo(scratch, "index.md", () => {
    scratch.write(LEASE, "1 another\n");
    scratch.host.clock.now = () => Date.now() + 60_000;
  });
  await expect(scratch.run(rekey(VALE.key, "silt"))).rejects.toThrow(LeaseLost);
  expect(scratch.read(LEASE)).toBe("1 another\n");
  scratch.restart();
  await scratch.open.undo();
  expect(scratch.snapshot()).toEqual(before);
});
