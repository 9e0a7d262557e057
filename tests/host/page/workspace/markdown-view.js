import { diff3Merge } from "node-diff3";
import { Component, debounce } from "../events.js";
import { shell } from "../shell.js";
import { followEditor } from "../ui/editor-suggest.js";
import { setIcon } from "../ui/icons.js";
import { Menu } from "../ui/menu.js";
import { Notice } from "../ui/notice.js";
import { encodeText } from "../vault/adapter.js";
import { createCodeArea } from "./code-area.js";
import { Editor } from "./editor.js";
import { renderNote } from "./reading.js";
import { FileView } from "./views.js";

const SAVE_DELAY = 2000;

/** Where both changed the same lines the typed ones win, and the other change is lost without a word. */
function mergeLines(typed, base, onDisk) {
  const regions = diff3Merge(...[typed, base, onDisk].map((text) => text.split("\n")));
  return regions.flatMap((region) => region.ok ?? region.conflict.a).join("\n");
}

export class MarkdownView extends FileView {
  hoverPopover = null;
  requestSave = debounce(() => this.save(), SAVE_DELAY);
  #sourceEl = this.contentEl.createDiv("markdown-source-view");
  #titleEl = this.#sourceEl.createDiv("inline-title");
  #area = shell.hasCodeMirror
    ? createCodeArea(this.#sourceEl, this)
    : this.#sourceEl.createEl("textarea", { cls: "cm-content", attr: { spellcheck: false } });
  #readingEl = this.contentEl.createDiv("markdown-reading-view").createDiv("markdown-preview-view markdown-rendered");
  #modeButton = this.addAction("book-open", "Toggle reading view", () => this.toggleMode());
  #mode = shell.config.defaultViewMode ?? "source";
  #rendered = new Component();
  #saved = "";
  editor = new Editor(this.#area);

  onload() {
    super.onload();
    const { vault, workspace } = this.app;
    this.registerEvent(vault.on("modify", (file) => file === this.file && this.#takeInChange()));
    this.#area.addEventListener("input", () => {
      this.requestSave();
      workspace.trigger("editor-change", this.editor, this);
    });
    followEditor(this, this.#area);
    this.#area.addEventListener("contextmenu", (event) => {
      const menu = new Menu();
      workspace.trigger("editor-menu", menu, this.editor, this);
      menu.showAtMouseEvent(event);
    });
  }

  getViewType() {
    return "markdown";
  }

  getMode() {
    return this.#mode;
  }

  getViewData() {
    return this.editor.getValue();
  }

  get data() {
    return this.getViewData();
  }

  getState() {
    return { ...super.getState(), mode: this.#mode };
  }

  async setState(state) {
    this.#mode = state.mode ?? this.#mode;
    await super.setState(state);
    await this.#draw();
  }

  async toggleMode() {
    await this.save();
    this.#mode = this.#mode === "source" ? "preview" : "source";
    await this.#draw();
    this.setEphemeralState({ focus: true });
  }

  setEphemeralState({ focus, subpath, line = this.#lineOf(subpath) }) {
    if (line !== undefined) this.editor.setCursor(line);
    if (this.#mode === "source" && (focus || line !== undefined))
      this.#area.focus({ preventScroll: line === undefined });
    const anchor = CSS.escape(subpath?.slice(1) ?? "");
    if (anchor) this.#readingEl.find(`[data-heading="${anchor}" i], [data-block="${anchor}"]`)?.scrollIntoView();
  }

  #lineOf(subpath) {
    if (!subpath) return undefined;
    const anchor = subpath.slice(1).toLowerCase();
    const lines = this.getViewData().toLowerCase().split("\n");
    const line = lines.findIndex((text) =>
      anchor.startsWith("^") ? text.endsWith(anchor) : /^#+ (.*)/.exec(text)?.[1] === anchor,
    );
    return line < 0 ? undefined : line;
  }

  async onLoadFile() {
    this.#area.value = this.#saved = await this.#readFile();
    this.editor.setCursor(0);
    this.#readingEl.scrollTop = this.#sourceEl.scrollTop = 0;
  }

  async onUnloadFile() {
    await this.save();
  }

  async save() {
    this.requestSave.cancel();
    const [{ file }, text] = [this, this.getViewData()];
    const deleted = !file?.parent;
    if (deleted || text === this.#saved) return;
    this.#saved = text;
    // Past the adapter, since the log of writes is about what the plugin did.
    await shell.disk.queue(() => shell.disk.write(file.path, encodeText(text)));
  }

  /** The editor knows one line ending, so typing in a note rewrites all of them. */
  async #readFile() {
    return (await this.app.vault.read(this.file)).replace(/\r\n?/g, "\n");
  }

  async #takeInChange() {
    const { file } = this;
    // The file may be moved or deleted before this read has its turn.
    const onDisk = await this.#readFile().catch(() => this.#saved);
    if (file !== this.file || onDisk === this.#saved) return;
    const [typed, base] = [this.getViewData(), this.#saved];
    const { selectionStart, selectionEnd } = this.#area;
    this.#saved = onDisk;
    this.#area.value = typed === base ? onDisk : mergeLines(typed, base, onDisk);
    this.#area.setSelectionRange(selectionStart, selectionEnd);
    if (typed !== base) {
      new Notice(`${file.name} changed while it had unsaved typing. The two were merged.`);
      this.requestSave();
    }
    await this.#draw();
  }

  async #draw() {
    if (!this.file) return;
    const reading = this.#mode === "preview";
    this.#sourceEl.toggle(!reading);
    this.#readingEl.parentElement.toggle(reading);
    setIcon(this.#modeButton, reading ? "pen-line" : "book-open");
    this.#titleEl.setText(this.file.basename);
    this.removeChild(this.#rendered);
    this.#rendered = this.addChild(new Component());
    this.#readingEl.empty();
    if (reading) await renderNote(this.file, this.getViewData(), this.#readingEl, this.#rendered);
  }
}
