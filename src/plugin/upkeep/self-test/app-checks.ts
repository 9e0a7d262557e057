import type { App, TAbstractFile } from "obsidian";
import { targetOf, wikilink } from "../../../core/markdown/links";
import { isInside } from "../../../core/text/paths";
import { toBytes } from "../../../core/text/utf8";
import { type Check, same } from "../../../core/upkeep/self-test/check";
import { hotkeyOf } from "../../host/private-api";

const group = "app";
const WAITS_FOR_EVENTS = 40;

/** What the plugin takes for granted of Obsidian, beyond its files. */
export function appChecks(app: App): Check[] {
  const { vault, metadataCache } = app;
  return [
    {
      group,
      name: "the vault announces a file that is created, changed, moved or deleted",
      async run(trial) {
        const host = await trial.newHost();
        const heard = { create: false, modify: false, rename: false, delete: false };
        const hearing = (event: keyof typeof heard) => (file: TAbstractFile) => {
          heard[event] ||= isInside(file.path, trial.folderOf(host));
        };
        const listeners = [
          vault.on("create", hearing("create")),
          vault.on("modify", hearing("modify")),
          vault.on("rename", hearing("rename")),
          vault.on("delete", hearing("delete")),
        ];
        const unheard = (): string[] => Object.entries(heard).flatMap(([event, was]) => (was ? [] : event));
        try {
          await host.files.create("a.md", toBytes("one"));
          await host.files.replace("a.md", "one", "one more");
          await host.files.move("a.md", "b.md");
          await host.files.trash("b.md");
          for (let waits = 0; waits < WAITS_FOR_EVENTS && unheard().length > 0; waits++) await host.clock.wait(50);
        } finally {
          for (const listener of listeners) vault.offref(listener);
        }
        same(unheard(), [], "the events that never came");
      },
    },
    {
      group,
      name: "Obsidian follows the wiki's relative links, among files of one name",
      async run(trial) {
        const host = await trial.newHost();
        const folder = trial.folderOf(host);
        const from = "methods/sonar.md";
        const targets = ["sources/silt.v2.md", "methods/silt.v2.md", "raw/silt.v2.pdf", "silt.v2.md"];
        for (const path of [from, ...targets]) await host.files.create(path, toBytes("Silt"));
        for (const path of targets) {
          const link = wikilink(from, path);
          const found = metadataCache.getFirstLinkpathDest(targetOf(link), `${folder}/${from}`)?.path;
          const place = found && (isInside(found, folder) ? found.slice(folder.length + 1) : "a file elsewhere");
          same(place, path, `${link} in ${from}`);
        }
      },
    },
    {
      group,
      name: "Obsidian says which hotkey a command has",
      ifNot: "The settings tab cannot show the hotkey that regenerates indexes.",
      run: () =>
        hotkeyOf(app, "command-palette:open") === null
          ? Promise.reject(new Error("Its private API for hotkeys has changed."))
          : Promise.resolve(),
    },
  ];
}
