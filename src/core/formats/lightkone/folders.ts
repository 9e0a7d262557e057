import { unique } from "../../text/collections";
import { fold } from "../../text/fold";
import { textOf, textsOf } from "../records/json";
import type { LightkonePaper } from "./document";

/** The paths in a paper's `file`, which are from the `papers` folder. */
export function pathsOf(paper: LightkonePaper): string[] {
  return textsOf((textOf(paper.file) ?? "").split(";"));
}

/** A paper that has never been filed takes its folders from the places where Paperpile kept its PDFs. */
export function foldersOf(paper: LightkonePaper): string[] {
  if (Array.isArray(paper.folders)) return unique(textsOf(paper.folders));
  const authors = textsOf(paper.authors);
  const folders = pathsOf(paper).map((path) => {
    const directories = path.split("/").slice(0, -1).filter(Boolean);
    if (directories[0] === "All Papers") directories.shift();
    const [only = ""] = directories;
    return directories.length === 1 && isAuthorFolder(only, authors) ? "" : directories.join("/");
  });
  return unique(folders.filter((folder) => folder !== ""));
}

function isAuthorFolder(name: string, authors: string[]): boolean {
  if (name === "Other") return true;
  if (name !== name.toUpperCase()) return false;
  if (authors.length === 0) return /\p{L}/u.test(name);
  // Paperpile replaces the punctuation that a folder's name cannot have.
  const letters = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, "");
  return authors.some((author) => letters(author.split(",")[0] ?? "") === letters(name));
}
