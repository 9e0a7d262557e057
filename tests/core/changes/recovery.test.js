import { ingest } from "../../../src/core/intake/ingest/ingest";
import { setUp } from "../../../src/core/workspace/setup/set-up";
import { rekey } from "../../../src/core/papers/sources/rekey";
import { changeTerm } from "../../../src/core/papers/terms/restructure";
import { crashing, onWrite } from "../../support/faults";
import { MOOR, Scratch, VALE, clip, stockedWiki } from "../../support/wiki";

const nothing = { name: "nothing", run: () => Promise.reject(new Error("recovered")) };

/** Recovery comes before any write. This one stops there, so that it regenerates nothing that could hide a fault. */
const recover = (scratch) => expect(scratch.run(nothing)).rejects.toThrow("recovered");

async function busyWiki() {
  const scratch = await stockedWiki();
  scratch.edit("systems/estuary.md", (text) => `${text}\nMy thoughts on [[${VALE.key}]].\n`);
  scratch.write("inbox/again.md", MOOR.clip);
  scratch.write("inbox/mud/mud.md", clip({ title: "Mud in an estuary", author: ["Al Reed"], body: "![](a.png)" }));
  scratch.write("inbox/mud/a.png", Buffer.from([137, 80, 0, 255]));
  return scratch;
}

const OPERATIONS = [
  ["an ingest", () => ingest([])],
  ["renaming a term", () => changeTerm("systems", "estuary", { slug: "river-mouth" })],
];

/** Crashes at each write in turn. Returns what recovery made of each crash: the start, or the finished work. */
async function outcomesOfCrashes(start, work) {
  const finished = start.copy();
  await work(finished);
  const outcomes = [];
  for (let allowed = 0; ; allowed++) {
    const scratch = start.copy();
    if (!(await crashing(scratch, allowed, () => work(scratch)))) return outcomes.join(" ");
    await recover(scratch);
    const isFinished = JSON.stringify(scratch.snapshot()) !== JSON.stringify(start.snapshot());
    expect({ allowed, files: scratch.snapshot() }).toEqual({
      allowed,
      files: (isFinished ? finished : start).snapshot(),
    });
    expect((await scratch.open.history()).filter(({ state }) => /ing$/.test(state))).toEqual([]);
    outcomes.push(isFinished ? "finished" : "start");
  }
}

test.each(OPERATIONS)("a crash at any write of %s leaves all of it or none, after recovery", async (_, operation) => {
  const outcomes = await outcomesOfCrashes(await busyWiki(), (scratch) => scratch.run(operation()));
  expect(outcomes).toMatch(/^(start ){10,}(finished ?)+$/);
});

test.each(OPERATIONS)("a crash at any write of undoing %s is finished by recovery", async (_, operation) => {
  const start = await busyWiki();
  await start.run(operation());
  expect(await outcomesOfCrashes(start, (scratch) => scratch.open.undo())).toMatch(/^(start )+(finished ?){8,}$/);
});

/** Dies just after the first write to this path. */
async function crashAfter(scratch, last, work) {
  let isDead = false;
  onWrite(scratch, ({ path }) => {
    if (isDead) throw new Error("The process has died");
    isDead = path === last;
  });
  await expect(work()).rejects.toThrow();
  scratch.restart();
  scratch.host.device.hasEnded = () => true;
}

test("a crash during recovery is recovered from in turn", async () => {
  const start = await busyWiki();
  const before = start.snapshot();
  await crashAfter(start, "index.md", () => start.run(rekey(VALE.key, "silt")));
  for (let allowed = 0, hasDied = true; hasDied; allowed += 2) {
    const scratch = start.copy();
    scratch.remove(".litwiki/lease");
    hasDied = await crashing(scratch, allowed, () => scratch.run(nothing).catch(() => undefined));
    await recover(scratch);
    expect(scratch.snapshot()).toEqual(before);
  }
});

test("what the user wrote between a crash and recovery stays, and lines that were never removed are not doubled", async () => {
  const scratch = await stockedWiki();
  await crashAfter(scratch, "vocabulary.md", () => scratch.run(changeTerm("methods", "sonar", { axis: "systems" })));
  const clean = await stockedWiki();
  for (const each of [scratch, clean])
    for (const { page } of [VALE, MOOR]) each.edit(page, (text) => `${text}\nMine\n`);
  await recover(scratch);
  expect(scratch.snapshot()).toEqual(clean.snapshot());
  expect(scratch.read("log.md")).toContain("recover | rolled back vocabulary changed sonar");
});

test.each(["an ingest", "its undo"])("undo after a crash in %s takes back the ingest alone", async (interrupted) => {
  const scratch = await busyWiki();
  const before = scratch.snapshot();
  const isUndo = interrupted === "its undo";
  if (isUndo) await scratch.run(ingest([]));
  await crashAfter(scratch, "index.md", () => (isUndo ? scratch.open.undo() : scratch.run(ingest([]))));
  expect((await scratch.open.undo()).entry.operation).toBe("ingest");
  expect(scratch.snapshot()).toEqual(before);
});

test("a set-up that crashed can be run again", async () => {
  const scratch = new Scratch();
  await crashAfter(scratch, "wiki.md", () => scratch.run(setUp({ axes: ["methods"] })));
  await scratch.run(setUp({ axes: ["tools"] }));
  expect((await scratch.load()).settings.axes).toMatchObject([{ name: "tools" }]);
});
