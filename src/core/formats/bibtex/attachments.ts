import { decodePercents } from "../../text/identifiers";
import type { Entry } from "../bibliography";
import type { Fields } from "./fields";
import { insideGroup } from "./groups";
import { latexToPlain } from "./latex";

type Filing = Pick<Entry, "files" | "folders" | "starred">;

/** Stand for the separators that a path holds itself, while the field is split. */
const COLON = "\ufdd0";
const SEMICOLON = "\ufdd1";
const ADDRESS = /(?:^|:)(?:https?|ftp)\\?:\/\//i;
const ACCENTED = /\{\\(?:[`'^"~=.]\{?\\?[a-zA-Z]\}?|[a-zA-Z]\{\\?[a-zA-Z]\}|ss|aa|AA|ae|AE|[oOlL])\}/g;

export function attachments(fields: Fields): Filing {
  const paths = ["file", "pdf", "local-url"].flatMap((name) => {
    const found = pathsIn(fields.raw(name));
    // An address is no attachment, and stays among the fields.
    if (found.length > 0) fields.take(name);
    return found;
  });
  return paperpileFiling([...new Set(paths)]);
}

function pathsIn(field: string): string[] {
  if (field === "") return [];
  const text = (insideGroup(field) ?? field)
    .replace(/\s+/g, (space) => (space.includes("\n") ? " " : space))
    .replace(/\{?\$\\backslash\$\}?|\{\\textbackslash\}|\\textbackslash\{\}/g, "\\")
    .replace(ACCENTED, latexToPlain)
    .replace(/\{\\?([_&%#$~])\}/g, "$1");
  // Where backslashes separate folders, as in C:\_old, they escape nothing.
  const isEscaped = !/(?:^|[:;])[a-z]:\\[^\\]|^\\\\[^\\]/i.test(text);
  const marked = text.replace(/\\([\\:;_&%#$])/g, (whole, character: string) => {
    return character === ":" ? COLON : character === ";" ? SEMICOLON : isEscaped ? character : whole;
  });
  return marked
    .split(";")
    .map((item) => pathOf(item.trim()).replaceAll(COLON, ":").replaceAll(SEMICOLON, ";"))
    .filter((path) => path !== "" && !ADDRESS.test(path))
    .map((path) => (/^file:\//i.test(path) ? fromFileAddress(path) : path));
}

/** An item is a path alone, or `description:path:type`, to which JabRef may add an address. */
function pathOf(item: string): string {
  const parts = item
    .replace(/(^|:)([a-z]):(?=[\\/])/gi, `$1$2${COLON}`)
    .replace(/(^|:)(file|https?|ftp):(?=\/)/gi, `$1$2${COLON}`)
    .replace(/(\/[a-z]):(?=\/)/gi, `$1${COLON}`)
    .split(":");
  if (parts.length > 3 && /^(?:https?\ufdd0.*)?$/.test(parts.at(-1) ?? "")) parts.pop();
  const hasType = /^(?:[\w -]*|[a-z]+\/[\w.+-]+)$/i.test(parts.at(-1) ?? "");
  if (parts.length === 1 || (!hasType && parts[0] !== "")) return item;
  const path = (parts.length === 2 ? parts[0] || parts[1] : parts.at(-2)) ?? "";
  // Mendeley leaves out the first slash of an absolute path.
  return parts[0] === "" && /^(?:Users|home|Volumes|media|mnt)\//.test(path) ? `/${path}` : path;
}

function fromFileAddress(address: string): string {
  const path = decodePercents(address.replace(/^file:(?:\/\/(?:localhost)?(?=\/))?/i, ""));
  return path.replace(/^\/(?=[a-z]:)/i, "");
}

/** Paperpile lists a PDF under `All Papers`, and again under each folder that it is filed in. */
function paperpileFiling(paths: string[]): Filing {
  const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
  const isMain = (path: string): boolean => path.startsWith("All Papers/");
  const names = new Set(paths.filter(isMain).map(nameOf));
  const isCopy = (path: string): boolean => !isMain(path) && /^[^/:]+\//.test(path) && names.has(nameOf(path));
  const folders = paths.filter(isCopy).map((path) => path.slice(0, path.lastIndexOf("/")).replace(/^My Library\//, ""));
  return {
    files: paths.filter((path) => !isCopy(path)),
    folders: folders.filter((folder) => folder !== "Starred Papers"),
    starred: folders.includes("Starred Papers"),
  };
}
