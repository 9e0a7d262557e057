import { SAVED_FOLDER } from "../../formats/html/address";
import { expand } from "../../formats/latex/expand";
import { OWN_BBL, partMarker } from "../../formats/latex/parts";
import { decodeDocument, kindOf } from "../../formats/read-document";
import { freeName } from "../../markdown/names";
import { decodeText } from "../../text/decode";
import { hash } from "../../text/hash";
import { extensionOf, folderOf, isAbsolute, joinPath, nameOf, stemOf } from "../../text/paths";
import { joinedBytes, toBytes } from "../../text/utf8";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { isImage } from "./images";
import { discardFromInbox, isInInbox, takeFromInbox } from "./inbox";

/** A LaTeX source with the files beside it that it names. */
interface WholeSource {
  /** The main file, followed by each file that its text depends on. */
  bytes: Uint8Array;
  /** The paths of those files and of its figures and styles, some of which may not be there. */
  named: string[];
}

const MOST_PARTS = 1000;
const DEEPEST_PART = 12;
const LARGEST_SOURCE = 20_000_000;
const TEX_SUPPORT = /^(?:sty|cls|clo|bst|bbx|cbx|bbl|aux|blg|bcf|log|out|toc|lof|lot|fls|fdb_latexmk)$/;
const SAVED_BESIDE = new RegExp(`^(.*?)${SAVED_FOLDER}/`);

/** Whether a file is named as a saved page or a LaTeX source is. */
export function isDocumentType(path: string): boolean {
  return /^(?:x?html?|tex|ltx|latex)$/.test(extensionOf(path));
}

/** From the disk and not the draft, in which a bibliography or a shared part may have left the inbox already. */
function readFile({ host }: WikiDraft, path: string): Promise<Uint8Array | null> {
  return (isAbsolute(path) ? host.outside.readFile(path) : host.files.read(path)).catch(() => null);
}

/** Null also for a file that is too large to be part of a source. */
async function readPart(draft: WikiDraft, path: string): Promise<Uint8Array | null> {
  return ((await draft.host.files.sizeOf?.(path)) ?? 0) > LARGEST_SOURCE ? null : readFile(draft, path);
}

function beside(path: string, name: string): string {
  return path.slice(0, path.length - nameOf(path).length) + name;
}

export function wholeSource(draft: WikiDraft, path: string, main: Uint8Array): Promise<WholeSource> {
  return joinSource((part) => readPart(draft, part), path, main);
}

/** A part may name further parts, or define the macros that name them, so the source is expanded until it names no new one. */
export async function joinSource(
  read: (path: string) => Promise<Uint8Array | null> | Uint8Array | undefined,
  path: string,
  main: Uint8Array,
): Promise<WholeSource> {
  const placeOf = (name: string): string => beside(path, name === OWN_BBL ? `${stemOf(path)}.bbl` : name);
  const text = decodeDocument(main) ?? "";
  const parts = new Map<string, string>();
  const pieces: Uint8Array[] = [main];
  const tried = new Set([nameOf(path)]);
  let files = expand(text, parts).files;
  let size = main.length;
  for (let level = 0; level < DEEPEST_PART; level += 1) {
    const known = parts.size;
    for (const name of files.flatMap(({ paths, isRead }) => (isRead ? paths : []))) {
      if (tried.has(name) || tried.size > 4 * MOST_PARTS || parts.size >= MOST_PARTS) continue;
      tried.add(name);
      const bytes = await read(placeOf(name));
      const part = bytes && size + bytes.length <= LARGEST_SOURCE ? decodeText(bytes) : null;
      if (!bytes || part === null) continue;
      size += bytes.length;
      parts.set(name, part);
      pieces.push(toBytes(partMarker(name)), bytes);
    }
    if (parts.size === known) break;
    files = expand(text, parts).files;
  }
  const named = files.flatMap(({ paths }) => paths.map(placeOf)).filter((each) => extensionOf(each) !== "bib");
  return { bytes: joined(pieces), named: [...new Set(named)].filter((each) => each !== path) };
}

/** Byte for byte, unless the files are in different encodings, which one file cannot be. */
function joined(pieces: Uint8Array[]): Uint8Array {
  if (pieces.length === 1 && pieces[0]) return pieces[0];
  const bytes = joinedBytes(pieces);
  const text = pieces.map((piece) => decodeText(piece) ?? "").join("");
  return decodeText(bytes) === text ? bytes : toBytes(text);
}

/** Finds the files that go with a page or a source without being named by it. */
function unnamedAmong(paths: readonly string[]): (path: string, isSource: boolean) => string[] {
  const byOwner = new Map<string, string[]>();
  for (const path of paths) {
    const owner = SAVED_BESIDE.exec(path)?.[1] ?? (TEX_SUPPORT.test(extensionOf(path)) ? beside(path, "") : null);
    if (owner !== null && !byOwner.get(owner)?.push(path)) byOwner.set(owner, [path]);
  }
  return (path, isSource) => byOwner.get(beside(path, isSource ? "" : stemOf(path))) ?? [];
}

/** The files among these that belong to another: a source's parts, styles and figures, and the folder of a saved page. */
export async function includedFiles(draft: WikiDraft, paths: readonly string[]): Promise<Set<string>> {
  const [all, included, unnamed] = [new Set(paths), new Set<string>(), unnamedAmong(paths)];
  const documents = paths.length > 1 ? paths.filter(isDocumentType) : [];
  for (const [index, path] of documents.entries()) {
    if (included.has(path)) continue;
    await draft.task.step(`Reading ${nameOf(path)}`, index, documents.length);
    const bytes = extensionOf(path).includes("htm") ? null : await readPart(draft, path);
    const isSource = bytes !== null && bytes.length <= LARGEST_SOURCE && kindOf(decodeText(bytes) ?? "") === "latex";
    const named = isSource ? (await wholeSource(draft, path, bytes)).named : [];
    for (const each of [...named, ...unnamed(path, isSource)]) if (all.has(each)) included.add(each);
  }
  return included;
}

/** Keeps the files that belong to a batch's pages and sources. Those in the inbox move; a source's others are copied. */
export class BelongingsKeeper {
  private inInbox: ReturnType<typeof unnamedAmong> | undefined;

  constructor(
    private readonly draft: WikiDraft,
    private readonly wiki: Wiki,
  ) {}

  /** `named` is null for a page, whose pictures have been kept already and whose scripts nobody needs a copy of. */
  async keep(path: string, named: string[] | null, folder: string, owner: string): Promise<void> {
    const { draft, wiki } = this;
    const unnamed = isInInbox(wiki, path) ? await this.unnamed(path, named !== null) : [];
    for (const file of new Set([...(named ?? []), ...unnamed])) {
      const waiting = isInInbox(wiki, file) ? await draft.bytes(file).catch(() => null) : null;
      const bytes = waiting ?? (named?.includes(file) ? await readFile(draft, file) : null);
      if (!bytes) continue;
      const place = joinPath(folder, inertName(file.slice(beside(path, "").length)));
      const kept = draft.isTaken(place) ? await draft.bytes(place) : null;
      const numbered = (stem: string): string => joinPath(folderOf(place), `${stem}.${extensionOf(place)}`);
      const free = draft.isTaken(place)
        ? numbered(freeName(stemOf(place), (stem) => draft.isTaken(numbered(stem))))
        : place;
      if (kept && hash(kept) === hash(bytes)) {
        if (waiting) await discardFromInbox(draft, wiki, file);
      } else if (waiting) takeFromInbox(draft, wiki, file, free, owner);
      else draft.create(free, bytes, owner);
    }
  }

  private async unnamed(path: string, isSource: boolean): Promise<string[]> {
    this.inInbox ??= unnamedAmong(
      (await this.draft.host.files.list(this.wiki.settings.paths.inbox)).map((file) => file.path).sort(),
    );
    return this.inInbox(path, isSource);
  }
}

/** Anything that Obsidian or a browser might run is kept as text. */
function inertName(path: string): string {
  const extension = extensionOf(path);
  return isImage(path) || TEX_SUPPORT.test(extension) || /^(?:tex|ltx|pdf|e?ps|txt)$/.test(extension)
    ? path
    : `${path}.txt`;
}
