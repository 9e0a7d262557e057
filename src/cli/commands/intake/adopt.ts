import { describePlan } from "../../../core/changes/preview";
import { adopt } from "../../../core/intake/adopt/adopt";
import type { CommandGroup } from "../command";

export const adoptCommands: CommandGroup = (program, act) => {
  program
    .command("adopt")
    .description("make a wiki of a folder of paper notes, where it lies")
    .argument("<dir>")
    .option("--yes", "do it; without this, only say what would be done")
    .action(
      act(async (context, folder: string, options: { yes?: boolean }) => {
        const root = context.openAt(folder);
        const planned = await context.performIf(options.yes, adopt);
        const { account, papers, proposals } = planned.result;
        const report = context.reportOn(planned);
        const json = { ...report.json, papers, proposals, account };
        if (context.flags.dryRun) return { json, lines: [...account, "", ...report.lines] };
        if (!options.yes) {
          const advice = "Nothing was written. Add --yes to do it, or --dry-run to see every line.";
          const lines = [...account, ...planned.warnings, "", `${describePlan(planned.plan)} ${advice}`];
          return { json: { ...json, written: [], dryRun: true }, lines };
        }
        const next = `Next: litwiki ${proposals > 0 ? "vocab proposals" : "lint"} --wiki "${root}"`;
        return { json, lines: [...account, "", ...report.lines, next] };
      }),
    );
};
