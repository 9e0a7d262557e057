import { KeptTexts } from "../../../evidence/kept-text/kept-texts";
import { findMissing } from "../../../papers/citations/groups";
import { type WantedWork, describeMissing } from "../../../papers/citations/most-cited";
import { Refusal } from "../../../refusal";
import { unique } from "../../../text/collections";
import { compareText } from "../../../text/fold";
import { textReader } from "../../../wiki/loader";
import { projectNamed } from "../../../wiki/projects";
import type { Source } from "../../../wiki/sources/source";
import type { Wiki } from "../../../wiki/wiki";
import type { WikiDraft } from "../../../wiki/wiki-draft";
import { requireSelected } from "../../export/export";
import { type OutputRequest, selectionFrom } from "../record";
import { chosenOf } from "../sources";
import { type Paper, readPaper } from "./paper";
import { type Theme, themesOf } from "./themes";

/** All that an output is made from. */
export interface Material extends OutputRequest {
  wiki: Wiki;
  /** How many papers the selection has. It may be more than were read. */
  selected: number;
  /** Oldest first, and undated ones last. */
  papers: Paper[];
  /** Of the papers that stand. */
  themes: Theme[];
  /** What several of them cite, and the wiki lacks. */
  wanted: WantedWork[];
}

const MOST_WANTED = 5;

export async function materialFor(draft: WikiDraft, request: OutputRequest): Promise<Material> {
  const wiki = await draft.wiki();
  if (wiki.sources.length === 0) throw new Refusal("There are no papers to make it from yet. Ingest some first.");
  const selected = await requireSelected(draft, stillThere(wiki, request.selection));
  const chosen = chosenOf(wiki, selected).sort(byAge);
  const papers: Paper[] = [];
  for (const source of chosen) {
    await draft.task.step("Reading the papers", papers.length, chosen.length);
    papers.push(await readPaper(draft, source));
  }
  const missing = (await findMissing(wiki, chosen, draft.task)).filter(({ length }) => length > 1);
  const read = textReader({ read: (path) => draft.bytes(path) });
  return {
    ...{ ...request, selection: asNamedNow(wiki, request.selection), wiki, papers, selected: selected.length },
    themes: themesOf(
      wiki,
      papers.filter(({ stands }) => stands),
    ),
    wanted: await describeMissing(missing.slice(0, MOST_WANTED), read, draft.task),
  };
}

/** Into the cache, since a PDF that this device has not read takes long. */
export async function readCopies(draft: WikiDraft, { selection }: OutputRequest): Promise<void> {
  const wiki = await draft.wiki();
  if (wiki.sources.length === 0) return;
  const [chosen, texts] = [chosenOf(wiki, await requireSelected(draft, selection)), new KeptTexts(draft, wiki)];
  for (const [at, source] of chosen.entries()) {
    await draft.task.step("Reading the papers", at, chosen.length);
    await texts.of(source);
  }
}

/** Papers that were picked one by one may since have been trashed, or deleted. */
export function stillThere(wiki: Wiki, selection: OutputRequest["selection"]): OutputRequest["selection"] {
  const now = asNamedNow(wiki, selection);
  return { ...now, keys: now.keys?.filter((key) => workNamed(wiki, key)?.isTrashed === false) };
}

/** Since it was recorded, a key may have changed, and a term may have been renamed, merged or moved to another axis. */
export function asNamedNow(wiki: Wiki, selection: OutputRequest["selection"]): OutputRequest["selection"] {
  const { keys, terms, project } = selection;
  const termNow = (written: string): string => {
    const [axis = "", slug = ""] = written.split("/");
    const [term] = [axis, ...wiki.settings.axes.map(({ name }) => name)].flatMap(
      (name) => wiki.vocabulary.find(name, slug) ?? [],
    );
    return term ? `${term.axis}/${term.slug}` : written;
  };
  return selectionFrom({
    ...selection,
    keys: keys && unique(keys.map((key) => workNamed(wiki, key)?.key ?? key)).sort(),
    terms: terms?.map(termNow),
    project: project && (projectNamed(wiki, project)?.name ?? project),
  });
}

export function workNamed(wiki: Wiki, key: string): Source | undefined {
  return wiki.sourceKnownAs(key) ?? undefined;
}

function byAge({ work: a, key }: Source, { work: b, key: other }: Source): number {
  return (a.year ?? 1e4) - (b.year ?? 1e4) || compareText(a.date ?? "", b.date ?? "") || compareText(key, other);
}
