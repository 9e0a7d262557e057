import type { PdfLoader } from "../../pdf-port";
import type { Task } from "../../task";
import { shortHash } from "../../text/hash";
import { withPdf } from "./open";
import { type Area, wordsOn, wordsUnder } from "./words";

/** A highlight, an underline or a squiggle that the PDF itself holds. */
export interface PdfHighlight {
  /** From its page and shape, which saving the file again leaves as they are. */
  id: string;
  page: number;
  /** Whole words, as a viewer would copy them. Empty when no text lies under it. */
  text: string;
  comment: string | null;
  colour: string;
  /** The last word before it and the first after it are on other lines. */
  startsLine: boolean;
  endsLine: boolean;
}

/** What is used of pdf.js's description of an annotation. */
interface Annotation {
  id?: string;
  subtype?: string;
  rect?: number[];
  /** Eight numbers for each area, or in older versions four points. */
  quadPoints?: ArrayLike<number | { x: number; y: number }[]> | null;
  color?: ArrayLike<number> | null;
  contentsObj?: { str?: string };
  inReplyTo?: string | null;
  state?: unknown;
}

const KINDS = ["Highlight", "Underline", "Squiggly"];
const NAMED_KIND = /^\/Subtype\s*\/(?:Highlight|Underline|Squiggly)\b/;
const [SLASH, CAPITAL_S, LETTER_U] = [0x2f, 0x53, 0x75];

/** In the order in which the file draws their words. `looseNotes` counts the notes on no words. It throws `UnreadablePdf`. */
export function readHighlights(
  load: PdfLoader,
  bytes: Uint8Array,
  task: Task,
): Promise<{ highlights: PdfHighlight[]; looseNotes: number }> {
  return withPdf(load, bytes, async (document) => {
    const highlights: PdfHighlight[] = [];
    let looseNotes = 0;
    for (let number = 1; number <= document.numPages; number++) {
      await task.step("Reading highlights", number - 1, document.numPages);
      const page = await document.getPage(number).catch(() => null);
      const all = ((await page?.getAnnotations().catch(() => null)) ?? []) as Annotation[];
      const marks = all.filter(({ subtype = "" }) => KINDS.includes(subtype));
      looseNotes += all.filter(isLooseNote).length;
      if (!page || marks.length === 0) continue;
      const words = wordsOn(await page.getTextContent().catch(() => ({ items: [], styles: {} })));
      const placed = marks.map((mark) => {
        const areas = areasOf(mark);
        const { first, ...under } = wordsUnder(words, areas);
        const shape = areas.map((area) => area.map(Math.round).join()).sort();
        const id = shortHash(`${number} ${shape.join(" ")}`, 8);
        const colour = Array.from(mark.color ?? []).join();
        return { first, highlight: { id, page: number, ...under, comment: commentOn(mark, all), colour } };
      });
      for (const { highlight } of placed.sort((a, b) => a.first - b.first)) highlights.push(highlight);
      page.cleanup();
    }
    return { highlights, looseNotes };
  });
}

/** Looks at the bytes alone, so it costs next to nothing and misses annotations that were saved compressed. */
export function showsHighlights(bytes: Uint8Array): boolean {
  for (let at = bytes.indexOf(SLASH); at >= 0; at = bytes.indexOf(SLASH, at + 1)) {
    const isLikely = bytes[at + 1] === CAPITAL_S && bytes[at + 2] === LETTER_U;
    if (isLikely && NAMED_KIND.test(String.fromCharCode(...bytes.subarray(at, at + 24)))) return true;
  }
  return false;
}

function isLooseNote({ subtype, inReplyTo, contentsObj }: Annotation): boolean {
  return (subtype === "Text" || subtype === "FreeText") && !inReplyTo && Boolean(contentsObj?.str?.trim());
}

/** Annotations and text share the page's own space, which neither rotating nor cropping changes. */
function areasOf({ quadPoints, rect = [] }: Annotation): Area[] {
  const numbers = Array.from(quadPoints ?? []).flatMap((each) =>
    typeof each === "number" ? each : each.flatMap(({ x, y }) => [x, y]),
  );
  const corners = Array.from({ length: numbers.length >> 3 }, (_, index) => numbers.slice(index * 8, index * 8 + 8));
  return (corners.length > 0 ? corners : [rect]).map((each): Area => {
    const [xs = [], ys = []] = [0, 1].map((axis) => each.filter((_, index) => index % 2 === axis));
    return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  });
}

/** With its replies, other than those that only set a status. */
function commentOn(mark: Annotation, all: readonly Annotation[]): string | null {
  const replies = all.filter(({ inReplyTo, state }) => inReplyTo && inReplyTo === mark.id && !state);
  const texts = [mark, ...replies].map(({ contentsObj }) => contentsObj?.str?.trim() ?? "");
  return [...new Set(texts)].filter(Boolean).join(" — ") || null;
}
