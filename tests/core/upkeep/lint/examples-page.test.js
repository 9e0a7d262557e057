import { execFileSync } from "node:child_process";
import { join } from "node:path";

test("docs/lint.md says what the rules do now", () => {
  const script = join(__dirname, "../../../../scripts/lint-docs.mjs");
  expect(() => execFileSync(process.execPath, [script, "--check"], { stdio: "pipe" })).not.toThrow();
}, 120_000);
