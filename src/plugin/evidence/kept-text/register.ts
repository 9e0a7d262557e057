import { type TAbstractFile, TFolder } from "obsidian";
import { workKeeping } from "../../../core/evidence/extracts/copies";
import { pdfsOf } from "../../../core/evidence/extracts/highlights/import";
import { textToRead } from "../../../core/evidence/kept-text/find";
import { copyOwners } from "../../../core/evidence/kept-text/owners";
import type { Source } from "../../../core/wiki/sources/source";
import type { Wiki } from "../../../core/wiki/wiki";
import { type AnyMenu, type Commands, type Named, addMenuItem } from "../../commands/kit";
import type { LiveWiki } from "../../live-wiki";
import { guarded } from "../../ui/toasts";
import type { Workbench } from "../../workbench";
import { FindPrompt } from "./find-prompt";
import { importHighlightsOf } from "./highlights";

/** A command for a source page and for its copies. `path` is the file that it was run from. */
interface PaperCommand extends Named {
  applies(wiki: Wiki, source: Source): boolean;
  run(bench: Workbench, live: LiveWiki, key: string, path: string): Promise<void>;
}

const COMMANDS: PaperCommand[] = [
  {
    id: "find-in-paper",
    name: "Find in this paper…",
    icon: "text-search",
    applies: (_, { record, page }) =>
      record.copies.length > 0 || Boolean(page.properties.copies ?? page.properties.file),
    run: findInPaper,
  },
  {
    id: "import-highlights",
    name: "Import this paper's highlights",
    icon: "highlighter",
    applies: (wiki, source) => pdfsOf(wiki, source).length > 0,
    run: (bench, live, key) => importHighlightsOf(bench, live, [key]),
  },
];

export function registerKeptText(commands: Commands): void {
  const { bench } = commands;
  const actionOn = (command: PaperCommand, file: TAbstractFile): (() => void) | null => {
    const live = bench.wikis.holding(file.path) ?? bench.wikis.current;
    if (!live?.latest) return null;
    const [wiki, path] = [live.latest, live.fromVault(file.path)];
    const source =
      wiki.sourceAt(path) ?? (live.covers(file.path) ? copyOwners(wiki).get(path) : workKeeping(wiki, path)?.source);
    return source && command.applies(wiki, source) ? guarded(() => command.run(bench, live, source.key, path)) : null;
  };
  const offer = (menu: AnyMenu, file: TAbstractFile): void => {
    for (const command of COMMANDS) {
      const action = actionOn(command, file);
      if (action) addMenuItem(menu, command, action);
    }
    const live = file instanceof TFolder ? bench.wikis.holding(file.path) : null;
    if (live && live.fromVault(file.path) === live.latest?.settings.paths.raw) {
      const importAll = guarded(() => importHighlightsOf(bench, live, "all"));
      addMenuItem(menu, { name: "Import the highlights of every PDF…", icon: "highlighter" }, importAll);
    }
  };
  for (const command of COMMANDS) commands.addForFile(command, (file) => actionOn(command, file));
  commands.onFileMenu(offer);
}

async function findInPaper(bench: Workbench, live: LiveWiki, key: string, path: string): Promise<void> {
  const wiki = await bench.read(live);
  const [source, { host }] = [wiki.requireSource(key), live.open];
  const copy = await bench.wikis.work((task) => {
    return textToRead({ host, task, bytes: (file) => host.files.read(file) }, wiki, source, path);
  });
  new FindPrompt(bench, live, copy, source.label).open();
}
