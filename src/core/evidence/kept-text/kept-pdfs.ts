import { UnreadablePdf } from "../../formats/pdf/open";
import type { Reading } from "../../formats/reading";
import { partOf } from "../../task";
import { counted } from "../../text/wording";
import type { Copy } from "../../wiki/wiki";
import { type Reader, readCopy } from "./copy-text";

/** About a quarter of a minute's reading. */
export const READ_UNASKED = 50;

/** Reads PDFs one at a time into the cache. What is read stays read when the rest is cancelled. */
export async function readPdfs(
  reader: Reader,
  copies: readonly Copy[],
  onEach?: (copy: Copy, reading: Reading | UnreadablePdf | null) => void,
): Promise<void> {
  for (const [index, copy] of copies.entries()) {
    await reader.task.step(`Reading ${copy.file}`, index, copies.length);
    const part = {
      host: reader.host,
      task: partOf(reader.task, index, copies.length),
      bytes: reader.bytes.bind(reader),
    };
    const reading = await readCopy(part, copy).catch((error: unknown) => {
      if (error instanceof UnreadablePdf) return error;
      throw error;
    });
    onEach?.(copy, reading);
  }
}

/** Work that would like the text of some PDFs reads a few by the way, and never a library's worth. Says whether it did. */
export async function readIfFew(reader: Reader, unread: readonly Copy[]): Promise<boolean> {
  if (unread.length > READ_UNASKED) return false;
  await readPdfs(reader, unread);
  return true;
}

export function unreadRemark(count: number, effect: string): string {
  return `${counted(count, "kept PDF")} ${count === 1 ? "has" : "have"} not been read on this device, so ${effect}. “More… → Read the kept PDFs” does that.`;
}
