import { CopyIndex } from "../../discovery/search/copies/copy-index";
import { stemOfWord } from "../../discovery/search/words";
import { STOP_WORDS } from "../../language/stop-words";
import { Refusal } from "../../refusal";
import { unique } from "../../text/collections";
import { counted } from "../../text/wording";
import type { Source } from "../../wiki/sources/source";
import type { Copy, Wiki } from "../../wiki/wiki";
import { REASONS } from "../quotations/verdict";
import type { Reader } from "./copy-text";
import { readIfFew, unreadRemark } from "./kept-pdfs";
import { type KeptText, KeptTexts, type Unusable } from "./kept-texts";
import { type Passage, type Wanted, passagesIn, wantedBy } from "./passages";
import { unreadPdfsOf } from "./unread";

interface Finding {
  passages: (Passage & { key: string; copy: string })[];
  /** The number of the first passage that was left out, counted from 1. */
  next: number | null;
  /** What was not searched, in whole sentences. */
  remarks: string[];
}

/** So many papers are read through in about a second. Of more, only those whose running text has the words. */
const READ_WITHOUT_INDEX = 200;

/** The passages that hold the words, by key and then by place. With no `references`, in every work. */
export async function findInTexts(
  reader: Reader,
  wiki: Wiki,
  query: string,
  { references, from, limit }: { references: readonly string[]; from: number; limit: number },
): Promise<Finding> {
  const wanted = wantedBy(query);
  if (!wanted) throw new Refusal("Give the words to look for.");
  const isNamed = references.length > 0;
  const named = unique(references.map((reference) => wiki.requireSource(reference)));
  const { sources, remarks } = isNamed ? { sources: named, remarks: [] } : await candidates(reader, wiki, wanted);
  const kept = new KeptTexts(reader, wiki, { opensPdfs: isNamed || sources.length <= READ_WITHOUT_INDEX });
  const passages: Finding["passages"] = [];
  let [count, unsearched] = [0, 0];
  for (const [index, source] of sources.entries()) {
    await reader.task.step("Searching the kept copies", index, sources.length);
    const [texts, before] = [await kept.of(source), count];
    kept.forget(source);
    if (!texts.some(hasText)) {
      if (isNamed) remarks.push(`${source.key} was not searched, because ${whyNoText(texts)}.`);
      else unsearched++;
    }
    for (const copy of texts.filter(hasText)) {
      for (const passage of passagesIn(copy.text, wanted, isNamed)) {
        if (++count >= from + limit) return { passages, next: count, remarks };
        if (count >= from) passages.push({ ...passage, key: source.key, copy: copy.path });
      }
      // Further copies would say the same again.
      if (count > before) break;
    }
  }
  if (unsearched > 0)
    remarks.push(`Not searched: ${counted(unsearched, "work")} whose copy has no text on this device.`);
  return { passages, next: null, remarks };
}

/** The copy of a work to read: the one at `preferred` if it has text, or else the best. */
export async function textToRead(reader: Reader, wiki: Wiki, source: Source, preferred?: string): Promise<KeptText> {
  const texts = await new KeptTexts(reader, wiki).of(source);
  const readable = texts.filter(hasText);
  const copy = readable.find(({ path }) => path === preferred) ?? readable[0];
  if (!copy) throw new Refusal(`${source.key} has no text to read, because ${whyNoText(texts)}.`);
  return copy;
}

function hasText(copy: KeptText | Unusable): copy is KeptText {
  return "text" in copy && copy.holds !== "empty";
}

function whyNoText(texts: readonly (KeptText | Unusable)[]): string {
  return REASONS[texts.find((each) => "problem" in each)?.problem ?? (texts.length > 0 ? "no-text" : "no-copy")];
}

async function candidates(
  reader: Reader,
  wiki: Wiki,
  wanted: Wanted,
): Promise<{ sources: Source[]; remarks: string[] }> {
  const all = wiki.sources.filter(
    ({ record, page: { properties } }) => record.copies.length > 0 || properties.copies || properties.file,
  );
  const stems = [
    ...wanted.stems,
    ...wanted.phrases
      .flat()
      .filter((word) => !STOP_WORDS.has(word))
      .map(stemOfWord),
  ];
  const terms = stems.filter((stem) => !STOP_WORDS.has(stem));
  const unreadLine = (count: number): string[] =>
    count > 0 ? [unreadRemark(count, "their text was not searched")] : [];
  if (all.length <= READ_WITHOUT_INDEX || terms.length === 0) {
    const unread = new Map<Source, Copy[]>();
    for (const source of all) unread.set(source, await unreadPdfsOf(reader, wiki, source));
    const copies = [...unread.values()].flat();
    if (await readIfFew(reader, copies)) return { sources: all, remarks: [] };
    return { sources: all.filter((source) => unread.get(source)?.length === 0), remarks: unreadLine(copies.length) };
  }
  const index = new CopyIndex();
  await index.update(wiki, reader);
  const holders = terms.map((term) => index.lookUp(term));
  // The index has neither internal documents nor clips that are only an abstract.
  const isIndexed = ({ record }: Source): boolean =>
    record.copies.some(({ holds, original }) => holds === "full" || original === null);
  return {
    sources: all.filter((source) => !isIndexed(source) || holders.every((paths) => paths.has(source.path))),
    remarks: [
      "Papers with the words only in a caption, table or footnote are found when you name them.",
      ...unreadLine(index.unread.length),
    ],
  };
}
