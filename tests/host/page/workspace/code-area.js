import { Compartment, EditorState, StateField } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { shell } from "../shell.js";

/** In an editor's state, the view that it belongs to. */
export const editorInfoField = StateField.define({ create: () => null, update: (info) => info });

const fromPlugins = new Compartment();

/** Hands every open editor the extensions that are registered now. */
export function updateEditorExtensions() {
  for (const el of document.body.findAll(".cm-editor")) {
    EditorView.findFromDOM(el)?.dispatch({ effects: fromPlugins.reconfigure([...shell.editorExtensions]) });
  }
}

/** The least change that turns one text into another, as the app makes when a note changes on disk. */
function changeBetween(before, after) {
  let [from, tail] = [0, 0];
  const shorter = Math.min(before.length, after.length);
  while (from < shorter && before[from] === after[from]) from++;
  while (from + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}

/** A real CodeMirror editor, in an element that has the members of a textarea which the stand-in uses. */
export function createCodeArea(parentEl, markdownView) {
  const el = parentEl.createDiv();
  const announceTyping = EditorView.updateListener.of(({ transactions }) => {
    if (transactions.some((each) => each.docChanged && !each.isUserEvent("set"))) el.trigger("input");
  });
  const stateOf = (doc) =>
    EditorState.create({
      doc,
      extensions: [
        editorInfoField.init(() => markdownView),
        EditorView.lineWrapping,
        announceTyping,
        fromPlugins.of([...shell.editorExtensions]),
      ],
    });
  const view = new EditorView({ parent: el });
  let shownFile = null;
  markdownView.register(() => view.destroy());
  // The browser's own event comes before CodeMirror has read the change.
  view.dom.addEventListener("input", (event) => event.stopPropagation());
  view.contentDOM.addEventListener("blur", () => el.trigger("blur"));

  const selected = () => view.state.selection.main;
  const show = (text) => {
    const isSameFile = shownFile === markdownView.file;
    shownFile = markdownView.file;
    if (isSameFile) view.dispatch({ changes: changeBetween(el.value, text), userEvent: "set" });
    else view.setState(stateOf(text));
  };
  Object.defineProperties(el, {
    value: { get: () => view.state.doc.toString(), set: show },
    selectionStart: { get: () => selected().from },
    selectionEnd: { get: () => selected().to },
    selectionDirection: { get: () => (selected().head < selected().anchor ? "backward" : "forward") },
  });
  return Object.assign(el, {
    setSelectionRange(from, to, direction) {
      const ends = [from, to].map((offset) => Math.min(offset, view.state.doc.length));
      const [anchor, head] = direction === "backward" ? ends.reverse() : ends;
      view.dispatch({ selection: { anchor, head }, scrollIntoView: true });
    },
    setRangeText(insert, from, to, selectMode) {
      const anchor = { start: from, end: from + insert.length }[selectMode];
      view.dispatch({
        changes: { from, to, insert },
        selection: anchor === undefined ? undefined : { anchor },
        userEvent: "set",
      });
    },
    focus: () => view.focus(),
    isActiveElement: () => view.contentDOM.isActiveElement(),
  });
}
