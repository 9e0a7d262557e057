// Times the command line on wikis of 1,000 and 10,000 papers, each beside a process that only reads every page.
// Usage: node benchmarks/scale.mjs [FOLDER]   With a folder, the wikis are kept there, and used again by the next run.
import assert from "node:assert/strict";
import { LEXICON, many } from "./invented.mjs";
import { LARGE, SMALL, litwiki, machine, node, withWikis } from "./wikis.mjs";

const ROUNDS = 3;
const QUERY = [300, 1200, 2500].map((rank) => LEXICON[rank]).join(" ");
const COMMANDS = [
  { name: "query", argv: ["query", QUERY], target: 3 },
  { name: "index", argv: ["index"], target: 6 },
  { name: "lint", argv: ["lint"], target: 6 },
];
const GROWTH_TARGET = 12;
const READ = `for (const name of fs.readdirSync("wiki", { recursive: true }))
  if (name.endsWith(".md") && !/^(raw|\\.)/.test(name)) fs.readFileSync("wiki/" + name, "utf8")`;

/** The median of some rounds, after one that warms the caches. */
function warm(run) {
  run();
  return many(ROUNDS, run).sort((a, b) => a.seconds - b.seconds)[ROUNDS >> 1];
}

await withWikis(process.argv[2], ({ small, large }) => {
  console.log(`${machine()}. Median of ${ROUNDS} warm runs.`);
  const read = warm(() => node(large, "-e", READ));
  console.log(`read   ${read.seconds.toFixed(2)} s at ${LARGE} papers`);
  for (const { name, argv, target } of COMMANDS) {
    const [few, all] = [small, large].map((folder) => warm(() => litwiki(folder, ...argv)));
    const { hits, written } = JSON.parse(all.stdout);
    assert.ok(hits?.length !== 0 && !written?.length, `${name} found nothing, or had something to do`);
    const ratios = [all.seconds / read.seconds, all.seconds / few.seconds, all.megabytes / few.megabytes];
    const [toRead, inTime, inMemory] = ratios.map((ratio) => ratio.toFixed(1));
    console.log(
      `${name.padEnd(6)} ${all.seconds.toFixed(2)} s, ${all.megabytes.toFixed(0)} MB: ${toRead} × read (target ${target}); ` +
        `against ${SMALL} papers ${inTime} × the time and ${inMemory} × the memory (target ${GROWTH_TARGET})`,
    );
    if (ratios[0] > target || Math.max(ratios[1], ratios[2]) > GROWTH_TARGET) process.exitCode = 1;
  }
});
