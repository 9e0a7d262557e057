import { isPdfCopy } from "../../evidence/kept-text/copy-text";
import { Refusal } from "../../refusal";
import { webAddress } from "../../services/addresses";
import { remakeReadable } from "../../upkeep/lint/rules/copies/kept";
import { withCopyEntry } from "../../wiki/sources/copy-entry";
import type { Source } from "../../wiki/sources/source";
import type { Copy, Wiki } from "../../wiki/wiki";
import type { Batch } from "../ingest/batch";
import { type Downloaded, downloadPdf } from "./download";
import { type Downloading, type Downloads, type Pending, type Turn, inGroups, worksNamed } from "./groups";
import { type CopyResult, resultFor } from "./report";

export function missingCopies(wiki: Wiki, source: Source): Copy[] {
  return wiki.copiesOf(source).filter(({ path }) => !wiki.files.has(path));
}

/** Brings back the copies that are not on this device: those of the works named, or with null of all outside the trash. */
export function restoreMissing(downloading: Downloading, references: readonly string[] | null): Promise<Downloads> {
  return inGroups<{ source: Source; copy?: Copy }>(downloading, {
    name: "restore-copies",
    items: (wiki) =>
      (references ? worksNamed(wiki, references) : wiki.sources).flatMap((source) => {
        const missing = missingCopies(wiki, source).map((copy) => ({ source, copy }));
        return missing.length === 0 && references ? [{ source }] : missing;
      }),
    async obtain({ source, copy }, turn) {
      if (!copy) return resultFor(source, "skipped", "No copy of it is missing.");
      return isPdfCopy(copy) ? fetchAgain(source, copy, turn) : makeAgain(source, copy, turn);
    },
  });
}

async function fetchAgain(source: Source, copy: Copy, turn: Turn): Promise<CopyResult | Pending> {
  const { file, path, from } = copy;
  if (from === null || !webAddress(from)) {
    const remedy = `Ingest ${from ?? "the same file"} again, and it goes back in its place.`;
    return resultFor(source, "failed", `${file} has no address to fetch it from. ${remedy}`, { path });
  }
  if (turn.isDryRun) return resultFor(source, "planned", `${file} would be fetched from ${from}.`, { path });
  const miss = (why: string, remedy: string): CopyResult =>
    resultFor(source, "failed", `${file} was not restored. ${remedy}`, { path, tried: [{ place: from, why }] });
  try {
    const pdf = await downloadPdf(turn, from, "found");
    // All scans have the same words, which is none.
    const hasSameWords = pdf.reading.completeness === "full" && copy.words === pdf.reading.pdf?.words;
    if (pdf.sha256 === copy.sha256 || hasSameWords)
      return { size: pdf.size, write: (batch, now) => putBack(batch, now, copy, pdf) };
    return miss(
      "The PDF there is not the one that was kept.",
      "Ingest the old file again, or fetch from its address to keep the present one beside it.",
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return miss(error.message, "Try again later, or ingest the same file again.");
  }
}

async function putBack(batch: Batch, source: Source, { sha256 }: Copy, pdf: Downloaded): Promise<CopyResult> {
  const copy = stillMissing(batch, source, sha256);
  const { file, path } = copy;
  const isSame = pdf.sha256 === sha256;
  if (!isSame) await batch.draft.edit(source.path, (text) => withCopyEntry(text, copy, { sha256: pdf.sha256 }));
  batch.draft.create(path, pdf.content, source.path);
  const how = isSame ? "byte for byte" : "with the same words in other bytes, so its hash was recorded anew";
  return resultFor(source, "restored", `${file} is back, ${how}.`, { path });
}

/** A clip's bytes were the Clipper's work, so its address cannot give them again. */
function makeAgain(source: Source, { file, path, originalPath, from, sha256 }: Copy, turn: Turn): CopyResult | Pending {
  if (!turn.wiki.files.has(originalPath)) {
    const remedy = `Ingest the same file again${from === null ? "" : ` (it came from ${from})`}.`;
    return resultFor(source, "failed", `${file} is not a PDF, and cannot be fetched again. ${remedy}`, { path });
  }
  if (turn.isDryRun) return resultFor(source, "planned", `${file} would be made again from its original.`, { path });
  return {
    size: 0,
    async write(batch, now) {
      const copy = stillMissing(batch, now, sha256);
      batch.draft.create(copy.path, await remakeReadable(batch.draft, { source: now, copy }), now.path);
      return resultFor(now, "restored", `${file} was made again from its original.`, { path: copy.path });
    },
  };
}

function stillMissing({ wiki, draft }: Batch, source: Source, sha256: string): Copy {
  const copy = wiki.copiesOf(source).find((each) => each.sha256 === sha256 && !draft.isTaken(each.path));
  if (!copy) throw new Refusal("The copy came back, or was forgotten, while it was being fetched.");
  draft.requireFree(copy.path);
  return copy;
}
