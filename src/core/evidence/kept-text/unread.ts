import type { Source } from "../../wiki/sources/source";
import type { Copy, Wiki } from "../../wiki/wiki";
import { type Reader, isPdfCopy, proseOf } from "./copy-text";

/** A work's PDFs that are on this device and have not been read here. It opens none of them. */
export async function unreadPdfsOf(reader: Reader, wiki: Wiki, source: Source): Promise<Copy[]> {
  const unread: Copy[] = [];
  for (const copy of wiki.copiesOf(source)) {
    if (isPdfCopy(copy) && wiki.files.has(copy.path) && (await proseOf(reader, copy)) === null) unread.push(copy);
  }
  return unread;
}
