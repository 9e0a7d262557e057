import type { Person } from "../../../wiki/work";
import { isBareFamily, isDegree, isOrganisationName, isParticle, parsePerson, splitNames } from "../../people";
import { namesInstitution } from "../furniture";
import { valueOf, valuesOf } from "../header";
import { roleOf } from "../headings";
import type { Block } from "../markup/blocks";
import { plainText } from "../markup/plain";
import { findTitle, letters, type Page } from "../page";

const LONGEST_BYLINE = 60_000;
const MOST_AUTHORS = 6000;
/** The Clipper keeps no more than this many authors. */
const CLIPPER_LIMIT = 10;

/** Words that no person's name holds, but that menus, labels and affiliations with capitals do. */
const NOT_IN_NAMES = new Set(
  (
    "the of for with this in on at to from by is are how what why view show more all get search find google scholar pubmed crossref orcid " +
    "author authors article articles paper papers preprint abstract summary introduction review original research full length text pdf download " +
    "open access published publish received accepted journal volume issue editor editors edited email correspondence corresponding contribution " +
    "equal affiliation affiliations information info cite citation citations share follow sign home menu submit new results report study notes " +
    "science sciences engineering technology computer computing data learning intelligence systems medicine physics mathematics biology analysis " +
    "microsoft meta facebook deepmind openai anthropic nvidia amazon ibm mit eth uc independent researcher corporation tech states united usa china " +
    "technical conference proceedings workshop poster oral chapter figure table contents metrics views january february september october november december"
  ).split(" "),
);
const MARKS = /[\d*∗†‡§¶‖#⋆★✉♣♠♦♢♡◇⋄˒⁰¹²³⁴-⁹⁺⁻]+|\^\S{0,12}/gu;

export function readAuthors(page: Page): Person[] {
  const listed = listedNames(page);
  const printed = printedNames(page);
  const continuesList =
    listed.length === CLIPPER_LIMIT &&
    printed.length > listed.length &&
    letters(printed[0] ?? "") === letters(listed[0] ?? "");
  const names = listed.length === 0 || continuesList ? printed : listed;
  return [...new Set(names.length > 0 ? names : creditedNames(page))].map(parsePerson);
}

/** The names in the header, where the Clipper may have put anything that the page marked as being about its authors. */
function listedNames({ properties, site, warn }: Page): string[] {
  const isSite = (piece: string): boolean =>
    site.isScholarly && !piece.includes(" ") && site.host.includes(piece.toLowerCase());
  const pieces = listedPieces(valuesOf(properties, "authors", "author", "creators", "creator")).filter(
    (piece) => !isSite(piece),
  );
  const names = pieces.filter(isName);
  // In an abstract that was split at its commas, "Monte Carlo" is not an author.
  const isProse = pieces.some((piece) => piece.split(" ").length >= 12) && names.length < pieces.length / 2;
  const isTidy = pieces.length <= 2 || names.length >= pieces.length / 2;
  const kept = isProse
    ? []
    : pieces.filter((piece) => isName(piece) || (isTidy && isUnusualName(piece, pieces.length === 1)));
  if (kept.length > 0 && kept.length < pieces.length)
    warn("The author list held other text, which was left out; some authors may be missing.");
  return kept;
}

function listedPieces(written: string[]): string[] {
  const entries = written
    .slice(0, MOST_AUTHORS)
    .map((entry) =>
      withoutMarks(plainText(entry.slice(0, LONGEST_BYLINE).replace(/^\[\[([^[\]|]*)\]\]$/, "$1"))).trim(),
    );
  // The Clipper splits "Vale, Ida" at its comma.
  const isPaired =
    entries.length % 2 === 0 &&
    entries.every(
      (entry, index) => /^[^,;]*\p{Lu}[^,;]*$/u.test(entry.slice(0, 60)) && (index % 2 === 1 || isBareFamily(entry)),
    );
  if (isPaired) return entries.flatMap((entry, index) => (index % 2 === 0 ? [`${entry}, ${entries[index + 1]}`] : []));
  const isOneName = (entry: string): boolean =>
    entries.length > 1 && /^[^,;&]+, [^,;&]+$/.test(entry) && !entry.includes(" and ");
  return entries
    .flatMap((entry) => (isOneName(entry) ? [entry] : splitNames(entry)))
    .filter((piece) => !isDegree(piece) && !/^(?:[JS]r\.?|I{2,3}|.)$/.test(piece));
}

/** In a list of names, "Thomas More", a pen name or a consortium is one too. An institute is an affiliation, unless alone. */
function isUnusualName(name: string, isAlone: boolean): boolean {
  if (name.startsWith("{")) return true;
  if (isOrganisationName(name) || namesInstitution(name))
    return name.length < 120 && (isAlone || !namesInstitution(name));
  const words = name.split(" ");
  const foreign = words.filter((word) => NOT_IN_NAMES.has(word.toLowerCase()));
  const isPhrase =
    foreign.some((word) => word === word.toLowerCase()) ||
    (foreign.length === words.length && /^(?:authors?|view|show|more|google scholar)/i.test(name));
  return (
    words.length <= 5 &&
    /^[\p{L}\p{M}'’.,_ ‐-]+$/u.test(name) &&
    !isPhrase &&
    (isAlone || foreign.length < words.length)
  );
}

function withoutMarks(text: string): string {
  if (isOrganisationName(text) && !text.includes(",")) return text;
  return text
    .replace(
      /\([^()]{0,200}\)|\$[^$]{0,200}\$|\S{1,64}@\S{1,99}|View ORCID Profile|ORCID(?: iD)?|footnotemark:|\bView (?:all|profile)\b/g,
      " ",
    )
    .replace(/^(?:by|authors?:) /i, "")
    .replace(MARKS, " ")
    .replace(/(\p{Ll}{2})(?: [a-z](?= |,|$))+(?=,|$| ?$)/gu, "$1");
}

function hasForeignWord(name: string): boolean {
  return name.split(/[ ,]+/).some((word) => NOT_IN_NAMES.has(word.toLowerCase())) || name.endsWith(" AI");
}

function isName(name: string): boolean {
  if (/^[\p{sc=Han}\p{sc=Hangul} ]{2,5}$/u.test(name)) return true;
  const words = name.split(/[ ,]+/);
  const fits = (word: string): boolean =>
    /^(?:[dl]['’]|[ae]l-)?[\p{Lu}\p{Lo}][\p{L}\p{M}'’.‐-]*$/u.test(word) || isParticle(word);
  return (
    words.length >= 2 && words.length <= 7 && words.every(fits) && !hasForeignWord(name) && !namesInstitution(name)
  );
}

function printedNames(page: Page): string[] {
  const labelled = valueOf(page.facts, "authors", "author", "by");
  const names = splitNames(withoutMarks(labelled?.slice(0, LONGEST_BYLINE) ?? ""));
  const stated = names.filter((name) => isName(name) || (names.length === 1 && isOrganisationName(name)));
  if (stated.length > 0) return stated;
  const byline = bylineNames(page);
  return byline.length > 0 ? byline : namesAfterTitle(page);
}

/** Any two capitalised words look like a name, so a lone one counts only where a byline is expected. */
function bylineNames({ outline, site, title }: Page): string[] {
  const blocks = outline.front.filter(({ text, source }) => text !== "" && source.length < LONGEST_BYLINE);
  const titleAt = blocks.findIndex(({ text }) => title !== null && letters(text.slice(0, 500)) === letters(title));
  const { isTypeset } = site;
  const names: string[] = [];
  for (const [offset, block] of blocks.slice(titleAt + 1, titleAt + 81).entries()) {
    const isUnderTitle = offset === 0 && (titleAt !== -1 || site.host === "");
    if (block.kind === "heading" && names.length > 0) break;
    if (block.kind === "row" || (block.kind === "heading" && !isUnderTitle)) continue;
    const found = namesInBlock(block, title);
    const isMarked = /<sup>|^by |@|orcid|\/(?:people|profile|authors?)\//i.test(block.source);
    if (
      names.length === 0
        ? found.length > 1 || isUnderTitle || isMarked || isTypeset
        : isMarked || found.length > 1 || block.kind === "item"
    ) {
      if (found.length === 0 && names.length > 0 && !isTypeset) break;
      for (const name of found) names.push(name);
    } else if (names.length > 0 && !isTypeset) break;
  }
  return names;
}

/** LaTeX bylines part authors with `&` or a wide space, and put each one's affiliation and address on the lines below. */
function namesInBlock({ source }: Block, title: string | null): string[] {
  if (/^(?:An? \S+ [^,]*$|<sup>|\$\{?\}?\^|\d)/.test(source)) return [];
  const separated = source
    .replace(/<sup>[^<]{0,200}<\/sup>|\$[^$\n]{0,200}\$|\[\^\w{1,9}\]/g, ";")
    .replace(/^\[\s+/, "[")
    .replace(/\n\s{0,9}\]\(/g, "](");
  const names: string[] = [];
  let expectsName = true;
  for (const line of separated
    .split("\n")
    .filter((line) => line.trim() !== "" && letters(line) !== letters(title ?? ""))) {
    for (const [index, column] of line
      .trim()
      .split(/&(?=\p{Lu})|\\And\b|[ \u00a0]{3,}|[\u2002\u2003]+/u)
      .entries()) {
      const pieces = splitNames(withoutMarks(plainText(column.replaceAll(") [", "); [")).replace(/^by /i, "")));
      const count = pieces.findIndex((piece) => !isName(piece));
      const leading = count === -1 ? pieces : pieces.slice(0, count);
      const isList =
        count === -1 &&
        names.length > 0 &&
        (pieces.length > 2 || (/[\p{L}.] ?;/u.test(column) && !column.startsWith(";")));
      if (expectsName || index > 0 || isList) for (const name of leading) names.push(name);
      if (names.length === 0 && pieces.length > 0) return [];
      expectsName = count === -1 && /(?:,| and)[ ;]*$/.test(column.slice(-12));
    }
  }
  return names;
}

/** In text that has lost its line breaks, the byline runs on from the title, with affiliation numbers between the names. */
function namesAfterTitle({ outline, title }: Page): string[] {
  const text = outline.blocks.find((block) => block.text.length > 300)?.text.slice(0, 3000) ?? "";
  const found = findTitle(text.slice(0, 600), title);
  if (!found || !/^ ?\p{Lu}[^,\d]{3,40}\d/u.test(text.slice(found.end))) return [];
  const pieces = text
    .slice(found.end)
    .replace(MARKS, ",")
    .split(/,| and ?(?=\p{Lu})/u)
    .map((piece) => piece.trim())
    .filter(Boolean);
  const count = pieces.findIndex((piece) => !isName(piece));
  return pieces.slice(0, Math.max(count, 0));
}

/** Elsevier's pages reach the Clipper without a byline, but their contribution statement names every author in order. */
function creditedNames({ outline: { blocks }, warn }: Page): string[] {
  const heading = blocks.findIndex(
    ({ kind, text }) => kind === "heading" && text.startsWith("CRediT") && roleOf(text) === "apparatus",
  );
  const statement = heading === -1 ? "" : (blocks[heading + 1]?.source ?? "");
  const names = Array.from(statement.matchAll(/\*\*([^*:]{3,60})(?::\*\*|\*\*:)/g), ([, name = ""]) =>
    plainText(name),
  ).filter(isName);
  if (names.length > 0) warn("The clip has no byline, so the authors were taken from its contribution statement.");
  return names;
}
