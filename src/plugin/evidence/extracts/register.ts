import { type Editor, MarkdownView, type TAbstractFile, type TFile } from "obsidian";
import { workKeeping } from "../../../core/evidence/extracts/copies";
import { requireExtract } from "../../../core/evidence/extracts/own-lines";
import { findLinks } from "../../../core/markdown/links";
import { isInside } from "../../../core/text/paths";
import { readExtracts } from "../../../core/wiki/sources/extracts";
import type { Source } from "../../../core/wiki/sources/source";
import { keysCitedIn } from "../../../core/writing/citing/citations";
import { type AnyMenu, type Commands, addMenuItem } from "../../commands/kit";
import type { LiveWiki } from "../../live-wiki";
import { type Chosen, copyCitation, pickAndCite } from "./cite";
import { leadToWords, showInPaper } from "./follow";
import { editLines, extractSelection } from "./make";
import { ExtractPicker } from "./picker";
import { selectionsOf } from "./selected";

const EXTRACT = { id: "extract-selection", name: "Extract the selection", icon: "highlighter" };
const CITE = { id: "cite-extract", name: "Cite this extract", icon: "text-quote" };
const SHOW = { name: "Show in the paper", icon: "book-open" };
const SHOW_ANY = { name: "Show an extract in the paper…", icon: "book-open" };
const RESTATE = { name: "Restate the extract…", icon: "pencil" };

export function registerExtracts(commands: Commands): void {
  const { plugin, bench } = commands;
  const { workspace, vault } = bench.app;
  const selections = selectionsOf(plugin);
  const liveAt = (file: TAbstractFile): LiveWiki | null => bench.wikis.holding(file.path) ?? bench.wikis.current;
  const openEditor = (): Editor | null => {
    const view = workspace.getActiveViewOfType(MarkdownView);
    return view?.getMode() === "source" ? view.editor : null;
  };

  const extract = (): void => {
    const [selected, file, editor] = [selections.current, workspace.getActiveFile(), openEditor()];
    selections.forget();
    commands.inWiki(file, (live) => extractSelection(bench, live, selected, file && paperMeant(live, file, editor)))();
  };
  commands.addForFile(EXTRACT, () => extract);
  commands.add(CITE, () => {
    const [file, editor] = [workspace.getActiveFile(), openEditor()];
    commands.inWiki(file, (live) => {
      const chosen = file && editor && extractAt(live, file, editor);
      // A kept copy is never edited.
      const isCopy = file && live.latest && isInside(live.fromVault(file.path), live.latest.settings.paths.raw);
      return chosen
        ? copyCitation(bench, live, chosen)
        : pickAndCite(bench, live, isCopy ? null : editor, file?.path ?? "");
    })();
  });
  plugin.registerMarkdownPostProcessor((el, context) => leadToWords(bench, el, context));

  const offerToExtract = (menu: AnyMenu, live: LiveWiki, file: TAbstractFile): void => {
    if (selections.current?.file !== file || !live.latest) return;
    if (file.path.endsWith(".pdf") || workKeeping(live.latest, live.fromVault(file.path)))
      addMenuItem(menu, EXTRACT, extract);
  };
  const inEditorMenu = (menu: AnyMenu, editor: Editor, { file }: { file: TFile | null }): void => {
    const live = file && liveAt(file);
    if (!live) return;
    offerToExtract(menu, live, file);
    const acting = (action: () => unknown): (() => void) => commands.inWiki(file, action);
    const [chosen, linked] = [extractAt(live, file, editor), linkAt(live, file, editor)];
    if (chosen) {
      addMenuItem(
        menu,
        CITE,
        acting(() => copyCitation(bench, live, chosen)),
      );
      addMenuItem(
        menu,
        SHOW,
        acting(() => showInPaper(bench, live, chosen)),
      );
      addMenuItem(
        menu,
        RESTATE,
        acting(() => editLines(bench, live, chosen.source.key, chosen.extract.id)),
      );
    } else if (linked) {
      const { source, id } = linked;
      const show = async (): Promise<void> => {
        const text = await vault.read(bench.fileOf(live, source.path));
        await showInPaper(bench, live, { source, extract: requireExtract(text, source.key, id) });
      };
      addMenuItem(menu, SHOW, acting(show));
    }
  };
  const inFileMenu = (menu: AnyMenu, file: TAbstractFile): void => {
    const live = liveAt(file);
    if (!live) return;
    offerToExtract(menu, live, file);
    const source = live.latest?.sourceAt(live.fromVault(file.path));
    if (!source?.page.extracts.some(Boolean)) return;
    const onChoose = (chosen: Chosen): Promise<void> => showInPaper(bench, live, chosen);
    const picking = { placeholder: "Show which extract?", key: source.key, onChoose };
    addMenuItem(menu, SHOW_ANY, () => new ExtractPicker(bench, live, picking).open());
  };
  plugin.registerEvent(workspace.on("editor-menu", inEditorMenu));
  commands.onFileMenu(inFileMenu);
}

/** The work that is open, or else the first that the line cites from the selection on. */
function paperMeant(live: LiveWiki, file: TFile, editor: Editor | null): Source | null {
  const [wiki, path] = [live.latest, live.fromVault(file.path)];
  if (!wiki) return null;
  const { line = 0, ch = 0 } = editor?.getCursor("from") ?? {};
  const rest = editor?.getLine(line).slice(ch) ?? "";
  const cited = [
    ...keysCitedIn(rest).map((key) => wiki.source(key)),
    ...findLinks(rest).map(({ target }) => wiki.sourceNamed(target, path)),
  ];
  return wiki.sourceAt(path) ?? workKeeping(wiki, path)?.source ?? cited.find(Boolean) ?? null;
}

/** The extract of a source page that the cursor is in. */
function extractAt(live: LiveWiki, file: TFile, editor: Editor): Chosen | null {
  const source = live.latest?.sourceAt(live.fromVault(file.path));
  const at = editor.posToOffset(editor.getCursor());
  const extract = source && readExtracts(editor.getValue()).find(({ from, to }) => from <= at && at <= to);
  return source && extract?.id ? { source, extract: { ...extract, id: extract.id } } : null;
}

/** The extract that the link at the cursor leads to. */
function linkAt(live: LiveWiki, file: TFile, editor: Editor): { source: Source; id: string } | null {
  const { line, ch } = editor.getCursor();
  // Read alone, a line of a nested list would be code.
  const text = editor.getLine(line).replace(/^\s/, "x");
  const link = findLinks(text).find(({ from, to, subpath }) => from <= ch && ch <= to && subpath.startsWith("#^"));
  const source = link && live.latest?.sourceNamed(link.target, live.fromVault(file.path));
  const id = link?.subpath.slice(2) ?? "";
  return source?.page.extracts.includes(id) ? { source, id } : null;
}
