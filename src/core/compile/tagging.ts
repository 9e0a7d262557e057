import { type Reader, isPdfCopy, proseOf } from "../evidence/kept-text/copy-text";
import { readIfFew } from "../evidence/kept-text/kept-pdfs";
import { createMatcher, taggedText } from "../language/matcher";
import { setProperties } from "../markdown/properties";
import { asMap, editableTexts } from "../markdown/yaml/read";
import { groupBy, memoised, unique } from "../text/collections";
import { compareText } from "../text/fold";
import { type SlugsByAxis, setRecord } from "../wiki/record";
import type { Source } from "../wiki/sources/source";
import type { Term } from "../wiki/vocabulary/term";
import type { Vocabulary } from "../wiki/vocabulary/vocabulary";
import type { Copy, Wiki } from "../wiki/wiki";
import type { WikiDraft } from "../wiki/wiki-draft";

const MENTIONS_CACHE = "mentions-1";

const matcherOf = memoised((vocabulary: Vocabulary) => createMatcher(vocabulary.terms));
const lastMatch = new WeakMap<Source, { signature: string; found: SlugsByAxis }>();

export function termsIn(vocabulary: Vocabulary, text: string): Term[] {
  return unique(
    matcherOf(vocabulary)
      .find(text)
      .map(({ term }) => term),
  );
}

interface Retagging {
  edits: Map<string, (text: string) => string>;
  /** The kept copies that could not be opened. They count as absent. */
  unopened: string[];
}

/** Tags each paper with the terms that its title, keywords and abstract name, and notes what only its text names. */
export async function retagging(draft: WikiDraft, wiki: Wiki): Promise<Retagging> {
  const { edits, unopened }: Retagging = { edits: new Map(), unopened: [] };
  const bytes: Reader["bytes"] = (path) => draft.bytes(path).catch(() => (unopened.push(path), null));
  const inCopies = await termsInCopies({ host: draft.host, task: draft.task, bytes }, wiki);
  for (const [index, source] of wiki.sources.entries()) {
    await draft.task.step("Tagging", index, wiki.sources.length);
    const { applied, copies, mentions } = source.record;
    const named = termsNamedBy(wiki.vocabulary, source);
    const fresh = named.filter(({ axis, slug }) => !applied[axis]?.includes(slug));
    const found = copies.map(({ sha256 }) => inCopies.get(sha256));
    // Where a copy is absent, the mentions that another device found in it stand.
    const known = found.includes(undefined) ? [...found, mentions] : found;
    const mentioned = slugsOf(
      unique(known.flatMap((slugs) => termsOf(wiki.vocabulary, slugs ?? {}))).filter((term) => !named.includes(term)),
    );
    if (fresh.length === 0 && JSON.stringify(mentioned) === JSON.stringify(mentions)) continue;
    edits.set(source.path, (text) => setRecord(withTags(text, wiki, source, fresh), { mentions: mentioned }));
  }
  return { edits, unopened: unique(unopened) };
}

/** Adds terms to a source page, and records that they have been applied. */
export function withTags(text: string, wiki: Wiki, source: Source, terms: readonly Term[]): string {
  const present = wiki.termsOf(source);
  const missing = Object.entries(slugsOf(terms.filter((term) => !present.includes(term))));
  const properties = missing.map(
    ([axis, slugs]) => [axis, [...editableTexts(source.page.properties, axis), ...slugs]] as const,
  );
  return withApplied(setProperties(text, Object.fromEntries(properties)), source, terms);
}

export function withApplied(text: string, source: Source, terms: readonly Term[]): string {
  const applied = { ...source.record.applied };
  for (const { axis, slug } of terms) applied[axis] = unique([...(applied[axis] ?? []), slug]);
  return setRecord(text, { applied });
}

function termsNamedBy(vocabulary: Vocabulary, source: Source): Term[] {
  let known = lastMatch.get(source);
  if (known?.signature !== vocabulary.signature) {
    const { title, keywords, abstract } = source.work;
    const text =
      vocabulary.terms.length === 0 ? "" : taggedText({ title: title ?? "", keywords, abstract: abstract ?? "" });
    lastMatch.set(source, (known = { signature: vocabulary.signature, found: slugsOf(termsIn(vocabulary, text)) }));
  }
  return termsOf(vocabulary, known.found);
}

/** The terms in each copy that is on this device, by its hash. Copies are read again only when the vocabulary changes. */
async function termsInCopies(reader: Reader, wiki: Wiki): Promise<Map<string, SlugsByAxis>> {
  const { vocabulary } = wiki;
  const cached = asMap(await reader.host.cache.get(MENTIONS_CACHE));
  const isCurrent = cached.signature === vocabulary.signature && Array.isArray(cached.found);
  const found = new Map(isCurrent ? (cached.found as [string, SlugsByAxis][]) : []);
  const before = found.size;
  const unread = wiki.sources.filter(({ record }) => record.copies.some(({ sha256 }) => !found.has(sha256)));
  /** Gives the PDFs that have to be read first. */
  const lookIn = async (copies: readonly Copy[]): Promise<Copy[]> => {
    for (const [index, copy] of copies.entries()) {
      await reader.task.step("Looking for mentions", index, copies.length);
      const prose = vocabulary.terms.length === 0 ? "" : await proseOf(reader, copy);
      if (prose !== null) found.set(copy.sha256, slugsOf(termsIn(vocabulary, prose)));
    }
    return copies.filter((copy) => isPdfCopy(copy) && !found.has(copy.sha256) && wiki.files.has(copy.path));
  };
  const pdfs = await lookIn(unread.flatMap((source) => wiki.copiesOf(source)));
  if (await readIfFew(reader, pdfs)) await lookIn(pdfs);
  if (found.size > before)
    await reader.host.cache.set(MENTIONS_CACHE, { signature: vocabulary.signature, found: [...found] });
  return found;
}

function slugsOf(terms: readonly Term[]): SlugsByAxis {
  const sorted = terms.toSorted((a, b) => compareText(a.axis, b.axis) || compareText(a.slug, b.slug));
  const groups = [...groupBy(sorted, ({ axis }) => axis)];
  return Object.fromEntries(groups.map(([axis, onAxis]) => [axis, onAxis.map(({ slug }) => slug)]));
}

function termsOf(vocabulary: Vocabulary, slugs: SlugsByAxis): Term[] {
  return Object.entries(slugs).flatMap(([axis, list]) => list.flatMap((slug) => vocabulary.bySlugOn(axis, slug) ?? []));
}
