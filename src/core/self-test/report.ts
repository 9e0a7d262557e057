import { groupBy } from "../text/collections";
import { counted } from "../text/wording";

export type Result = "passed" | "failed" | "warning" | "skipped";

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
  const count = (wanted: Result): number => checks.filter(({ result }) => result === wanted).length;
  const [passed, failed, warnings, skipped] = [count("passed"), count("failed"), count("warning"), count("skipped")];
  return { passed, failed, warnings, skipped, seconds, versions, checks };
}

export function headlineOf({ passed, failed, warnings, skipped, seconds }: SelfTestReport): string {
  const parts = [
    `${counted(passed, "check")} passed`,
    ...(failed > 0 ? [`${failed} failed`] : []),
    ...(warnings > 0 ? [counted(warnings, "warning")] : []),
    ...(skipped > 0 ? [`${skipped} skipped`] : []),
  ];
  return `The self-test ${failed > 0 ? "failed" : "passed"}: ${parts.join(", ")}, in ${seconds} s.`;
}

export function versionsLine({ versions }: SelfTestReport): string {
  return Object.entries(versions)
    .map(([name, version]) => `${name}: ${version}`)
    .join(" · ");
}

export function byGroup({ checks }: SelfTestReport): { title: string; checks: Outcome[] }[] {
  return [...groupBy(checks, ({ group }) => group)].map(([group, members]) => ({
    title: `${group}: ${members.filter(({ result }) => result === "passed").length} of ${members.length} passed`,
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
