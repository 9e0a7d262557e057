import { visibleLine } from "../../markdown/inert";
import { isLinkable, linkTarget } from "../../markdown/links";
import { nameKey, slugify } from "../../markdown/names";
import { Refusal } from "../../refusal";
import { groupBy } from "../../text/collections";
import { decodeText } from "../../text/decode";
import { extensionOf, folderOf, isAbsolute, isInside, joinPath, nameOf, stemOf } from "../../text/paths";
import type { LinkResolver } from "../../wiki/links/resolver";
import { summarise, titleOf } from "../../wiki/page";
import { GUIDE_FILE } from "../../wiki/roles";
import { SETTINGS_FILE, indexPartsFolder } from "../../wiki/settings/settings";
import { parsePerson } from "../../wiki/sources/people";
import { type Source, sourceOf } from "../../wiki/sources/source";
import { emptyWork } from "../../wiki/sources/work";
import { internalFileOf } from "../../wiki/standing/evidence";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { KeyIssuer } from "../sources/keys";
import { newSourcePage } from "../sources/page";

export const INTERNAL_KINDS = ["document", "report"] as const;
export type InternalKind = (typeof INTERNAL_KINDS)[number];

export interface DocumentDetails {
  /** Else the document's own, or its file's name. */
  title?: string;
  authors?: readonly string[];
  kind?: InternalKind;
}

const DOCUMENT_TYPES = new Set(["md", "markdown", "txt", "tex", "pdf", "html", "htm", "docx", "odt", "rtf"]);
const ENTRY_TYPES: Record<InternalKind, string> = { document: "misc", report: "techreport" };
/** A title stands near the top. */
const OPENING = 20_000;

/** Gives a document of the project a page, and its key. `file` is from the wiki's folder, and is left untouched. */
export function registerDocument(file: string, details: DocumentDetails = {}): Operation<Source> {
  return {
    name: "register",
    async run(draft) {
      const wiki = await draft.wiki();
      const fault = documentFault(wiki, file);
      if (fault) throw new Refusal(fault);
      if ((await draft.host.files.kindOf(file)) !== "file")
        throw new Refusal(`There is no file ${file}. Name one document, not a folder.`);
      const links = await wiki.linksIn(draft.host.vault);
      const [known] = pagesByDocument(wiki, links).get(nameKey(file)) ?? [];
      if (known)
        throw new Refusal(`${file} already has the page ${known.path}${known.isTrashed ? ", in the trash" : ""}.`);
      const source = await createDocumentPage(draft, wiki, new KeyIssuer(draft, wiki), file, details);
      return { subject: `registered ${nameOf(file)} as ${source.key}`, result: source };
    },
  };
}

export async function createDocumentPage(
  draft: WikiDraft,
  wiki: Wiki,
  keys: KeyIssuer,
  file: string,
  { title = "", authors = [], kind = "document" }: DocumentDetails = {},
): Promise<Source> {
  // A page named as its document would make the links to that document ambiguous.
  const key = keys.admit(`${kind === "report" ? "report" : "doc"}-${slugify(stemOf(file))}`);
  const path = keys.pathFor(key);
  const work = {
    ...emptyWork(),
    entryType: ENTRY_TYPES[kind],
    title: visibleLine(title) || (await ownTitle(draft, file)),
    authors: authors.map(visibleLine).filter(Boolean).map(parsePerson),
  };
  const properties = { file: linkTo(path, file) };
  const page = { key, work, gist: null, notes: "", properties, record: { metadata_from: "internal" } };
  const text = newSourcePage(page, wiki.settings, draft.today);
  draft.create(path, text);
  return sourceOf(summarise(path, text)) as Source;
}

/** Why a file cannot be an internal work, or null. */
export function documentFault(wiki: Wiki, file: string): string | null {
  const { raw, inbox, index, vocabulary, log } = wiki.settings.paths;
  const page = wiki.pages.get(file);
  const isOurs =
    [SETTINGS_FILE, GUIDE_FILE, index, vocabulary, log].includes(file) ||
    [raw, indexPartsFolder(wiki.settings)].some((folder) => isInside(file, folder)) ||
    (page !== undefined && (sourceOf(page) ?? wiki.conceptAt(file)) !== null);
  if (isOurs) return `${file} is a part of the wiki itself, and needs no page.`;
  if (isInside(file, inbox)) return `${file} waits to be ingested. Move it out of the inbox first.`;
  if (isAbsolute(file)) return `${file} is on another drive. Move it nearer to the wiki first.`;
  if (DOCUMENT_TYPES.has(extensionOf(file))) return null;
  return `${file} is not a document. Give a file that ends in ${[...DOCUMENT_TYPES].join(", ")}.`;
}

/** Where an internal work's document is, or should be. Null for a work of the literature. */
export function documentOf(source: Source, links: LinkResolver): string | null {
  const target = internalFileOf(source);
  if (target === null) return null;
  const name = extensionOf(target) === "" ? `${target}.md` : target;
  return links.resolve(target, source.path) ?? joinPath(folderOf(source.path), name);
}

/** By the `nameKey` of each document's path. A page in the trash still stands for its document. */
export function pagesByDocument(wiki: Wiki, links: LinkResolver): Map<string, Source[]> {
  const internal = wiki.everySource.filter((source) => internalFileOf(source) !== null);
  return groupBy(internal, (source) => nameKey(documentOf(source, links) ?? ""));
}

/** A property's value that leads to a file: a link, or its path where no link can hold that. */
export function linkTo(page: string, file: string, subpath = ""): string {
  const target = linkTarget(page, file);
  const whole = file.endsWith(".md") ? `${target}.md` : target;
  if (!isLinkable(target)) return whole;
  // Without its ending, "survey.v2" would pass for a file of another kind.
  return `[[${stemOf(file).includes(".") ? whole : target}${subpath}]]`;
}

async function ownTitle(draft: WikiDraft, file: string): Promise<string> {
  const type = extensionOf(file);
  const bytes = ["md", "markdown", "tex"].includes(type) ? await draft.bytes(file) : null;
  const text = (bytes && decodeText(bytes))?.slice(0, OPENING) ?? "";
  const title = type === "tex" ? /^\\title\{([^{}\\]+)\}/m.exec(text)?.[1] : titleOf(summarise(file, text));
  return visibleLine(title ?? "") || stemOf(file);
}
