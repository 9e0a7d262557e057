import { spawnSync } from "node:child_process";
import { needsInstall } from "./dependencies.mjs";
import { ROOT } from "./project.mjs";
import { Problem, say } from "./terminal.mjs";

const OLDEST_NODE = 20;
const IN_PROJECT = { cwd: ROOT, stdio: "inherit" };

export function installAndBuild() {
  if (Number.parseInt(process.versions.node) < OLDEST_NODE)
    throw new Problem(`Node ${OLDEST_NODE} or later is needed; this is ${process.version}.`);
  if (needsInstall(ROOT)) install();
  say("Building…");
  if (spawnSync(process.execPath, ["esbuild.config.mjs"], IN_PROJECT).status !== 0)
    throw new Problem("The build failed; the reason is above.");
}

function install() {
  say("Installing dependencies…");
  // On Windows npm is a batch file, which only a shell can run. NODE_ENV=production would leave out every package.
  const command = "npm ci --include=dev --no-audit --no-fund --loglevel=error";
  if (spawnSync(command, { ...IN_PROJECT, shell: true }).status !== 0)
    throw new Problem("The dependencies could not be installed; npm's reason is above.");
}
