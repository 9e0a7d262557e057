// npm start [-- [--no-build] [VAULT]]. LITWIKI_DEMO_VAULT names another folder for the demo.
import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { FIRST_NOTE, WIKI_FOLDER, makeDemo } from "./demo/make-demo.mjs";
import { tourOf } from "./demo/tour.mjs";
import { installAndBuild } from "./support/prepare.mjs";
import { inProject } from "./support/project.mjs";
import { Problem, runScript, say } from "./support/terminal.mjs";
import { CONFIG_FOLDER, MANIFEST, installPlugin } from "./support/vault.mjs";

const NO_BUILD = "--no-build";
const USAGE = [
  "npm start            make a demo vault",
  "npm start -- PATH    install the plugin into your vault (put a path with spaces in quotes)",
  `Add ${NO_BUILD} after the -- to use the files that are already built.`,
].join("\n");

/** npm runs scripts in the project's folder, and keeps the user's in INIT_CWD. */
function fromUsersFolder(path) {
  return resolve(process.env.INIT_CWD ?? "", path);
}

function installInto(vault, prepare) {
  prepare();
  say(installPlugin(vault));
}

function startDemo(vault, prepare) {
  const isNew = !existsSync(vault) || readdirSync(vault).length === 0;
  if (!isNew && !existsSync(join(vault, CONFIG_FOLDER)))
    throw new Problem(`${vault} holds files, but no finished demo. Move or delete it, then run npm start again.`);
  prepare();
  if (isNew) {
    say("Making the demo vault…");
    makeDemo(vault);
    say(...tourOf(join(vault, WIKI_FOLDER)));
  } else {
    installPlugin(vault);
    say(
      "The demo vault is already there. Its plugin is refreshed, and your notes and settings are untouched.",
      "If it is open, restart Obsidian. To start afresh, move or delete the folder and run npm start again.",
    );
  }
  say(
    "",
    `To open it, in Obsidian ${MANIFEST.minAppVersion} or later:`,
    `  1. Choose "Open folder as vault" (under "Manage vaults") and pick ${vault}`,
    '  2. When asked, choose "Trust author and enable plugins".',
    `  3. Follow the note "${FIRST_NOTE.replace(/\.md$/, "")}".`,
  );
}

runScript(() => {
  const args = process.argv.slice(2);
  if (args.includes("--help")) return say(USAGE);
  const prepare = args.includes(NO_BUILD) ? () => undefined : installAndBuild;
  const [path, ...extra] = args.filter((arg) => arg !== NO_BUILD);
  if (extra.length > 0 || path === "" || path?.startsWith("-")) throw new Problem(USAGE);
  if (path !== undefined) return installInto(fromUsersFolder(path), prepare);
  startDemo(fromUsersFolder(process.env.LITWIKI_DEMO_VAULT || inProject("demo-vault")), prepare);
});
