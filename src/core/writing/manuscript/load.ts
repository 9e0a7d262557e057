import { Refusal } from "../../refusal";
import { hash, shortHash } from "../../text/hash";
import { extensionOf, leavesWiki } from "../../text/paths";
import type { LinkResolver } from "../../wiki/links/resolver";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { type Found, findManuscripts, isWritten } from "./find";
import type { Manuscript } from "./manuscript";
import { type ResolveEmbed, readManuscript } from "./read";
import { type FileRead, MOST_BYTES, type ReadFile } from "./read/files";
import { type Resolved, resolveManuscript } from "./resolve";

/** A manuscript, with the works that it cites. */
export type Checked = Manuscript & Resolved;

type Cited = Pick<Manuscript, "path" | "citations" | "entries"> & { files: ReadonlyMap<string, unknown> };

interface Cached extends Pick<Manuscript, "citations" | "entries"> {
  files: string[];
  /** Every file that was asked for, with its hash, or null when it was not there. */
  read: [string, string | null][];
  /** What each embed led to. */
  embeds: [target: string, from: string, path: string | null][];
}

/** Raise it when the same text would be read as other citations. */
const CACHE_VERSION = 2;

export async function loadManuscripts(
  draft: WikiDraft,
  wiki: Wiki,
  links: LinkResolver,
  paths: readonly string[],
): Promise<Found<Checked>> {
  const read = (path: string): Promise<Manuscript> =>
    readWith(wiki, path, (file) => bytesAt(draft, file), chaptersBy(wiki, links));
  const { manuscripts, absent } = await findManuscripts(draft, wiki, paths, read);
  return { manuscripts: manuscripts.map((one) => ({ ...one, ...resolveManuscript(wiki, links, one) })), absent };
}

/** A manuscript's citations and entries. Every operation asks, so it is parsed only when one of its files has changed. */
export async function citationsAt(draft: WikiDraft, wiki: Wiki, links: LinkResolver, path: string): Promise<Cited> {
  const { citePrefix, referencesHeading } = wiki.settings;
  const key = `manuscript-${CACHE_VERSION}-${shortHash(JSON.stringify([path, citePrefix, referencesHeading]))}`;
  const cached = (await draft.host.cache.get(key)) as Cached | undefined;
  const isSame = async ([file, digest]: Cached["read"][number]): Promise<boolean> =>
    digestOf(await bytesAt(draft, file)) === digest;
  const chapterOf = chaptersBy(wiki, links);
  const hasSameEmbeds = cached?.embeds.every(([target, from, to]) => chapterOf(target, from) === to);
  if (cached && hasSameEmbeds && (await Promise.all(cached.read.map(isSame))).every(Boolean))
    return { ...cached, path, files: new Map(cached.files.map((file) => [file, null])) };
  const [read, embeds]: [Cached["read"], Cached["embeds"]] = [[], []];
  const noting: ResolveEmbed = (target, from) => {
    const to = chapterOf(target, from);
    embeds.push([target, from, to]);
    return to;
  };
  const manuscript = await readWith(
    wiki,
    path,
    async (file) => {
      const bytes = await bytesAt(draft, file);
      read.push([file, digestOf(bytes)]);
      return bytes;
    },
    noting,
  );
  const { citations, entries, files } = manuscript;
  await draft.host.cache.set(key, { citations, entries, files: [...files.keys()], read, embeds } satisfies Cached);
  return manuscript;
}

/** An embedded note of the user's is a chapter. An embedded paper is a citation. */
function chaptersBy(wiki: Wiki, links: LinkResolver): ResolveEmbed {
  return (target, from) => {
    const path = links.resolve(target, from);
    return path !== null && extensionOf(path) === "md" && (leavesWiki(path) || isWritten(wiki, path)) ? path : null;
  };
}

/** One file that cannot be read is a finding, and stops neither the check nor a regeneration. */
async function readWith(wiki: Wiki, path: string, read: ReadFile, embeds: ResolveEmbed): Promise<Manuscript> {
  try {
    return await readManuscript(path, read, wiki.settings, embeds);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const faults = [{ path, line: 1, from: 0, to: 0, message: error.message }];
    const nothing = { citations: [], quotations: [], entries: [], sentences: [] };
    return { path, format: "markdown", files: new Map([[path, ""]]), ...nothing, faults };
  }
}

async function bytesAt(draft: WikiDraft, path: string): Promise<FileRead> {
  const length = (await draft.host.files.sizeOf?.(path)) ?? 0;
  return length > MOST_BYTES ? { length } : draft.bytes(path).catch(() => null);
}

function digestOf(bytes: FileRead): string | null {
  return bytes && ("buffer" in bytes ? hash(bytes) : "too large");
}
