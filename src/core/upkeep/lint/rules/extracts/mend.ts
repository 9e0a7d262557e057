import { type Splice, applySplices } from "../../../../markdown/splice";
import { Refusal } from "../../../../refusal";
import { withEndingsOf } from "../../../../text/lines";
import { type Extract, readExtracts } from "../../../../wiki/sources/extracts";
import type { Fix } from "../../rule";
import { printOf } from "./judge";
import type { Surveyed } from "./survey";

/** A fix of one extract, which is found again in the draft. `change` gives nothing when there is nothing left to do. */
export function mending(
  label: string,
  { source, index, id, print }: Surveyed,
  change: (extract: Extract, page: string) => Splice | undefined,
): Fix {
  return {
    label,
    async apply({ draft }) {
      await draft.edit(source.path, (page) => {
        // An earlier fix may have changed its id or its words.
        const extract = readExtracts(page)[index];
        if (!extract || (extract.id !== id && printOf(extract) !== print))
          throw new Refusal("the extract has changed since it was checked");
        const splice = change(extract, page);
        return splice ? applySplices(page, [{ ...splice, insert: withEndingsOf(page, splice.insert) }]) : page;
      });
    },
  };
}

/** Where an extract's id is written, with its caret. */
export function idRange({ id, from, to }: Extract, page: string): { from: number; to: number } {
  const at = from + page.slice(from, to).lastIndexOf(`^${id}`);
  return { from: at, to: at + `^${id}`.length };
}

/** Adds a line at the end of the callout, before an id that is written inside it. */
export function withLine(extract: Extract, page: string, line: string): Splice {
  const end = extract.id === null ? extract.to : idRange(extract, page).from;
  let at = end;
  while (at > extract.from && /[\s>]/.test(page.charAt(at - 1))) at--;
  return { from: at, to: at, insert: `\n>\n> ${line}` };
}
