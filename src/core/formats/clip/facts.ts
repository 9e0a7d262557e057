import { fieldName, type Fields } from "./header";
import type { Block } from "./markup/blocks";
import { plainText } from "./markup/plain";

const LABELS =
  "title|authors?|author\\(s\\)|by|year|date(?: written| of publication| of conference)?|posted|(?:first )?published(?: online| in| on)?|" +
  "publication(?: date| year)?|journal(?: reference| ref)?|venue|conference|booktitle|volume|issue|pages|page\\(s\\)|(?:related )?doi|pmid|pmcid|arxiv(?: id)?|" +
  "url|source|link|(?:suggested |recommended )?citation|cite (?:as|this(?: article| paper)?)|(?:how )?to cite(?: this article)?|cite \\((?:acl|informal)\\)|" +
  "acm reference format|(?:additional )?key ?words?(?: and phrases)?|index terms|关键词|editors?|received|accepted|revised|submission received|" +
  "subjects|comments|tl;dr|copyright|publisher|affiliations?|anthology id|month|address|primary area|submission number|jel classification";
const LABELLED = new RegExp(`^(${LABELS}) ?(?:[:：—]|$) ?`, "i");

/** Reads "DOI: 10.5555/silt.4" and the like, whether as a paragraph, a list item or a table row. */
export function factIn(text: string): { name: string; value: string } | null {
  const line = text.startsWith("|")
    ? text
        .replace(/^\| ?|\|$/g, "")
        .replace(/:? ?\|/, ":")
        .trim()
    : text;
  const match = LABELLED.exec(line);
  return match && { name: fieldName(match[1] ?? ""), value: line.slice(match[0].length) };
}

export function opensFact(line: string): boolean {
  return /[:：—]/.test(line.slice(0, 40)) && factIn(plainText(line.slice(0, 60))) !== null;
}

/** The labelled facts among some blocks. A label that stands alone takes the block after it. */
export function collectFacts(blocks: Block[]): Fields {
  const facts = new Map<string, string[]>();
  blocks.forEach((block, index) => {
    const fact = factIn(block.text);
    if (!fact || facts.has(fact.name)) return;
    const next = blocks[index + 1];
    const takesNext = block.kind !== "row" && next && next.kind !== "heading" && !factIn(next.text);
    const value = fact.value || (takesNext ? next.text : "");
    if (value !== "") facts.set(fact.name, [value]);
  });
  return facts;
}

const BIBTEX_ENTRY = /@(\w{4,20}) ?\{[^,\n]{0,100},/;
const BIBTEX_FIELD =
  /(\w{1,20})\s{0,20}=\s{0,20}(?:\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}|"((?:[^"\\]|\\.)*)"|(\d+))/g;

/** The fields of the BibTeX entries that a page offers for citing, with each entry's type as `entrytype`. */
export function bibtexEntries(blocks: Block[]): Fields[] {
  const offered = blocks.filter(({ source }) => source.length < 8000 && BIBTEX_ENTRY.test(source)).slice(0, 10);
  return offered.map(({ kind, source, text }) => {
    const [, type = "", entry = ""] = (kind === "code" ? source : text).split(BIBTEX_ENTRY);
    const fields = Array.from(
      entry.matchAll(BIBTEX_FIELD),
      ([, name = "", braced, quoted, number]): [string, string[]] => {
        const value = (braced ?? quoted ?? number ?? "").replace(/[{}]/g, "").replace(/\\([&_%])/g, "$1");
        // TeX accents are left to the BibTeX reader; here the field is passed over.
        return [fieldName(name), value.includes("\\") || value === "" ? [] : [value.replace(/\s+/g, " ").trim()]];
      },
    );
    return new Map([...fields, ["entrytype", [type.toLowerCase()]]]);
  });
}
