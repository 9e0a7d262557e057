import { firstSurname, lettersOf } from "../../upkeep/tidy/clues";
import { type Source, identifiersOf } from "../../wiki/sources/source";
import type { Work } from "../../wiki/sources/work";
import type { Batch } from "../ingest/batch";
import { clipPaper } from "../ingest/clips";
import type { Clip } from "../ingest/copies";
import { filePaper } from "../ingest/filing";
import { type Pdf, paperOf } from "../ingest/pdfs";
import { requireEditable } from "../ingest/report";
import type { Account } from "./account";
import type { Item } from "./harvest";
import type { Manifest } from "./manifest";
import type { Members } from "./members";

/** Files an item as any paper is filed, but by its id: a title that it shares never joins it to another. */
export async function fileItem(
  batch: Batch,
  manifest: Manifest,
  members: Members,
  { copy, id, revision, label }: Item & { copy: Clip | Pdf },
): Promise<Account["items"][number]> {
  const { work } = copy.reading;
  const earlier = members
    .keysOf(id)
    .map((key) => batch.known.get(key))
    .find((source) => source && !(manifest.recipe.adapter === "rows" && isAnotherWork(source.work, work)));
  const existing = earlier ?? batch.known.withFile(copy.sha256) ?? withSameIdentifier(batch, copy);
  if (existing) requireEditable(existing);
  const version = earlier ? `r${members.keysOf(id).length + 1}` : copy.reading.version;
  const next = { ...copy, reading: { ...copy.reading, version } };
  const paper = "kind" in next ? clipPaper(batch, next) : paperOf(batch, next);
  const isItem = "kind" in copy && copy.text.startsWith("---\nlitwiki_markup:");
  const { source } = await filePaper(
    batch,
    isItem ? { ...paper, record: { metadata_from: "collection" } } : paper,
    existing,
  );
  await batch.draft.edit(source.path, (text) => members.noted(text, source, manifest, { id, revision }));
  await batch.reread(source.path);
  members.add(source.key, { id, revision });
  return {
    id,
    revision,
    title: work.title ?? label,
    key: source.key,
    status: earlier ? "changed" : existing ? "joined" : "new",
  };
}

function withSameIdentifier({ known }: Batch, { reading: { work } }: Clip | Pdf): Source | null {
  const own = identifiersOf(work);
  const found = own.length > 0 ? known.sameWork(work) : null;
  const theirs = found ? [...identifiersOf(found.work), ...found.record.otherIds] : [];
  return own.some((identifier) => theirs.includes(identifier)) ? found : null;
}

/** A sheet that was sorted and numbered again gives an id to another row. */
function isAnotherWork(before: Work, now: Work): boolean {
  const differ = (of: (work: Work) => string | null | undefined): boolean =>
    Boolean(of(before) && of(now) && of(before) !== of(now));
  if (before.doi && now.doi) return differ(({ doi }) => doi?.toLowerCase());
  return differ(({ title }) => lettersOf(title)) && differ(firstSurname);
}
