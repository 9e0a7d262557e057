import { counted } from "../../../core/text/wording";
import { NOUNS, type Target, migrateOutput, scanOutputs } from "../../../core/workspace/migrate/outputs";
import type { Commands, Extra } from "../../commands/kit";
import { pick } from "../../ui/pick";
import { announce } from "../../ui/toasts";

/** The command that the inventory and the datasets share. */
export function registerMigration(commands: Commands, shared: Pick<Extra, "icon"> & { tool: Target }): void {
  const [{ tool }, noun] = [shared, NOUNS[shared.tool]];
  const name = `Make ${noun}s from an output`;
  commands.addExtra({
    ...{ ...shared, id: `${tool}-migrate`, name: `${name}…` },
    async run(bench, live) {
      const items = await bench.wikis.work(async (task) => scanOutputs(await live.open.scratch(task), tool));
      if (items.length === 0) return void announce(`No output lists anything that lacks a ${noun}.`);
      const chosen = await pick(bench.app, {
        ...{ placeholder: `${name}…`, items },
        text: ({ path }) => path,
        flair: ({ titles }) => counted(titles.length, noun),
      });
      if (chosen)
        await bench.perform(live, migrateOutput(chosen.path, tool), { preview: { title: name, button: "Make" } });
    },
  });
}
