import { targetOf } from "../../markdown/links";
import { asText, asTexts } from "../../markdown/yaml/read";
import { memoised, unique } from "../../text/collections";
import { compareText, fold } from "../../text/fold";
import { foldersAbove, isPdfPath, nameOf } from "../../text/paths";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";

export const GRADES = ["unread", "skimmed", "parts", "full", "ungraded"] as const;
export type Grade = (typeof GRADES)[number];

export const GRADE_WORDS: Record<Grade, string> = {
  unread: "unread",
  skimmed: "skimmed",
  parts: "read in part",
  full: "read in full",
  ungraded: "ungraded",
};

/** How the user has filed a work, read leniently from its properties. */
interface Filing {
  isStarred: boolean;
  grade: Grade;
  /** Kept through a change of grade, but true only of the grade "parts". */
  readParts: string | null;
  readOn: string | null;
  folders: string[];
  /** Its keywords and its Obsidian tags. */
  tags: string[];
  /** Empty when unknown. */
  added: string;
  hasPdf: boolean;
}

/** When each work was last opened on this device, by key, in milliseconds since 1970. */
export type Opened = ReadonlyMap<string, number>;

export const filingOf = memoised((source: Source): Filing => {
  const { starred, read, read_parts, read_on, folders, tags, created } = source.page.properties;
  const obsidianTags = asTexts(tags).flatMap((tag) => tag.split(","));
  return {
    isStarred: /^(true|yes)$/i.test(asText(starred) ?? ""),
    grade: GRADES.find((grade) => grade === asText(read)?.toLowerCase()) ?? "ungraded",
    readParts: asText(read_parts),
    readOn: asText(read_on),
    folders: asTexts(folders).map(folderName).filter(Boolean),
    tags: unique([...source.work.keywords, ...obsidianTags.map((tag) => withoutHash(tag.trim()))]).filter(Boolean),
    added: asText(created) ?? "",
    hasPdf: filesNamedBy(source).some(isPdfPath),
  };
});

/** Null for a work that was never opened here. The time follows a work to a new key. */
export function openedAt(opened: Opened, { key, record }: Source): number | null {
  return opened.get(key) ?? record.formerKeys.flatMap((former) => opened.get(former) ?? []).at(-1) ?? null;
}

/** The first of a work's PDFs that is on this device. */
export function pdfOf(wiki: Wiki, source: Source): string | null {
  return filesOf(wiki, source).find(isPdfPath) ?? null;
}

/** The work whose page or copy a file is. */
export function workOwning(wiki: Wiki, path: string): Source | null {
  if (wiki.pages.has(path)) return wiki.sourceAt(path);
  const name = nameOf(path);
  const owns = (source: Source): boolean =>
    filesNamedBy(source).some((file) => nameOf(file) === name) && filesOf(wiki, source).includes(path);
  return wiki.everySource.find(owns) ?? null;
}

/** "Thesis/Chapter 2", without stray slashes and spaces. */
export function folderName(typed: string): string {
  const parts = typed.split("/").map((part) => part.replace(/\s+/g, " ").trim());
  return parts.filter(Boolean).join("/");
}

/** What folders and tags are compared by. Quotation marks go because a filter has no way to hold one. */
export function comparable(name: string): string {
  return fold(name.replace(/["“”]/g, "")).replace(/\s+/g, " ").trim();
}

/** Obsidian shows a tag with a "#" that is no part of its name. */
export function withoutHash(tag: string): string {
  return tag.replace(/^#/, "");
}

/** Both are comparable names. */
export function liesIn(folder: string, outer: string): boolean {
  return folder === outer || folder.startsWith(`${outer}/`);
}

/** The folders that some works are in, and those above them, each with the number of works in or below it. */
export function foldersOf(sources: readonly Source[]): { name: string; count: number }[] {
  const found = new Map<string, { name: string; works: Set<Source> }>();
  for (const source of sources) {
    for (const name of filingOf(source).folders.flatMap((folder) => [...foldersAbove(folder), folder])) {
      const key = comparable(name);
      const folder = found.get(key) ?? { name, works: new Set() };
      found.set(key, folder);
      folder.works.add(source);
    }
  }
  // A line feed sorts before a space, which keeps "A/B" next to "A" and ahead of "A B".
  const inOrder = [...found].sort(([a], [b]) => compareText(a.replace(/\//g, "\n"), b.replace(/\//g, "\n")));
  return inOrder.map(([, { name, works }]) => ({ name, count: works.size }));
}

function filesNamedBy(source: Source): string[] {
  return [...source.record.copies.map(({ file }) => file), ...linkedFiles(source)];
}

function filesOf(wiki: Wiki, source: Source): string[] {
  const linked = linkedFiles(source).flatMap((target) => wiki.links.resolve(target, source.path) ?? []);
  return [...wiki.copiesOf(source).map(({ path }) => path), ...linked].filter((path) => wiki.files.has(path));
}

/** A page that was written by hand can link to a PDF that the record knows nothing of. */
function linkedFiles({ page }: Source): string[] {
  return [...asTexts(page.properties.copies), ...asTexts(page.properties.file)].map(targetOf);
}
