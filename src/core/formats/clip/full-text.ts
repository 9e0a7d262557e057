import { oneLine } from "../../text/lines";
import type { FullText, Paragraph, ParagraphRole } from "../full-text";
import { countWords, endsSentence, isBoilerplate, isPaywallNotice } from "./furniture";
import type { Block } from "./markup/blocks";
import { type Wording, needsWording, tableRows, wordingOf } from "./markup/wording";
import type { Outline } from "./outline";

const CAPTION =
  /^(?:(?:extended data|supplementary) )?(?:fig(?:ure)?|table|algorithm|scheme)\.? ?[A-Z]?\d+\w?(?:[.:](?!\d)| ?[|—–]|$)/i;
const TABLE_RULE = /^[\s|:-]*$/;

/** Each heading opens a section. What the page says of other papers is left out, so that it cannot pass for this one's words. */
export function fullTextOf(
  { blocks, abstract, text, front, references, aboutOthers }: Outline,
  entries: string[],
): FullText {
  const [running, before, listed, foreign] = [text, front, references, aboutOthers].map((part) => new Set(part));
  const cited = new Set(entries.map(opening));
  const roleOf = (block: Block, index: number): ParagraphRole => {
    if (listed?.has(block) || (block.kind === "footnote" && cited.has(opening(block.text)))) return "reference";
    const isInAbstract = abstract !== null && index >= abstract.start && index < abstract.end;
    const isText = isInAbstract || running?.has(block) || (!before?.has(block) && isAuthors(block));
    return roleApart(block) ?? (isText ? "body" : "margin");
  };
  return sectionsOf(blocks, (block, index) => (foreign?.has(block) ? null : roleOf(block, index)));
}

/** For Markdown that is all the paper's, with no site around it. */
export function wholeTextOf({ blocks, references }: Outline, entries: string[]): FullText {
  // A section of the paper may be called "Cross references".
  const cited = new Set(entries.map(opening));
  const listed = new Set(references.filter(({ kind, text }) => kind === "item" && cited.has(opening(text))));
  return sectionsOf(blocks, (block) => (listed.has(block) ? "reference" : (roleApart(block) ?? "body")));
}

function opening(entry: string): string {
  return entry.slice(0, 60).replace(/\P{L}/gu, "").slice(0, 20);
}

function roleApart({ kind, text }: Block): ParagraphRole | null {
  if (kind === "footnote") return "note";
  return kind === "row" || kind === "code" || CAPTION.test(text) ? "float" : null;
}

/** Acknowledgements, statements and formulas are no running text, but they are the authors' and not the site's. */
function isAuthors({ text, source }: Block): boolean {
  if (source.startsWith("$$")) return true;
  return endsSentence(text) && countWords(text) >= 5 && !isBoilerplate(text) && !isPaywallNotice(text);
}

function sectionsOf(blocks: Block[], roleOf: (block: Block, index: number) => ParagraphRole | null): FullText {
  const sections: FullText = [];
  for (const [index, block] of blocks.entries()) {
    const role = roleOf(block, index);
    const paragraphs = role === null ? [] : paragraphsOf(block, block.kind === "heading" ? "heading" : role);
    if (paragraphs.length === 0) continue;
    if (block.kind === "heading" || sections.length === 0)
      sections.push({ page: null, label: block.kind === "heading" ? block.text : null, paragraphs: [] });
    for (const paragraph of paragraphs) sections.at(-1)?.paragraphs.push(paragraph);
  }
  return sections;
}

function paragraphsOf(block: Block, role: ParagraphRole): Paragraph[] {
  const rows = block.source.includes("</t") ? tableRows(block.tokens) : [];
  const paragraphs = [{ role, ...wordingIn(block) }, ...rows.map((row): Paragraph => ({ role: "float", ...row }))];
  return paragraphs.filter(({ text }) => text !== "");
}

function wordingIn({ kind, source, tokens, text }: Block): Wording {
  if (kind === "code") return { text: oneLine(source) };
  if (kind !== "row") return needsWording(tokens) ? wordingOf(tokens) : { text };
  if (TABLE_RULE.test(source)) return { text: "" };
  return wordingOf(
    tokens.map((token) => (token.kind === "markup" ? { ...token, text: token.text.replaceAll("|", " ") } : token)),
  );
}
