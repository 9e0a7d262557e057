import { respeltKeys } from "../../formats/writers/bibtex-keys";
import { memoised } from "../../text/collections";
import { foldedWords } from "../../text/fold";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";

/** A name and a year, as every style of key has them. "plan-2024" and "2024-05-01" are notes. */
const KEY_SHAPE = /^\p{L}[\p{L}-]{0,40}\p{L}_?(?:1[5-9]|20)\d\d(?:[-_]?\p{L}[\p{L}\d]*)?$/u;

const byRespelling = memoised((wiki: Wiki) => {
  const keys = wiki.sources.map(({ key }) => key);
  const pairs = [...respeltKeys(keys, "biblatex"), ...respeltKeys(keys, "bibtex")];
  return new Map(pairs.map(([key, spelling]) => [spelling, key]));
});

/** The works that have a key, had it, arrived with it, or are written with it in a .bib file. */
export function worksWithKey(wiki: Wiki, key: string): Source[] {
  const own = wiki.source(key) ?? wiki.source(key.normalize("NFC")) ?? wiki.source(byRespelling(wiki).get(key) ?? "");
  const earlier = wiki.withIdentifier(`key:${key}`);
  if (!own) return [...earlier];
  if (own.isTrashed) return [own, ...earlier.filter((other) => other !== own)];
  // A second page with the same title is a sync's copy, and means the same work.
  return [own, ...wiki.keyClashes.filter((other) => other.key === own.key && other.work.title !== own.work.title)];
}

export function looksLikeKey(name: string): boolean {
  return name.startsWith("@") || KEY_SHAPE.test(name);
}

/** The last word of a family name, since particles come and go. Müller is also written Mueller. */
export function surnameKey(family: string): string {
  return (foldedWords(family).at(-1) ?? "").replace(/([aou])e/g, "$1");
}
