import { type NewExtract, calloutOf, highestNumber, renderNumbered } from "../../evidence/extracts/write";
import type { Highlight } from "../../formats/bibliography";
import { withEndingsOf } from "../../text/lines";

/** Highlights as extracts, numbered on from those that `page` has. `copyOf` gives the kept PDF that one was made in. */
export function renderExtracts(
  highlights: readonly Highlight[],
  page: { path: string; text: string },
  copyOf: (highlight: Highlight) => string | undefined,
): string {
  const extracts = highlights.map((highlight) => extractOf(highlight, copyOf(highlight)));
  return extracts.length === 0 ? "" : renderNumbered(extracts, page.path, highestNumber(page.text));
}

/** Gives the extracts that came before their PDF a link to it, where they stand as they were written. */
export function linkedToCopies(
  text: string,
  path: string,
  highlights: readonly Highlight[],
  copyOf: (highlight: Highlight) => string | undefined,
): string {
  return highlights.reduce((edited, highlight) => {
    const copy = copyOf(highlight);
    const [unlinked = "", linked = ""] = [undefined, copy].map((to) =>
      withEndingsOf(edited, `${calloutOf(extractOf(highlight, to), path)}\n`),
    );
    return copy === undefined ? edited : edited.replace(unlinked, () => linked);
  }, text);
}

function extractOf({ text, comment, page, pageLabel }: Highlight, copy: string | undefined): NewExtract {
  const place = pageLabel ? `p. ${pageLabel}` : page === null ? "" : `PDF p. ${page}`;
  return { quotation: text, comment, place, copy, subpath: page === null ? "" : `#page=${page}` };
}
