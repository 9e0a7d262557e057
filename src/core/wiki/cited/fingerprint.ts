import { unique } from "../../text/collections";
import { WIDTH, digitsOf, idCode, nameCode, placeCode, titleCode, valueFrom } from "./codes";
import { printedIds, withoutIds } from "./identifiers";
import { numbersIn } from "./numbers";
import { wordingOf } from "./wording";

/** A reference as short codes: enough to tell which work it names, in a fraction of its length. */
export interface Fingerprint {
  ids: string[];
  /** Other readings of a DOI. They count only when the author or the title agrees. */
  possibleIds: string[];
  names: string[];
  years: number[];
  /** The likeliest first. */
  titles: string[];
  /** The volume and first page. */
  place: string | null;
  /** Its likeliest title is a real one, and not the journal of a reference that has none. */
  isTitled: boolean;
  isPreprint: boolean;
  /** It names an erratum, a comment or a reply, which share their title with the paper. */
  isNotice: boolean;
  namesEdition: boolean;
  hasDoi: boolean;
}

/** Enough for a hundred authors. It keeps every pattern quick. */
const LONGEST = 2000;
/** An identifier stands at the end, so this much of the end of a longer reference is kept. */
const END_KEPT = 400;

export const PREPRINT = /rxiv|preprint|\bCoRR\b|\bSSRN\b|working paper|research square/i;
export const NOTICE =
  /\b(?:errat(?:um|a)|corrigend(?:um|a)|addendum)\b|(?:^|[.:(["“] ?)(?:(?:author |publisher )?correction|retraction(?: note)?|(?:authors?['’s]{0,2} )?(?:reply|response)|comments?|rejoinder)(?: to:| on ["“‘]| to ["“‘]|[.:)\]]|$)/i;
const EDITION = /\b(?:\d+(?:st|nd|rd|th|e|a|ª|\.)|second|third|fourth|fifth|revised) ?(?:ed\b|edn|edition|éd|aufl)/i;
/** A later notice of the same work, or a second work under the same number. */
const AFTERWORD = /\b(?:Erratum|Corrigendum|Comment in|Update in|Reprinted in|ibid)\b|; (?=\p{Lu}\. ?[\p{Lu}-])/giu;
const NO_TITLE =
  /^(?:(?:private|personal) comm|unpublished|in prep|in press|to be pub|submitted|arxiv|ph\.? ?d|(?:master.?s|doctoral) )/i;
const LABEL = /^(?:\[[^\]]{1,12}\]|\(?\d{1,3}[.)](?! ?\d{4,9} ?[/%])|\d{1,3}(?= ?\p{Lu}))\s*(?:\(a\) )?/u;
const SAME_AUTHORS = /^[-–—_]{2,}/;

/** One line, in the plainest characters, and without its number in the list. */
export function tidyReference(reference: string): string {
  const short =
    reference.length > LONGEST ? `${reference.slice(0, LONGEST - END_KEPT)} ${reference.slice(-END_KEPT)}` : reference;
  const plain = /^[ -~–]*$/.test(short)
    ? short
    : short
        .replace(/ ?[¨´ˆ˜ˇ¸˘˙˝] ?|[\u00ad\u200b-\u200d]/g, "")
        .normalize("NFKC")
        .replace(/[\u2010\u2011\u2212]/g, "-");
  return plain
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim()
    .replace(LABEL, "");
}

/** The fingerprints of a list, in its order and parted by spaces. Summaries hold it: see `SUMMARY_VERSION`. */
export function packReferences(references: readonly string[]): string {
  let previous: string[] = [];
  const packed = references.map((reference) => {
    const print = fingerprintOf(reference, previous);
    previous = print.names;
    return pack(print);
  });
  return packed.join(" ");
}

export function unpackReferences(packed: string): Fingerprint[] {
  return packed === "" ? [] : packed.split(" ").map(unpack);
}

function fingerprintOf(reference: string, previousNames: string[]): Fingerprint {
  const whole = tidyReference(reference);
  const text = withoutAfterword(whole.replace(/\[published (?:correction|erratum)[^\]]{0,200}\]/i, ""));
  const { likely, possible } = printedIds(text);
  const words = withoutIds(text).replace(SAME_AUTHORS, "Idem.");
  const { names, titles } = wordingOf(words);
  const { years, place } = numbersIn(words);
  return {
    ids: likely.map(idCode),
    possibleIds: possible.slice(0, 3).map(idCode),
    names: SAME_AUTHORS.test(text) ? previousNames : names.map(nameCode),
    years,
    titles: unique(
      titles.filter((title) => title.length > (/^[ -~]*$/.test(title) ? 4 : 1) && /\p{L}/u.test(title)).map(titleCode),
    ).slice(0, 7),
    place: place && placeCode(place.volume, place.page),
    isTitled: isTitle(titles[0] ?? "", words, place?.volume),
    isPreprint: PREPRINT.test(text),
    isNotice: NOTICE.test(words),
    namesEdition: EDITION.test(words),
    hasDoi: likely.some((id) => id.startsWith("doi:")),
  };
}

function isTitle(title: string, reference: string, volume: string | undefined): boolean {
  if (!/\S{2} .*\S{3}|[^ -~]{5}/.test(title) || title.length < 5 || NO_TITLE.test(title)) return false;
  const after = reference.slice(reference.indexOf(title) + title.length);
  if (volume === undefined) return true;
  // Between a title and its volume stands a journal. Two words and a few letters more are a journal alone.
  const between = after.replace(/\b(?:vol|no|pp)\b|\P{L}/giu, "").length;
  return !title.endsWith(` ${volume}`) && between >= (title.split(" ").length === 2 ? 8 : 2);
}

function withoutAfterword(text: string): string {
  for (const { index } of text.matchAll(AFTERWORD)) {
    const [before, after] = [text.slice(0, index), text.slice(index)];
    if (/\d/.test(after) && (before.match(/\d+/g)?.length ?? 0) >= 3) return before;
  }
  return text;
}

// A packed fingerprint is three characters of counts and flags, then its codes in the order below.

function pack(print: Fingerprint): string {
  const { ids, possibleIds, names, years, titles, place, isTitled, isPreprint, isNotice, namesEdition, hasDoi } = print;
  const flags = [place !== null, isPreprint, isNotice, namesEdition, isTitled, hasDoi].reduce(
    (sum, flag, bit) => sum | (Number(flag) << bit),
    0,
  );
  const counts =
    ids.length | (possibleIds.length << 2) | (names.length << 4) | (years.length << 6) | (titles.length << 8);
  const dates = years.map((year) => digitsOf(year, WIDTH.year));
  return [digitsOf(counts | (flags << 12), 3), ...ids, ...possibleIds, ...names, ...dates, ...titles, place ?? ""].join(
    "",
  );
}

function unpack(packed: string): Fingerprint {
  const [counts, flags] = [valueFrom(packed.slice(0, 2)), valueFrom(packed.charAt(2))];
  let at = 3;
  const take = (count: number, width: number): string[] => {
    const codes: string[] = [];
    while (codes.length < count) codes.push(packed.slice(at, (at += width)));
    return codes;
  };
  return {
    ids: take(counts & 3, WIDTH.id),
    possibleIds: take((counts >> 2) & 3, WIDTH.id),
    names: take((counts >> 4) & 3, WIDTH.name),
    years: take((counts >> 6) & 3, WIDTH.year).map(valueFrom),
    titles: take(counts >> 8, WIDTH.title),
    place: flags & 1 ? packed.slice(at) : null,
    isPreprint: (flags & 2) !== 0,
    isNotice: (flags & 4) !== 0,
    namesEdition: (flags & 8) !== 0,
    isTitled: (flags & 16) !== 0,
    hasDoi: (flags & 32) !== 0,
  };
}
