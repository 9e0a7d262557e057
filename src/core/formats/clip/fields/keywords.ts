import { fold } from "../../../text/fold";
import { factIn } from "../facts";
import { countWords } from "../furniture";
import { valuesOf } from "../header";
import { roleOf } from "../headings";
import type { Block } from "../markup/blocks";
import { flatten, plainText } from "../markup/plain";
import type { Page } from "../page";

const MOST_KEYWORDS = 60;

/** The authors' keywords. `tags` are the user's own filing, so only those under `keyword/` count. */
export function readKeywords({ properties, outline }: Page): string[] {
  const typed = valuesOf(properties, "keywords", "keyword")
    .slice(0, MOST_KEYWORDS)
    .map((text) => plainText(text.slice(0, 3000)));
  const tagged = valuesOf(properties, "tags").flatMap((tag) => /^#?keywords?\/(.+)/.exec(tag)?.[1] ?? []);
  const keywords = [typed, printedLists(outline.blocks), tagged].find((lists) => lists.length > 0) ?? [];
  const terms = keywords
    .flatMap((list) => splitList(list, keywords.length === 1))
    .filter((term) => /\p{L}/u.test(term) && countWords(term) <= 10);
  const seen = new Set<string>();
  return terms.filter((term) => !seen.has(fold(term)) && seen.add(fold(term))).slice(0, MOST_KEYWORDS);
}

function printedLists(blocks: Block[]): string[] {
  const start = blocks.findIndex(
    ({ kind, text }) =>
      roleOf(
        kind === "heading"
          ? text
          : (factIn(text) ? (text.split(/[:：—]/, 1)[0] ?? "") : "").replace(/^additional /i, ""),
      ) === "keywords",
  );
  const label = blocks[start];
  if (!label) return [];
  const inline = label.kind === "heading" ? "" : (factIn(withLinksApart(label))?.value ?? "");
  if (inline !== "") return [inline.replace(/^[; ]+/, "")];
  const below = blocks.slice(start + 1, start + 2 * MOST_KEYWORDS);
  const kind = below[0]?.kind;
  const isTerms = ({ text }: Block): boolean =>
    text.length < 600 && !factIn(text) && splitList(text, true).every((term) => countWords(term) <= 8);
  const end = below.findIndex((block) => block.kind !== kind || block.kind === "heading" || !isTerms(block));
  const lists = below.slice(0, end === -1 ? undefined : end).map(withLinksApart);
  // A whole list in one paragraph is not continued in the next.
  return (kind === "paragraph" && splitList(lists[0] ?? "", true).length > 2 ? lists.slice(0, 1) : lists).filter(
    (list) => /\p{L}/u.test(list),
  );
}

/** Keywords that are links often have nothing between them. */
function withLinksApart({ tokens }: Block): string {
  return flatten(
    tokens.flatMap((token) => (token.kind === "link" ? [token, { kind: "literal" as const, text: ";" }] : [token])),
  );
}

/** Commas part keywords only in a single list that has no stronger separator: "Colitis, Ulcerative; Silt". */
function splitList(list: string, isOnlyList: boolean): string[] {
  const text = list.slice(0, 3000);
  const separator = /[;；·•|]/.test(text) || !isOnlyList ? /[;；·•|]/ : /[,，、]| [–—] /;
  return text.split(separator).map((term) => term.replace(/^[, ]+|[. ]$/g, "").trim());
}
