import { type Command, Option } from "commander";
import { findingJson } from "../../../core/agents/json/results";
import { suggestionsJob } from "../../../core/discovery/assist/suggestions";
import { Refusal } from "../../../core/refusal";
import { capitalised, counted } from "../../../core/text/wording";
import { type CheckReport, byRule, checkWiki, tallyFindings } from "../../../core/upkeep/lint/check";
import { applyFixes, dismiss, restoreDismissed, safeFixes, saveReport } from "../../../core/upkeep/lint/operations";
import type { CheckScope, Finding } from "../../../core/upkeep/lint/rule";
import { RULES } from "../../../core/upkeep/lint/rules";
import type { Context, Report } from "../../context";
import { type CommandGroup, repeated } from "../command";
import { runOne } from "../discovery/assist/jobs";

export interface CheckOptions {
  fix?: true | string[];
  save?: true;
  dismiss?: string[];
  restore?: true;
  ids?: true;
}

/** Each is one operation, so that one `undo` takes back whatever the command did. */
const ACTIONS = ["fix", "save", "dismiss", "restore", "bib"];

export const lintCommands: CommandGroup = (program, act) => {
  withCheckOptions(program.command("lint").description("check the wiki; it writes nothing unless asked to"))
    .addOption(action("--save", "save the findings as a dated report"))
    .option("--suggest", "add next questions and readings; with a model set, findings from some abstracts go to it")
    .action(
      act(async (context, options: CheckOptions & { suggest?: true }) => {
        const report = await reportAfter(context, options, await perform(context, options));
        if (!options.suggest) return report;
        const { json, lines, failed } = await runOne(context, suggestionsJob(), { yes: options.save });
        return {
          json: { ...report.json, suggestions: json },
          lines: [...report.lines, "", ...lines],
          failed: report.failed || failed,
        };
      }),
    );
};

export function action(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.conflicts(ACTIONS.filter((name) => name !== option.name()));
}

export function withCheckOptions(command: Command): Command {
  return command
    .option("--ids", "show each finding's id, and every fix that it offers")
    .addOption(action("--fix [code...]", "apply the safe fixes, or those of the rules, ids or ID:NUMBER named"))
    .addOption(action("--dismiss <id>", "hide a finding from now on").argParser(repeated))
    .addOption(action("--restore", "show the dismissed findings again"));
}

/** Checks, and reports the findings below what was `done`. */
export async function reportAfter(
  context: Context,
  options: CheckOptions,
  done: Report | null,
  scope?: CheckScope,
): Promise<Report> {
  const report = await check(context, scope);
  const showsFindings = !done || (!context.flags.dryRun && !options.dismiss);
  const found = showsFindings ? reportLines(report, options.ids === true) : [];
  return {
    json: { ...report, findings: report.findings.map(findingJson), ...done?.json },
    lines: done ? [...done.lines, ...(showsFindings ? ["", ...found] : [])] : found,
    failed: done?.failed === true || report.findings.some(({ severity }) => severity === "error"),
  };
}

async function check(context: Context, scope?: CheckScope): Promise<CheckReport> {
  return checkWiki(await context.wiki.scratch(context.task), scope);
}

export async function perform(context: Context, options: CheckOptions, scope?: CheckScope): Promise<Report | null> {
  if (options.fix) return fix(context, options.fix === true ? [] : options.fix, scope);
  if (options.dismiss) return context.performAndReport(dismiss(options.dismiss, scope));
  if (options.restore) return context.performAndReport(restoreDismissed());
  if (!options.save) return null;
  const planned = await context.perform(saveReport());
  const { result } = planned;
  const { json, lines } = context.reportOn(planned);
  return { json: { ...json, report: result }, lines };
}

async function fix(context: Context, names: readonly string[], scope?: CheckScope): Promise<Report> {
  const { findings } = await check(context, scope);
  const named = names.flatMap((name) => {
    const [, wanted = name, number = "1"] = /^(.*):(\d+)$/.exec(name) ?? [];
    const matching = findings.filter(({ code, id }) => code === wanted || id === wanted);
    if (matching.length === 0 && !RULES.some(({ code }) => code === wanted)) {
      const codes = RULES.map(({ code }) => code).join(", ");
      throw new Refusal(`"${wanted}" is neither a finding's id nor a rule. The rules are ${codes}.`);
    }
    const fixable = matching.filter(({ id, fixes }) => fixes.length > 0 || id === wanted);
    return fixable.map(({ id }) => ({ id, fix: Number(number) - 1 }));
  });
  const choices = names.length === 0 ? safeFixes(findings) : named;
  if (choices.length === 0) {
    const json = { written: [], held: [], dryRun: context.flags.dryRun === true, fixed: 0, skipped: [], created: [] };
    const none = scope
      ? "A fix changes your own words, so name its rule or id, as in --fix misquotation."
      : "There is no safe fix to apply.";
    return { json, lines: [names.length === 0 ? none : "There is no such fix to apply."] };
  }
  const planned = await context.perform(applyFixes(choices, scope));
  const { result } = planned;
  const { json, lines } = context.reportOn(planned);
  const verb = context.flags.dryRun ? "Would fix" : "Fixed";
  return {
    json: { ...json, ...result },
    lines: [
      `${verb} ${counted(result.fixed, "finding")}.`,
      ...result.skipped.map((why) => `Skipped: ${why}`),
      ...lines,
    ],
    failed: result.skipped.length > 0,
  };
}

function reportLines({ findings, coverage }: CheckReport, withIds: boolean): string[] {
  const groups = byRule(findings).flatMap(({ rule, findings: group }) => [
    `${rule.title} (${rule.code}): ${tallyFindings(group)}`,
    ...group.flatMap((finding) => findingLines(finding, withIds)),
    "",
  ]);
  const safe = safeFixes(findings).length;
  const hints = [
    ...(safe > 0 ? [`"litwiki lint --fix" mends ${safe}; add --dry-run to see how.`] : []),
    ...(findings.length > safe && !withIds ? ["Add --ids to choose a fix or dismiss a finding."] : []),
    ...(findings.length > 0 && withIds ? ["Choose a fix with --fix ID:NUMBER, or use --dismiss ID."] : []),
  ];
  const summary = [`${capitalised(tallyFindings(findings))}.`, ...hints].join(" ");
  return [...groups, summary, "", "Coverage", ...coverage.map((line) => `  ${line}`)];
}

function findingLines({ id, path, line, message, fixes }: Finding, withIds: boolean): string[] {
  const offers = fixes.map(({ label }, index) => `    fix ${index + 1}: ${label}`);
  const [first] = fixes;
  const brief = first ? [`    ${first.needsChoice ? "possible fix" : "fix"}: ${first.label}`] : [];
  return [`  ${path}:${line}  ${message}`, ...(withIds ? [`    id: ${id}`, ...offers] : brief)];
}
