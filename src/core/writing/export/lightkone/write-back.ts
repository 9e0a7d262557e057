import {
  LIGHTKONE_FORMAT,
  type LightkoneDocument,
  type LightkonePaper,
  parseLightkone,
} from "../../../formats/lightkone";
import { textOf } from "../../../formats/records/json";
import { libraryBib, libraryJson } from "../../../formats/writers/lightkone";
import { asList } from "../../../markdown/yaml/read";
import { Refusal } from "../../../refusal";
import { decodeText } from "../../../text/decode";
import { folderOf, joinPath } from "../../../text/paths";
import { counted } from "../../../text/wording";
import { setRecord, storedImport } from "../../../wiki/record";
import type { Operation, WikiDraft } from "../../../wiki/wiki-draft";
import { type Saved, requireDestination, save } from "../destination";
import { requireSelected } from "../export";
import type { Selection } from "../selection";
import { type MergedLibrary, mergeIntoLibrary } from "./merge";

export const LIGHTKONE = "lightkone";

interface WrittenBack extends Pick<MergedLibrary, "updated" | "added" | "deleted"> {
  path: string;
  saved: Saved;
}

/** Brings a lightkone library up to date with the wiki, or makes one. `path` is its library.json. */
export function writeLightkone(path: string, selection: Selection): Operation<WrittenBack> {
  const bibPath = joinPath(folderOf(path), "library.bib");
  return {
    name: "export",
    outside: [path, bibPath],
    async run(draft) {
      const wiki = await draft.wiki();
      await requireDestination(draft, wiki, path);
      if (path === bibPath || bibPath === wiki.settings.paths.bibliography) {
        throw new Refusal(`lightkone needs ${bibPath} for itself. Name a file such as lightkone/library.json.`);
      }
      const library = await readLibrary(draft, path);
      // With no selector, the library also hears of what has gone into the trash.
      const isWhole =
        Object.values(selection).every((selector) => selector === undefined) && wiki.everySource.length > 0;
      const chosen = new Set(isWhole ? wiki.everySource : await requireSelected(draft, selection));
      const { papers, records, ...changes } = await mergeIntoLibrary(
        draft,
        { path, papers: library.papers },
        chosen,
        selection.keys !== undefined,
      );
      const saved = await save(draft, path, libraryJson({ ...library, papers }));
      if (saved !== "unchanged") await saveBib(draft, bibPath, library.papers, papers);
      await remember(draft, records);
      const result = { ...changes, path, saved };
      return {
        subject: `${LIGHTKONE} (${counted(papers.length, "paper")})`,
        details: describeWriteBack(result),
        result,
      };
    },
  };
}

export function describeWriteBack({ path, updated, added, deleted }: WrittenBack, isDone = true): string[] {
  const [adds, updates, leaves] = isDone ? ["Added", "updated", "Left"] : ["This adds", "updates", "It leaves"];
  const left = `${leaves} out ${counted(deleted.length, "paper")} deleted in lightkone. Export one by its key to put it back.`;
  return [
    `${adds} ${counted(added.length, "paper")} to ${path} and ${updates} ${updated.length}.`,
    ...(deleted.length > 0 ? [left] : []),
  ];
}

async function readLibrary(draft: WikiDraft, path: string): Promise<LightkoneDocument> {
  const bytes = await draft.bytes(path);
  return bytes ? parseLightkone(decodeText(bytes) ?? "") : { format: LIGHTKONE_FORMAT, papers: [] };
}

/** The user named only the library, so a .bib beside it that holds other works is not ours to replace. */
async function saveBib(
  draft: WikiDraft,
  path: string,
  before: LightkonePaper[],
  after: LightkonePaper[],
): Promise<void> {
  const bytes = await draft.bytes(path);
  const known = new Set(before.map(({ key }) => textOf(key) ?? ""));
  const entries = [...((bytes && decodeText(bytes)) ?? "").matchAll(/^[ \t]*@\w+\s*[{(]([^,\n]*)/gm)];
  if (entries.every(([, key = ""]) => known.has(key.trim()))) await save(draft, path, libraryBib(after));
  else draft.warnings.push(`${path} holds entries that the library does not, so it was left as it is.`);
}

/** Without the new base, an edit made in lightkone later would look like a conflict, and lose. */
async function remember(draft: WikiDraft, records: MergedLibrary["records"]): Promise<void> {
  for (const [done, { source, record }] of records.entries()) {
    await draft.task.step("Recording the export", done, records.length);
    if (source.page.problem) continue;
    const index = source.record.imports.findIndex(({ from, id }) => from === record.from && id === record.id);
    const earlier = asList(((await draft.page(source.path)) ?? source.page).record.imports);
    const imports = earlier.toSpliced(index < 0 ? earlier.length : index, 1, storedImport(record));
    await draft.edit(source.path, (text) => setRecord(text, { imports }));
  }
}
