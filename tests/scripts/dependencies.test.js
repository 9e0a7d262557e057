import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { needsInstall } from "../../scripts/support/dependencies.mjs";

const LOCKED = {
  "": { version: "0.1.0" },
  "node_modules/tool": { version: "2.0.0" },
  "node_modules/tool-for-another-platform": { version: "2.0.0", optional: true },
};
let root;

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "litwiki-dependencies-"));
  writeFileSync(join(root, "package-lock.json"), JSON.stringify({ packages: LOCKED }));
});
afterEach(() => rmSync(root, { recursive: true }));

test("a fresh clone needs an install", () => {
  expect(needsInstall(root)).toBe(true);
});

test.each([
  ["the locked version", { "node_modules/tool": { version: "2.0.0" } }, false],
  ["another version", { "node_modules/tool": { version: "1.0.0" } }, true],
  ["a package missing", {}, true],
])("with %s installed as %j, the need to install is %s", (_, packages, expected) => {
  mkdirSync(join(root, "node_modules", "tool"), { recursive: true });
  writeFileSync(join(root, "node_modules", ".package-lock.json"), JSON.stringify({ packages }));
  expect(needsInstall(root)).toBe(expected);
});
