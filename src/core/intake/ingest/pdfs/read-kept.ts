import { cachedReading, isPdfCopy } from "../../../evidence/kept-text/copy-text";
import { readPdfs } from "../../../evidence/kept-text/kept-pdfs";
import { UnreadablePdf } from "../../../formats/pdf/open";
import { printsTitle } from "../../../formats/pdf/printed";
import { asSupplement, isNamedAsSupplement, isSupplement } from "../../../formats/pdf/supplement";
import type { Reading } from "../../../formats/reading";
import { stemOf } from "../../../text/paths";
import { counted } from "../../../text/wording";
import { withCopyEntry } from "../../../wiki/sources/copy-entry";
import type { Source } from "../../../wiki/sources/source";
import { emptyWork } from "../../../wiki/sources/work";
import type { Copy, Wiki } from "../../../wiki/wiki";
import type { Operation, WikiDraft } from "../../../wiki/wiki-draft";
import { fillGaps } from "../fill-gaps";

interface KeptPdfsRead {
  /** How many have text that can now be searched and quoted from. */
  readable: number;
  /** The paths of those without text. */
  scans: string[];
  unreadable: { path: string; message: string }[];
}

/** Reads each kept PDF that this device has not read, and completes the pages of those that nobody had. */
export function readKeptPdfs(): Operation<KeptPdfsRead> {
  let result: KeptPdfsRead = { readable: 0, scans: [], unreadable: [] };
  return {
    name: "read-pdfs",
    async prepare(draft) {
      const wiki = await draft.wiki();
      result = { readable: 0, scans: [], unreadable: [] };
      await readPdfs(
        draft,
        wiki.sources.flatMap((source) => pdfsHere(wiki, source)),
        ({ path }, reading) => {
          if (reading instanceof UnreadablePdf) result.unreadable.push({ path, message: reading.message });
          else if (reading?.completeness === "empty") result.scans.push(path);
          else if (reading) result.readable++;
        },
      );
    },
    async run(draft) {
      const wiki = await draft.wiki();
      for (const [index, source] of wiki.sources.entries()) {
        await draft.task.step("Completing pages", index, wiki.sources.length);
        await completeFromPdfs(draft, wiki, source);
      }
      return { subject: `read ${counted(result.readable + result.scans.length, "PDF")}`, result };
    },
  };
}

export function describeRead({ readable, scans, unreadable }: KeptPdfsRead): string[] {
  if (readable + scans.length + unreadable.length === 0) return ["No kept PDF is on this device."];
  return [
    `${counted(readable, "PDF")} can be searched and quoted from.`,
    ...(scans.length > 0 ? [`Without text: ${counted(scans.length, "scan")}.`] : []),
    ...unreadable.map(({ path, message }) => `${path} cannot be read. ${message}`),
  ];
}

/** Those that came as attachments, which are kept without being opened. */
export function neverRead(wiki: Wiki, source: Source): Copy[] {
  const isUnread = (copy: Copy | Source["record"]["copies"][number]): boolean => isPdfCopy(copy) && !copy.pages;
  return source.page.problem || !source.record.copies.some(isUnread) ? [] : pdfsHere(wiki, source).filter(isUnread);
}

/** It uses what is cached. It happens once for each copy, so what the user then takes out of the page stays out. */
export async function completeFromPdfs(draft: WikiDraft, wiki: Wiki, source: Source): Promise<void> {
  let isFilled = source.isAdopted;
  for (const copy of neverRead(wiki, source)) {
    const cached = await cachedReading(draft.host.cache, copy.sha256);
    if (!cached?.pdf) continue;
    const reading = isNamedAsSupplement(stemOf(copy.from ?? "")) ? asSupplement(cached) : cached;
    const { completeness: holds, version, pdf } = reading;
    await draft.edit(source.path, (text) =>
      withCopyEntry(text, copy, { holds, version: copy.version ?? version, ...pdf }),
    );
    // An attachment may be a supplement or a review, whose references are not the paper's.
    if (isFilled || isSupplement(reading) || !printsTitle(reading.text, source.work.title ?? "")) continue;
    await draft.edit(source.path, (text) => fillGaps(text, source, textAlone(reading, source), wiki.settings).text);
    isFilled = true;
  }
}

/** A library's details are better than a layout's, even where it has none. */
function textAlone({ work, prose }: Reading, source: Source): Pick<Reading, "work" | "prose"> {
  const abstract = source.work.abstract ?? work.abstract;
  return { work: { ...emptyWork(), title: source.work.title, abstract, references: work.references }, prose };
}

function pdfsHere(wiki: Wiki, source: Source): Copy[] {
  return wiki.copiesOf(source).filter((copy) => isPdfCopy(copy) && wiki.files.has(copy.path));
}
