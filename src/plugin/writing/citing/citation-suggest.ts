import {
  type Editor,
  type EditorPosition,
  EditorSuggest,
  type EditorSuggestContext,
  type EditorSuggestTriggerInfo,
  type TFile,
} from "obsidian";
import type { Source } from "../../../core/wiki/sources/source";
import type { Wiki } from "../../../core/wiki/wiki";
import { citedKey, completion, isInCode, openCitationAt } from "../../../core/writing/citing/citations";
import { findWorks } from "../../../core/writing/citing/find-works";
import type { Workbench } from "../../workbench";
import { WORKS_SHOWN, drawWork } from "./work-row";

/** Completes a key after `[@` and inside `\cite{`, in any note. It uses the wiki as last read. */
export class CitationSuggest extends EditorSuggest<Source> {
  /** A completion inside a group leaves the cursor on a key, which must not bring the list straight back. */
  private completed: { line: string; ch: number } | null = null;

  constructor(private readonly bench: Workbench) {
    super(bench.app);
  }

  onTrigger(cursor: EditorPosition, editor: Editor, file: TFile | null): EditorSuggestTriggerInfo | null {
    const line = editor.getLine(cursor.line);
    if (this.completed?.line === line && this.completed.ch === cursor.ch) return null;
    this.completed = null;
    const open = openCitationAt(line, cursor.ch);
    // Without a wiki, the trigger is left to other plugins.
    if (!open || !file || !this.bench.wikis.current) return null;
    const isPastKey = this.wikiFor(file)?.source(/^(\S+)\s/.exec(open.query)?.[1] ?? "");
    if (isPastKey || isInCode(editor.getValue(), editor.posToOffset(cursor))) return null;
    return { start: { line: cursor.line, ch: open.from }, end: cursor, query: open.query };
  }

  getSuggestions(context: EditorSuggestContext): Source[] | Promise<Source[]> {
    if (this.wikiFor(context.file)) return this.worksFor(context);
    // Just after start-up. The answer is for whatever has been typed by the time the wiki is read.
    return this.bench.wikis.catchUp().then(() => (this.context ? this.worksFor(this.context) : []));
  }

  renderSuggestion(source: Source, el: HTMLElement): void {
    drawWork(source, el);
  }

  selectSuggestion(source: Source): void {
    if (!this.context) return;
    const { editor, file, end } = this.context;
    const text = editor.getLine(end.line);
    const [open, wiki] = [openCitationAt(text, end.ch), this.wikiFor(file)];
    this.close();
    if (!open || !wiki) return;
    const { insert, cursor } = completion(text, open, citedKey(wiki, source));
    const at = (ch: number): EditorPosition => ({ line: end.line, ch });
    editor.replaceRange(insert, at(open.from), at(open.to));
    editor.setCursor(at(cursor));
    this.completed = { line: editor.getLine(end.line), ch: cursor };
  }

  private worksFor({ file, query }: EditorSuggestContext): Source[] {
    const wiki = this.wikiFor(file);
    return wiki ? findWorks(wiki, query, WORKS_SHOWN) : [];
  }

  private wikiFor(file: TFile): Wiki | null {
    const { wikis } = this.bench;
    return (wikis.holding(file.path) ?? wikis.current)?.latest ?? null;
  }
}
