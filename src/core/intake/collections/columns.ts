import type { Table } from "../../formats/table";
import { Refusal } from "../../refusal";
import { foldedWords } from "../../text/fold";
import { listed } from "../../text/wording";

/** The names that each role goes by, likeliest first: in Scopus, Web of Science, PubMed, Zotero and message archives. */
const NAMES = {
  id: "id eid ut utuniquewosid key messageid recordid studyid uid uuid guid accessionnumber",
  title: "title articletitle documenttitle papertitle itemtitle ti subject headline paper name titel titre titulo",
  author:
    "authorfullnames af authors author au creators creator from sender authorname fromname username user autor auteur",
  date: "date publicationdate published createdat created timestamp sent posted time datum fecha",
  year: "year publicationyear py pubyear publishedyear jahr annee",
  body: "body text content message fulltext comment",
  abstract: "abstract abstractnote ab summary description",
  doi: "doi di itemdoi doilink",
  arxiv: "arxiv arxivid",
  pmid: "pmid pubmedid pm",
  isbn: "isbn bn",
  url: "url link permalink",
  venue: "sourcetitle publicationtitle journal journalbook journaltitle so venue",
  volume: "volume vl",
  issue: "issue is",
  pages: "pages pagestart startpage bp",
  lastpage: "pageend endpage ep",
  publisher: "publisher pu",
  keywords: "authorkeywords de keywords manualtags tags",
  type: "itemtype documenttype dt",
};
export type Role = keyof typeof NAMES;
export const ROLES = Object.keys(NAMES) as Role[];

const plain = (name: string): string => foldedWords(name).join("");

/** The column for each role that has one: as chosen, or else as its name suggests. A role that was given none stays so. */
export function columnsOf({ columns, rows }: Table, chosen: Record<string, string> = {}): Record<string, string> {
  const unknown = Object.keys(chosen).find((role) => !Object.hasOwn(NAMES, role));
  if (unknown !== undefined) throw new Refusal(`A column cannot be the “${unknown}”. The roles are ${listed(ROLES)}.`);
  const named = (name: string): string | undefined =>
    columns.find((column) => column === name) ?? columns.find((column) => plain(column) === plain(name));
  const isFit = (role: Role, column: string | undefined): boolean => {
    if (column === undefined || Object.values(chosen).includes(column)) return false;
    const values = rows.map(({ cells }) => cells[columns.indexOf(column)]).filter(Boolean);
    return values.length > 0 && (role !== "id" || new Set(values).size > values.length / 2);
  };
  const pairs = ROLES.flatMap((role): [Role, string][] => {
    const wanted = chosen[role];
    const guess = (): string | undefined =>
      NAMES[role]
        .split(" ")
        .map(named)
        .find((column) => isFit(role, column));
    const column = wanted === undefined ? guess() : wanted && named(wanted);
    if (column === undefined && wanted)
      throw new Refusal(`There is no column “${wanted}” for the ${role}. The file has ${listed(columns)}.`);
    return column === undefined ? [] : [[role, column]];
  });
  return Object.fromEntries(pairs);
}
