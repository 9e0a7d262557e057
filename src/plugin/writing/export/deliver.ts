import type { WikiSearch } from "../../../core/discovery/search/search";
import { FORMATS, type FormatId } from "../../../core/formats/writers/formats";
import { Refusal } from "../../../core/refusal";
import { counted } from "../../../core/text/wording";
import type { Source } from "../../../core/wiki/sources/source";
import type { Wiki } from "../../../core/wiki/wiki";
import { type Exported, exportWorks, render, whyNone } from "../../../core/writing/export/export";
import { type Incomplete, describeIncomplete } from "../../../core/writing/export/gaps";
import { describeWriteBack, writeLightkone } from "../../../core/writing/export/lightkone/write-back";
import { type Selection, selectSources } from "../../../core/writing/export/selection";
import type { LiveWiki } from "../../live-wiki";
import { announce } from "../../ui/toasts";
import type { Workbench } from "../../workbench";

const NOTICE_DETAILS = 3;

export function selected(bench: Workbench, live: LiveWiki, wiki: Wiki, selection: Selection): Promise<Source[]> {
  const searchable = (): Promise<WikiSearch> => bench.wikis.work((task) => live.searchable(task));
  return selectSources(wiki, selection, searchable);
}

export async function copyExport(
  bench: Workbench,
  live: LiveWiki,
  selection: Selection,
  format: FormatId,
): Promise<void> {
  const wiki = await bench.read(live);
  const sources = await selected(bench, live, wiki, selection);
  if (sources.length === 0) throw new Refusal(whyNone(wiki));
  const { text, incomplete, keyWarnings } = await bench.wikis.work((task) => render(sources, format, task));
  await navigator.clipboard.writeText(text.replace(/^\ufeff/, ""));
  announce([
    `Copied ${counted(sources.length, "paper")} as ${FORMATS[format].name}.`,
    ...details(incomplete, keyWarnings),
  ]);
}

/** `out` is from the wiki's folder. */
export async function saveExport(
  bench: Workbench,
  live: LiveWiki,
  selection: Selection,
  format: FormatId,
  out: string | undefined,
): Promise<void> {
  const message = ({ keys, path, saved, incomplete, keyWarnings }: Exported): string[] => {
    const [papers, file] = [counted(keys.length, "paper"), live.toVault(path)];
    const headlines = {
      created: `Exported ${papers} to ${file}.`,
      replaced: `Replaced ${file} with ${papers}.`,
      unchanged: `${file} is up to date.`,
    };
    return [headlines[saved], ...details(incomplete, keyWarnings)];
  };
  await bench.perform(live, exportWorks({ selection, format, out }), { message });
}

/** It edits another program's file, so it is shown first. */
export async function saveLightkone(
  bench: Workbench,
  live: LiveWiki,
  selection: Selection,
  out: string,
): Promise<void> {
  await bench.perform(live, writeLightkone(out, selection), {
    preview: {
      title: "Write the lightkone library",
      button: "Write",
      notes: (result) => describeWriteBack({ ...result, path: live.toVault(out) }, false),
    },
    message: (result) => describeWriteBack({ ...result, path: live.toVault(out) }),
    whenUnchanged: `${live.toVault(out)} is up to date.`,
  });
}

function details(incomplete: readonly Incomplete[], warnings: readonly string[]): string[] {
  const lines = [...warnings, ...incomplete.map(describeIncomplete)];
  const more = lines.length - NOTICE_DETAILS;
  return more > 1 ? [...lines.slice(0, NOTICE_DETAILS), `And ${more} more like these.`] : lines;
}
