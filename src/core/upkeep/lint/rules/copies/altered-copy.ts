import { cachedReading, isPdfCopy, readPdfOnce } from "../../../../evidence/kept-text/copy-text";
import { UnreadablePdf } from "../../../../formats/pdf/open";
import { freeName } from "../../../../markdown/names";
import { gradually } from "../../../../task";
import { unique } from "../../../../text/collections";
import { decodeText } from "../../../../text/decode";
import { hash, hashing } from "../../../../text/hash";
import { extensionOf } from "../../../../text/paths";
import { counted } from "../../../../text/wording";
import { apartFromNotes } from "../../../../wiki/apart-from-notes";
import { wordsHash } from "../../../../wiki/record";
import { type Measure, measured } from "../../files";
import type { Fix, Flaw, Rule, RuleContext } from "../../rule";
import { VALE_COPY, VALE_ORIGINAL, plantText } from "../../sample";
import { attachSamplePdf } from "../../sample-pdf";
import { type Kept, keptCopies, keptWith, remakeReadable } from "./kept";

const BYTES: Measure<string> = {
  name: "lint-bytes-1",
  label: "Checking the kept copies",
  of: (bytes, _, task) => gradually(task, "Checking the kept copies", hashing(bytes)),
};
const WORDS: Measure<string> = {
  name: "lint-words-1",
  label: "Checking the kept copies",
  of: (bytes) => wordsHash(decodeText(bytes) ?? hash(bytes)),
};

/** A copy that was found as it was kept stays so while only notes are edited. These are the keys of the other works. */
const remembered = apartFromNotes((): { doubtful?: string[] } => ({}));

export const alteredCopy: Rule = {
  code: "altered-copy",
  title: "Altered copies",
  severity: "error",
  about:
    "A kept copy is evidence, so its words must be the ones that arrived. Highlights, emphasis, reflowed lines and " +
    "other line endings are not changes. An altered original is an error, and an altered readable version a warning.",
  examples: [
    { story: "A number is changed in the original of a clip.", plant: plantText(VALE_ORIGINAL, "1.5%", "15%") },
    {
      story: "A remark is typed into the readable version of a clip.",
      plant: plantText(VALE_COPY, "per kilometre.", "per kilometre. (Only in spring?)"),
    },
    { story: "A kept PDF is replaced by one with other words.", plant: (draft) => attachSamplePdf(draft, "replaced") },
  ],
  async check(context) {
    const memory = remembered(context.wiki);
    const all = memory.doubtful?.flatMap((key) => keptWith(context.wiki, key)) ?? keptCopies(context.wiki);
    const originals = all.map(({ copy }) => copy.originalPath);
    const bytes = await measured(context, BYTES, originals);
    const differing = all.filter(({ copy }) => (bytes.get(copy.originalPath) ?? copy.sha256) !== copy.sha256);
    const pdfWords = await wordsOfPdfs(context, differing, bytes);
    const changed = differing.filter(({ copy }) => !isPdfCopy(copy) || pdfWords.has(copy.path));
    const pdfs = differing.length - changed.length;
    if (pdfs > 0)
      context.notCovered(`Changed since being kept, perhaps by annotation, and not compared: ${counted(pdfs, "PDF")}.`);
    const clips = all.filter(({ copy }) => copy.readable !== null);
    const paths = unique([...changed.map(({ copy }) => copy.originalPath), ...clips.map(({ copy }) => copy.path)]);
    const texts = paths.filter((path) => !pdfWords.has(path));
    const words = new Map([...(await measured(context, WORDS, texts)), ...pdfWords]);
    const altered = new Set(changed.filter(({ copy }) => words.get(copy.originalPath) !== copy.words));
    const edited = clips.filter(({ copy }) => (words.get(copy.path) ?? copy.readable) !== copy.readable);

    const locked = unique([...originals, ...paths]).filter((path) => {
      return context.wiki.files.has(path) && !bytes.has(path) && !words.has(path);
    });
    const unopened = new Set(locked);
    const unseen = all.filter(({ copy }) => unopened.has(copy.path) || unopened.has(copy.originalPath));
    // The words of a copy that was moved among the pages count as notes.
    const amongPages = all.filter(({ copy }) => context.wiki.pages.has(copy.path));
    const doubtful = new Set([...differing, ...edited, ...unseen, ...amongPages].map(({ source }) => source.key));
    memory.doubtful = unique(all.map(({ source }) => source.key)).filter((key) => doubtful.has(key));
    const annotated = counted(changed.length - altered.size, "kept copy", "kept copies");
    if (changed.length > altered.size) context.notCovered(`Annotated, with the same words as before: ${annotated}.`);
    if (locked.length > 0) context.notCovered(`Could not be opened: ${counted(locked.length, "file")} of kept copies.`);
    return [
      ...[...altered].map((kept) => alteredOriginal(kept, bytes.get(kept.copy.originalPath))),
      ...edited
        .filter((kept) => !altered.has(kept))
        .map((kept) => editedReadable(kept, words.get(kept.copy.path), bytes.has(kept.copy.originalPath))),
    ];
  },
};

/** The words that changed PDFs have now, by path, where they can be compared. One that no longer opens has none. */
async function wordsOfPdfs(
  { draft, opensPdfs }: RuleContext,
  changed: readonly Kept[],
  hashes: ReadonlyMap<string, string>,
): Promise<Map<string, string>> {
  const words = new Map<string, string>();
  for (const { copy } of changed) {
    // A scan has no words to go by, and OCR gives it some.
    if (!isPdfCopy(copy) || copy.words === null || copy.holds === "empty") continue;
    const sha256 = hashes.get(copy.path) ?? "";
    const cached = await cachedReading(draft.host.cache, sha256);
    const bytes = cached || !opensPdfs ? null : await draft.bytes(copy.path);
    try {
      const reading = bytes ? await readPdfOnce(draft, bytes, hash(bytes), copy.file) : cached;
      if (reading?.pdf) words.set(copy.path, reading.pdf.words);
    } catch (error) {
      if (!(error instanceof UnreadablePdf)) throw error;
      words.set(copy.path, "");
    }
  }
  return words;
}

/** The subject is the present hash, so that a dismissal covers this change and not the next. */
function alteredOriginal({ source, copy }: Kept, now: string | undefined): Flaw {
  const message =
    `This file no longer has the words that were kept for ${source.key}, so it cannot vouch for a quotation. ` +
    "Restore it from a backup, or delete it and ingest the same file again.";
  return { path: copy.originalPath, line: 1, subject: now, message };
}

function editedReadable(kept: Kept, now: string | undefined, hasOriginal: boolean): Flaw {
  const { source, copy } = kept;
  const remedy = hasOriginal ? "" : " Undo the edit, or fix it on the device that has the original.";
  return {
    path: copy.path,
    line: 1,
    subject: now,
    severity: "warning",
    message: `Words were added to this copy or taken from it, so it no longer reads as the paper does. Your own notes belong in ${source.path}.${remedy}`,
    fixes: hasOriginal ? [restore(kept)] : [],
  };
}

function restore(kept: Kept): Fix {
  const { path } = kept.copy;
  return {
    label: "Restore it, and keep the edited one beside it",
    needsChoice: true,
    async apply({ draft }) {
      const edited = await draft.text(path);
      const readable = await remakeReadable(draft, kept);
      const ending = `.${extensionOf(path)}`;
      const stem = freeName(`${path.slice(0, -ending.length)}.edited`, (name) => draft.isTaken(name + ending));
      draft.create(stem + ending, edited);
      await draft.edit(path, () => readable);
      return stem + ending;
    },
  };
}
