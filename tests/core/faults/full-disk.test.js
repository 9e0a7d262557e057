import { chmodSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { onFullDisk } from "../../support/faults";
import { MOOR, TODAY, VALE } from "../../support/wiki";
import { DRAFT, OPERATIONS, annotatedWiki, litterOf, manuscriptFix, recover } from "./scenes";

const REMEDY = /no space left.*free space/;
const UNFINISHED = /before the next change/;

const journalOf = (scratch) => readdirSync(join(scratch.root, ".litwiki", scratch.host.device.id));

/** Fills the disk at each write of a command in turn. Gives the folders in which writes were refused. */
async function fillAtEachWrite(start, argv, isBrief, check) {
  const finished = start.copy();
  expect((await finished.cli(...argv)).status).toBe(0);
  const places = new Set();
  for (let allowed = 0; ; allowed++) {
    const scratch = start.copy();
    const { outcome, refused } = await onFullDisk({ allowed, isBrief }, () => scratch.cli(...argv));
    if (refused.length === 0) return [...places];
    places.add(/\/(cache|\.litwiki|sources)\//.exec(refused[0])?.[1]);
    if (outcome.status === 0) expect(scratch.snapshot()).toEqual(finished.snapshot());
    else {
      expect(outcome).toMatchObject({ status: 2, error: expect.stringMatching(REMEDY) });
      await check(scratch, outcome.error, finished);
    }
    expect(litterOf(scratch)).toEqual([]);
  }
}

test.each([
  ["stays full from", false, ["ingest"]],
  ["is full for", true, ["merge", VALE.key, MOOR.key]],
])("a disk that %s any one write leaves all of an operation or none", async (_, isBrief, argv) => {
  const start = await annotatedWiki();
  const places = await fillAtEachWrite(start, [...argv, "--today", TODAY], isBrief, async (scratch, message) => {
    // Putting a page back needs room too.
    if (!isBrief && UNFINISHED.test(message)) await recover(scratch);
    expect([scratch.snapshot(), journalOf(scratch)]).toEqual([start.snapshot(), journalOf(start)]);
  });
  expect(places).toEqual(expect.arrayContaining(["cache", ".litwiki", "sources"]));
});

test("an undo on a full disk changes nothing, or says that it is unfinished and is finished later", async () => {
  const start = await annotatedWiki();
  await start.run(OPERATIONS["a merge"]());
  await fillAtEachWrite(start, ["undo"], false, async (scratch, message, finished) => {
    await recover(scratch);
    expect(scratch.snapshot()).toEqual((UNFINISHED.test(message) ? finished : start).snapshot());
  });
});

test("a wiki can be read on a full disk, even by a first run", async () => {
  const scratch = await annotatedWiki();
  const { id } = scratch.host.device;
  rmSync(scratch.environment.XDG_STATE_HOME, { recursive: true });
  for (const argv of [["list"], ["query", "silt"], ["lint"], ["quote", VALE.key, "Flux fell by 1.5% per kilometre"]])
    expect((await onFullDisk({ allowed: 0 }, () => scratch.cli(...argv))).outcome.status).toBe(0);
  scratch.restart();
  expect(scratch.host.device.id).toBe(id);
});

test("a full disk does not leave the journal in git's sight", async () => {
  const scratch = await annotatedWiki();
  scratch.remove(".litwiki");
  await onFullDisk({ allowed: 0 }, () => scratch.cli("rekey", VALE.key, "silt"));
  await scratch.cli("rekey", VALE.key, "silt");
  expect(scratch.read(".litwiki/.gitignore")).toBe("*\n");
});

describe("a read-only file", () => {
  const setMode = (scratch, path, mode) => chmodSync(join(scratch.root, path), mode);

  test("is named when it is a manuscript, and stays as it was", async () => {
    const scratch = await annotatedWiki();
    const fix = await manuscriptFix(scratch);
    const before = scratch.read(DRAFT);
    setMode(scratch, DRAFT, 0o444);
    await expect(scratch.run(fix)).rejects.toThrow(/draft\.md cannot be written \(it is read-only\)/);
    expect(scratch.read(DRAFT)).toBe(before);
  });

  test("stops an undo, which is finished once the file can be written", async () => {
    const scratch = await annotatedWiki();
    const before = scratch.snapshot();
    await scratch.run(OPERATIONS["a change of key"]());
    setMode(scratch, "systems/estuary.md", 0o444);
    await expect(scratch.open.undo()).rejects.toThrow(/estuary\.md cannot be written.*before the next change/);
    setMode(scratch, "systems/estuary.md", 0o644);
    await scratch.open.undo();
    expect(scratch.snapshot()).toEqual(before);
  });
});
