import { MarkdownView } from "obsidian";
import { type Linker, answerMarkdown, fileAnswer } from "../../../core/discovery/search/file-answer";
import type { Answer, Hit } from "../../../core/discovery/search/search";
import { linkLabel } from "../../../core/markdown/links";
import { counted } from "../../../core/text/wording";
import type { LiveWiki } from "../../live-wiki";
import { announce } from "../../ui/toasts";
import type { Workbench } from "../../workbench";

/** Takes what a query found into the user's note, the clipboard or a page of its own. */
export class AnswerUses {
  /** The note that was being edited when the query began. */
  readonly editing: MarkdownView | null;

  constructor(
    private readonly bench: Workbench,
    private readonly live: LiveWiki,
  ) {
    const view = bench.app.workspace.getActiveViewOfType(MarkdownView);
    this.editing = view?.getMode() === "source" ? view : null;
  }

  async insert(hit: Hit): Promise<void> {
    const link = this.link(hit.path, hit.label);
    if (this.editing) return this.editing.editor.replaceSelection(link);
    await navigator.clipboard.writeText(link);
    announce("No note is being edited, so the link was copied.");
  }

  async copy(answer: Answer): Promise<void> {
    await navigator.clipboard.writeText(answerMarkdown(answer, this.link));
    announce(`Copied ${counted(answer.hits.length, "link")} with their passages.`);
  }

  async file(answer: Answer): Promise<void> {
    const filed = await this.bench.perform(this.live, fileAnswer(answer), { message: (path) => `Filed as ${path}.` });
    if (filed) await this.bench.openPage(this.live, filed.result);
  }

  /** Links for the user's own notes follow their Obsidian settings. */
  private readonly link: Linker = (path, label, place) => {
    const [file, from] = [this.bench.fileOf(this.live, path), this.editing?.file?.path ?? ""];
    return this.bench.app.fileManager.generateMarkdownLink(file, from, place || undefined, linkLabel(label));
  };
}
