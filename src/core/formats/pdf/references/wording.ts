import type { Layout } from "../page";
import { SAME_AUTHORS, authorsOf } from "./shape";

const LINK_NAMES =
  "Cross ?Ref|PubMed(?: Central| Abstract)?|Google Scholar|Medline|PMC free article|Green Version|" +
  "(?:Publisher|Free|CrossRef) Full Text|Web of Science|Full Text|Links?|Ref list|DOI|ADS|NASA ADS";
const BRACKETED_LINK = new RegExp(` ?\\[ ?(?:${LINK_NAMES}) ?\\]`, "gi");
const LAST_LINK = new RegExp(
  `[ |]{1,3}(?:Cross ?Ref(?: Full Text)?|PubMed(?: Abstract)?|Google Scholar|Medline)\\.?$`,
  "i",
);
/** What follows a DOI to the end of the entry, and is neither a word nor a year, is more of it. */
const SPACE_IN_LAST_DOI =
  /(\b10\.\d{4,9}\/(?:\S{0,80}[^\s.,;])?) (?!(?:19|20)\d\d\.?$)([a-z\d./-]{0,40}\d[\w./-]{0,40}(?: [a-z\d./-]{1,40}){0,3})$/;
const ADDRESS = /https?:|www\.|\b10\.\d{4,9}(?:\/|$)|doi\.org/i;

/** The lines of an entry as one text. */
export function entryText(lines: readonly string[], layout: Layout): string {
  const mended: string[] = [];
  for (const line of closedUp(lines.map((each) => each.replace(/[\u200b-\u200d\u2060\ufeff]/g, "")))) {
    const last = mended.at(-1);
    if (last !== undefined && continuesAddress(last, line)) mended[mended.length - 1] = last + line;
    else mended.push(line);
  }
  let text = layout
    .join(mended.map((each) => ({ text: each })))
    .replace(BRACKETED_LINK, "")
    .replace(/(\d[–-]) (?=\d)/g, "$1")
    .trim();
  for (let spaces = 0; spaces < 4; spaces++) text = text.replace(SPACE_IN_LAST_DOI, "$1$2");
  for (let links = 0; links < 4; links++) text = text.replace(LAST_LINK, "");
  return text;
}

/** Some typesetters put an invisible space wherever an address may break, and it is read as a real one. */
function closedUp(lines: readonly string[]): string[] {
  const text = lines.join("\n");
  const spaced = /https? :\/\/|https?:\/\/(?: \w+\.\s|\n\w+\. )/.exec(text);
  if (!spaced) return [...lines];
  const rest = text.slice(spaced.index);
  const end = /\s(?:\(\D|\(\d{4}\)\.?$|\[|Accessed|Retrieved|PMID|Epub)|$/.exec(rest)?.index;
  return (text.slice(0, spaced.index) + rest.slice(0, end).replace(/\s/g, "") + rest.slice(end)).split("\n");
}

function continuesAddress(before: string, line: string): boolean {
  const end = before.slice(before.lastIndexOf(" ") + 1);
  const [next = ""] = line.split(" ", 1);
  if (/(?:^|[^\d.])10\.$/.test(end)) return /^\d{4,9}\//.test(next);
  if (/(?:^|[^\d.])10?$|\b10\.\d{1,3}$/.test(end) && /10\.\d{4,9}\//.test(end.slice(-6) + next.slice(0, 12)))
    return true;
  if (/^\(?ht{1,2}ps?$/.test(end)) return next.startsWith(":");
  if (!ADDRESS.test(end) || /[,;>\]]$/.test(end)) return false;
  if (/^(?:https?:|www\.|doi:|PMID|PMC|ISBN|ISSN|arXiv:|\[|\((?:\D|\d{4}\)[.,]?$))/i.test(next))
    return /\/\/$/.test(end);
  if (/[-_=&?#(:~%–]$|\/\/$|\b10\.\d{4,9}\/$|www\.$/.test(end) || /^[./_?#&=%-]\S/.test(next)) return true;
  const isWord =
    /^\p{Lu}\p{L}*[.,:]?$/u.test(next) ||
    /^(?:eCollection|accessed|retrieved|last|visited|cited|and|in|on|pp?\.)[,:]?$/.test(next);
  if (isWord || (/^(?:19|20)\d\d[a-z]?[.,;]?$/.test(next) && !/10\.\d{4}/.test(end))) return false;
  return /[./]$/.test(end) || /[\d/_]|\.\p{L}/u.test(next) || next === line;
}

/** Writes out the authors where a rule stands for those of the entry before. */
export function withRepeatedAuthors(entries: readonly string[]): string[] {
  let authors = "";
  return entries.map((entry) => {
    const rule = SAME_AUTHORS.exec(entry) ?? /^(?=[,.] |\(?(?:1[5-9]|20)\d\d[a-z]?[).,:])/.exec(entry);
    if (!rule) authors = authorsOf(entry);
    if (!rule || authors === "") return entry;
    const rest = entry.slice(rule[0].length).trimStart();
    return /^[.,:;]/.test(rest)
      ? authors + (authors.endsWith(".") ? rest.replace(/^\./, "") : rest)
      : `${authors} ${rest}`;
  });
}

const LETTERED_RANGE = /([\s:])(\d{1,5})e(\d{1,5})(?=[.,;]|\s|$)/g;

/** Some fonts give their dash the code of an "e". It shows in page ranges, all through a list that has no true dash in one. */
export function withDashes(entries: readonly string[]): string[] {
  const [lettered, dashed] = [new RegExp(LETTERED_RANGE.source), /\d–\d/].map(
    (range) => entries.filter((entry) => range.test(entry)).length,
  );
  const isMisread = (lettered ?? 0) >= Math.max(3, (dashed ?? 0) * 4);
  return entries.map((entry) => (isMisread ? entry.replace(LETTERED_RANGE, "$1$2–$3") : entry));
}
