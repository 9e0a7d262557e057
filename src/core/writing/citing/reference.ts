import { latexToPlain } from "../../formats/bibtex/latex";
import { visibleLine } from "../../markdown/inert";
import { fold } from "../../text/fold";
import { isParticle } from "../../wiki/sources/people";
import type { Source } from "../../wiki/sources/source";
import type { Person, Work } from "../../wiki/sources/work";
import { addressOf } from "./paper";

const MOST_NAMES = 20;
const PARTS_OF_BOOKS = ["incollection", "inbook", "inproceedings", "conference", "inreference"];
const BOOKS = ["book", "mvbook", "collection", "proceedings", "booklet", "manual"];
const THESES: Record<string, string> = {
  phdthesis: "Doctoral dissertation",
  mastersthesis: "Master's thesis",
  thesis: "Thesis",
};
const DESCRIPTIONS: Record<string, string> = {
  dataset: "Data set",
  software: "Computer software",
  unpublished: "Unpublished manuscript",
};
const ROMAN = /^c{0,3}(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})$/i;
const PREPRINT_SERVER = /^(?:(?:ar|bior|medr|chemr|psyar|socar|earthar)xiv\b|corr$|ssrn\b|research square$)/i;

/** What stands after the date: a title with its description, and the sentences that say where it appeared. */
interface Publication {
  afterTitle?: string;
  where: (string | null)[];
}

/** One line of plain text, in the manner of APA 7. Titles keep their capitals, since only a reader can tell a name. */
export function referenceOf({ key, work, record }: Pick<Source, "key" | "work" | "record">): string {
  const { afterTitle, where } = publicationOf(work, (name) => plainField(record.bibtex[name]));
  const title = joined([work.title === null ? `[Untitled work ${key}]` : withSymbols(work.title), afterTitle], " ");
  const date = `(${work.year ?? "n.d."})`;
  const names = creatorsOf(work);
  const sentences = [...(names === null ? [title, date] : [names, date, title]), ...where];
  return visibleLine(joined([...sentences.map(asSentence), addressOf(work)], " "));
}

function creatorsOf(work: Work): string | null {
  if (work.authors.length > 0) return nameList(work.authors.map(familyFirst), work.etAl, ", & ");
  if (work.editors.length === 0) return null;
  return `${nameList(work.editors.map(familyFirst), false, ", & ")} ${editorsMark(work)}`;
}

function publicationOf(work: Work, field: (name: string) => string | null): Publication {
  const { entryType, venue, volume, issue, arxiv } = work;
  const type = entryType ?? "";
  const pages = pagesOf(work);
  const publisher = isSame(work.publisher, work.authors[0]?.family) ? null : work.publisher;
  // An import lets the publisher stand in for a missing venue.
  const container = isSame(venue, work.publisher) ? null : venue;
  const edition = editionOf(field("edition"));
  if (Object.hasOwn(THESES, type)) {
    const school = field("school") ?? field("institution") ?? venue ?? publisher;
    return { afterTitle: `[${joined([THESES[type], school], ", ")}]`, where: [] };
  }
  if (type === "techreport" || type === "report") {
    const number = issue ?? field("number");
    return {
      afterTitle: bracketed([number?.replace(/^(?=\S*\d\S*$)/, "No. ") ?? null]),
      where: [field("institution") ?? container, publisher],
    };
  }
  if (BOOKS.includes(type)) {
    return { afterTitle: bracketed([edition, volume && `Vol. ${volume}`]), where: [publisher ?? container] };
  }
  if (venue === null ? arxiv !== null && volume === null : PREPRINT_SERVER.test(venue)) {
    const server = venue === null || /^(arxiv|corr)/i.test(venue) ? "arXiv" : venue;
    const id = arxiv ?? /\d{4}\.\d{4,5}/.exec(`${venue} ${volume}`)?.[0];
    return {
      afterTitle: joined([server === "arXiv" && id ? `(arXiv:${id})` : null, "[Preprint]"], " "),
      where: [server],
    };
  }
  if (PARTS_OF_BOOKS.includes(type)) {
    const editors = work.authors.length > 0 ? editorsOf(work) : null;
    const place = bracketed([
      edition,
      volume && `Vol. ${volume}`,
      pages && `${pages.includes("–") ? "pp." : "p."} ${pages}`,
    ]);
    const book = joined([editors, container], ", ");
    return book === ""
      ? { afterTitle: place, where: [publisher] }
      : { where: [`In ${joined([book, place], " ")}`, publisher] };
  }
  const number = joined([volume, issue && `(${issue.replace(/(\d)-+(?=\d)/, "$1–")})`], "");
  return {
    afterTitle: Object.hasOwn(DESCRIPTIONS, type) ? `[${DESCRIPTIONS[type]}]` : "",
    where: [joined([venue ?? publisher, number, pages], ", ")],
  };
}

/** Databases fill the field with "n/a" or "No Pagination Specified". The letter in "S-12" is part of a number. */
function pagesOf({ pages }: Work): string | null {
  const ends = (pages ?? "").split(/[-‐‑–—]+/).map((end) => end.trim());
  const isPage = (end: string, index: number): boolean =>
    /\p{N}/u.test(end) || ROMAN.test(end) || (/^\p{Lu}$/u.test(end) && /^\d/.test(ends[index + 1] ?? ""));
  return joined(ends.filter(isPage), "–") || null;
}

function editorsOf(work: Work): string | null {
  const names = work.editors.map(givenFirst);
  return names.length === 0
    ? null
    : `${nameList(names, false, names.length === 2 ? " & " : ", & ")} ${editorsMark(work)}`;
}

function editorsMark({ editors }: Work): string {
  return editors.length === 1 ? "(Ed.)" : "(Eds.)";
}

function nameList(names: readonly string[], isCutShort: boolean, beforeLast: string): string {
  if (isCutShort) return `${names.slice(0, MOST_NAMES - 1).join(", ")}, et al.`;
  if (names.length > MOST_NAMES) return `${names.slice(0, MOST_NAMES - 1).join(", ")}, . . . ${names.at(-1)}`;
  return joined([names.slice(0, -1).join(", "), names.at(-1)], beforeLast);
}

function familyFirst({ family, given }: Person): string {
  const [names = "", ...suffix] = given.split(/, */);
  return isUnspaced(family + names) ? family + names : joined([family, initialsOf(names), ...suffix], ", ");
}

function givenFirst({ family, given }: Person): string {
  const [names = "", ...suffix] = given.split(/, */);
  return isUnspaced(family + names) ? family + names : joined([initialsOf(names), family, ...suffix], " ");
}

function isUnspaced(name: string): boolean {
  return /^[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}ー々]+$/u.test(name);
}

/** "Jean-Paul K" gives "J.-P. K.", and "IJ" gives "I. J.". A particle that has strayed among them stays whole. */
function initialsOf(given: string): string {
  const words = given
    .normalize("NFC")
    .replace(/\.?[-‐]/g, "-")
    .split(/[\s.~]+/);
  const initial = (word: string): string => /\p{L}\p{M}*/u.exec(word)?.[0].concat(".").toUpperCase() ?? "";
  const initials = words.flatMap((word) => {
    if (isParticle(word)) return word;
    return /^\p{Lu}{2,3}$/u.test(word) ? [...word].map(initial) : joined(word.split("-").map(initial), "-");
  });
  return joined(initials, " ");
}

function editionOf(edition: string | null): string | null {
  if (edition === null || /^(1|1st|first)$/i.test(edition)) return null;
  // Such as "5. udgave", which says for itself what it is.
  if (edition.includes(" ")) return edition.replace(/\bedition$/i, "ed.");
  const ending = /(?:^|[^1])([123])$/.exec(edition)?.[1];
  const ordinal = /^\d+$/.test(edition) ? edition + (["th", "st", "nd", "rd"][Number(ending ?? 0)] ?? "") : edition;
  return `${ordinal} ed.`;
}

/** Mathematics that is only a row of symbols loses its TeX. Anything with structure stays as it was written. */
function withSymbols(title: string): string {
  return title.replace(/\$(?! )([^$^_{}]*[^$^_{} ])\$(?!\d)/g, (tex, inner: string) => {
    const plain = inner.replace(/\\[a-zA-Z]+/g, (command) =>
      latexToPlain(command).length === 1 ? latexToPlain(command) : command,
    );
    return plain.includes("\\") ? tex : plain;
  });
}

/** These fields are kept as BibTeX wrote them. */
function plainField(value: string | undefined): string | null {
  return latexToPlain(value ?? "") || null;
}

function isSame(a: string | null, b: string | null | undefined): boolean {
  return a !== null && fold(a) === fold(b ?? "");
}

function bracketed(parts: readonly (string | null)[]): string {
  return parts.some(Boolean) ? `(${joined(parts, ", ")})` : "";
}

function asSentence(text: string | null): string | null {
  return !text || /[.?!。？！]["'”’]?$/.test(text) ? text : `${text}.`;
}

function joined(parts: readonly (string | null | undefined)[], separator: string): string {
  return parts.filter(Boolean).join(separator);
}
