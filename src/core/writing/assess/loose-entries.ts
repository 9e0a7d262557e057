import { oneLine } from "../../text/lines";
import { plainText } from "../../wiki/page";
import type { Wiki } from "../../wiki/wiki";
import { tieEntries } from "../manuscript/entries";
import type { Checked } from "../manuscript/load";
import type { ReferenceEntry } from "../manuscript/manuscript";
import { SourceFile, rangeOf } from "../manuscript/read/scan";

/** A footnote or an item of a list. */
const ITEM = /^(?:\[\^[^\]\n]{1,40}\]:|[-*] |\d{1,4}\. )[ \t]*(?:\d{1,4}\.)?(.{40,2000})$/gm;
/** "Vale I", "Vale, I.", "I. Vale," or "Ida Vale and". */
const AUTHOR = /^\s*\p{Lu}[\p{L}.'’-]*,?(?: [\p{L}.'’-]+){0,2}? \p{Lu}[\p{L}'’-]*(?:[.,]| and | & | et al| \()/u;
const YEAR = /[ (](?:19|20)\d\d[a-z]?[.,;)]/;

/** Takes in the references that stand outside a reference list, as in footnotes or a README's further reading. */
export function withLooseEntries(wiki: Wiki, manuscript: Checked): Checked {
  const { files, entries, citations, ties, uses } = manuscript;
  const keyed = [...entries, ...citations.filter(({ syntax }) => syntax !== "author-year")];
  const loose = [...files].flatMap(([path, written]) => {
    const file = new SourceFile(path, written);
    return [...file.text.matchAll(ITEM)].flatMap((match): ReferenceEntry[] => {
      const [item = "", { from, to }] = [match[1], rangeOf(match)];
      // Authors, title and venue each end in a stop, which a remark that names a year does not have.
      if (!AUTHOR.test(item) || !YEAR.test(item) || item.split(/\.\s/).length < 3) return [];
      if (keyed.some((spot) => spot.path === path && spot.from < to && from < spot.to)) return [];
      return [{ ...file.spot({ from, to }), text: oneLine(plainText(item)), key: null }];
    });
  });
  const more = tieEntries(wiki, loose);
  const cited = more.flatMap(({ entry, works }) =>
    works.slice(0, 1).map((source) => ({ source, spot: entry, citation: null })),
  );
  return { ...manuscript, entries: [...entries, ...loose], ties: [...ties, ...more], uses: [...uses, ...cited] };
}
