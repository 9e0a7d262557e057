import type { Block } from "./markup/blocks";
import { flatten } from "./markup/plain";

/** Sentences that belong to the site and not to the paper. They are looked for near the start of a paragraph. */
const BOILERPLATE = new RegExp(
  [
    "(?:we|site|website) uses? cookies|cookie (?:policy|settings|preferences)|accept all cookies|enable (?:javascript|cookies)",
    "javascript is (?:disabled|required)|your browser|browser version|skip to (?:main )?content|verify(?:ing)? (?:that )?you are (?:a )?human",
    "all rights reserved|^©|^copyright\\b|creative commons|is an open[- ]access article|^open access this|permission to (?:make digital|reproduce)",
    "is a preprint and has not been|preprint server for|reports new medical research|^this article (?:belongs to|is part of|has been cited)",
    "^(?:an official website|official websites use|secure \\.gov|as a library, nlm)|author manuscript; available|^published in final edited form",
    "^(?:sign|log) (?:in|up) (?:to|for|with)|^subscribe (?:to|for|now)|thanks? (?:you )?for (?:reading|visiting)|^join the discussion",
    "contributed equally|^\\W{0,4}equal contribution|^\\W{0,4}corresponding authors?|correspondence should be addressed|^\\W{0,4}e-?mail(?: address)?:",
    "^abstract page for arxiv|^researchgate is a network|^semantic scholar extracted|^view \\d+ comments?|^promoting openness in scientific",
    "^europe pmc is an archive|^we.re on a journey to advance|^jstor is a digital library|^discuss, discover,? and read|^powered by|^which authors of this paper",
    "^no abstract (?:is )?available|^an abstract is not available|^click to increase image size|^the authors? declares? (?:no|that)|^this (?:work|research|study) was (?:partly |partially )?(?:supported|funded)",
  ].join("|"),
  "i",
);

const PAYWALL =
  /do not (?:currently )?have (?:full )?access|preview of subscription content|^section snippets$|^access through your|^get full access|sign in to (?:continue|access|read|view)|(?:log in|subscribe|register) to (?:continue|read|view|access)|purchase (?:this article|access|pdf)|for paid subscribers|^buy (?:this )?(?:article|chapter)/i;

/** Labels that open a paragraph of statements about the paper. */
const STATEMENT =
  /^(?:acknowledge?ments?|funding(?: information)?|competing interests?|conflicts? of interests?(?: \w+)?|data availability(?: \w+)?|author contributions|abbreviations|disclosures?|ccs concepts|publisher.s note)(?::|\. )/i;

const CONTROL =
  /^(?:(?:view|download|open|show|see|hide|expand|go|back|copy|share|export|full size|save|print)\b[^.]{0,40}|(?:fig(?:ure)?|table|algorithm)\.? ?[A-Z]?\d+\w?[.:]?|(?:https?:\/\/|doi:? ?)\S+)$/i;

const INSTITUTION =
  /\b(?:universit\w+|institut\w*|department|dept|school|college|faculty|laborator\w+|hospital|cent(?:er|re)|academy|division|clinic)\b/i;

export function isBoilerplate(text: string): boolean {
  return BOILERPLATE.test(text.slice(0, 240));
}

export function isPaywallNotice(text: string): boolean {
  return text.length < 300 && PAYWALL.test(text);
}

/** Counts two characters as a word in scripts that have no spaces. */
export function countWords(text: string): number {
  const ideographs = text.length - text.replace(/[\u3040-\u30ff\u3400-\u9fff]/g, "").length;
  return (text === "" ? 0 : text.split(" ").length) + Math.floor(ideographs / 2);
}

export function endsSentence(text: string): boolean {
  return /[.!?。！？][)"'”’\]$⁰-⁹¹²³˒]{0,9}$/.test(text.slice(-12));
}

/** Whether a text is made of sentences. In names, addresses, menus and citations, most words have capitals or digits. */
export function readsAsProse(text: string): boolean {
  const middle = Math.max(0, Math.floor(text.length / 2) - 300);
  const words = text.slice(middle, middle + 600).split(" ");
  const plain = words.filter((word) => /^[\p{Ll}\p{Lo}]/u.test(word) && !word.includes("@")).length;
  return plain >= words.length * (INSTITUTION.test(text.slice(0, 120)) ? 0.55 : 0.4);
}

export function namesInstitution(text: string): boolean {
  return INSTITUTION.test(text);
}

/** Whether next to nothing of a block lies outside its links. */
export function isOnlyLinks({ tokens }: Block): boolean {
  const outside = tokens.filter(({ kind }) => kind !== "link");
  return outside.length < tokens.length && flatten(outside).replace(/[^\p{L}]/gu, "").length < 4;
}

/** Whether a block is something other than the author's words. */
export function isFurniture(block: Block): boolean {
  const { text } = block;
  if (!/\p{L}/u.test(text) || isBoilerplate(text) || isPaywallNotice(text)) return true;
  return STATEMENT.test(text) || CONTROL.test(text) || isOnlyLinks(block);
}
