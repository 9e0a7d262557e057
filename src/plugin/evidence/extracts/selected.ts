import { type Editor, FileView, MarkdownView, type Plugin, type TFile } from "obsidian";
import { memoised } from "../../../core/text/collections";
import { plainLine } from "../../../core/wiki/sources/extracts";

export interface Selected {
  file: TFile;
  /** With the viewer's line breaks. */
  words: string;
  /** The PDF's page on which it starts. */
  page: number | null;
}

/** Neither name is documented. Where they change, nothing counts as selected, and the command asks for the words. */
const READABLE = ".textLayer, .markdown-reading-view";
const PAGE = ".page[data-page-number]";
const IN_WORD = /^[\p{L}\p{N}\p{M}]{2}|^\d[.,]\d/u;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

/** Opening the palette takes the selection away from a PDF or a note that is being read, so the last one is kept. */
class Selections {
  private last: (Selected & { view: FileView }) | null = null;

  constructor(private readonly plugin: Plugin) {
    const { workspace } = plugin.app;
    const watched = new WeakSet<Document>();
    const watch = (doc: Document): void => {
      if (watched.has(doc)) return;
      watched.add(doc);
      plugin.registerDomEvent(doc, "selectionchange", () => this.remember(doc));
      plugin.registerDomEvent(doc, "click", ({ target }) => {
        if (doc.getSelection()?.isCollapsed && this.last?.view.contentEl.contains(target as Node)) this.forget();
      });
    };
    plugin.registerEvent(workspace.on("window-open", (_, win) => watch(win.document)));
    workspace.onLayoutReady(() => workspace.iterateAllLeaves(({ view }) => watch(view.containerEl.doc)));
  }

  /** What is selected in the active tab. */
  get current(): Selected | null {
    const view = this.plugin.app.workspace.getActiveViewOfType(FileView);
    if (!view?.file) return null;
    if (view instanceof MarkdownView && view.getMode() === "source") {
      const words = plainLine(wholeWordsIn(view.editor).replace(/^(?:>|#{1,6} |[-*] )+/gm, ""));
      return words === "" ? null : { file: view.file, words, page: null };
    }
    this.remember(view.containerEl.doc);
    return this.last?.view === view && this.last.file === view.file ? this.last : null;
  }

  forget(): void {
    this.last = null;
  }

  private remember(doc: Document): void {
    const selection = doc.getSelection();
    if (!selection || selection.isCollapsed || selection.rangeCount === 0) return;
    const view = this.plugin.app.workspace.getActiveViewOfType(FileView);
    const range = selection.getRangeAt(0);
    if (!view?.file || !view.contentEl.contains(range.commonAncestorContainer)) return;
    const selected = wordsIn(range, doc);
    this.last = selected.words === "" ? null : { ...selected, view, file: view.file };
  }
}

export const selectionsOf = memoised((plugin: Plugin) => new Selections(plugin));

/** `toString` would run the lines of a PDF together, and take in whatever else lies between its pages. */
function wordsIn(range: Range, doc: Document): Omit<Selected, "file"> {
  const walker = doc.createTreeWalker(range.commonAncestorContainer);
  let [words, page, lastBlock]: [string, number | null, Element | null] = ["", null, null];
  walker.currentNode = range.startContainer;
  for (let node: Node | null = walker.currentNode; node && range.comparePoint(node, 0) <= 0; node = walker.nextNode()) {
    const parent = node.parentElement;
    if (!parent?.closest(READABLE) || !range.intersectsNode(node)) continue;
    if (node.nodeName === "BR") words += "\n";
    // Typeset mathematics has no text to select.
    if (node.nodeName === "MJX-CONTAINER") words += " … ";
    if (node.nodeType !== node.TEXT_NODE) continue;
    const text = node.nodeValue ?? "";
    const from = node === range.startContainer ? wordEdge(text, range.startOffset, -1) : 0;
    const part = text.slice(from, node === range.endContainer ? wordEdge(text, range.endOffset, 1) : undefined);
    const block = parent.closest(".textLayer, p, li, td, th");
    words += block === lastBlock ? part : `\n${part}`;
    lastBlock = block;
    if (part.trim() !== "") page ??= Number(parent.closest(PAGE)?.getAttribute("data-page-number")) || null;
  }
  return { words: words.trim(), page };
}

function wholeWordsIn(editor: Editor): string {
  if (editor.getSelection() === "") return "";
  const edge = (side: "from" | "to"): { line: number; ch: number } => {
    const { line, ch } = editor.getCursor(side);
    return { line, ch: wordEdge(editor.getLine(line), ch, side === "from" ? -1 : 1) };
  };
  return editor.getRange(edge("from"), edge("to"));
}

/** A drag often starts or ends a letter short. */
function wordEdge(text: string, offset: number, step: -1 | 1): number {
  const isInWord = (at: number): boolean =>
    at > 0 &&
    !UNSPACED.test(text.charAt(at)) &&
    (IN_WORD.test(text.slice(at - 1, at + 2)) || (at > 1 && /^\d[.,]\d/.test(text.slice(at - 2, at + 1))));
  while (isInWord(offset)) offset += step;
  return offset;
}
