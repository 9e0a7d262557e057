import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MARKER, ScratchFolder, removeLeftovers } from "../../../../src/core/upkeep/self-test/scratch-folder";
import { testRig } from "./rig";

async function leftBy(rig, process, age = 0) {
  const clock = { ...rig.clock, now: () => Date.now() - age };
  const scratch = new ScratchFolder({ ...rig, clock, device: { process } });
  await scratch.make();
  await (await scratch.newHost()).cache.set("key", 1);
  return scratch.name;
}

test("what a crash left is cleared with its cache, and a run that is under way elsewhere is not", async () => {
  const { rig, left } = testRig();
  rig.device = { process: "this", hasEnded: (process) => process === "crashed" };
  await leftBy(rig, "crashed");
  await leftBy(rig, "another device", 2 * 3_600_000);
  const running = await leftBy(rig, "another device");
  await removeLeftovers(rig);
  expect(left()).toEqual([running, running]);
});

test("a folder is cleared only when both its name and its marker say that it is the self-test's", async () => {
  const { rig, temporary } = testRig();
  const [bare, forged, copied, linked] = ["a", "b", "c", "d"].map((digit) => `litwiki-self-test-${digit.repeat(12)}`);
  const leftover = await leftBy(rig, rig.device.process);
  for (const name of [bare, forged]) mkdirSync(join(temporary, name));
  writeFileSync(join(temporary, forged, MARKER), "My notes\n");
  for (const name of [copied, "Kept"]) cpSync(join(temporary, leftover), join(temporary, name), { recursive: true });
  symlinkSync(join(temporary, "Kept"), join(temporary, linked));
  await removeLeftovers(rig);
  expect(readdirSync(temporary).sort()).toEqual(["Kept", bare, forged, copied, linked]);
});

test("a folder that is busy is tried again, and one that stays busy keeps its marker for the next run", async () => {
  const { rig, left, temporary } = testRig();
  const { removeFolder } = rig.ground;
  let busyFor = 6;
  rig.clock = { ...rig.clock, wait: () => new Promise(setImmediate) };
  rig.ground.removeFolder = (path) => (busyFor-- > 0 ? Promise.reject(new Error("EBUSY")) : removeFolder(path));
  const scratch = new ScratchFolder(rig);
  await scratch.make();
  await expect(scratch.remove()).rejects.toThrow("EBUSY");
  expect(readdirSync(join(temporary, scratch.name))).toContain(MARKER);
  await removeLeftovers(rig);
  expect(left()).toEqual([]);
});
