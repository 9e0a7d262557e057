import { PLAIN_ADJECTIVES } from "./lexicon/adjectives";

const INVERTED = /^\*?(\p{Lu}[^,/;]*), (\p{Lu}[^,/;]*)(\/.*)?$/u;
const DESCRIBES = /(?:[a-z]{2}(?:al|ic|ive|ous|ary|ory|ar|ed|ble|ant|ent|oid)|^type \w{1,3})$/;

/** A catalogue's "Colitis, Ulcerative" in the order in which people write it. Any other keyword comes back unchanged. */
export function inSpokenOrder(keyword: string): string {
  const [, noun, description, qualifiers = ""] = INVERTED.exec(keyword) ?? [];
  if (!noun || !description) return keyword;
  const lower = description.toLowerCase();
  return DESCRIBES.test(lower) || PLAIN_ADJECTIVES.has(lower) ? `${description} ${noun}${qualifiers}` : keyword;
}
