// npm run release [VERSION]. In a workflow that a tag started, the tag must be the version.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { installAndBuild } from "./support/prepare.mjs";
import { ROOT, inProject } from "./support/project.mjs";
import { Problem, runScript, say } from "./support/terminal.mjs";
import { PLUGIN_FILES } from "./support/vault.mjs";
import { agreedVersion, setVersion } from "./support/versions.mjs";

const FOLDER = inProject("release");

function release(name) {
  const bytes = readFileSync(inProject(name));
  writeFileSync(inProject("release", name), bytes);
  return `  ${createHash("sha256").update(bytes).digest("hex")}  ${name}`;
}

runScript(() => {
  const [wanted, ...extra] = process.argv.slice(2);
  if (extra.length > 0) throw new Problem("Give one version at most: npm run release 1.2.0");
  if (wanted !== undefined) setVersion(ROOT, wanted);
  const { GITHUB_REF_TYPE: refType, GITHUB_REF_NAME: ref } = process.env;
  const version = agreedVersion(ROOT, refType === "tag" ? ref : undefined);
  // Before the build, so that a failed one leaves no earlier release to be mistaken for this one.
  rmSync(FOLDER, { recursive: true, force: true });
  installAndBuild();
  mkdirSync(FOLDER);
  say(`Version ${version} is in ${FOLDER}:`, ...PLUGIN_FILES.map(release));
  say("", `To publish it, commit and run: git tag ${version} && git push origin HEAD ${version}`);
});
