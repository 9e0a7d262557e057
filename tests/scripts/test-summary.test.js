import { summarise } from "../../scripts/support/test-summary.mjs";

const PASSING = {
  numPassedTests: 5,
  numFailedTests: 0,
  numPendingTests: 0,
  numRuntimeErrorTestSuites: 0,
  testResults: [],
};

test("a clean run is one line", () => {
  expect(summarise(PASSING, "project")).toEqual(["5 passed, 0 failed"]);
});

test("a file that does not load counts as a failure", () => {
  const report = { ...PASSING, numFailedTests: 2, numRuntimeErrorTestSuites: 1 };
  expect(summarise(report, "project")).toEqual(["5 passed, 3 failed"]);
});

test("skipped tests are listed by file, above the counts", () => {
  const assertionResults = ["pending", "passed", "pending"].map((status) => ({ status }));
  const report = { ...PASSING, numPendingTests: 2, testResults: [{ name: "project/query.test.js", assertionResults }] };
  expect(summarise(report, "project")).toEqual([
    expect.stringContaining("Chromium"),
    "  query.test.js: 2",
    "5 passed, 0 failed, 2 skipped",
  ]);
});
