import { groupBy } from "../../text/collections";
import { counted } from "../../text/wording";

type Result = "passed" | "failed" | "warning" | "skipped";

export interface Outcome {
  group: string;
  name: string;
  result: Result;
  /** What was expected and found, or why it was skipped. Null when it passed. */
  message: string | null;
}

export interface SelfTestReport {
  passed: number;
  failed: number;
  warnings: number;
  skipped: number;
  seconds: number;
  versions: Record<string, string>;
  checks: Outcome[];
}

export const RESULT_WORDS = { passed: "Passed", failed: "Failed", warning: "Warning", skipped: "Skipped" };

export function reportOf(checks: Outcome[], versions: Record<string, string>, seconds: number): SelfTestReport {
  return { ...countsOf(checks), seconds, versions, checks };
}

export function headlineOf({ failed, checks, seconds }: SelfTestReport): string {
  return `The self-test ${failed > 0 ? "failed" : "passed"} in ${seconds} s. Of ${checks.length} checks: ${tallyOf(checks)}.`;
}

export function versionsLine({ versions }: SelfTestReport): string {
  return Object.entries(versions)
    .map(([name, version]) => `${name}: ${version}`)
    .join(" · ");
}

export function byGroup({ checks }: SelfTestReport): { title: string; checks: Outcome[] }[] {
  return [...groupBy(checks, ({ group }) => group)].map(([group, members]) => ({
    title: `${group}: ${tallyOf(members)}`,
    checks: members,
  }));
}

/** Failures, and then warnings. */
export function troublesIn({ checks }: SelfTestReport): Outcome[] {
  return (["failed", "warning"] as const).flatMap((wanted) => checks.filter(({ result }) => result === wanted));
}

/** Plain text for a terminal or a bug report. It ends with what matters, which a terminal leaves in sight. */
export function reportLines(report: SelfTestReport): string[] {
  const lineOf = ({ name, result, message }: Outcome): string =>
    `  ${RESULT_WORDS[result].padEnd(8)} ${name}${result === "skipped" ? `. ${message}` : ""}`;
  return [
    ...byGroup(report).flatMap(({ title, checks }) => [title, ...checks.map(lineOf), ""]),
    ...troublesIn(report).flatMap(({ group, name, result, message }) => [
      `${RESULT_WORDS[result]} (${group}): ${name}`,
      `  ${message}`,
      "",
    ]),
    versionsLine(report),
    headlineOf(report),
  ];
}

function countsOf(checks: readonly Outcome[]): Pick<SelfTestReport, "passed" | "failed" | "warnings" | "skipped"> {
  const count = (wanted: Result): number => checks.filter(({ result }) => result === wanted).length;
  return { passed: count("passed"), failed: count("failed"), warnings: count("warning"), skipped: count("skipped") };
}

function tallyOf(checks: readonly Outcome[]): string {
  const { passed, failed, warnings, skipped } = countsOf(checks);
  return [`${passed} passed`, `${failed} failed`, counted(warnings, "warning"), `${skipped} skipped`]
    .filter((part) => !part.startsWith("0 "))
    .join(", ");
}
