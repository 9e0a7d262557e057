import { withoutLinks } from "../../markdown/links";

/** What fits on a slide in the built-in template's type. */
const [LINES, LETTERS_IN_LINE] = [14, 90];

/** Starts a slide at each heading, and another under the same heading when one is full. */
export function onSlides(rows: readonly string[]): string[] {
  const slides: string[] = [];
  let [heading, used, isCode] = ["", 0, false];
  const turn = (): void => {
    if (used > 0) slides.push(...(slides.at(-1) === "" ? [] : [""]), "---", "");
    used = 0;
  };
  for (const row of rows) {
    const height = Math.ceil(withoutLinks(row).length / LETTERS_IN_LINE);
    if (/^(```|~~~)/.test(row)) isCode = !isCode;
    if (!isCode && row.trim() === "---") {
      turn();
      continue;
    }
    if (!isCode && /^#{1,6} /.test(row)) {
      turn();
      heading = row;
    } else if (!isCode && /^- /.test(row) && used > 1 && used + height > LINES) {
      turn();
      slides.push(`${heading} (continued)`, "");
      used = 1;
    }
    if (row !== "" || slides.at(-1) !== "") slides.push(row);
    used += height;
  }
  return slides;
}

/** Lines that go in a merge can leave two rules with nothing between them. */
export function withoutEmptySlides(body: string): string {
  return body.replace(/^---\s+(?=---\r?$)/gm, "");
}
