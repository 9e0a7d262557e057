import { spawnSync } from "node:child_process";

/** Without the program the tests are skipped with a message, or fail when CI is set. */
export function describeWith(program, packages, defineTests) {
  if (spawnSync("sh", ["-c", `command -v ${program}`]).status === 0) return describe(program, defineTests);
  const message = `${program} was not found. On Debian, install ${packages}.`;
  if (process.env.CI) return test(program, () => Promise.reject(new Error(message)));
  process.stderr.write(`Skipped the tests that run ${program}: ${message}\n`);
  return describe.skip(program, defineTests);
}
