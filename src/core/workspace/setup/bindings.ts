import { setProperties } from "../../markdown/properties";
import { Refusal } from "../../refusal";
import { foldersAbove, isInside, joinPath } from "../../text/paths";
import { relink } from "../../wiki/links/relink";
import { settingsFault } from "../../wiki/settings/faults";
import {
  type Binding,
  SETTINGS_FILE,
  type Settings,
  bindingProperty,
  bindingsOf,
  indexPartsFolder,
  withBinding,
} from "../../wiki/settings/settings";
import { withIncludesFrom } from "../../wiki/vocabulary/file";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { ensureVocabulary } from "./set-up";

/** Binds a place or an axis to another path. With `move`, what is at the old path goes along and links follow it. */
export function rebind(name: string, typed: string, move: boolean): Operation {
  return {
    name: "rebind",
    async run(draft) {
      const wiki = await draft.wiki();
      const settings = withBinding(wiki.settings, name, typed);
      const [from, to] = [wiki.settings, settings].map((each) =>
        bindingsOf(each).find((binding) => binding.name === name),
      );
      if (!from || !to) {
        const names = bindingsOf(settings).map((binding) => binding.name);
        throw new Refusal(`Nothing called "${name}" has a path. Choose one of: ${names.join(", ")}.`);
      }
      const fault = settingsFault(settings);
      if (fault) throw new Refusal(fault);
      const kind = await draft.host.files.kindOf(to.path);
      if (kind !== null && kind !== to.kind) throw new Refusal(`${to.path} is a ${kind}, but a ${to.kind} is needed.`);
      const outcome = { subject: `${name} to ${to.path}`, result: null };
      if (from.path === to.path) return outcome;

      await draft.edit(SETTINGS_FILE, (text) => setProperties(text, { [bindingProperty(name)]: to.path }));
      if (name === "inbox") await draft.addFolder(to.path);
      if (move) await moveAlong(draft, wiki, settings, from, to.path);
      if (name === "vocabulary") await ensureVocabulary(draft, settings);
      return outcome;
    },
  };
}

async function moveAlong(draft: WikiDraft, wiki: Wiki, settings: Settings, from: Binding, to: string): Promise<void> {
  const moves = await moveBound(draft, wiki.settings, from.path, to);
  if (from.name === "index") {
    const parts = await moveBound(draft, wiki.settings, indexPartsFolder(wiki.settings), indexPartsFolder(settings));
    for (const [part, moved] of parts) moves.set(part, moved);
  }
  if (from.name === "vocabulary" && moves.size > 0)
    await draft.edit(to, (text) => withIncludesFrom(from.path, to, text));
  await relink(draft, wiki, moves);
}

/** The files that would go along if this path were changed: those at or under it that no other binding claims. */
export async function filesBoundAt(draft: WikiDraft, settings: Settings, path: string): Promise<string[]> {
  const kind = await draft.host.files.kindOf(path);
  if (kind !== "folder") return kind === "file" ? [path] : [];
  const others = bindingsOf(settings).filter((other) => isInside(other.path, path));
  const files = (await draft.host.files.list(path)).map((entry) => entry.path);
  return files.filter((file) => !others.some((other) => file === other.path || isInside(file, other.path))).sort();
}

export async function moveBound(
  draft: WikiDraft,
  settings: Settings,
  from: string,
  to: string,
): Promise<Map<string, string>> {
  const moves = new Map<string, string>();
  for (const path of await filesBoundAt(draft, settings, from)) {
    if (isInside(path, to) && isInside(to, from)) continue;
    const destination = joinPath(to, path.slice(from.length));
    draft.move(path, destination);
    moves.set(path, destination);
    for (const folder of foldersAbove(path)) if (folder === from || isInside(folder, from)) draft.removeIfEmpty(folder);
  }
  return moves;
}
