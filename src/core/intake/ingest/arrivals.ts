import type { FileEntry } from "../../ports";
import { messageOf } from "../../refusal";
import { memoised } from "../../text/collections";
import { decodeText } from "../../text/decode";
import { compareText } from "../../text/fold";
import { extensionOf, folderOf, isAbsolute, isInside, isPdfPath, joinPath, nameOf } from "../../text/paths";
import { roleOf } from "../../wiki/roles";
import { FORMAT_PROPERTY, SETTINGS_FILE } from "../../wiki/settings/settings";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { type WorkRequest, requestInArgument } from "../resolve/requests";
import { isDocumentType } from "./belongings";
import { tableRefusal } from "./data-files";
import { isImage } from "./images";
import { pendingRequests } from "./look-ups/pending";

/** A file or folder that the user named, or a work that they asked for. */
export interface Input {
  /** As the user gave it, for the report. */
  given: string;
  /** From the wiki's folder. */
  path: string;
  /** Its bytes, when it came from a file picker and has no path that can be read. */
  content?: Uint8Array;
  /** Where it is known, so that a huge file is refused without being read. */
  size?: number;
  /** Set for a work that is to be looked up. Its path is then empty. */
  request?: WorkRequest;
  /** It was typed where a file, an identifier, an address or a reference may stand. A file of that name wins. */
  mayBeRequest?: boolean;
}

/** One file to ingest, or the reason that it cannot be. */
export interface Arrival extends Input {
  refusal: string | null;
}

const NOTE_TYPES = new Set(["md", "markdown", "txt"]);
const BIBLIOGRAPHY_TYPES = new Set(["bib", "bibtex", "biblatex", "ris", "json", "nbib", "medline"]);

export function isNoteType(path: string): boolean {
  return NOTE_TYPES.has(extensionOf(path));
}

/** One that holds a single paper, going by its name. */
export function isPaperType(path: string): boolean {
  return isNoteType(path) || isDocumentType(path) || isPdfPath(path);
}

export function inputFor(request: WorkRequest): Input {
  return { given: request.text, path: "", request };
}

/** By its name alone, for menus and folders. A file that the user names is read whatever it is called. */
export function isReadableType(path: string): boolean {
  return isPaperType(path) || BIBLIOGRAPHY_TYPES.has(extensionOf(path));
}

/** Where bibliographies go when they leave the inbox. */
export function bibliographyFolder({ settings }: Wiki): string {
  return joinPath(settings.paths.raw, "bibliographies");
}

/** Reads a file by an absolute path, or by one from the wiki's folder. */
export function readAnywhere(draft: WikiDraft, path: string): Promise<Uint8Array | null> {
  return isAbsolute(path) ? draft.host.outside.readFile(path) : draft.bytes(path);
}

export function canIngest(wiki: Wiki, path: string): boolean {
  return refusalOf(wiki, path) === null;
}

/** Opens folders. In one, pictures and the wiki's own pages are passed over without a word. */
export async function gatherArrivals(draft: WikiDraft, wiki: Wiki, inputs: readonly Input[]): Promise<Arrival[]> {
  const arrivals = new Map<string, Arrival>();
  for (const input of inputs) {
    const found = await arrivalsFrom(draft, wiki, input).catch((error: unknown) => [
      { ...input, refusal: `It cannot be read: ${messageOf(error)}` },
    ]);
    for (const arrival of found) {
      const waiting = arrival.request ? null : await pendingRequests(draft, wiki, arrival.path);
      const meant = waiting?.map((request) => ({ ...inputFor(request), refusal: null })) ?? [arrival];
      for (const each of meant) arrivals.set(each.request ? `\0${each.request.text}` : each.path, each);
    }
  }
  return [...arrivals.values()];
}

async function arrivalsFrom(draft: WikiDraft, wiki: Wiki, input: Input): Promise<Arrival[]> {
  const request = input.mayBeRequest ? requestInArgument(input.given) : null;
  if (request && !(await namesFile(draft, input.path, request)))
    return [{ given: input.given, path: "", request, refusal: null }];
  if (input.request || input.content || isAbsolute(input.path)) return [{ ...input, refusal: null }];
  const kind = await draft.host.files.kindOf(input.path);
  const mayBeAnything = !isOwnFile(wiki, input.path) && !isImage(input.path);
  if (kind === "file") return [{ ...input, refusal: mayBeAnything ? null : refusalOf(wiki, input.path) }];
  const wanted = (await filesOutsideWikis(draft, input.path)).filter(
    ({ path }) =>
      path !== wiki.settings.paths.bibliography &&
      !isImage(path) &&
      // These are read with the library beside them.
      !/(^|\/)lightkone\/annotations\/[^/]+\.json$/.test(path) &&
      !isOwnFile(wiki, path) &&
      !/^(thumbs\.db|desktop\.ini)$/i.test(nameOf(path)) &&
      (isInside(path, wiki.settings.paths.inbox) || !/^(readme|licen[cs]e)(\.(md|txt))?$/i.test(nameOf(path))),
  );
  if (wanted.length === 0 && input.path !== wiki.settings.paths.inbox) {
    const refusal = kind === null ? absence(input) : "The folder holds no paper or bibliography to ingest.";
    return [{ ...input, refusal }];
  }
  return wanted
    .sort((a, b) => compareText(a.path, b.path))
    .map(({ path, size }) => {
      const given = `${input.given.replace(/[/\\]$/, "")}/${joinPath(path.slice(input.path.length))}`;
      return { given, path, size, refusal: refusalOf(wiki, path) };
    });
}

/** People name PDFs as references, and leave off the ending. A reference can also be too long to be a name at all. */
async function namesFile(draft: WikiDraft, path: string, { isReference }: WorkRequest): Promise<boolean> {
  const endings = isReference ? ["", ".pdf", "pdf", ".md", "md"] : [""];
  const kinds = await Promise.all(endings.map((ending) => draft.host.files.kindOf(path + ending).catch(() => null)));
  return kinds.some((kind) => kind !== null);
}

/** A folder may hold other wikis, or this one by a path that goes round through its parent. Their pages are no papers. */
async function filesOutsideWikis(draft: WikiDraft, folder: string): Promise<FileEntry[]> {
  const files = await draft.host.files.list(folder);
  const wikis: string[] = [];
  for (const { path } of files.filter((each) => each.path !== SETTINGS_FILE && nameOf(each.path) === SETTINGS_FILE)) {
    const bytes = await draft.bytes(path);
    if (bytes && decodeText(bytes)?.includes(FORMAT_PROPERTY)) wikis.push(folderOf(path));
  }
  return files.filter(({ path }) => !wikis.some((wiki) => isInside(path, wiki)));
}

function absence({ given, mayBeRequest }: Input): string {
  const absent = "There is no such file or folder.";
  if (mayBeRequest && /^\d{5,9}$/.test(given)) return `${absent} For a PubMed id, write pmid:${given}.`;
  const isWords = mayBeRequest && given.split(" ").length > 3 && !isReadableType(given);
  return isWords ? `${absent} If it is a reference, put it in a file and give that with --from.` : absent;
}

function refusalOf(wiki: Wiki, path: string): string | null {
  if (isOwnFile(wiki, path)) return "It is already part of the wiki.";
  const extension = extensionOf(path);
  if (isReadableType(path)) return null;
  if (extension === "") return "It has no extension. Give it one, such as .pdf, or ingest it alone.";
  return (
    tableRefusal(path) ??
    `A .${extension} file cannot be ingested. PDFs, Web Clipper notes, saved pages, LaTeX, Markdown, plain text and bibliographies can.`
  );
}

function isOwnFile(wiki: Wiki, path: string): boolean {
  const { raw, inbox, log, queries, outputs, debates, synthesis } = wiki.settings.paths;
  if (isInside(path, inbox)) return false;
  const page = wiki.pages.get(path);
  const isFiled = [queries, outputs, debates, synthesis].some((folder) => isInside(path, folder));
  if (isInside(path, bibliographyFolder(wiki))) return true;
  if (isPdfPath(path)) return keptPaths(wiki).has(path);
  if (path === log || isFiled || (page !== undefined && roleOf(wiki, page) !== "note")) return true;
  // A file that was dropped straight into the raw folder is not yet anyone's copy.
  return isInside(path, raw) && /(^original(\.[\w-]+)?\.txt|\.clip\.md)$/.test(nameOf(path));
}

const keptPaths = memoised((wiki: Wiki) => {
  return new Set(wiki.everySource.flatMap((source) => wiki.copiesOf(source).map(({ path }) => path)));
});
