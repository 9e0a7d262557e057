import { spawnSync } from "node:child_process";
import { copyFileSync, cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { agreedVersion } from "../../scripts/support/versions.mjs";
import manifest from "../../manifest.json";
import { Scratch } from "../support/wiki";

const VERSIONED = ["package.json", "package-lock.json", "manifest.json", "versions.json"];

/** The project's scripts, with a build that takes no time. */
function project() {
  const { base } = new Scratch();
  cpSync("scripts", join(base, "scripts"), { recursive: true });
  for (const name of VERSIONED) copyFileSync(name, join(base, name));
  symlinkSync(resolve("node_modules"), join(base, "node_modules"));
  const build = 'import fs from "node:fs"; for (const name of ["main.js", "styles.css"]) fs.writeFileSync(name, name);';
  writeFileSync(join(base, "esbuild.config.mjs"), build);
  // Installing would empty the real node_modules.
  writeFileSync(join(base, "scripts/support/dependencies.mjs"), "export const needsInstall = () => false;");
  const read = (name) => readFileSync(join(base, name), "utf8");
  const run = (script, args = [], env = {}) =>
    spawnSync(process.execPath, [`scripts/${script}.mjs`, ...args], { cwd: base, env, encoding: "utf8" });
  return { base, read, run, has: (name) => existsSync(join(base, name)) };
}

test("this checkout's files are in step", () => {
  expect(agreedVersion(".")).toBe(manifest.version);
});

test("a release sets the version everywhere, keeps the earlier ones, and holds three files", () => {
  const { base, read, run, has } = project();
  const lock = read("package-lock.json");
  mkdirSync(join(base, "release"));
  writeFileSync(join(base, "release/stale.js"), "");
  expect(run("release", ["90.10.0"]).status).toBe(0);
  expect(agreedVersion(base, "90.10.0")).toBe("90.10.0");
  expect(Object.keys(JSON.parse(read("versions.json")))).toContain(manifest.version);
  expect(read("package-lock.json").replaceAll("90.10.0", manifest.version)).toBe(lock);
  for (const name of ["main.js", "manifest.json", "styles.css"]) expect(read(`release/${name}`)).toBe(read(name));
  expect(has("release/stale.js")).toBe(false);
  expect(run("release", ["90.9.0"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("older than 90.10.0"),
  });
});

test.each(VERSIONED)("it refuses when %s is out of step", (name) => {
  const { base, read, run, has } = project();
  writeFileSync(join(base, name), read(name).replace(`"${manifest.version}"`, '"90.0.0"'));
  expect(run("release")).toMatchObject({ status: 1, stderr: expect.stringContaining(name) });
  expect(has("release")).toBe(false);
});

test.each(["v1.0.0", "1.0", "1.0.0-beta", "01.0.0", ""])("it refuses the version %j and changes nothing", (version) => {
  const { read, run } = project();
  expect(run("release", [version])).toMatchObject({ status: 1, stderr: expect.stringContaining("not a version") });
  for (const name of VERSIONED) expect(read(name)).toBe(readFileSync(name, "utf8"));
});

test("it refuses a tag of another version", () => {
  const { stderr } = project().run("release", [], { GITHUB_REF_TYPE: "tag", GITHUB_REF_NAME: "90.0.0" });
  expect(stderr).toContain("the tag is 90.0.0");
});

test.each([
  ["ci", "the checkout", false],
  ["install", "the checkout", false],
  ["pack", "the checkout", true],
  ["install", "another project", true],
  ["ci", "another project", true],
])("for npm %s in %s, prepare builds: %s", (command, where, builds) => {
  const { base, run, has } = project();
  const env = { npm_command: command, npm_config_local_prefix: where === "the checkout" ? base : resolve(".") };
  expect(run("prepare", [], env)).toMatchObject({ status: 0, stdout: "" });
  expect(has("main.js")).toBe(builds);
});

test("a global install from git is stopped unless npm is told to copy", () => {
  const { run } = project();
  const env = { npm_command: "install", npm_config_global: "true", _PACOTE_NO_PREPARE_: "git+file:///checkout" };
  expect(run("prepare", [], env)).toMatchObject({ status: 1, stderr: expect.stringContaining("--install-links") });
  expect(run("prepare", [], { ...env, npm_config_install_links: "true" }).status).toBe(0);
});
