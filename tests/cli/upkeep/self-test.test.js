import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { RULES } from "../../../src/core/upkeep/lint/rules";
import { Scratch } from "../../support/wiki";

function withoutWiki() {
  const scratch = new Scratch();
  scratch.environment.TMPDIR = join(scratch.base, "temporary");
  return scratch;
}

test("the self-test needs no wiki, passes with a check for every rule, and leaves nothing", async () => {
  const scratch = withoutWiki();
  const { TMPDIR, LITWIKI_CACHE } = scratch.environment;
  mkdirSync(TMPDIR);
  const { status, json } = await scratch.cli("self-test", "--json");
  expect(json.checks.filter(({ result }) => result !== "passed")).toEqual([]);
  expect([status, json.passed, json.failed]).toEqual([0, json.checks.length, 0]);
  for (const { code } of RULES)
    expect(json.checks).toContainEqual({
      group: "rules",
      name: `${code} finds its defect`,
      result: "passed",
      message: null,
    });
  expect(json.versions).toMatchObject({ Node: process.versions.node, "pdf.js": expect.stringMatching(/^\d+\./) });
  expect([readdirSync(TMPDIR), readdirSync(LITWIKI_CACHE)]).toEqual([[], []]);
});

test("a failure is named without the user's path, and exits with 1", async () => {
  const scratch = withoutWiki();
  const { status, out } = await scratch.cli("self-test");
  expect(status).toBe(1);
  expect(out).toMatch(/Failed \(folder\): a scratch folder is made\n.*ENOENT/);
  expect(out).not.toContain(scratch.base);
});

test("it has no dry run", async () => {
  expect(await withoutWiki().cli("self-test", "--dry-run")).toMatchObject({ status: 2, out: "" });
});
