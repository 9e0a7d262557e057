import { relative } from "node:path";

const SKIPPED_HEADING =
  "Skipped, for want of Chromium (install it, or set CHROMIUM_PATH) or because a name filter left them out:";

/** The closing lines for Jest's JSON report. The last one holds the counts. */
export function summarise(report, root) {
  const skippedByFile = report.testResults.flatMap(({ name, assertionResults }) => {
    const count = assertionResults.filter(({ status }) => status === "pending").length;
    return count > 0 ? [`  ${relative(root, name)}: ${count}`] : [];
  });
  // A file that does not load has no tests to count, and must not read as "0 failed".
  const failed = report.numFailedTests + report.numRuntimeErrorTestSuites;
  const skipped = report.numPendingTests > 0 ? `, ${report.numPendingTests} skipped` : "";
  return [
    ...(skippedByFile.length > 0 ? [SKIPPED_HEADING, ...skippedByFile] : []),
    `${report.numPassedTests} passed, ${failed} failed${skipped}`,
  ];
}
