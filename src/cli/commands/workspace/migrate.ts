import type { Command } from "commander";
import { counted } from "../../../core/text/wording";
import { NOUNS, type Target, migrateOutput, scanOutputs } from "../../../core/workspace/migrate/outputs";
import type { Act } from "../command";

/** The two subcommands that the inventory and the datasets share. */
export function addMigration(group: Command, act: Act, target: Target): void {
  const noun = NOUNS[target];
  group
    .command("scan-outputs")
    .description(`list the outputs from which ${noun}s could be made`)
    .action(
      act(async (context) => {
        const outputs = await scanOutputs(await context.wiki.scratch(context.task), target);
        const lines = outputs.map(
          ({ path, titles }) => `${path}: ${counted(titles.length, noun)}, such as “${titles[0]}”`,
        );
        return {
          json: { outputs },
          lines: lines.length > 0 ? lines : [`No output lists anything that lacks a ${noun}.`],
        };
      }),
    );
  group
    .command("migrate-output <page>")
    .description(`make ${noun}s from a page's lists and tables, which stay as they are; --dry-run shows them`)
    .action(
      act(async (context, page: string) => {
        const { pages } = await context.wiki.load(context.task);
        return context.performAndReport(migrateOutput(pages.has(page) ? page : context.pathOf(page), target));
      }),
    );
}
