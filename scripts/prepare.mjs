// npm runs this before it packs the project or installs it from git, and also after installing its dependencies.
import { realpathSync } from "node:fs";
import { installAndBuild } from "./support/prepare.mjs";
import { ROOT } from "./support/project.mjs";
import { runScript } from "./support/terminal.mjs";

function isInstallingDependencies({ npm_command: command, npm_config_local_prefix: project, npm_config_global }) {
  const isHere = project !== undefined && realpathSync(project) === ROOT;
  return ["ci", "install"].includes(command) && isHere && npm_config_global !== "true";
}

if (!isInstallingDependencies(process.env)) runScript(installAndBuild);
