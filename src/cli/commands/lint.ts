import { Option } from "commander";
import { type CheckReport, byRule, checkWiki, tallyFindings } from "../../core/lint/check";
import { applyFixes, dismiss, restoreDismissed, safeFixes, saveReport } from "../../core/lint/operations";
import type { Finding } from "../../core/lint/rule";
import { RULES } from "../../core/lint/rules";
import { Refusal } from "../../core/refusal";
import { capitalised, counted } from "../../core/text/wording";
import type { Context, Report } from "../context";
import { type CommandGroup, repeated } from "./command";

interface Options {
  fix?: true | string[];
  save?: true;
  dismiss?: string[];
  restore?: true;
  ids?: true;
}

/** Each is one operation, so that one `undo` takes back whatever the command did. */
const ACTIONS = ["fix", "save", "dismiss", "restore"];

export const lintCommands: CommandGroup = (program, act) => {
  const action = (flags: string, description: string): Option => {
    const option = new Option(flags, description);
    return option.conflicts(ACTIONS.filter((name) => name !== option.name()));
  };
  program
    .command("lint")
    .description("check the wiki; it writes nothing unless asked to")
    .option("--ids", "show each finding's id, and every fix that it offers")
    .addOption(action("--fix [code...]", "apply the safe fixes, or those of the rules, ids or ID:NUMBER named"))
    .addOption(action("--save", "save the findings as a dated report"))
    .addOption(action("--dismiss <id>", "hide a finding from now on").argParser(repeated))
    .addOption(action("--restore", "show the dismissed findings again"))
    .action(
      act(async (context, options: Options) => {
        const done = await perform(context, options);
        const report = await check(context);
        const showsFindings = !done || (!context.flags.dryRun && !options.dismiss);
        const found = showsFindings ? reportLines(report, options.ids === true) : [];
        return {
          json: { ...report, findings: report.findings.map(findingJson), ...done?.json },
          lines: done ? [...done.lines, ...(showsFindings ? ["", ...found] : [])] : found,
          failed: done?.failed === true || report.findings.some(({ severity }) => severity === "error"),
        };
      }),
    );
};

async function check(context: Context): Promise<CheckReport> {
  return checkWiki(await context.wiki.scratch(context.task));
}

async function perform(context: Context, options: Options): Promise<Report | null> {
  if (options.fix) return fix(context, options.fix === true ? [] : options.fix);
  if (options.dismiss) return context.performAndReport(dismiss(options.dismiss));
  if (options.restore) return context.performAndReport(restoreDismissed());
  if (!options.save) return null;
  const planned = await context.perform(saveReport());
  const { result } = planned;
  const { json, lines } = context.reportOn(planned);
  return { json: { ...json, report: result }, lines };
}

async function fix(context: Context, names: readonly string[]): Promise<Report> {
  const { findings } = await check(context);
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
    return { json, lines: [names.length === 0 ? "There is no safe fix to apply." : "There is no such fix to apply."] };
  }
  const planned = await context.perform(applyFixes(choices));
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

function findingJson({ id, code, severity, path, line, message, fixes }: Finding): object {
  const offered = fixes.map(({ label, needsChoice }) => ({ label, safe: !needsChoice }));
  return { code, severity, path, line, message, id, fixes: offered };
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
