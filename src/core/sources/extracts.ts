import type { Highlight } from "../formats/bibliography";
import { inertLine } from "../markdown/inert";
import { wikilink } from "../markdown/links";
import { withEndingsOf } from "../text/lines";

/** Highlights as extracts, numbered on from those that `page` has. `copyOf` gives the kept PDF that one was made in. */
export function renderExtracts(
  highlights: readonly Highlight[],
  page: { path: string; text: string },
  copyOf: (highlight: Highlight) => string | undefined,
): string {
  const numbers = [...page.text.matchAll(/\^e(\d+)\s*$/gm)].map(([, number]) => Number(number));
  const last = numbers.reduce((a, b) => Math.max(a, b), 0);
  return highlights
    .map((highlight, index) => `${callout(highlight, page.path, copyOf(highlight))}\n\n^e${last + index + 1}`)
    .join("\n\n");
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
      withEndingsOf(edited, `${callout(highlight, path, to)}\n`),
    );
    return copy === undefined ? edited : edited.replace(unlinked, () => linked);
  }, text);
}

function callout({ text, comment, page, pageLabel }: Highlight, path: string, copy: string | undefined): string {
  const label = pageLabel ? `p. ${pageLabel}` : page === null ? "" : `PDF p. ${page}`;
  const place =
    copy === undefined ? inertLine(label) : wikilink(path, copy, label || "PDF", page === null ? "" : `#page=${page}`);
  const parts = [inertLine(text), comment ? `**Comment:** ${inertLine(comment)}` : ""].filter(Boolean);
  return [`> [!quote] ${place}`.trimEnd(), parts.map((part) => `> ${part}`).join("\n>\n")].filter(Boolean).join("\n");
}
