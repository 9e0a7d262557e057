import { normaliseDoi, parseArxiv } from "../../text/identifiers";
import { listed } from "../../text/wording";
import { type Work, emptyWork } from "../../wiki/sources/work";
import { wholeTextOf } from "../clip/full-text";
import { plainText } from "../clip/markup/plain";
import { finished, literal, paragraph } from "../clip/markup/write";
import { readOutline } from "../clip/outline";
import { proseOf } from "../clip/prose";
import { readSite } from "../clip/sites";
import type { Reading } from "../reading";
import { parseIssued } from "../records/dates";
import { keywordsOf } from "../records/values";
import { authorsOf } from "./authors";
import { asBlock, asLine, blocksOf } from "./blocks";
import type { Field } from "./commands";
import { Draft, REFERENCES_HERE } from "./draft";
import { type Expanded, expand } from "./expand";
import { splitParts } from "./parts";
import { referencesOf } from "./references";
import type { Token } from "./tokens";
import { Writer } from "./writer";

/** A note that quotes LaTeX does not open with it. */
export function looksLikeLatex(text: string): boolean {
  return (
    /^[ \t]*[^%\s]/m.exec(text)?.[0].endsWith("\\") === true &&
    /^[ \t]{0,80}\\(?:document(?:class|style)\b|(?:begin|end) ?\{document\})/m.test(text)
  );
}

/** Reads a LaTeX source, with any parts that were joined to it. Never throws. */
export function readLatex(text: string): { reading: Reading; markdown: string } {
  const { main, parts } = splitParts(text);
  const expanded = expand(main, parts);
  const { tokens } = expanded;
  const [start, end] = ["\\begin", "\\end"].map((command) =>
    tokens.findIndex((token, index) => token === command && tokens[index + 2] === "document"),
  ) as [number, number];
  const draft = new Draft();
  const writer = new Writer(draft);
  // The preamble is read only for what it says of the paper.
  writer.write(tokens.slice(0, Math.max(start, 0)));
  draft.hasSections = false;
  draft.takeNotes();
  const body = writer.write(tokens.slice(Math.max(start, 0))) + draft.takeNotes();
  const abstract = writer.write(draft.fields.get("abstract")?.flat() ?? []);
  const references = referencesOf(draft, parts, expanded.bibliographies, plain);
  const cited = new Map(references.map((reference, index) => [reference.key, { ...reference, number: index + 1 }]));
  const paragraphsOf = (written: string): string[] => blocksOf(draft.withMarks(written, cited)).map(finished);
  const work: Work = {
    ...detailsOf(draft),
    abstract: paragraphsOf(abstract).map(plainText).filter(Boolean).join("\n\n") || null,
    references: references.map((reference) => reference.text),
  };
  const opening = work.abstract === null ? "" : asBlock("## Abstract") + abstract + draft.takeNotes();
  const markdown = `${paragraphsOf(front(work, opening) + withReferences(body, work.references)).join("\n\n")}\n`;
  const site = readSite(null);
  const outline = readOutline(markdown, site);
  const warnings = faultsOf(expanded, end === -1);
  const hasBody = /\p{L}/u.test(body);
  const completeness = hasBody && warnings.length === 0 ? "full" : hasBody || work.abstract ? "partial" : "empty";
  if (work.title === null) warnings.push("The source gives no title.");
  if (references.length === 0 && draft.citedKeys.size > 0)
    warnings.push("Its reference list was not found. Put its .bbl or .bib file beside it, and ingest it again.");
  const prose = proseOf(outline, site);
  return {
    reading: { work, version: null, completeness, prose, text: wholeTextOf(outline, work.references), warnings },
    markdown,
  };
}

/** Without its footnotes and citations, which go to a draft that is thrown away. */
function plain(tokens: Token[]): string {
  const draft = new Draft(false);
  return plainText(finished(draft.withMarks(asLine(new Writer(draft).write(tokens)), new Map())));
}

function detailsOf({ fields }: Draft): Work {
  const all = (field: Field): string[] => (fields.get(field) ?? []).map(plain).filter(Boolean);
  const [title, subtitle] = [all("title")[0], all("subtitle")[0]];
  // Templates come with a DOI of noughts or crosses.
  const doi =
    all("doi")
      .map(normaliseDoi)
      .find((each) => each && !/xxx|nnn|\/[0.]+$|1122445\.1122456/i.test(each)) ?? null;
  const lists = (fields.get("keywords") ?? []).map((tokens) => {
    const end = tokens.findIndex((token) => /^\\(?:PACS|MSC|JEL)$/.test(token));
    const listed = end === -1 ? tokens : tokens.slice(0, end);
    return plain(listed.map((token) => (/^\\(?:sep|and|kwd|\\)$/.test(token) ? ";" : token)));
  });
  return {
    ...emptyWork(),
    ...[...all("year"), ...all("date")].map(parseIssued).find(({ year }) => year !== null),
    title: title && subtitle ? `${title.replace(/:$/, "")}: ${subtitle}` : (title ?? null),
    authors: authorsOf(fields.get("author") ?? [], plain),
    venue: all("venue")[0] ?? null,
    doi,
    arxiv: parseArxiv(doi ?? "")?.id ?? null,
    keywords: keywordsOf(
      lists.flatMap((list) => list.replace(/\.$/, "").split(/[;·]| [—–] /.test(list) ? /[;·]| [—–] / : ",")),
    ),
  };
}

function front({ title, authors, keywords }: Work, abstract: string): string {
  const names = authors.map(({ given, family }) => `${given} ${family}`.trim()).join(", ");
  const terms = keywords.length > 0 ? `Keywords: ${keywords.join("; ")}` : "";
  const line = (words: string): string => asBlock(paragraph(literal(words)));
  return asBlock(title === null ? "" : `# ${literal(title)}`) + line(names) + abstract + line(terms);
}

/** The list goes where the source prints it, or else last. */
function withReferences(body: string, entries: string[]): string {
  const items = entries.map((entry, index) => `${index < 999 ? `${index + 1}.` : "-"} ${paragraph(literal(entry))}`);
  const list = entries.length > 0 ? `## References\n\n${items.join("\n")}` : "";
  const [before = "", ...after] = (body + asBlock(REFERENCES_HERE)).split(REFERENCES_HERE);
  return before + list + after.join("");
}

function faultsOf({ missing, runaways }: Expanded, isCutOff: boolean): string[] {
  const some = (names: string[]): string => listed(names.length > 8 ? [...names.slice(0, 8), "more"] : names);
  return [
    missing.length > 0 && `It includes ${some(missing)}, which could not be read from its own folder.`,
    runaways.length > 0 && `The expansion of ${some(runaways)} does not end, and was stopped.`,
    isCutOff && missing.length === 0 && "It stops before \\end{document}.",
  ].filter((fault) => fault !== false);
}
