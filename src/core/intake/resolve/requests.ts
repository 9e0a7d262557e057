import { webAddress } from "../../services/addresses";
import type { Identifier } from "../../services/service";
import { unique } from "../../text/collections";
import { oneLine } from "../../text/lines";
import { isWebAddress } from "../../text/paths";
import { counted, listed, shortened } from "../../text/wording";
import { identifierInAddress, identifierInReference, identifierOf } from "./identifiers";

/** One work that the user asked for. */
export interface WorkRequest {
  /** As it was given, on one line. */
  text: string;
  identifier: Identifier | null;
  /** Set when the text is an address. It is downloaded unless an identifier in it finds the work. */
  address: string | null;
  /** The text is a reference, against which every answer is checked. */
  isReference: boolean;
  /** Words beside an identifier or an address that are no reference. They are sent nowhere. */
  remark?: string;
  /** Why it cannot be asked for. */
  fault: string | null;
}

const LONGEST = 3000;
const UNREADABLE = "It is not a DOI, arXiv id, PMID, ISBN, web address or reference.";
const MARKER = /^(?:\[\d{1,4}\]\s*|\(?\d{1,3}[.)]\s+|[-*•]\s+)/;
const YEAR = /\b(?:1[5-9]|20)\d\d[a-z]?\b/;
const OPENS_WITH_NAME =
  /^(?:(?:\p{Ll}{1,3} ){0,2}\p{Lu}[\p{L}'’-]+(?:, \p{Lu}| \p{Lu}{1,3}[,. ]| et al| (?:and|&) \p{Lu}| \(?\d{4})|\p{Lu}\.[ -]?\p{Lu})/u;
const HAS_INITIALS = /^(?:\p{Ll}{1,3} ){0,2}\S+(?:, \p{Lu}\.| \p{Lu}{1,3},)/u;
const UNFINISHED = /(?:[,:;&–-]|\b(?:and|in|of|the|pp?\.|vol\.))$/i;
const FILE_TYPE =
  /\.(pdf|md|markdown|txt|html?|tex|bib|bibtex|ris|(?:nd)?jsonl?|nbib|[ct]sv|xlsx?|ods|parquet|docx?|epub|zip|gz)$/i;
const BARE_SITE = /^(?:www\.[\w.-]+|(?:[\w-]+\.)+(?:org|com|gov|edu|net|io))\//i;
const PMC =
  /^(?:pmcid[\s:]*)?PMC\d+[.,;]?$|^(?:https?:\/\/)?(?:www\.|pmc\.)?(?:ncbi\.nlm\.nih\.gov|europepmc\.org)\/[a-z/]*PMC\d+\/?(?:[?#]\S*)?$/i;
const PMC_FAULT = "A PubMed Central id cannot be looked up. Give the paper's DOI or PMID, which its page there shows.";
const LINES_NAMED = 3;

/** Reads one identifier, address or reference. */
export function requestOf(given: string): WorkRequest {
  const request = wholeRequest(given);
  const remarked = request.isReference || request.fault === UNREADABLE ? remarkedIn(request.text) : null;
  if (!remarked) return request;
  const { parts, places } = remarked;
  const [at = 0] = places;
  const remark = parts
    .toSpliced(at, 1)
    .join(" ")
    .replace(/^[-–—:#\s]+/, "");
  return { ...wholeRequest(parts[at] ?? ""), text: request.text, remark };
}

function wholeRequest(given: string): WorkRequest {
  const text = oneLine(given);
  const request: WorkRequest = { text, identifier: null, address: null, isReference: false, fault: null };
  if (text.length > LONGEST) return { ...request, fault: "It is too long for a reference. Give one on each line." };
  const bare = text.replace(/^<(\S+)>$/, "$1").replace(/^\[[^\]]*\]\((http\S+)\)$/, "$1");
  if (PMC.test(bare)) return { ...request, fault: PMC_FAULT };
  const address = /\s/.test(bare) ? undefined : webAddress(BARE_SITE.test(bare) ? `https://${bare}` : bare)?.href;
  if (address) return { ...request, address, identifier: identifierInAddress(address) };
  const identifier = identifierOf(/^\d{5,9}$/.test(bare) ? `pmid:${bare}` : bare.replace(/[.,;]$/, ""));
  if (identifier) return "fault" in identifier ? { ...request, ...identifier } : { ...request, identifier };
  if (/^[a-z][\w+.-]*:\/\/\S*$/i.test(bare))
    return { ...request, fault: "Only http and https addresses without a user name are followed." };
  const isWords =
    /\p{L}\S* \S*\p{L}|[\u2e80-\ud7af]{4}/u.test(text) && !(FILE_TYPE.test(text) && !text.includes("://"));
  if (isWords) return { ...request, isReference: true, identifier: identifierInReference(text) };
  return { ...request, fault: UNREADABLE };
}

/** Reads pasted text: identifiers in any arrangement, and references that may be numbered or wrapped over lines. */
export function readRequests(pasted: string): WorkRequest[] {
  const texts = pasted.split(/\n\s*\n/).flatMap(entriesIn);
  const parted = texts.flatMap((text) => identifiersIn(text) ?? withRemarks(text));
  return [...new Set(parted)].map(requestOf);
}

/** "Read as 2 identifiers and 1 reference." It lets the user see how a paste was parted before anything is sent. */
export function describeRequests(requests: readonly WorkRequest[]): string {
  const kinds = requests.map(({ fault, isReference, identifier }) =>
    fault ? "unreadable line" : isReference ? "reference" : identifier ? "identifier" : "web page",
  );
  const counts = unique(kinds).map((kind) => counted(kinds.filter((each) => each === kind).length, kind));
  const faults = requests.flatMap(({ text, fault }) => (fault ? [`“${shortened(text, 60)}”: ${fault}`] : []));
  return counts.length === 0 ? "" : [`Read as ${listed(counts)}.`, ...faults.slice(0, LINES_NAMED)].join(" ");
}

/**
 * The request that an argument is, given that no file has its name. Null for whatever could be a mistyped file or
 * folder, since that must not be sent to anyone.
 */
export function requestInArgument(argument: string): WorkRequest | null {
  const request = requestOf(argument);
  const { text, address, identifier, isReference, fault } = request;
  if (isWebAddress(text) || /^(doi|arxiv|pmid|isbn)\b[\s:]+\d/i.test(text)) return request;
  if (fault === PMC_FAULT) return request;
  if (request.remark !== undefined || (FILE_TYPE.test(text) && !text.includes("://"))) return null;
  if (address) return identifier && request;
  if (
    !isReference &&
    identifier?.kind === "arxiv" &&
    !text.toLowerCase().endsWith(identifier.value.split("/").at(-1) ?? "")
  )
    return null;
  if (!isReference) return (identifier || fault?.includes("ISBN:")) && !/^\d{1,10}$/.test(text) ? request : null;
  const prose = text.replace(/(?:https?:\/\/|\b10\.\d{4,9}\/|\barxiv:)\S+/gi, "").trim();
  const couldBePath = /[/\\_]| - |[^\s.]\.[a-z]\w{1,4}$/i.test(prose);
  const hasFields = (prose.match(/[,.)](?: |$)/g)?.length ?? 0) >= 2;
  return !couldBePath && hasFields && YEAR.test(prose) && prose.split(" ").length >= 5 ? request : null;
}

function entriesIn(paragraph: string): string[] {
  const lines = paragraph.split(/\r\n?|\n/).filter((line) => line.trim() !== "");
  const isMarked = MARKER.test(lines[0]?.trim() ?? "");
  const entries: string[] = [];
  for (const written of lines) {
    const [line, open] = [written.trim(), entries.at(-1)];
    const isNew = open === undefined || startsEntry(open, line, isMarked);
    if (isNew) entries.push(line.replace(MARKER, ""));
    else entries[entries.length - 1] = joined(open, line);
  }
  return entries;
}

function startsEntry(open: string, line: string, isMarked: boolean): boolean {
  if (open.length > LONGEST || identifiersIn(open) || opensWithIdentifier(open)) return true;
  // A wrapped line may open with a page number and a full stop.
  if (MARKER.test(line)) return !/^\d/.test(line) || !UNFINISHED.test(open);
  if (isMarked) return false;
  // An identifier under a reference is that reference's own only when the reference is plainly unfinished.
  if (identifiersIn(line)) return !/([,:;]|\bdoi|\bat)$/i.test(open);
  if (opensWithIdentifier(line) && !UNFINISHED.test(open)) return true;
  const isComplete = YEAR.test(open) && open.split(" ").length >= 5 && !UNFINISHED.test(open);
  // An organisation's name, or a single one, has no shape to go by.
  const isWhole = (text: string): boolean => /[^.]{2}\. \S[^]*\.$/.test(text) && YEAR.test(text) && text.length > 60;
  if (isWhole(open) && isWhole(line) && !/^(In\b|Proc|\d)/.test(line)) return true;
  return isComplete && OPENS_WITH_NAME.test(line) && (YEAR.test(line) || HAS_INITIALS.test(line));
}

function joined(open: string, line: string): string {
  const last = open.slice(open.lastIndexOf(" ") + 1);
  if (/10\.\d{4}|:\/\//.test(last) && /[/_-]$/.test(last)) return open + line;
  return /\p{Ll}-$/u.test(last) && /^\p{Ll}/u.test(line) ? open.slice(0, -1) + line : `${open} ${line}`;
}

/** The parts of a line that holds nothing but identifiers and addresses. */
function identifiersIn(line: string): string[] | null {
  const parts = partsOf(line)
    .map((part) => part.replace(/[,;]$/, ""))
    .filter(Boolean);
  if (parts.length > 1 && parts.every(isOne)) return parts;
  return isOne(line) ? [line] : null;
}

/** Parts a line before each further identifier, so that each keeps the words that follow it. */
function withRemarks(line: string): string[] {
  const { parts = [], places = [] } = remarkedIn(line) ?? {};
  if (places.length < 2) return [line];
  return places.map((at, index) => parts.slice(index === 0 ? 0 : at, places[index + 1]).join(" "));
}

function opensWithIdentifier(line: string): boolean {
  const remarked = remarkedIn(line);
  return remarked?.places[0] === 0 && remarked.parts.slice(1).some((part) => /\p{L}/u.test(part));
}

/** A line's parts, and where its identifiers stand among them. Null when it has none, or its other words are a reference. */
function remarkedIn(line: string): { parts: string[]; places: number[] } | null {
  if (line.length > LONGEST) return null;
  const parts = partsOf(line);
  // Among words, bare digits are a page or an article's number as often as a PubMed id.
  const isNamed = (part: string, index: number): boolean =>
    isOne(part) && (index === 0 || !/^[\d.,;-]{1,9}$|^\d+[.,;]$/.test(part));
  const places = parts.flatMap((part, index) => (isNamed(part, index) ? [index] : []));
  if (places.length === 0) return null;
  const words = parts.filter((part, index) => !places.includes(index) && /[\p{L}\p{N}]/u.test(part));
  const prose = words.join(" ");
  const isLong = words.length >= 4 || /[\u2e80-\ud7af]{4}/.test(prose);
  const isDated = YEAR.test(prose) && (places[0] !== 0 || OPENS_WITH_NAME.test(prose));
  return isLong && (isDated || HAS_INITIALS.test(prose)) ? null : { parts, places };
}

function partsOf(line: string): string[] {
  return line
    .replace(/\b(doi|arxiv|pmid|pmcid|isbn|zbl):?\s+(?=\S*\d)/gi, "$1:")
    .split(/\s+|[,;](?=10\.\d{4}|\d{4}\.\d{4}|\d{7,9}(?:[,;]|$))/)
    .filter(Boolean);
}

function isOne(text: string): boolean {
  const { identifier, address, isReference, fault } = wholeRequest(text);
  return !isReference && (identifier !== null || address !== null || fault === PMC_FAULT || !!fault?.includes("ISBN:"));
}
