// npm runs this before it packs the project or installs it from git, and also after installing its dependencies.
import { realpathSync } from "node:fs";
import { installAndBuild } from "./support/prepare.mjs";
import { ROOT } from "./support/project.mjs";
import { Problem, runScript } from "./support/terminal.mjs";

function isInstallingDependencies({ npm_command: command, npm_config_local_prefix: project, npm_config_global }) {
  const isHere = project !== undefined && realpathSync(project) === ROOT;
  return ["ci", "install"].includes(command) && isHere && npm_config_global !== "true";
}

/** npm would link the command to its temporary clone, delete the clone, and report success. */
function wouldLeaveDeadLink({ _PACOTE_NO_PREPARE_: fromGit, npm_config_global, npm_config_install_links }) {
  return Boolean(fromGit) && npm_config_global === "true" && npm_config_install_links !== "true";
}

runScript(() => {
  if (wouldLeaveDeadLink(process.env))
    throw new Problem("npm needs one more flag to install from git globally: npm install --global --install-links URL");
  if (!isInstallingDependencies(process.env)) installAndBuild();
});
