import { type Reader, isPdfCopy, proseOf } from "../compile/copy-text";
import type { Source } from "../wiki/source";
import type { Copy, Wiki } from "../wiki/wiki";

/** A work's PDFs that are on this device and have not been read here. It opens none of them. */
export async function unreadPdfsOf(reader: Reader, wiki: Wiki, source: Source): Promise<Copy[]> {
  const unread: Copy[] = [];
  for (const copy of wiki.copiesOf(source)) {
    if (isPdfCopy(copy) && wiki.files.has(copy.path) && (await proseOf(reader, copy)) === null) unread.push(copy);
  }
  return unread;
}
