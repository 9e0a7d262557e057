// Every figure of docs/speed.md. Usage: node benchmarks/all.mjs [FOLDER]   With a folder, the wikis are kept there.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { withWikis } from "./wikis.mjs";

await withWikis(process.argv[2], ({ base }) => {
  for (const [name, ...argv] of [["scale.mjs", base], ["app.mjs", base], ["full-text.mjs"]]) {
    const script = fileURLToPath(new URL(name, import.meta.url));
    if (spawnSync(process.execPath, [script, ...argv], { stdio: "inherit" }).status !== 0) process.exitCode = 1;
    console.log();
  }
});
