import { counted, listed } from "../../text/wording";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { noticeCoverage } from "../notices/last-checks";
import { NEVER_CHECKED, NEVER_CHECKED_IN_MANUSCRIPTS, describeScope } from "./coverage";
import { dismissedIn } from "./dismissals";
import { findingsOf, readDetails } from "./findings";
import { libraryCoverage, literatureIn } from "./library-coverage";
import { type CheckScope, type Finding, type Rule, type RuleContext, SEVERITIES } from "./rule";
import { RULES } from "./rules";
import { MANUSCRIPT_RULES } from "./rules/manuscripts";
import { manuscriptCoverage } from "./rules/manuscripts/coverage";
import { watchCoverage } from "./rules/pages/ledgers";

export interface CheckReport {
  /** By severity, then rule, path and line. */
  findings: Finding[];
  /** What was looked at and what was not, in whole sentences. */
  coverage: string[];
  /** How many findings were left out because the user dismissed them. */
  dismissed: number;
  /** Every file of a manuscript that was read. Like `cited`, it is there only when a manuscript is named or bound. */
  files?: string[];
  /** How many works the manuscripts cite. */
  cited?: number;
}

/** Runs every rule that is switched on. It writes nothing to the wiki. */
export async function checkWiki(
  draft: WikiDraft,
  { manuscripts, opensPdfs = true }: CheckScope = {},
): Promise<CheckReport> {
  const wiki = await draft.wiki();
  const gaps = new Set<string>();
  if (!manuscripts) await readDetails(wiki, draft.task);
  await draft.task.step("Checking", 0, 1);
  const context: RuleContext = {
    wiki,
    draft,
    opensPdfs,
    manuscripts: manuscripts ?? wiki.settings.manuscripts,
    links: await wiki.linksIn(draft.host.vault),
    notCovered: (line) => void gaps.add(line),
  };
  const inScope = manuscripts ? MANUSCRIPT_RULES : RULES;
  const off = inScope.filter(({ code }) => wiki.settings.rulesOff.includes(code));
  const rules = inScope.filter((rule) => !off.includes(rule));
  const all = new Map<string, Finding>();
  for (const [index, rule] of rules.entries()) {
    await draft.task.step("Checking", index, rules.length);
    for (const finding of await findingsOf(rule, context)) if (!all.has(finding.id)) all.set(finding.id, finding);
  }
  const hidden = new Set(dismissedIn(wiki));
  const findings = [...all.values()].filter(({ id }) => !hidden.has(id));
  findings.sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  const dismissed = all.size - findings.length;
  await draft.task.step("Checking", rules.length - 1, rules.length);
  const { lines, ...read } = await manuscriptCoverage(context, !manuscripts);
  const coverage = [
    ...(manuscripts ? [] : [...(await describeScope(context, rules.length)), ...libraryCoverage(wiki)]),
    ...(manuscripts ? [] : await noticeCoverage(draft.host.cache, literatureIn(wiki), "work")),
    ...(manuscripts ? [] : watchCoverage(wiki)),
    ...lines,
    ...gaps,
    ...(off.length > 0 ? [`Switched off, and so not checked: ${listed(off.map(({ code }) => code))}.`] : []),
    ...(dismissed > 0 ? [`Left out: ${counted(dismissed, "finding")} that you dismissed.`] : []),
    ...(manuscripts || read.files.length > 0 ? NEVER_CHECKED_IN_MANUSCRIPTS : []),
    ...(manuscripts ? [] : NEVER_CHECKED),
  ];
  return { findings, coverage, dismissed, ...((manuscripts ?? context.manuscripts[0]) !== undefined && read) };
}

/** The findings under their rules, gravest first. */
export function byRule(findings: readonly Finding[]): { rule: Rule; findings: Finding[] }[] {
  return [...new Set(findings.map(({ code }) => code))].flatMap((code) => {
    const rule = RULES.find((candidate) => candidate.code === code);
    return rule ? [{ rule, findings: findings.filter((finding) => finding.code === code) }] : [];
  });
}

/** "1 error and 2 warnings", or "no findings". */
export function tallyFindings(findings: readonly Finding[]): string {
  const parts = SEVERITIES.flatMap((severity) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return count === 0 ? [] : [counted(count, severity === "info" ? "suggestion" : severity)];
  });
  return listed(parts) || "no findings";
}
