// npm run test:package. Installs litwiki outside the checkout, from a tarball and from git, and uses each.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { writeJson } from "./support/json-file.mjs";
import { ROOT, inProject } from "./support/project.mjs";
import { say } from "./support/terminal.mjs";
import { MANIFEST, PLUGIN_FILES } from "./support/vault.mjs";

const PACKED = ["LICENSE", "README.md", "dist/litwiki.js", "dist/mcp.js", "package.json", ...PLUGIN_FILES];
const QUICKLY = ["--prefer-offline", "--no-audit", "--no-fund"];
const PDF = inProject("tests/fixtures/format-1/wiki/raw/moor2019sand.pdf");

const base = mkdtempSync(join(tmpdir(), "litwiki-package-"));
const env = { ...process.env, LITWIKI_CACHE: join(base, "cache"), XDG_STATE_HOME: join(base, "state") };
const run = async (cwd, program, ...args) => (await promisify(execFile)(program, args, { cwd, env })).stdout;

async function fromTarball() {
  const [{ filename, files }] = JSON.parse(await run(ROOT, "npm", "pack", "--json", "--pack-destination", base));
  assert.deepEqual(files.map(({ path }) => path).sort(), PACKED.sort());
  await run(base, "npm", "install", "--global", "--prefix", join(base, "global"), ...QUICKLY, join(base, filename));
  return join(base, "global", "bin", "litwiki");
}

/** The repository is made from the files as they stand, so that work which is not yet committed is tried too. */
async function fromGit() {
  const [repository, project] = [join(base, "repository"), join(base, "project")];
  const listed = await run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  const files = listed.split("\0").filter((path) => path !== "" && existsSync(inProject(path)));
  for (const path of files) cpSync(inProject(path), join(repository, path));
  const git = (...args) => run(repository, "git", "-c", "user.name=Test", "-c", "user.email=test@example.org", ...args);
  await git("init", "--quiet");
  await git("add", "--all");
  await git("commit", "--quiet", "--no-gpg-sign", "--message", "The working tree");
  writeJson(join(project, "package.json"), { private: true });
  await run(project, "npm", "install", ...QUICKLY, `git+${pathToFileURL(repository)}`);
  return join(project, "node_modules", ".bin", "litwiki");
}

async function doMainJob(litwiki) {
  await litwiki("init", "Literature");
  const inWiki = (...args) => litwiki("--wiki", "Literature", ...args);
  const { results } = await inWiki("ingest", inProject("samples", "papers", "lora.md"), PDF);
  assert.deepEqual(results.map(({ status, key }) => `${status} ${key}`).sort(), [
    "added hu2022lora",
    "added moor2019sand",
  ]);
  assert.equal((await inWiki("query", "sand waves")).hits[0].key, "moor2019sand");
  const errors = (await inWiki("lint")).findings.filter(({ severity }) => severity === "error");
  assert.deepEqual(errors, []);
}

/** The copy from git was built elsewhere, from a fresh install, so this also shows that the build is reproducible. */
async function installPlugin(litwiki, vault) {
  const folder = join(vault, ".obsidian", "plugins", MANIFEST.id);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "data.json"), "kept");
  await litwiki("install", ".");
  assert.equal(readFileSync(join(folder, "data.json"), "utf8"), "kept");
  for (const name of PLUGIN_FILES)
    assert.ok(readFileSync(join(folder, name)).equals(readFileSync(inProject(name))), `${name} is not as built here`);
}

async function use(program, origin) {
  const vault = mkdtempSync(join(base, "vault-"));
  const litwiki = async (...args) => JSON.parse(await run(vault, program, "--offline", "--json", ...args));
  await installPlugin(litwiki, vault);
  await doMainJob(litwiki);
  say(`Installed from ${origin}, litwiki does the main job and installs the same plugin as was built here.`);
}

try {
  // Both must have ended before their folder is removed.
  const installs = await Promise.allSettled([fromTarball(), fromGit()]);
  for (const { status, reason } of installs) if (status === "rejected") throw reason;
  await use(installs[0].value, "a tarball");
  await use(installs[1].value, "git");
} finally {
  rmSync(base, { recursive: true, force: true });
}
