import { Option } from "commander";
import { titleOfOperation } from "../../core/changes/plan";
import { regenerateIndexes } from "../../core/compile/regenerate";
import { describeRead, readKeptPdfs } from "../../core/intake/ingest/pdfs/read-kept";
import { AXIS_PRESETS } from "../../core/language/presets";
import { rebind } from "../../core/workspace/setup/bindings";
import { addAxis, removeAxis, renameAxis } from "../../core/workspace/setup/options";
import { setUp } from "../../core/workspace/setup/set-up";
import type { CommandGroup } from "./command";

export const wikiCommands: CommandGroup = (program, act) => {
  program
    .command("init")
    .description("make a wiki in a folder")
    .argument("<dir>")
    .addOption(new Option("--preset <field>", "the axes of a field").choices(AXIS_PRESETS.map(({ id }) => id)))
    .addOption(new Option("--axes <names>", "your own axes, separated by commas").conflicts("preset"))
    .option("--inbox <dir>", "a folder to use as the inbox, such as the Web Clipper's")
    .action(
      act(async (context, folder: string, options: { preset?: string; axes?: string; inbox?: string }) => {
        const root = context.openAt(folder);
        const preset = AXIS_PRESETS.find(({ id }) => id === options.preset) ?? AXIS_PRESETS[0];
        const axes = options.axes?.split(",").map((name) => name.trim()) ?? preset?.axes ?? [];
        const report = await context.performAndReport(
          setUp({ axes, inbox: options.inbox && context.pathOf(options.inbox) }),
        );
        const next = `Next: litwiki ingest FILE --wiki "${root}"`;
        return context.flags.dryRun ? report : { ...report, lines: [...report.lines, next] };
      }),
    );

  program
    .command("index")
    .description("regenerate tags, concept pages, AUTO blocks and the index")
    .action(act((context) => context.performAndReport(regenerateIndexes)));

  program
    .command("read-pdfs")
    .description("read the text of every kept PDF, such as those that came with a library")
    .action(
      act(async (context) => {
        const planned = await context.perform(readKeptPdfs());
        const { json, lines } = context.reportOn(planned);
        const { result } = planned;
        const failed = result.unreadable.length > 0;
        return { json: { ...result, ...json }, lines: [...describeRead(result), ...lines], failed };
      }),
    );

  program
    .command("bind")
    .description("bind a place (such as sources, inbox or an axis) to another path in the wiki")
    .argument("<place>")
    .argument("<path>", "from the wiki's folder")
    .option("--move", "move what is there, and update links")
    .action(
      act((context, place: string, path: string, options: { move?: boolean }) => {
        return context.performAndReport(rebind(place, path, options.move === true));
      }),
    );

  const axis = program.command("axis").description("add, rename or remove an axis");
  axis.command("add <name>").action(act((context, name: string) => context.performAndReport(addAxis(name))));
  axis
    .command("rename <name> <new-name>")
    .action(act((context, from: string, to: string) => context.performAndReport(renameAxis(from, to))));
  axis.command("remove <name>").action(act((context, name: string) => context.performAndReport(removeAxis(name))));

  program
    .command("history")
    .description("list this device's operations, newest first")
    .action(
      act(async (context) => {
        const entries = await context.wiki.history();
        const operations = entries.map(({ id, operation, subject, state, time }) => ({
          id: Number(id),
          operation,
          subject,
          state,
          time: new Date(time).toISOString(),
        }));
        const lines = operations.map(
          ({ id, operation, subject, state }) =>
            `${id}  ${titleOfOperation({ operation, subject })}${state === "done" ? "" : ` (${state})`}`,
        );
        return {
          json: { operations },
          lines: lines.length > 0 ? lines : ["No operation has been made from this device."],
        };
      }),
    );

  program
    .command("undo")
    .description("take back the last operation, or one from the history")
    .argument("[number]")
    .action(
      act(async (context, number: string | undefined) => {
        const id = number?.padStart(8, "0");
        const { plan, entry, left } = await (context.flags.dryRun
          ? context.wiki.planUndo(id, context.task)
          : context.wiki.undo(id, context.task));
        const { json, lines } = context.reportOn({ plan });
        return {
          json: { ...json, left },
          lines: [`Undo: ${titleOfOperation(entry)}`, ...lines, ...plan.details],
          failed: left.length > 0,
        };
      }),
    );
};
