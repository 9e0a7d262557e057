// npm test [-- JEST ARGUMENTS]
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readJson } from "./support/json-file.mjs";
import { installAndBuild } from "./support/prepare.mjs";
import { ROOT, inProject } from "./support/project.mjs";
import { runScript, say } from "./support/terminal.mjs";
import { summarise } from "./support/test-summary.mjs";

function runJest(args) {
  const folder = mkdtempSync(join(tmpdir(), "litwiki-test-"));
  const file = join(folder, "report.json");
  try {
    const jest = [inProject("node_modules", "jest", "bin", "jest.js"), "--json", `--outputFile=${file}`];
    const { status } = spawnSync(process.execPath, [...jest, ...args], { cwd: ROOT, stdio: "inherit" });
    return { status: status ?? 1, report: existsSync(file) ? readJson(file) : null };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

runScript(() => {
  installAndBuild();
  const { status, report } = runJest(process.argv.slice(2));
  if (report) say("", ...summarise(report, ROOT));
  process.exitCode = status;
});
