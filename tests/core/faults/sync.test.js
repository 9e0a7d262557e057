import fc from "fast-check";
import { regenerateIndexes } from "../../../src/core/compile/regenerate";
import { checkWiki } from "../../../src/core/upkeep/lint/check";
import { recordWrites } from "../../support/faults";
import { OPERATIONS, OWN_WORDS, annotatedWiki, lostOf } from "./scenes";

/** What the other device did, as sync sees it: files that are new, changed or gone, in the order of writing. */
async function doneElsewhere(start, operation) {
  const other = start.copy();
  const { plan } = await other.run(operation);
  const paths = plan.changes.flatMap(({ kind, from, path }) => (kind.endsWith("folder") ? [] : [path, from ?? path]));
  return { paths: [...new Set(paths)], after: other.snapshot() };
}

function deliver(scratch, paths, after) {
  for (const path of paths) {
    if (path in after) scratch.write(path, Buffer.from(after[path], "latin1"));
    else if (scratch.has(path)) scratch.remove(path);
  }
}

const filesOf = (snapshot) => Object.fromEntries(Object.entries(snapshot).filter(([, bytes]) => bytes !== null));

test.each(Object.entries(OPERATIONS))("half of %s from another device does no harm", async (_, operation) => {
  const start = await annotatedWiki();
  const { paths, after } = await doneElsewhere(start, operation());
  const prefixes = paths.slice(1).map((_, index) => paths.slice(0, index + 1));
  const subsets = fc.sample(fc.subarray(paths, { minLength: 1 }), { seed: 2031, numRuns: 8 });
  for (const arrived of [...prefixes, ...subsets]) {
    const scratch = start.copy();
    await scratch.load();
    deliver(scratch, arrived, after);
    const writes = recordWrites(scratch);
    const { findings } = await checkWiki(await scratch.open.scratch());
    expect({ arrived, writes, findings }).toEqual({ arrived, writes: [], findings: expect.any(Array) });

    const inTransit = lostOf(scratch, OWN_WORDS);
    await scratch.run(regenerateIndexes);
    expect({ arrived, lost: lostOf(scratch, OWN_WORDS) }).toEqual({ arrived, lost: inTransit });

    const rest = paths.filter((path) => !arrived.includes(path));
    deliver(scratch, rest, after);
    await scratch.run(regenerateIndexes);
    expect({ arrived, ...filesOf(scratch.snapshot()) }).toEqual({ arrived, ...filesOf(after) });
    expect((await scratch.run(regenerateIndexes)).plan.changes).toEqual([]);
  }
});
