// Times the plugin in Chromium, inside the stand-in for Obsidian, on the wiki of 10,000 papers.
// Usage: node benchmarks/app.mjs [FOLDER] [--only search,library,check,import] [--small] [--profile]
// --profile runs the source in place of main.js, and says what the long tasks spent their time on.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { measureCheck, measureImport } from "./app/check.mjs";
import { measureLibrary, measureSearch } from "./app/search.mjs";
import { Session } from "./app/session.mjs";
import { measureStart } from "./app/start.mjs";
import { LARGE, SMALL, machine, withWikis } from "./wikis.mjs";

const PARTS = { search: measureSearch, library: measureLibrary, check: measureCheck, import: measureImport };
const HEAP_TARGET = 150;

const options = { only: { type: "string" }, small: { type: "boolean" }, profile: { type: "boolean" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const wanted = values.only?.split(",") ?? Object.keys(PARTS);

await withWikis(positionals[0], async ({ small, large }) => {
  console.log(`${machine()}. Chromium, ${values.small ? SMALL : LARGE} papers, nothing cached at first.`);
  const session = await Session.open(join(values.small ? small : large, "wiki"), values.profile);
  try {
    const before = await session.megabytes();
    await measureStart(session);
    for (const [name, measure] of Object.entries(PARTS)) {
      // The import's files would count, since the stand-in's disk is in the page's memory.
      if (name === "import")
        session.report("heap, typed arrays included", (await session.megabytes()) - before, "MB", HEAP_TARGET);
      if (wanted.includes(name)) await measure(session);
    }
  } finally {
    await session.close();
  }
});
