import { type Editor, MarkdownView, type TAbstractFile } from "obsidian";
import { Refusal } from "../../../core/refusal";
import { Cancelled } from "../../../core/task";
import type { Source } from "../../../core/wiki/sources/source";
import type { Wiki } from "../../../core/wiki/wiki";
import { workOfFile, worksAt } from "../../../core/writing/citing/citations";
import { prepareToFind } from "../../../core/writing/citing/find-works";
import { type AnyMenu, type Commands, addMenuItem } from "../../commands/kit";
import type { LiveWiki } from "../../live-wiki";
import { guarded } from "../../ui/toasts";
import { CitationSuggest } from "./citation-suggest";
import { insertCitation } from "./insert-citation";
import { openNamePage } from "./name-pages";
import { WORK_ACTIONS, type WorkAction } from "./work-actions";
import { WorkPicker } from "./work-picker";

export function registerWriting(commands: Commands): void {
  const { plugin, bench } = commands;
  const { workspace } = bench.app;
  plugin.registerEditorSuggest(new CitationSuggest(bench));
  const prepare = async (): Promise<void> => {
    const wiki = bench.wikis.current?.latest;
    if (!wiki) return;
    await bench.wikis
      .work((task) => prepareToFind(wiki, task))
      .catch((error: unknown) => {
        if (!(error instanceof Cancelled)) throw error;
      });
  };
  bench.wikis.onChange(plugin, guarded(prepare));
  commands.addForFile({ id: "insert-citation", name: "Insert a citation…", icon: "quote" }, (file) => {
    const { activeEditor } = workspace;
    const editor =
      activeEditor instanceof MarkdownView && activeEditor.getMode() !== "source" ? null : activeEditor?.editor;
    return editor ? commands.inWiki(file, (live) => insertCitation(bench, live, editor, file.path)) : null;
  });
  commands.addForWiki({ id: "name-page", name: "Make an author or venue page…", icon: "user", run: openNamePage });

  for (const action of WORK_ACTIONS) {
    commands.add(action, () => {
      const view = workspace.getActiveViewOfType(MarkdownView);
      acting(commands, action, workspace.getActiveFile(), view?.getMode() === "source" ? view.editor : null)();
    });
  }
  const offer = (menu: AnyMenu, file: TAbstractFile | null, editor: Editor | null): void => {
    if (!file || !namesAWork(commands, file, editor)) return;
    for (const action of WORK_ACTIONS) addMenuItem(menu, action, acting(commands, action, file, editor));
  };
  commands.onFileMenu((menu, file) => offer(menu, file, null));
  plugin.registerEvent(workspace.on("editor-menu", (menu, editor, { file }) => offer(menu, file, editor)));
}

function acting(commands: Commands, action: WorkAction, file: TAbstractFile | null, editor: Editor | null): () => void {
  const { bench } = commands;
  return commands.inWiki(file, async (live) => {
    const known = live.latest ?? (await bench.read(live));
    const works = file ? worksMeant(live, known, file, editor) : [];
    const run = async ({ key }: Source): Promise<void> => {
      const wiki = await bench.read(live);
      await action.run(bench, live, wiki, wiki.requireSource(key));
    };
    const [first, second] = works;
    if (first && !second) return run(first);
    const among = second ? works : undefined;
    new WorkPicker(bench.app, { wiki: known, placeholder: action.placeholder, among, onChoose: run }).open();
  });
}

/** Those cited at the cursor, or else the one whose page or kept copy the file is. */
function worksMeant(live: LiveWiki, wiki: Wiki, file: TAbstractFile, editor: Editor | null): Source[] {
  const path = live.fromVault(file.path);
  const cited = editor ? worksAt(wiki, path, editor.getValue(), editor.posToOffset(editor.getCursor())) : [];
  const own = cited.length > 0 ? null : workOfFile(wiki, path);
  return own ? [own] : cited;
}

function namesAWork({ bench: { wikis } }: Commands, file: TAbstractFile, editor: Editor | null): boolean {
  const live = wikis.holding(file.path) ?? wikis.current;
  try {
    return live?.latest ? worksMeant(live, live.latest, file, editor).length > 0 : false;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}
