import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { release, tmpdir } from "node:os";
import { join } from "node:path";
import manifest from "../../../../manifest.json";
import { OpenWiki } from "../../../core/open-wiki";
import { Refusal } from "../../../core/refusal";
import { reportLines } from "../../../core/upkeep/self-test/report";
import type { Rig } from "../../../core/upkeep/self-test/rig";
import { selfTest } from "../../../core/upkeep/self-test/self-test";
import { hasCode, promised } from "../../host/disk";
import { cacheFolder } from "../../host/disk-cache";
import { diskHost } from "../../host/disk-host";
import type { Environment } from "../../terminal";
import type { CommandGroup } from "../command";

export const selfTestCommands: CommandGroup = (program, act) => {
  program
    .command("self-test")
    .description("check that litwiki works on this machine, in a temporary folder; needs no wiki")
    .action(
      act(async ({ flags, terminal, task }) => {
        if (flags.dryRun)
          throw new Refusal("The self-test has no dry run, since writing is what it tries. It changes no wiki.");
        const report = await selfTest(diskRig(terminal.environment), task);
        return { json: report, lines: reportLines(report), failed: report.failed > 0 };
      }),
    );
};

export function diskRig(environment: Environment): Rig {
  const base = environment.TMPDIR || tmpdir();
  // It lies in the user's real cache folder, since that is what has to be writable.
  const cacheOf = (name: string): string => join(cacheFolder(environment), name);
  const { clock, device, pdf } = diskHost(base, environment);
  return {
    clock,
    device,
    pdf,
    versions: {
      litwiki: manifest.version,
      Node: process.versions.node,
      Platform: `${process.platform} ${/^[\d.]*/.exec(release())?.[0]} ${process.arch}`,
    },
    hostAt: (name, folder) => diskHost(join(base, folder), { ...environment, LITWIKI_CACHE: cacheOf(name) }),
    open: (host) => new OpenWiki(host),
    ground: {
      folders: () =>
        promised(() =>
          readdirSync(base, { withFileTypes: true }).flatMap((each) => (each.isDirectory() ? each.name : [])),
        ),
      makeFolder: (name) => promised(() => mkdirSync(join(base, name), { mode: 0o700 })),
      write: (path, text) => promised(() => writeFileSync(join(base, path), text)),
      read: (path) => promised(() => readFileSync(join(base, path), "utf8")),
      removeFolder: (path) => remove(join(base, path)),
      removeCache: (name) => remove(cacheOf(name)),
    },
  };
}

function remove(folder: string): Promise<void> {
  return promised(() => rmSync(folder, { recursive: true, force: true })).catch((error: unknown) => {
    if (!hasCode(error, "ENOTDIR")) throw error;
  });
}
