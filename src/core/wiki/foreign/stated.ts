import { visibleText } from "../../markdown/structure";
import { type YamlMap, asMap, asText, isMap } from "../../markdown/yaml/read";
import { unique } from "../../text/collections";

/** The names that other tools and people give to a detail, in the form that `plainLabel` gives. The best is first. */
export const LABELS = {
  key: "citekey paperid citationkey bibtexkey bibkey",
  title: "title papertitle 标题 论文标题 题目 titel titre título",
  authors: "authors author firstauthor creators 作者 著者 저자 autor autoren auteurs autores",
  year: "year publicationyear pubyear yearpublished 年份 发表年份 jahr année año",
  published: "published publicationdate datepublished publisheddate pubdate issued 发表时间 发表日期",
  venue: "venue journal publication publicationtitle containertitle conference booktitle publishedin 期刊 会议",
  doi: "doi",
  arxiv: "arxiv arxivid eprint",
  pmid: "pmid",
  url: "url link sourceurl paperurl paper source links 链接 论文链接 论文地址",
  kind: "entrytype itemtype kind",
  abstract: "abstract abstractnote 摘要",
  file: "sourcepdf pdf file sourcefile sourcepath raw rawfile attachment attachments extract",
  zotero: "zotero zoterokey zoterolink zoterouri itemkey lightkone",
} as const;

export type Detail = keyof typeof LABELS;

/** What the opening of a note says about a work. `address` is the only DOI or arXiv link in its first lines. */
export type Stated = Partial<Record<Detail | "address", string>>;

const DETAIL_OF_LABEL = new Map(
  Object.entries(LABELS).flatMap(([detail, labels]) => labels.split(" ").map((label) => [label, detail as Detail])),
);
const OPENING_LINES = 40;
const FIRST_LINES = 6;
const LONGEST_LINE = 4000;
const FIELD = /^[\s>|*+#-]{0,12}([^:：|]{1,30}?)\s{0,40}(?:::?|：|\|)[*_]{0,2}\s*(.+)$/;
/** One line may hold several, as in "**Year:** 2021 · **Venue:** Estuaries". */
const BOLD_LABEL = /\s(?=\*\*[^*:]{2,20}(?::\*\*|\*\*:))/;
const ADDRESS = /https?:\/\/(?:www\.|dx\.)?(?:arxiv\.org\/(?:abs|pdf)\/[^\s)>\]]+|doi\.org\/[^\s>\]]+)/g;

export function plainLabel(label: string): string {
  return label
    .toLowerCase()
    .replace("(s)", "s")
    .replace(/[^\p{L}]/gu, "");
}

export function detailNamed(label: string): Detail | undefined {
  return DETAIL_OF_LABEL.get(plainLabel(label));
}

/** Reads lines such as "- **Author**: …", "Year:: …" and "| DOI | … |". */
export function statedIn(body: string): Stated {
  const lines = body
    .split(/\r?\n/, 4 * OPENING_LINES)
    .filter((line) => line.trim() !== "" && line.length < LONGEST_LINE)
    .slice(0, OPENING_LINES);
  const stated: Stated = {};
  let previous: Detail | undefined;
  for (const part of lines.flatMap((line) => line.split(BOLD_LABEL)).filter((text) => /\p{L}/u.test(text))) {
    const [, label = "", written = ""] = FIELD.exec(part) ?? [];
    const detail = detailNamed(label);
    const value = written.replace(/[\s|·\\]{1,20}$/, "");
    // A common Zotero template gives each author a line.
    if (detail === "authors" && previous === "authors") stated.authors = `${stated.authors ?? ""}; ${value}`;
    else if (detail && value !== "") stated[detail] ??= value;
    previous = detail;
  }
  const [address, other] = unique(lines.slice(0, FIRST_LINES).join("\n").match(ADDRESS) ?? []);
  if (address !== undefined && other === undefined) stated.address = address;
  const zotero = /zotero:\/\/select\/[^\s)]+/.exec(lines.join("\n"))?.[0];
  return zotero === undefined ? stated : { ...stated, zotero };
}

export function inlineTags(text: string): string[] {
  if (!/(^|\s)#[^\s#]/.test(text)) return [];
  return unique([...visibleText(text).matchAll(/(?:^|\s)#(\p{L}[\p{L}\p{N}_/-]*)/gu)].map(([, tag = ""]) => tag));
}

/** Of properties that cannot be read, the plain texts. A colon in a title or a summary is the usual cause. */
export function rescuedTexts(header: string): YamlMap {
  const lines = header.matchAll(/^(title|summary|abstract|authors?|venue|journal): +([^\s[{|>].*?)\r?$/gm);
  return Object.fromEntries([...lines].map(([, name = "", text = ""]) => [name, text.replace(/^"(.*)"$/, "$1")]));
}

/** A library card nests its read grade and its exclusion. They are read as our flat properties. */
export function flattened(values: YamlMap): YamlMap {
  const { read, excluded } = values;
  const isNested = isMap(read) && "grade" in read;
  // Grading a card flattens its grade, and it is still excluded.
  if (!isNested && values.state !== "excluded") return values;
  const [{ grade, what, on: day }, { reason, on }] = [asMap(read), asMap(values.state !== "registered" && excluded)];
  const flat = Object.entries({ read_parts: what, read_on: day, set_aside: reason, set_aside_on: on });
  const all = { ...Object.fromEntries(flat.filter(([, value]) => asText(value))), ...values };
  return isNested ? { ...all, read: asText(grade) === "ungraded" ? null : grade } : all;
}
