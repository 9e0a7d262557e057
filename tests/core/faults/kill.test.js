import { join } from "node:path";
import { ingest } from "../../../src/core/intake/ingest/ingest";
import { crashing } from "../../support/faults";
import { TODAY } from "../../support/wiki";
import { builtProgram } from "./program";
import { DRAFT, MUD, OPERATIONS, annotatedWiki, litterOf, manuscriptFix, recover } from "./scenes";

const litwiki = builtProgram();

const stateOf = (scratch) => ({ ...scratch.snapshot(), draft: scratch.has(DRAFT) && scratch.read(DRAFT) });

test.each([
  ["an ingest of a PDF", OPERATIONS["an ingest of a PDF"]],
  ["a merge", OPERATIONS["a merge"]],
  ["a fix to a manuscript outside the wiki", manuscriptFix],
])("a kill at any write of %s leaves all of it or none, after recovery", async (_, operationFor) => {
  const start = await annotatedWiki();
  const finished = start.copy();
  await finished.run(await operationFor(finished));
  const outcomes = [];
  for (let allowed = 0; ; allowed++) {
    const scratch = start.copy();
    const operation = await operationFor(scratch);
    const before = stateOf(scratch);
    if (!(await crashing(scratch, allowed, () => scratch.run(operation)))) break;
    await recover(scratch);
    const isFinished = (await scratch.open.history()).length > (await start.open.history()).length;
    expect({ allowed, ...stateOf(scratch) }).toEqual({ allowed, ...(isFinished ? stateOf(finished) : before) });
    outcomes.push(isFinished ? "finished" : "start");
  }
  expect(outcomes.join(" ")).toMatch(/^(start ){6,}(finished ?)+$/);
});

describe("a process that is killed by SIGKILL", () => {
  const killedAt = (scratch, file, argv) =>
    litwiki(scratch, [...argv, "--today", TODAY], {
      node: ["--require", join(__dirname, "kill-self.cjs")],
      environment: { KILL_AT: file },
    });

  test("with the PDF out of the inbox and no page for it is rolled back, and the ingest can be run again", async () => {
    const scratch = await annotatedWiki();
    const [before, finished] = [scratch.snapshot(), scratch.copy()];
    expect((await killedAt(scratch, `${MUD.key}.md`, ["ingest"])).status).toBe("SIGKILL");
    expect([scratch.has("inbox/mud.pdf"), scratch.has(".litwiki/lease")]).toEqual([false, true]);
    await recover(scratch);
    expect([scratch.snapshot(), litterOf(scratch)]).toEqual([before, []]);
    for (const each of [scratch, finished]) await each.run(ingest([]));
    expect(scratch.snapshot()).toEqual(finished.snapshot());
  });

  test.each([
    ["the manuscript", "draft.md"],
    ["the journal", ".steps"],
    ["the log", "log.md"],
  ])("while it writes %s leaves the manuscript whole, and no litter after the next operation", async (_, file) => {
    const scratch = await annotatedWiki();
    await manuscriptFix(scratch);
    const before = scratch.read(DRAFT);
    expect((await killedAt(scratch, file, ["check", "draft.md", "--fix", "unknown-citation"])).status).toBe("SIGKILL");
    await scratch.run(OPERATIONS["a change of key"]());
    expect(scratch.read(DRAFT)).toBe(file === "log.md" ? before.replace("tidl", "tidal") : before);
    expect(litterOf(scratch)).toEqual([]);
  });
});
