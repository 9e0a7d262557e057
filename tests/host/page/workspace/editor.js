export class Editor {
  #area;

  constructor(textarea) {
    this.#area = textarea;
  }

  getValue() {
    return this.#area.value;
  }

  setValue(text) {
    this.#replace(text, 0, this.getValue().length, "start");
  }

  #lines() {
    return this.getValue().split("\n");
  }

  getLine(line) {
    const text = this.#lines()[line];
    if (text === undefined) throw new RangeError(`The note has no line ${line}`);
    return text;
  }

  lineCount() {
    return this.#lines().length;
  }

  lastLine() {
    return this.lineCount() - 1;
  }

  posToOffset({ line, ch }) {
    const lines = this.#lines();
    if (line >= lines.length) return this.getValue().length;
    return lines.slice(0, line).reduce((sum, text) => sum + text.length + 1, 0) + Math.min(ch, lines[line].length);
  }

  offsetToPos(offset) {
    const lines = this.getValue().slice(0, offset).split("\n");
    return { line: lines.length - 1, ch: lines.at(-1).length };
  }

  getCursor(side = "head") {
    const { selectionStart: from, selectionEnd: to, selectionDirection } = this.#area;
    const [anchor, head] = selectionDirection === "backward" ? [to, from] : [from, to];
    return this.offsetToPos({ from, to, anchor, head }[side]);
  }

  setCursor(position, ch = 0) {
    this.setSelection(typeof position === "number" ? { line: position, ch } : position);
  }

  setSelection(anchor, head = anchor) {
    const [from, to] = [this.posToOffset(anchor), this.posToOffset(head)];
    this.#area.setSelectionRange(Math.min(from, to), Math.max(from, to), to < from ? "backward" : "forward");
  }

  getSelection() {
    return this.getValue().slice(this.#area.selectionStart, this.#area.selectionEnd);
  }

  somethingSelected() {
    return this.getSelection() !== "";
  }

  getRange(from, to) {
    return this.getValue().slice(this.posToOffset(from), this.posToOffset(to));
  }

  replaceSelection(text) {
    this.#replace(text, this.#area.selectionStart, this.#area.selectionEnd, "end");
  }

  replaceRange(text, from, to = from) {
    this.#replace(text, this.posToOffset(from), this.posToOffset(to), "preserve");
  }

  /** Setting the selection has scrolled to it already. */
  scrollIntoView() {}

  focus() {
    this.#area.focus({ preventScroll: true });
  }

  hasFocus() {
    return this.#area.isActiveElement();
  }

  #replace(text, from, to, selectMode) {
    this.#area.setRangeText(text, from, to, selectMode);
    this.#area.trigger("input");
  }
}
