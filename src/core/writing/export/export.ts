import { WikiSearch } from "../../discovery/search/search";
import { citableOf } from "../../formats/writers/citable";
import { FORMATS, type FormatId } from "../../formats/writers/formats";
import { Refusal } from "../../refusal";
import type { Task } from "../../task";
import { counted } from "../../text/wording";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { type Saved, datedPath, pathForTitle, requireDestination, save } from "./destination";
import { type Incomplete, incompleteAmong, keyWarnings } from "./gaps";
import { type Selection, labelOf, selectSources } from "./selection";

export interface ExportRequest {
  selection: Selection;
  format: FormatId;
  /** From the wiki's folder. Without it, the file gets a dated name among the outputs. */
  out?: string;
  label?: string;
}

interface Rendered {
  text: string;
  keys: string[];
  incomplete: Incomplete[];
  keyWarnings: string[];
}

export interface Exported extends Omit<Rendered, "text"> {
  path: string;
  saved: Saved;
}

export function exportWorks({
  selection,
  format,
  out,
  label = labelOf(selection),
}: ExportRequest): Operation<Exported> {
  return {
    name: "export",
    outside: out === undefined ? [] : [out],
    async run(draft) {
      const wiki = await draft.wiki();
      if (out !== undefined) await requireDestination(draft, wiki, out);
      const { text, ...rendered } = await render(await requireSelected(draft, selection), format, draft.task);
      const path =
        out ?? (await pathForTitle(draft, datedPath(wiki, draft.today, label, FORMATS[format].extension), text));
      draft.warnings.push(...rendered.keyWarnings);
      for (const asked of selection.keys ?? []) {
        const { key, record } = wiki.requireSource(asked);
        if (asked !== key && [...record.formerKeys, ...record.arrivalKeys].includes(asked))
          draft.warnings.push(`${asked} is exported under its key here, ${key}.`);
      }
      return {
        subject: `${label} (${counted(rendered.keys.length, "paper")})`,
        details: [`${FORMATS[format].name} in ${path}`],
        result: { ...rendered, path, saved: await save(draft, path, text) },
      };
    },
  };
}

export async function requireSelected(draft: WikiDraft, selection: Selection): Promise<Source[]> {
  const wiki = await draft.wiki();
  const sources = await selectSources(wiki, selection, async () => {
    const search = new WikiSearch(draft.host.files);
    await search.update(wiki, draft.task);
    return search;
  });
  if (sources.length === 0) throw new Refusal(whyNone(wiki));
  return sources;
}

export function whyNone(wiki: Wiki): string {
  return wiki.sources.length === 0
    ? "There are no papers to export yet. Ingest some first."
    : "No paper meets every selector. Loosen one, or leave one out.";
}

/** The text alone, for the clipboard or a pipe. */
export async function render(sources: readonly Source[], format: FormatId, task: Task): Promise<Rendered> {
  const items = sources.map(citableOf);
  const keys = sources.map(({ key }) => key);
  const text = await FORMATS[format].write(items, task);
  return { text, keys, incomplete: incompleteAmong(items), keyWarnings: keyWarnings(keys, format) };
}
