import { compareText } from "../text/fold";
import { shortHash } from "../text/hash";
import { counted, listed } from "../text/wording";
import { LinkResolver } from "../wiki/resolver";
import type { Wiki } from "../wiki/wiki";
import type { WikiDraft } from "../wiki/wiki-draft";
import { NEVER_CHECKED, NEVER_CHECKED_IN_MANUSCRIPTS, describeScope } from "./coverage";
import { dismissedIn } from "./dismissals";
import { libraryCoverage } from "./library-coverage";
import { type CheckScope, type Finding, type Flaw, type Rule, type RuleContext, SEVERITIES } from "./rule";
import { RULES } from "./rules";
import { MANUSCRIPT_RULES } from "./rules/manuscripts";
import { manuscriptCoverage } from "./rules/manuscripts/coverage";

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
  const context: RuleContext = {
    wiki,
    draft,
    opensPdfs,
    manuscripts: manuscripts ?? wiki.settings.manuscripts,
    links: new LinkResolver(wiki.files.keys(), wiki.folder, await draft.host.vault.otherFiles()),
    notCovered: (line) => void gaps.add(line),
  };
  const inScope = manuscripts ? MANUSCRIPT_RULES : RULES;
  const off = inScope.filter(({ code }) => wiki.settings.rulesOff.includes(code));
  const rules = inScope.filter((rule) => !off.includes(rule));
  const all = new Map<string, Finding>();
  for (const [index, rule] of rules.entries()) {
    await draft.task.step("Checking", index, rules.length);
    const flaws = (await rule.check(context)).sort((a, b) => compareText(a.path, b.path) || a.line - b.line);
    for (const finding of flaws.map((flaw) => findingOf(wiki, rule, flaw))) {
      if (!all.has(finding.id)) all.set(finding.id, finding);
    }
  }
  const hidden = new Set(dismissedIn(wiki));
  const findings = [...all.values()].filter(({ id }) => !hidden.has(id));
  findings.sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  const dismissed = all.size - findings.length;
  const { lines, ...read } = await manuscriptCoverage(context, !manuscripts);
  const coverage = [
    ...(manuscripts ? [] : [...(await describeScope(context, rules.length)), ...libraryCoverage(context)]),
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

function findingOf(wiki: Wiki, { code, severity }: Rule, flaw: Flaw): Finding {
  // A paper is known by its key, so that a dismissal follows its page to another folder.
  const place = flaw.spansPages ? "" : (wiki.sourceAt(flaw.path)?.key ?? flaw.path);
  const id = `${code}-${shortHash(`${place}\n${flaw.subject ?? ""}`.normalize("NFC"), 10)}`;
  return { ...flaw, code, id, severity: flaw.severity ?? severity, fixes: flaw.fixes ?? [] };
}
