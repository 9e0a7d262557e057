import {
  NOT_THE_PUBLISHERS,
  impactLines,
  onlySourceWarning,
  retractSource,
  takeBack,
} from "../../../core/upkeep/retract/retract";
import type { Context, Report } from "../../context";
import type { CommandGroup } from "../command";

export const retractCommands: CommandGroup = (program, act) => {
  program
    .command("retract <ref>")
    .description("take a source out of this wiki by your own decision, and mark what rests on it")
    .requiredOption("--reason <text>", "recorded for good")
    .option("--yes", "do it; otherwise it only shows what rests on the source")
    .action(act(retract));

  program
    .command("unretract <ref>")
    .description("take back a source that you retracted from this wiki, and remove its marks")
    .action(act((context, reference: string) => context.performAndReport(takeBack(reference))));
};

async function retract(
  context: Context,
  reference: string,
  options: { reason: string; yes?: boolean },
): Promise<Report> {
  const operation = retractSource(reference, options.reason);
  const isShownOnly = !options.yes && !context.flags.dryRun;
  const planned = await context.performIf(!isShownOnly, operation);
  const { result, warnings } = planned;
  const { json, lines } = context.reportOn(planned);
  const warning = onlySourceWarning(result);
  const next = `"litwiki lint" lists the marks, and "litwiki unretract ${result.key}" takes it back.`;
  return {
    json: { ...json, ...result, ...(isShownOnly && { written: [] }) },
    lines: [
      `Retracting ${result.key} from this wiki. ${NOT_THE_PUBLISHERS}`,
      ...(warning === null ? [] : [`WARNING: ${warning}`]),
      ...impactLines(result).map((line) => `  ${line}`),
      ...(isShownOnly ? [...warnings, "Nothing was written. Add --yes to retract it."] : lines),
      ...(options.yes && !context.flags.dryRun ? [next] : []),
    ],
  };
}
