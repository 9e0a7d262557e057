// What follows from one source, the settings and the vocabulary. The loader hands those on while their files are
// unchanged, so these answers outlast one wiki.

import { targetOf } from "../../markdown/links";
import { safeName } from "../../markdown/names";
import { asTexts } from "../../markdown/yaml/read";
import { memoised } from "../../text/collections";
import { folderOf, joinPath, nameOf, stemOf } from "../../text/paths";
import type { CopyRecord } from "../record";
import type { Settings } from "../settings/settings";
import type { Term } from "../vocabulary/term";
import type { Vocabulary } from "../vocabulary/vocabulary";
import type { Source } from "./source";

export interface Copy extends CopyRecord {
  /** Where the file to read is, or should be. */
  path: string;
  /** Where the bytes that were hashed are, or should be. */
  originalPath: string;
}

export const termsBy = memoised((vocabulary: Vocabulary) =>
  memoised(({ axes }: Settings) =>
    memoised(({ page }: Source): readonly Term[] => {
      const terms = new Set<Term | null>();
      for (const { name } of axes)
        for (const tag of asTexts(page.properties[name])) terms.add(vocabulary.find(name, tag));
      return [...terms].filter((term) => term !== null);
    }),
  ),
);

export const mentionsBy = memoised((vocabulary: Vocabulary) =>
  memoised((settings: Settings) =>
    memoised((source: Source): readonly Term[] => {
      const tagged = termsBy(vocabulary)(settings)(source);
      const mentioned: Term[] = [];
      for (const [axis, slugs] of Object.entries(source.record.mentions)) {
        for (const slug of slugs) {
          const term = vocabulary.bySlugOn(axis, slug);
          if (term !== null && !tagged.includes(term)) mentioned.push(term);
        }
      }
      return mentioned;
    }),
  ),
);

export const expectedCopies = memoised(({ paths }: Settings) =>
  memoised(({ page, record, path, key }: Source): Copy[] => {
    const targets = asTexts(page.properties.copies).map(targetOf);
    return record.copies.map((copy) => {
      const named = (name: string): string | undefined => targets.find((linked) => nameOf(linked) === name);
      const target = named(copy.file) ?? named(stemOf(copy.file));
      const folder = target?.startsWith(".")
        ? joinPath(folderOf(path), folderOf(target))
        : joinPath(paths.raw, copy.original === null ? "" : safeName(key));
      return placed(copy, joinPath(folder, copy.file));
    });
  }),
);

export function placed(copy: CopyRecord, path: string): Copy {
  return { ...copy, path, originalPath: copy.original === null ? path : joinPath(folderOf(path), copy.original) };
}
