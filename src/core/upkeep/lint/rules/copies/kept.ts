import { imageTargets, readableCopy } from "../../../../formats/clip/readable";
import { decodeDocument, readDocument } from "../../../../formats/read-document";
import { safeName } from "../../../../markdown/names";
import { Refusal } from "../../../../refusal";
import { memoised } from "../../../../text/collections";
import { decodeText } from "../../../../text/decode";
import { hash } from "../../../../text/hash";
import { extensionOf, folderOf, joinPath, stemOf } from "../../../../text/paths";
import { wordsHash } from "../../../../wiki/record";
import { withCopyEntry } from "../../../../wiki/sources/copy-entry";
import type { Source } from "../../../../wiki/sources/source";
import type { Copy, Wiki } from "../../../../wiki/wiki";
import type { WikiDraft } from "../../../../wiki/wiki-draft";

export interface Kept {
  source: Source;
  copy: Copy;
}

export const keptCopies = memoised((wiki: Wiki): readonly Kept[] =>
  wiki.everySource.flatMap(({ key }) => keptWith(wiki, key)),
);

export function keptWith(wiki: Wiki, key: string): Kept[] {
  const source = wiki.source(key);
  return source ? wiki.copiesOf(source).map((copy) => ({ source, copy })) : [];
}

/** Makes a clip's readable version again from its exact bytes, and records it. The caller writes it. */
export async function remakeReadable(draft: WikiDraft, { source, copy }: Kept): Promise<string> {
  const bytes = await draft.bytes(copy.originalPath);
  const clip = bytes && decodeText(bytes);
  if (!bytes || clip === null || (hash(bytes) !== copy.sha256 && wordsHash(clip) !== copy.words))
    throw new Refusal(`${copy.originalPath} is not as it was kept, so ${copy.file} cannot be made from it.`);
  const { markdown } = readDocument(decodeDocument(bytes) ?? clip, copy.file, copy.from);
  const images = imageTargets(markdown)
    .map((target) => [target, `images/${safeName(stemOf(target))}.${extensionOf(target)}`] as const)
    .filter(([, place]) => draft.isTaken(joinPath(folderOf(copy.path), place)));
  const readable = readableCopy(markdown, new Map(images));
  // A later version of the reader may word it differently.
  await draft.edit(source.path, (text) => withCopyEntry(text, copy, { readable: wordsHash(readable) }));
  return readable;
}
