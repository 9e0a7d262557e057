import { loadPdfLibrary } from "../../../../../src/cli/host/pdf-js";
import { printedPages } from "../../../../../src/core/formats/pdf";
import { fullTextOf, layOut } from "../../../../../src/core/formats/pdf/layout";
import { withPdf } from "../../../../../src/core/formats/pdf/open";
import { unwatched } from "../../../../../src/core/task";
import { PAGE, pdfOf } from "../../../../support/pdf";

/** An item as pdf.js gives it, in a font whose glyphs are half an em wide. `y` is the baseline, from the top. */
export function item({ text, x = 72, y, size = 10, font = "regular", width = (text.length * size) / 2, ...rest }) {
  const { angle = 0, dir = "ltr" } = rest;
  const [cos, sin] = [Math.cos, Math.sin].map((ratio) => size * ratio((angle * Math.PI) / 180));
  return { str: text, dir, transform: [cos, sin, -sin, cos, x, PAGE.height - y], width, height: size, fontName: font };
}

/** The text of pages that are each a list of what `item` takes. */
export function textOfItems(pages, labels = null) {
  const view = [0, 0, PAGE.width, PAGE.height];
  const printed = pages.map((page) => ({ view, rotate: 0, content: { items: page.map(item), styles: {} } }));
  return fullTextOf(layOut(printed, labels));
}

/** The text of a real PDF of these pages. */
export function textOfPdf(pages) {
  return withPdf(loadPdfLibrary, pdfOf(pages), async (document) => {
    const { printed } = await printedPages(document, unwatched, "Reading");
    return fullTextOf(layOut(printed, await document.getPageLabels()));
  });
}

export function textsOf(text, ...roles) {
  const paragraphs = text.flatMap((page) => page.paragraphs);
  return paragraphs.filter(({ role }) => roles.length === 0 || roles.includes(role)).map((each) => each.text);
}

export const runningText = (text) => textsOf(text, "body", "heading").join(" ");

/** Lower-case words that make one endless sentence, and differ with the seed. */
export function words(count, seed = 1) {
  let state = seed * 7919;
  const next = (limit) => (state = (state * 48271) % 2147483647) % limit;
  const syllable = () => "bdklmnprst"[next(10)] + "aeiou"[next(5)];
  return Array.from({ length: count }, () => Array.from({ length: 1 + next(3) }, syllable).join("")).join(" ");
}
