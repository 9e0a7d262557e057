import { foldersAbove, nameOf } from "../../text/paths";
import { plainLabel } from "../../wiki/foreign/stated";

// What the name of a folder says about its notes. Numbers and emoji in a name, as in "02 Papers", are ignored.

const PAPERS =
  /^((research|my|all|read)?papers?(notes?|summaries|reviews?|reading)?|sources?(notes)?|(lit|literature|reading|zotero|reference)notes?|literature|publications|zotero|论文(笔记|阅读)?|文献(笔记|阅读)?)$/;
/** These hold papers in some vaults, and cheat sheets or bookmarks in others. */
const PERHAPS_PAPERS = /^(references?|refs|readings?|articles|library|bibliography|citations|cards|summaries)$/;
const CONCEPTS =
  /^(concepts|topics|methods|systems|observables|entities|datasets|models|benchmarks|tasks|techniques|algorithms|theories|themes|organisms|mechanisms|pathways|assays|openproblems)$/;
const OTHERS =
  /^(authors|people|venues|queries|debates|synthes[ie]s|comparisons|outputs?|reports|claims|results|theses|projects|inventory|daily(notes)?|journal|meetings|inbox)$/;

export type FolderKind = "papers" | "perhaps-papers" | "concepts" | "others";

export function folderKind(folder: string): FolderKind | null {
  const name = plainLabel(nameOf(folder));
  if (PAPERS.test(name)) return "papers";
  if (PERHAPS_PAPERS.test(name)) return "perhaps-papers";
  return CONCEPTS.test(name) ? "concepts" : OTHERS.test(name) ? "others" : null;
}

/** By the innermost folder that says anything, except that papers may be sorted into folders of any name. */
export function placeOf(path: string): FolderKind | null {
  const kinds = foldersAbove(path).flatMap((folder) => folderKind(folder) ?? []);
  return kinds.includes("papers") && kinds.at(-1) !== "others" ? "papers" : (kinds.at(-1) ?? null);
}
