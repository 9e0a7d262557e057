import { MarkdownView } from "obsidian";
import { ruleOf } from "../../../core/intake/capture/capture";
import { linkProfile } from "../../../core/intake/capture/profile";
import { isOwnNote } from "../../../core/wiki/standing/evidence";
import { type Commands, addMenuItem, onSource } from "../../commands/kit";
import { selectionsOf } from "../../evidence/extracts/selected";
import type { LiveWiki } from "../../live-wiki";
import { pick } from "../../ui/pick";
import type { Workbench } from "../../workbench";
import { showCorrections } from "./corrections";
import { askToCapture } from "./dialog";
import { openRules, promoteToRule } from "./rules";

const CAPTURE = { id: "capture", name: "Capture as a note…", icon: "sticky-note" };

export function registerCapture(commands: Commands): void {
  const { plugin, bench } = commands;
  const { workspace } = bench.app;
  const selections = selectionsOf(plugin);
  const capture = (): void => {
    const [file, view] = [workspace.getActiveFile(), workspace.getActiveViewOfType(MarkdownView)];
    const editor = view?.getMode() === "source" ? view.editor : null;
    const selected = editor ? null : selections.current;
    const words = editor?.getSelection() ?? (selected?.page ? unwrapped(selected.words) : selected?.words) ?? "";
    const place = { page: selected?.page, line: editor ? editor.getCursor("from").line + 1 : undefined };
    selections.forget();
    commands.inWiki(file, (live) =>
      askToCapture(bench, live, words, file ? { file: live.fromVault(file.path), ...place } : undefined),
    )();
  };
  commands.add(CAPTURE, capture);
  plugin.registerEvent(
    workspace.on("editor-menu", (menu, editor) => {
      if (bench.wikis.current && editor.getSelection() !== "") addMenuItem(menu, CAPTURE, capture);
    }),
  );

  commands.addExtra({ id: "corrections", name: "Show your corrections", icon: "pencil", run: showCorrections });
  commands.addExtra({ id: "style-rules", name: "Edit the style rules", icon: "list", run: openRules });
  commands.addExtra({
    ...{ id: "promote-note", name: "Make a style rule of this note…", icon: "list-plus" },
    when: (wiki, path) => isOwnNote(wiki.sourceAt(path)),
    async run(_, live, path) {
      const note = (await bench.read(live)).sourceAt(path);
      if (note) await promoteToRule(bench, live, note.key, ruleOf(note));
    },
  });
  commands.addExtra({
    ...{ id: "link-profile", name: "Link this paper to your own work…", icon: "link" },
    when: onSource,
    run: linkToOwnWork,
  });
}

/** A PDF's lines end where its column does. The dialog shows the result, so a hyphen that belonged can be put back. */
function unwrapped(words: string): string {
  return words.replace(/(\p{Ll})-\s*\n(?=\p{Ll})/gu, "$1").replace(/\s+/g, " ");
}

async function linkToOwnWork(bench: Workbench, live: LiveWiki, path: string): Promise<void> {
  const wiki = await bench.read(live);
  const all = bench.app.vault.getMarkdownFiles().map((file) => live.fromVault(file.path));
  const file = await pick(bench.app, {
    placeholder: "The page of your paper or project…",
    items: all.filter((each) => !wiki.sourceAt(each) && !wiki.conceptAt(each)),
    text: (each) => live.toVault(each),
  });
  if (file) await bench.perform(live, linkProfile(wiki.sourceAt(path)?.key ?? path, file));
}
