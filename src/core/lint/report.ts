import { inertLine } from "../markdown/inert";
import { wikilink } from "../markdown/links";
import { renderHeader } from "../markdown/properties";
import { capitalised } from "../text/wording";
import type { Wiki } from "../wiki/wiki";
import { type CheckReport, byRule, tallyFindings } from "./check";
import type { Finding } from "./rule";

/** More than anyone reads, and few enough that the page opens quickly. */
const LISTED_PER_RULE = 200;
/** Marks that would end a link, or act from inside it. */
const UNLINKABLE = /[#^|[\]<`$\\]|%%/;

/** A link to a file of the wiki, and the bare label for any other. */
export function linkIfAble(wiki: Wiki, from: string, to: string, label = to, subpath = ""): string {
  return wiki.files.has(to) && !UNLINKABLE.test(to) ? wikilink(from, to, label, subpath) : inertLine(label);
}

export function reportPage(wiki: Wiki, { findings, coverage }: CheckReport, path: string, today: string): string {
  const row = ({ path: page, line, message }: Finding): string =>
    `- ${linkIfAble(wiki, path, page)}, line ${line}: ${inertLine(message)}`;
  const groups = byRule(findings).flatMap(({ rule, findings: group }) => {
    const rest = group.length - LISTED_PER_RULE;
    const rows = [...group.slice(0, LISTED_PER_RULE).map(row), ...(rest > 0 ? [`- and ${rest} more`] : [])];
    return [`## ${rule.title}: ${tallyFindings(group)}`, rows.join("\n")];
  });
  const parts = [
    `# Check of ${today}`,
    `${capitalised(tallyFindings(findings))}. This page records that day, and is not kept up to date.`,
    ...groups,
    "## Coverage",
    coverage.map((line) => `- ${inertLine(line)}`).join("\n"),
  ];
  return `${renderHeader({ type: "report", created: today })}\n${parts.join("\n\n")}\n`;
}
