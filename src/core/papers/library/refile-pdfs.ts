import { nameKey } from "../../markdown/names";
import { asList, asMap, asText } from "../../markdown/yaml/read";
import { foldersAbove, isInside, isPdfPath, nameOf } from "../../text/paths";
import { counted } from "../../text/wording";
import { relink } from "../../wiki/links/relink";
import { setRecord } from "../../wiki/record";
import type { Settings } from "../../wiki/settings/settings";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { saveSettings } from "../../workspace/setup/options";
import { followsLayout, pdfPath } from "../sources/pdf-layout";

const LAYOUT_NAMES = { key: "by key", paperpile: "in Paperpile's layout" };

/** Stores the layout, and moves the PDFs of the raw folder into it. It gives the number moved. */
export function refilePdfs(layout: Settings["pdfLayout"]): Operation<number> {
  return {
    name: "refile",
    async run(draft) {
      await saveSettings(draft, (settings) => ({ ...settings, pdfLayout: layout }));
      const wiki = await draft.wiki();
      const moves = await planMoves(draft, wiki);
      for (const [from, to] of moves) {
        draft.move(from, to);
        for (const folder of foldersAbove(from))
          if (isInside(folder, wiki.settings.paths.raw)) draft.removeIfEmpty(folder);
      }
      for (const [index, source] of wiki.everySource.entries()) {
        await draft.task.step("Recording the new names", index, wiki.everySource.length);
        await recordNames(draft, wiki, source, moves);
      }
      if (moves.size > 0) await relink(draft, wiki, moves);
      return { subject: `filed ${counted(moves.size, "PDF")} ${LAYOUT_NAMES[layout]}`, result: moves.size };
    },
  };
}

async function planMoves(draft: WikiDraft, wiki: Wiki): Promise<Map<string, string>> {
  const pdfs = wiki.everySource.flatMap((source) =>
    wiki.copiesOf(source).flatMap(({ path }) => (isPdfPath(path) ? [{ source, path }] : [])),
  );
  // A PDF that is only on another device holds its name too.
  const promised = new Set(pdfs.map(({ path }) => nameKey(path)));
  const isTaken = (path: string): boolean => promised.has(nameKey(path)) || draft.isTaken(path);
  const misfiled = pdfs.filter(
    ({ source, path }) =>
      isInside(path, wiki.settings.paths.raw) && !followsLayout(wiki, source.work, source.key, path),
  );
  const absent = new Set(misfiled.map(({ path }) => path).filter((path) => !wiki.files.has(path)));
  const held = new Set(misfiled.filter(({ source }) => source.page.problem).map(({ path }) => path));
  if (absent.size > 0) draft.warnings.push(`Left ${counted(absent.size, "PDF")} that this device does not have.`);
  if (held.size > 0)
    draft.warnings.push(`Left ${counted(held.size, "PDF")} whose page cannot be edited. The check says why.`);

  const moves = new Map<string, string>();
  for (const [index, { source, path }] of misfiled.entries()) {
    await draft.task.step("Filing PDFs", index, misfiled.length);
    if (moves.has(path) || absent.has(path) || held.has(path)) continue;
    const destination = pdfPath(wiki, source.work, source.key, isTaken);
    promised.add(nameKey(destination));
    moves.set(path, destination);
  }
  return moves;
}

async function recordNames(draft: WikiDraft, wiki: Wiki, source: Source, moves: Map<string, string>): Promise<void> {
  const moved = wiki.copiesOf(source).filter(({ path }) => moves.has(path));
  if (moved.length === 0) return;
  const names = new Map(moved.map(({ file, path }) => [file, nameOf(moves.get(path) ?? path)]));
  const copies = asList(source.page.record.copies).map((entry) => {
    const file = names.get(asText(asMap(entry).file) ?? "");
    return file === undefined ? entry : { ...asMap(entry), file };
  });
  await draft.edit(source.path, (text) => setRecord(text, { copies }));
}
