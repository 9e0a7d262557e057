/** Stretches that are never divided: mathematics, code and links. A price such as "$5" opens no mathematics. */
const UNBREAKABLE = [
  /\$\$[^$]{1,2000}\$\$/,
  /\$[^\s$](?:[^$\n]{0,400}[^\s$])?\$(?!\d)/,
  /\\\([^\n]{1,400}?\\\)/,
  /\\\[[^]{1,2000}?\\\]/,
  /`[^`\n]{1,400}`/,
  /\[\[[^[\]\n]{1,400}\]\]/,
  /\[[^[\]\n]{0,400}\]\([^()\s]{1,2000}\)/,
]
  .map((pattern) => pattern.source)
  .join("|");

const CITATION_MARK = String.raw`\[\^?\d[\d,–\- ]{0,30}\]|<sup>[^<]{1,40}</sup>|[⁰¹²³⁴⁵⁶⁷⁸⁹]`;
const LATIN_STOP = String.raw`[.!?…؟।](?:["'”’»)\]*_]|${CITATION_MARK}){0,12}(?=\s)`;
const CJK_STOP = String.raw`[。！？｡]+[」』）”’]*|．(?![\d０-９])`;
const BLOCK_END = String.raw`\n(?=[ \t\r]*\n|[ \t]*(?:[-*+•]|#{1,6}|\d{1,2}[.)]) )|^#{1,6} .*`;
const SCANNER = new RegExp(`\\\\\\$|${UNBREAKABLE}|(${LATIN_STOP})|(${CJK_STOP}|${BLOCK_END})`, "gm");

const NEVER_LAST =
  /^(?:e\.g|i\.e|cf|vs|viz|approx|ca|Dr|Drs|Prof|Mr|Mrs|Ms|St|Mt|a\.k\.a|w\.r\.t|[Ee]\.g|incl|Suppl?)$/;
const LEADS_TO_NUMBER =
  /^(?:figs?|eqs?|eqns?|refs?|secs?|sect|tabs?|nos?|vols?|pp?|ch|chap|thm|def|prop|app|suppl?|ext|art|c|v|jan|feb|mar|apr|aug|sept?|oct|nov|dec)$/i;
const SOMETIMES_LAST = /^(?:al|etc|spp?|subsp|var|resp|Inc|Ltd|Co|Corp|Jr|Sr|Univ|Dept|Phys|Rev|Lett|eds?|Ph\.D)$/;
const INITIALS = /^(?:\p{Lu}|(?:\p{L}\.-?)+\p{L})$/u;
const OPENER =
  /^(?:A|An|The|This|These|That|Those|We|Our|I|It|Its|They|Their|There|Here|In|On|At|By|For|From|To|With|As|If|When|While|Although|After|Among|Both|Each|All|Most|Some|Such|No|But|Yet|Thus|Using|However|Moreover|Furthermore|Therefore|Finally|Results|[A-Z]{6,})[ ,:]/;

/** The sentences of a text, each exactly as written. A blank line, a heading or a list item also ends one. */
export function splitSentences(text: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  for (const match of text.matchAll(SCANNER)) {
    const end = match.index + match[0].length;
    const before = (): string => text.slice(Math.max(start, match.index - 40), match.index);
    const ends = match[1] ? endsSentence(before(), match[1], text.slice(end, end + 60).trimStart()) : match[2];
    if (!ends) continue;
    sentences.push(text.slice(start, end));
    start = end;
  }
  sentences.push(text.slice(start));
  return sentences.map((sentence) => sentence.trim()).filter((sentence) => sentence !== "");
}

/** Where the mathematics, code and links of a text lie, so that whoever shortens it can cut elsewhere. */
export function unbreakableSpans(text: string): { from: number; to: number }[] {
  return [...text.matchAll(new RegExp(`\\\\\\$|${UNBREAKABLE}`, "g"))].map((match) => ({
    from: match.index,
    to: match.index + match[0].length,
  }));
}

function endsSentence(before: string, stop: string, after: string): boolean {
  // Some digitised abstracts are all in lower case, and set their stops apart instead.
  if (stop === "." && /[^.]\s$/.test(before) && !after.startsWith(".")) return true;
  if (continuesSentence(after)) return false;
  if (!stop.startsWith(".")) return true;
  if (/^\s*\d{1,2}$/.test(before)) return false;
  const word = /[\p{L}\p{N}.°-]*$/u.exec(before)?.[0] ?? "";
  if (NEVER_LAST.test(word)) return false;
  if (LEADS_TO_NUMBER.test(word) && /^[([]?(?:[A-Z]?\.?\d|[IVX]+\b|[A-H][.,)])/.test(after)) return false;
  if (SOMETIMES_LAST.test(word)) return OPENER.test(after);
  if (INITIALS.test(word)) return OPENER.test(after) || isUnitOrLabel(before);
  return true;
}

/** A word in lower case goes on with the sentence, as in "E. coli"; "mRNA" and "p53" may begin one. */
function continuesSentence(after: string): boolean {
  return /^[*_]*(?:[a-zß-ÿа-я]+(?![\p{L}\p{N}]|-[\p{Lu}\d])|[,;:.])/u.test(after);
}

function isUnitOrLabel(before: string): boolean {
  return /(?:\d|\b(?:vitamin|type|group|class|phase|hepatitis|kinase|protein|model|appendix)) \p{Lu}$/iu.test(before);
}
