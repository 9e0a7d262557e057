import { CHECK_TAG, titleOf } from "../../formats/nbib";
import { type Issued, parseIssued } from "../../formats/records/dates";
import * as values from "../../formats/records/values";
import { capitalised } from "../../text/wording";
import { type Person, type Work, emptyWork } from "../../wiki/sources/work";
import type { NoticeKind } from "../../wiki/standing/notices";
import { candidateOf, doiFrom, referenceOf } from "../asking/candidates";
import { type XmlElement, elementsAt, textAt, textIn } from "../asking/xml";
import type { Candidate } from "../service";

type Found = XmlElement | undefined;

const UPDATES = new Map<string, NoticeKind>([
  ["RetractionIn", "retraction"],
  ["ExpressionOfConcernIn", "concern"],
  ["ErratumIn", "correction"],
]);

/** Reads a `PubmedArticle` or a `PubmedBookArticle`. Paths are exact, since references and comments hold ids too. */
export function pubmedCandidate(record: XmlElement): Candidate {
  const [citation] = [...elementsAt(record, "MedlineCitation"), ...elementsAt(record, "BookDocument")];
  const [data] = [...elementsAt(record, "PubmedData"), ...elementsAt(record, "PubmedBookData")];
  const [article = citation] = elementsAt(citation, "Article");
  const [book] = elementsAt(citation, "Book");
  const lists = [article, book].flatMap((parent) => elementsAt(parent, "AuthorList"));
  const authors = lists.find(({ attributes }) => attributes.Type !== "editors");
  const location = elementsAt(article, "ELocationID").find((id) => id.attributes.EIdType === "doi" && isValid(id));
  const headings = linesAt(citation, "MeshHeadingList/MeshHeading/DescriptorName").filter(
    (one) => !CHECK_TAG.test(one),
  );
  const work: Work = {
    ...emptyWork(),
    ...(book ? inBook(article, book) : inJournal(article)),
    authors: peopleOf(authors),
    etAl: authors?.attributes.CompleteYN === "N",
    editors: peopleOf(lists.find(({ attributes }) => attributes.Type === "editors")),
    pages: values.pagesOf(textAt(article, "Pagination/MedlinePgn") || textAt(article, "Pagination/StartPage")),
    doi: doiFrom(idOf(data, "doi")) ?? doiFrom(textIn(location)),
    pmid: /^\d+$/.exec(textAt(citation, "PMID"))?.[0] ?? null,
    abstract: values.abstractOf(elementsAt(article, "Abstract/AbstractText").map(paragraphOf).join("")),
    keywords: values.keywordsOf([...linesAt(citation, "KeywordList/Keyword"), ...headings]),
    references: [data, citation].flatMap(referencesIn).filter(Boolean),
  };
  const pmcid = /^PMC\d+$/.exec(idOf(data, "pmc"))?.[0];
  return candidateOf("pubmed", work, {
    years: elementsAt(article, "ArticleDate").map((date) => issuedOf(date).year),
    ...(pmcid ? { pmcid } : {}),
    retracted: linesAt(article, "PublicationTypeList/PublicationType").includes("Retracted Publication"),
    updates: elementsAt(citation, "CommentsCorrectionsList/CommentsCorrections").flatMap((entry) => {
      const kind = UPDATES.get(entry.attributes.RefType ?? "");
      const doi = doiFrom(/doi: *(\S+)/i.exec(textAt(entry, "RefSource"))?.[1]);
      return kind ? { kind, id: doi?.toLowerCase() ?? null, on: null } : [];
    }),
  });
}

function inJournal(article: Found): Partial<Work> {
  const [issue] = elementsAt(article, "Journal/JournalIssue");
  return {
    entryType: "article",
    title: titleAt(article, "ArticleTitle") ?? titleAt(article, "VernacularTitle"),
    ...issuedOf(elementsAt(issue, "PubDate")[0]),
    venue: linesAt(article, "Journal/Title")[0] ?? null,
    volume: linesAt(issue, "Volume")[0] ?? null,
    issue: linesAt(issue, "Issue")[0] ?? null,
  };
}

function inBook(document: Found, book: XmlElement): Partial<Work> {
  const [chapter, whole] = [titleAt(document, "ArticleTitle"), titleAt(book, "BookTitle")];
  return {
    entryType: chapter === null ? "book" : "incollection",
    title: chapter ?? whole,
    ...issuedOf(elementsAt(book, "PubDate")[0]),
    venue: chapter && whole,
    publisher: linesAt(book, "Publisher/PublisherName")[0] ?? null,
    isbn: linesAt(book, "Isbn")[0] ?? null,
  };
}

/** A month is a name or a number, and a span such as "1998 Dec-1999 Jan" comes as one `MedlineDate`. */
function issuedOf(date: Found): Issued {
  const parts = ["Year", "Month", "Day"].map((name) => textAt(date, name)).filter(Boolean);
  return parseIssued(parts.join(/^\d/.test(parts[1] ?? "") ? "-" : " ") || textAt(date, "MedlineDate"));
}

function peopleOf(list: Found): Person[] {
  return elementsAt(list, "Author")
    .filter(isValid)
    .flatMap((author) => {
      const part = (name: string): string => linesAt(author, name)[0] ?? "";
      const [group, family] = [part("CollectiveName"), part("LastName")];
      if (family === "") return group === "" ? [] : [values.organisation(group)];
      return [values.withParticles(family, part("ForeName") || part("Initials"), [], part("Suffix"))];
    });
}

/** What was printed wrongly and then corrected is still listed. */
function isValid({ attributes }: XmlElement): boolean {
  return attributes.ValidYN !== "N";
}

function paragraphOf(part: XmlElement): string {
  const label = part.attributes.Label?.trim() ?? "";
  const heading = /^(?:UNLABELLED)?$/i.test(label) ? "" : `${capitalised(label.toLowerCase())}: `;
  return `<p>${htmlOf(heading)}${htmlOf(part)}</p>`;
}

/** Lists of references nest. */
function referencesIn(parent: Found): string[] {
  return elementsAt(parent, "ReferenceList").flatMap((list) => [
    ...elementsAt(list, "Reference").map((reference) => {
      const [words = null] = linesAt(reference, "Citation");
      const [doi, pmid] = [doiFrom(idOf(reference, "doi")), idOf(reference, "pubmed")];
      return doi === null && /^\d+$/.test(pmid) ? `${words ?? ""} PMID: ${pmid}`.trim() : referenceOf(words, doi);
    }),
    ...referencesIn(list),
  ]);
}

function idOf(parent: Found, type: string): string {
  return textIn(
    elementsAt(parent, "ArticleIdList/ArticleId").find(({ attributes }) => attributes.IdType === type),
  ).trim();
}

/** "[Not Available]." stands in for the title of a paper that has only one in its own language. */
function titleAt(parent: Found, path: string): string | null {
  const title = titleOf(htmlOf(elementsAt(parent, path)[0] ?? ""));
  return title === "Not Available" ? null : title;
}

function linesAt(parent: Found, path: string): string[] {
  return elementsAt(parent, path).flatMap((element) => values.lineOrNull(htmlOf(element)) ?? []);
}

/** For the readers of records, with only the tags that change the meaning. White space in MathML is mere layout. */
function htmlOf(node: XmlElement | string, isMath = false): string {
  if (typeof node === "string") return (isMath ? node.trim() : node).replace(/&/g, "&amp;").replace(/</g, "&lt;");
  if (node.name === "annotation") return "";
  const inner = node.content.map((child) => htmlOf(child, isMath || node.name === "math")).join("");
  return node.name === "sub" || node.name === "sup" ? `<${node.name}>${inner}</${node.name}>` : inner;
}
