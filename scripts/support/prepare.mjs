import { spawnSync } from "node:child_process";
import { needsInstall } from "./dependencies.mjs";
import { ROOT } from "./project.mjs";
import { Problem } from "./terminal.mjs";

const OLDEST_NODE = 20;
// Progress goes to standard error, since programs read what `npm pack` prints.
const IN_PROJECT = { cwd: ROOT, stdio: ["inherit", process.stderr, process.stderr] };

export function installAndBuild() {
  if (Number.parseInt(process.versions.node) < OLDEST_NODE)
    throw new Problem(`Node ${OLDEST_NODE} or later is needed; this is ${process.version}.`);
  if (needsInstall(ROOT)) install();
  process.stderr.write("Building…\n");
  if (spawnSync(process.execPath, ["esbuild.config.mjs"], IN_PROJECT).status !== 0)
    throw new Problem("The build failed; the reason is above.");
}

function install() {
  process.stderr.write("Installing dependencies…\n");
  // NODE_ENV=production would leave out every package, and an npm that runs this script passes on its own flags.
  const command = "npm ci --include=dev --global=false --dry-run=false --no-audit --no-fund --loglevel=error";
  // On Windows npm is a batch file, which only a shell can run.
  if (spawnSync(command, { ...IN_PROJECT, shell: true }).status !== 0)
    throw new Problem("The dependencies could not be installed; npm's reason is above.");
}
