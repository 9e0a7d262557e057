import { readClip } from "../formats/clip";
import { decodeText } from "../text/decode";
import type { Cache } from "../ports";
import { extensionOf } from "../text/paths";
import type { Copy } from "../wiki/wiki";
import type { WikiDraft } from "../wiki/wiki-draft";

/** Raise this whenever a reader would give other prose. */
const TEXT_VERSION = 1;

/** The running text of a kept copy, cached by its hash. Null when the copy is not on this device. */
export async function proseOf(draft: WikiDraft, copy: Copy): Promise<string | null> {
  // The text of a PDF is not read.
  if (extensionOf(copy.file) === "pdf") return "";
  const cached = await draft.host.cache.get(cacheKey(copy.sha256));
  if (typeof cached === "string") return cached;
  const bytes = await draft.bytes(copy.originalPath);
  const text = bytes && decodeText(bytes);
  if (text === null) return null;
  const { prose } = readClip(text, copy.file);
  await rememberProse(draft.host.cache, copy.sha256, prose);
  return prose;
}

export function rememberProse(cache: Cache, sha256: string, prose: string): Promise<void> {
  return cache.set(cacheKey(sha256), prose);
}

function cacheKey(sha256: string): string {
  return `text-${TEXT_VERSION}-${sha256}`;
}
