import { RULES } from "../../../../src/core/upkeep/lint/rules";
import { reportLines } from "../../../../src/core/upkeep/self-test/report";
import { selfTest } from "../../../../src/core/upkeep/self-test/self-test";
import { Cancelled, unwatched } from "../../../../src/core/task";
import { exactText } from "../../../../src/core/text/utf8";
import { testRig } from "./rig";

const ALL_RULES = [...RULES];
const ruleOf = (code) => ALL_RULES.find((rule) => rule.code === code);
const useRules = (...rules) => RULES.splice(0, RULES.length, ...rules);

// tests/cli/upkeep/self-test.test.js runs them all. Here one is enough, and much quicker.
beforeEach(() => useRules(ruleOf("dead-link")));

function named({ checks }, wanted) {
  return Object.fromEntries(
    checks.filter(({ result }) => result === wanted).map(({ name, message }) => [name, message]),
  );
}

async function runWith(change, adjust = () => undefined) {
  const { rig, left, temporary } = testRig(change);
  adjust(rig);
  const report = await selfTest(rig, unwatched);
  expect(left()).toEqual([]);
  return { report, temporary, failed: named(report, "failed") };
}

test("a replace that does not compare fails by name", async () => {
  const { failed } = await runWith(({ files }) => {
    const replace = files.replace.bind(files);
    files.replace = async (path, _, next) => replace(path, exactText((await files.read(path)) ?? undefined), next);
  });
  expect(failed["replacing writes only over the expected text"]).toBe(
    "For replacing other text, expected false and found true.",
  );
});

test("a read that drops a byte-order mark fails, and the report shows the bytes", async () => {
  const { failed } = await runWith(({ files }) => {
    const read = files.read.bind(files);
    files.read = (path) => read(path).then((bytes) => (bytes?.[0] === 0xef ? bytes.subarray(3) : bytes));
  });
  expect(failed["a byte-order mark, CRLF, binary bytes and an empty file are kept exactly"]).toMatch(
    /^For a\.md, expected 45 bytes with ef bb bf 2d .* and found 42 bytes with 2d 2d 2d 0d /,
  );
  expect(Object.keys(failed)).toContain("a change of key moves files and rewrites links, and undo restores every byte");
});

test("a cache that keeps nothing and a trash that does nothing each fail", async () => {
  const { failed } = await runWith((host) => {
    host.cache.set = host.files.trash = async () => undefined;
  });
  expect(Object.keys(failed)).toEqual(
    expect.arrayContaining([
      "a value reads back, and the last one set stands",
      "a trashed file frees its name, any number of times",
      "undoing an ingest puts the clip back, and restores every byte",
    ]),
  );
});

test("a rule fails when it finds nothing, has no defect or objects to the clean sample, and no other does", async () => {
  const fussy = { ...ruleOf("untagged"), code: "fussy", check: () => [{ path: "index.md", line: 2, message: "No." }] };
  fussy.examples = [{ story: "Nothing is done.", plant: () => undefined }];
  useRules(
    ruleOf("dead-link"),
    { ...ruleOf("orphan-page"), check: () => [] },
    { ...ruleOf("untagged"), examples: [] },
    fussy,
  );
  expect((await runWith()).failed).toEqual({
    "the clean sample has no finding": "For the sample, expected no finding and found 1: fussy at index.md:2 (No.).",
    "orphan-page finds its defect": expect.stringMatching(/expected one finding of orphan-page and found none\.$/),
    "untagged finds its defect": "For the rule, expected an example that plants its defect and found none.",
  });
});

test("a pdf.js that throws is one failure, and what rests on it is skipped with the reason", async () => {
  const { report, failed } = await runWith(undefined, (rig) => {
    rig.pdf = () => Promise.reject(new TypeError("Promise.withResolvers is not a function"));
  });
  expect(failed).toEqual({
    "pdf.js gives the text of each page": "TypeError: Promise.withResolvers is not a function.",
  });
  expect(named(report, "skipped")["a PDF is ingested, and kept byte for byte"]).toBe(
    "It needs “pdf.js gives the text of each page”.",
  );
  expect(reportLines(report).slice(-2)).toEqual([
    expect.stringContaining("pdf.js: not loaded"),
    expect.stringMatching(/^The self-test failed in .* checks: \d+ passed, 1 failed, 4 skipped\.$/),
  ]);
});

test("character maps that are not where they were expected are a warning", async () => {
  const { report } = await runWith(undefined, (rig) => {
    const { pdf } = rig;
    rig.pdf = async () => ({ ...(await pdf()), parameters: {} });
  });
  expect(report).toMatchObject({ failed: 0, warnings: 1, skipped: 0 });
  expect(Object.values(named(report, "warning"))).toEqual([expect.stringContaining("will seem to have no text")]);
});

test("an error of the system does not bring the user's folders into the report", async () => {
  const { report, failed } = await runWith((host) => {
    const { root } = host.files;
    host.files.create = (path) => Promise.reject(new Error(`EACCES: permission denied, open '${root}/${path}'`));
  });
  expect(failed["creating never overwrites"]).toMatch(
    /open '…\/litwiki-self-test-\w+\/checks\/5\/wiki\/sources\/vale\.md'/,
  );
  expect(JSON.stringify(report)).not.toMatch(/Ida|litwiki-test-/);
});

test("a check that never ends fails, and cannot bring the folder back when it wakes", async () => {
  let wake;
  const { rig, left } = testRig();
  const { wait } = rig.clock;
  rig.clock = { ...rig.clock, wait: (milliseconds) => (wake ? new Promise(setImmediate) : wait(milliseconds)) };
  const run = async (trial) => {
    const { files } = await trial.newHost();
    await new Promise((resolve) => (wake = () => resolve() ?? files.create("late.md", new Uint8Array())));
  };
  const report = await selfTest({ ...rig, checks: [{ group: "app", name: "it ends", run }] }, unwatched);
  expect(named(report, "failed")).toEqual({ "it ends": "There was no answer in 60 seconds." });
  expect(named(report, "skipped")["dead-link finds its defect"]).toBe("An earlier check never ended.");
  await expect(wake()).rejects.toThrow(Cancelled);
  expect(left()).toEqual([]);
});

test.each([
  ["folder", 2],
  ["files", 5],
  ["rules", 30],
  ["writer", 12],
])("a cancel during the checks of %s leaves nothing", async (group, steps) => {
  const { rig, left } = testRig();
  let taken = 0;
  const step = async (label) => {
    if (label.endsWith(group)) taken++;
    if (taken >= steps) throw new Cancelled();
  };
  await expect(selfTest(rig, { step })).rejects.toThrow(Cancelled);
  expect(left()).toEqual([]);
});

test("where no folder can be made, that is the one failure", async () => {
  const { report, failed } = await runWith(undefined, (rig) => {
    rig.ground = { ...rig.ground, makeFolder: () => Promise.reject(new Error("EROFS: read-only file system")) };
  });
  expect(failed).toEqual({ "a scratch folder is made": "EROFS: read-only file system." });
  expect(report.passed).toBe(1);
});
