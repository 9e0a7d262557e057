import { decodePercents, normaliseDoi } from "../../../text/identifiers";
import { countWords, isBoilerplate, isPaywallNotice } from "../furniture";
import type { Block } from "../markup/blocks";
import { flatten, plainText } from "../markup/plain";
import { allTokens, type Token } from "../markup/token";
import type { Outline } from "../outline";

const LINK_NAME =
  "google scholar|scholar|cross ?ref(?: full text)?|pubmed(?: central| abstract|/ncbi)?|pmc(?: free article)?|medline|doi|ads|cas|isi|math|mathscinet|" +
  "web of science®?|scopus(?: \\(\\d+\\))?|openurl|article|chapter|book|link|pdf|abstract(?:/free full text)?|(?:free )?full text(?: \\(pdf\\))?|" +
  "digital library|green version|publisher full text|ref list|search ads|worldcat|(?:view|go to|open|download|find|search) [\\w ]{1,30}|[↵↩^]\\ufe0e?";
const LINK_LABEL = new RegExp(`^\\[?(?:${LINK_NAME})\\]?$`, "i");
const BARE_LABELS =
  /\[(?:google scholar|crossref|pubmed|doi|pmc free article)\]|Google Scholar|Cross[Rr]ef(?: Full Text)?|PubMed(?: Abstract| Central)?(?= ?[|A-Z]|$)|Web of Science®?(?= ?[A-Z]|$)/g;
const YEAR = /\b(?:1[6-9]|20)\d\d[a-z]?\b/;
const NUMBER = /^\[?\d{1,3}[.\]]{1,2}$/;
const LONGEST_ENTRY = 3000;
const MOST_PARTS = 20;

/** The reference list. The Clipper turns most lists into footnotes, but makes footnotes of affiliations and tables too. */
export function readReferences({ blocks, references }: Outline): string[] {
  const items = references.filter(({ kind }) => kind === "item");
  const paragraphs = references.filter(({ kind }) => kind === "paragraph");
  // Paragraphs after a list of references belong to the page again.
  const isList =
    items.filter(({ text }) => looksCited(text)).length > paragraphs.filter(({ text }) => looksCited(text)).length;
  const listed = entriesOf(isList ? items : [...items, ...paragraphs], references);
  const footnotes = footnoteEntries(blocks);
  const dated = footnotes.filter(looksCited);
  const noted =
    dated.length >= footnotes.length * 0.6
      ? footnotes
      : dated.filter((entry) => /^\p{Lu}\S*,? \p{Lu}|^\p{Lu}\./u.test(entry));
  const entries = [...(noted.length > 0 ? listed.filter(looksCited) : listed), ...noted];
  return [...new Set(entries.length > 0 ? entries : headedItems(blocks))];
}

function looksCited(entry: string): boolean {
  return YEAR.test(entry) || /\b10\.\d{4,9}\/|arxiv/i.test(entry);
}

function footnoteEntries(blocks: Block[]): string[] {
  const first = blocks.findIndex(({ kind }) => kind === "footnote");
  return first === -1
    ? []
    : groups(blocks.slice(first)).flatMap((group) => (group[0]?.kind === "footnote" ? (entryOf(group) ?? []) : []));
}

function entriesOf(candidates: Block[], section: Block[]): string[] {
  const wanted = new Set(candidates);
  const entries = groups(section).flatMap((group) =>
    group[0] && wanted.has(group[0]) ? (linesOf(group) ?? entryOf(group) ?? []) : [],
  );
  return entries.filter(
    (entry) =>
      !isBoilerplate(entry) &&
      !isPaywallNotice(entry) &&
      (looksCited(entry) || (countWords(entry) >= 3 && /[.,]/.test(entry))),
  );
}

/** An entry with the blocks that hang from it. */
function groups(blocks: Block[]): Block[][] {
  const all: Block[][] = [];
  for (const block of blocks) {
    const group = all.at(-1);
    if (group && hangsFrom(group, block)) group.push(block);
    else all.push([block]);
  }
  return all;
}

/** Nested items and rows of links do. So do paragraphs, where a number, the authors and the title each have their own. */
function hangsFrom(group: Block[], block: Block): boolean {
  const [head] = group;
  if (!head || head.kind === "heading" || group.length > MOST_PARTS) return false;
  if (block.kind === "footnote" || block.kind === "heading" || NUMBER.test(block.text)) return false;
  if ((block.kind === "item" && block.level > head.level) || wording(block.tokens) === "") return true;
  const isUnfinished = head.kind === "footnote" && !group.some(({ text }) => YEAR.test(text));
  return block.kind === "paragraph" && (NUMBER.test(head.text) || isUnfinished);
}

/** A text file may list one reference to a line, with nothing between them. */
function linesOf([block]: Block[]): string[] | null {
  const lines = block?.kind === "paragraph" ? block.source.split("\n") : [];
  return lines.length > 1 && lines.every((line) => YEAR.test(line) && /^\p{Lu}/u.test(line))
    ? lines.map(plainText)
    : null;
}

function entryOf(group: Block[]): string | null {
  if (/^(?:\||<table)/.test(group[0]?.source ?? "")) return null;
  const targets = group.flatMap(({ tokens }) =>
    Array.from(allTokens(tokens)).flatMap((token) => (token.kind === "link" ? [token.target] : [])),
  );
  const parts = group.map(({ tokens }) => wording(tokens)).filter((part) => part !== "");
  const closed = parts.map((part, index) =>
    index < parts.length - 1 && /[\p{L})]$/u.test(part.slice(-2)) ? `${part}.` : part,
  );
  const text = closed.join(" ") || scholarQuery(targets);
  // The DOI behind a link is the surest way to tell which work is meant.
  const doi = targets
    .map((target) => (/^https?:\/\/(?:dx\.)?doi\.org\//.test(target) ? normaliseDoi(target) : null))
    .find(Boolean);
  const entry = doi && !/\b10\.\d{4,9}\//.test(text) ? `${text} doi:${doi}`.trim() : text;
  return entry === "" || entry.length > LONGEST_ENTRY ? null : entry;
}

function wording(tokens: Token[]): string {
  const kept = tokens.filter((token) => token.kind !== "link" || !LINK_LABEL.test(flatten(token.children)));
  const text = flatten(
    kept.map((token) =>
      token.kind === "markup" ? { ...token, text: token.text.replace(/\n\s{0,9}#{1,6} /g, ". ") } : token,
    ),
  )
    .replace(BARE_LABELS, "")
    .replace(/\[\]/g, "")
    .replace(/^(?:\[\d{1,4}\]\.?|\(\d{1,3}\)|\d{1,3}(?:\.(?!\d)|$| (?=\p{Lu}))) ?/u, "")
    // arXiv's HTML loses the space between the parts of an entry.
    .replace(/(\p{L}\p{Ll}\.)(?=\p{Lu}\p{Ll}|arXiv)(?![^ ]{0,99}[/\d]{2})/gu, "$1 ");
  const entry = text
    .slice(0, LONGEST_ENTRY + 1)
    .replace(/([^.][.?])\. /g, "$1 ")
    .replace(/[ |,;]{1,40}$/, "")
    .trim();
  return /\p{L}/u.test(entry) ? entry : "";
}

/** Where the Clipper lost an entry's text, its link to Google Scholar still spells out the title, an author and the year. */
function scholarQuery(targets: string[]): string {
  const query = targets
    .map(
      (target) =>
        /^https?:\/\/scholar\.google\.[^?]{1,40}\?(?:.*&)?(?:q|title)=([^&]+)/.exec(target.slice(0, 2000))?.[1],
    )
    .find(Boolean);
  return decodePercents((query ?? "").replaceAll("+", " "))
    .replace(/\s+/g, " ")
    .trim();
}

/** A preview on ScienceDirect lists references under no heading, each with its title and journal as headings. */
function headedItems(blocks: Block[]): string[] {
  const items = blocks.filter(
    ({ kind, source, text }) => kind === "item" && source.includes("### ") && /\(\d{4}\)$/.test(text.slice(-6)),
  );
  return items.flatMap((item) => entryOf([item])?.replace(/^et al[. ]+/, "") ?? []);
}
