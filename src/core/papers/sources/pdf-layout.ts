import { nameKey, safeName } from "../../markdown/names";
import { joinPath } from "../../text/paths";
import { type Work, namedPeople } from "../../wiki/sources/work";
import type { Wiki } from "../../wiki/wiki";

const ALL_PAPERS = "All Papers";
const NO_AUTHOR = "Other";
const LONGEST_WHO = 40;
const NAME_HEAD = 72;
const NAME_TAIL = 69;
const ELLIPSIS = " ... ";
/** Of the 255 that file systems allow, the rest is room for " (2).pdf". */
const NAME_BYTES = 240;

/** A free place for a work's PDF, in the layout that the settings ask for. */
export function pdfPath(
  wiki: Wiki,
  work: Work,
  key: string,
  isTaken: (path: string) => boolean,
  version: string | null = null,
): string {
  const stem = pdfStem(wiki, work, key);
  let path = `${stem}.pdf`;
  if (isTaken(path) && version !== null && wiki.settings.pdfLayout === "key") path = `${stem}.${safeName(version)}.pdf`;
  for (let count = 2; isTaken(path); count++)
    path = wiki.settings.pdfLayout === "paperpile" ? `${stem} (${count}).pdf` : `${stem}.copy-${count}.pdf`;
  return path;
}

/** Whether a PDF already lies where the layout would put a first or a further copy of this work. */
export function followsLayout(wiki: Wiki, work: Work, key: string, path: string): boolean {
  const [stem, actual] = [nameKey(pdfStem(wiki, work, key)), nameKey(path)];
  const ending = wiki.settings.pdfLayout === "paperpile" ? /^( \(\d+\))?\.pdf$/ : /^(\.[^/]+)?\.pdf$/;
  return actual.startsWith(stem) && ending.test(actual.slice(stem.length));
}

function pdfStem({ settings }: Wiki, work: Work, key: string): string {
  if (settings.pdfLayout === "key") return joinPath(settings.paths.raw, safeName(key));
  return joinPath(settings.paths.raw, ALL_PAPERS, paperpileFolder(work), paperpileName(work));
}

function paperpileFolder(work: Work): string {
  const surname = cleaned(namedPeople(work)[0]?.family ?? "").toUpperCase();
  // OTHER and Other would be one folder on macOS and Windows.
  return /^[. ]*$/.test(surname) || nameKey(surname) === nameKey(NO_AUTHOR) ? NO_AUTHOR : safeName(surname);
}

function paperpileName(work: Work): string {
  const who = whoOf(work);
  const shortWho = who.length > LONGEST_WHO ? `${whole(who.slice(0, LONGEST_WHO - 3))}...` : who;
  const parts = [cleaned(`${shortWho} ${work.year ?? ""}`), cleaned(work.title ?? "") || "Untitled"];
  const name = parts.filter(Boolean).join(" - ");
  // A leading dot would hide the file, and Windows reads "Aux. Vale" as the name of a device.
  return abridged(name.replace(/^[. -]+/, "").replace(/^(con|prn|aux|nul|com\d|lpt\d)\./i, "$1_.") || "Untitled");
}

function whoOf(work: Work): string {
  const [first, second, third] = namedPeople(work).map(({ family }) => family);
  if (first === undefined) return work.title ?? "";
  if (third !== undefined || work.etAl) return `${first} et al.`;
  return second === undefined ? first : `${first} and ${second}`;
}

/** Paperpile's cleaning, after taking out what would end or change a wikilink. */
function cleaned(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/[#^%`$\p{Cc}\p{Cf}\p{Cs}]/gu, "")
    .replace(/[[\]]/g, (bracket) => (bracket === "[" ? "(" : ")"))
    .replace(/---/g, "—")
    .replace(/--/g, "–")
    .replace(/[:/\\?*"<>|]/g, " - ")
    .replace(/ +/g, " ")
    .replace(/( -)+ /g, " - ")
    .replace(/^[ -]+|[ -]+$/g, "")
    .normalize("NFC");
}

/** Paperpile counts characters and file systems count bytes, so a name in a wide script is cut further. */
function abridged(name: string): string {
  let short = name;
  const isTooLong = (): boolean =>
    short.length > NAME_HEAD + ELLIPSIS.length + NAME_TAIL || new TextEncoder().encode(short).length > NAME_BYTES;
  for (let less = 0; isTooLong(); less++) {
    const [head, tail] = [name.slice(0, NAME_HEAD - less), name.slice(less - NAME_TAIL)];
    short = whole(head).trimEnd() + ELLIPSIS + whole(tail).trimStart();
  }
  return short;
}

/** Without the half of a character that cutting may leave. */
function whole(text: string): string {
  return text.replace(/\p{Cs}/gu, "");
}
