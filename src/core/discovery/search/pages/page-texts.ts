import type { FileStore } from "../../../ports";
import { textReader } from "../../../wiki/loader";
import type { Page } from "../../../wiki/page";
import type { Wiki } from "../../../wiki/wiki";
import { plainNotes } from "./documents";

/** What a page says beyond its summary, as plain text, line for line. */
export interface WrittenText {
  notes: string;
  /** A short raw note that was adopted as a copy is its owner's note on the paper, and is searched with its page. */
  digest: string;
}

export async function writtenTextOf(files: FileStore, wiki: Wiki, page: Page): Promise<WrittenText> {
  const read = async (path: string): Promise<string> => plainNotes((await textReader(files)(path)) ?? "");
  const source = wiki.sourceAt(page.path);
  const copy =
    source?.isAdopted && wiki.copiesOf(source).find(({ original, holds }) => original === null && holds !== "full");
  return { notes: page.hasNotes ? await read(page.path) : "", digest: copy ? await read(copy.path) : "" };
}
