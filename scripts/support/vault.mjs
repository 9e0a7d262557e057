import { spawnSync } from "node:child_process";
import { readJson } from "./json-file.mjs";
import { inProject } from "./project.mjs";
import { Problem } from "./terminal.mjs";

export const MANIFEST = readJson(inProject("manifest.json"));
export const CONFIG_FOLDER = ".obsidian";
export const PLUGIN_FILES = ["main.js", "manifest.json", "styles.css"];

/** Runs the built `litwiki install`, and gives what it has to say. */
export function installPlugin(vault) {
  const command = [inProject("dist", "litwiki.js"), "install", vault];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: "utf8" });
  if (status !== 0) throw new Problem(stderr.replace(/^litwiki: /, "").trimEnd());
  return stdout.trimEnd();
}
