import { inertLine } from "../../markdown/inert";
import { atMost, capitalised } from "../../text/wording";
import type { Link } from "../../wiki/new-pages";
import { type CheckReport, byRule, tallyFindings } from "./check";
import type { Finding } from "./rule";

/** More than anyone reads, and few enough that the page opens quickly. */
const LISTED_PER_RULE = 200;

export function reportParts({ findings, coverage }: CheckReport, today: string, link: Link): string[] {
  const row = ({ path: page, line, message }: Finding): string =>
    `- ${link(page)}, line ${line}: ${inertLine(message)}`;
  const groups = byRule(findings).flatMap(({ rule, findings: group }) => [
    `## ${rule.title}: ${tallyFindings(group)}`,
    atMost(LISTED_PER_RULE, group, row).join("\n"),
  ]);
  return [
    `# Check of ${today}`,
    `${capitalised(tallyFindings(findings))}. This page records that day, and is not kept up to date.`,
    ...groups,
    "## Coverage",
    coverage.map((line) => `- ${inertLine(line)}`).join("\n"),
  ];
}
