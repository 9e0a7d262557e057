import manifest from "../../../../manifest.json";
import type { Context } from "../../context";
import { promised } from "../../host/disk";
import { PLUGIN_FILES, builtPlugin, pluginFolderIn, writePlugin } from "../../host/plugin-files";
import type { CommandGroup } from "../command";

const { name, version, minAppVersion } = manifest;
const NEXT_STEPS = [
  "",
  `To enable it, in Obsidian ${minAppVersion} or later:`,
  "  1. Open the vault; if it is open already, restart Obsidian.",
  `  2. In Settings > Community plugins, turn community plugins on, then ${name}.`,
  '  3. Run "Set up a wiki" from the command palette.',
];

export const installCommands: CommandGroup = (program, act) => {
  program
    .command("install")
    .description("put the plugin into an Obsidian vault, or update it there; needs no wiki")
    .argument("<vault>", "the vault's folder")
    .option("--config <name>", "its configuration folder, if it has several")
    .action(
      act((context: Context, vault: string, { config }: { config?: string }) =>
        promised(() => {
          const dryRun = context.flags.dryRun === true;
          const folder = pluginFolderIn(context.onDisk(vault), config);
          const files = builtPlugin();
          if (!dryRun) writePlugin(folder, files);
          const lines = dryRun
            ? [`Would install ${name} ${version} in ${folder}. Nothing was written.`]
            : [`Installed ${name} ${version} in ${folder}`, ...NEXT_STEPS];
          return { json: { folder, version, written: PLUGIN_FILES, dryRun }, lines };
        }),
      ),
    );
};
