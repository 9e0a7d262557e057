import { spawnSync } from "node:child_process";
import { inProject } from "../support/project.mjs";
import { Problem } from "../support/terminal.mjs";

/** Runs the built command line on one wiki, and returns its JSON. */
export function commandLineFor(wiki) {
  return (...args) => {
    const command = [inProject("dist", "litwiki.js"), "--wiki", wiki, "--offline", "--json", ...args];
    const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: "utf8" });
    if (status !== 0) throw new Problem(`"litwiki ${args.join(" ")}" failed:\n${stderr}${stdout}`.trimEnd());
    return JSON.parse(stdout);
  };
}
