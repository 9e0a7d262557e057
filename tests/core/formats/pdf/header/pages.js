// Layouts made by hand, with a block to each line, so that these tests do not depend on how lines are grouped.
import { readPdfHeader } from "../../../../../src/core/formats/pdf/header";

/** `y` is the baseline, from the top. In the text, `^{…}` is a superscript and a tab is a wide gap. */
export function line(text, y, { size = 10, x = 72, font = "regular", role = "body", turned = false } = {}) {
  let right = x;
  const runs = text.split(/\^\{(.*?)\}/).flatMap((piece, index) =>
    piece.split("\t").flatMap((part, gaps) => {
      const isRaised = index % 2 === 1;
      const [left, own] = [right + (gaps > 0 ? 40 : 0), isRaised ? size * 0.7 : size];
      right = left + part.length * own * 0.45;
      return part === "" ? [] : { text: gaps > 0 ? ` ${part}` : part, font, size: own, left, right, isRaised };
    }),
  );
  const box = { left: x, right, top: y - size, bottom: y };
  const whole = { ...box, text: runs.map((run) => run.text).join(""), runs, baseline: y, size, font };
  return { ...box, role, lines: [whole], size, isTurned: turned };
}

export const lines = (texts, y, style = {}) =>
  texts.map((text, index) => line(text, y + index * (style.size ?? 10) * 1.2, style));

const SENTENCE = "the fine silt moves with the tide and settles when the water is slack, as we saw in";
export const prose = (y, count = 12, style = {}) => lines(Array(count).fill(SENTENCE), y, style);

export const TITLE = "Tidal transport of fine silt";
export const title = (y = 120) => line(TITLE, y, { size: 18, font: "bold" });
export const byline = (text = "Ida Vale and Björn Moor", y = 150) => line(text, y, { size: 12 });
export const body = () => [line("1 Introduction", 400, { size: 12, font: "bold" }), ...prose(420, 20)];

export function headerOf(pages, info = {}, xmp = null) {
  const laidOut = pages.map((blocks, index) => {
    return { number: index + 1, label: null, width: 612, height: 792, blocks: blocks.flat(2) };
  });
  const join = (each) => each.map(({ text }) => text.trim()).join(" ");
  return readPdfHeader({ pages: laidOut, bodySize: 10, join }, { info, xmp });
}

export const workOf = (...blocks) => headerOf([blocks]).work;
/** An ordinary first page, with these lines too. */
export const paperWith = (...blocks) => workOf(title(), byline(), body(), ...blocks);
export const namesOf = ({ authors }) => authors.map(({ given, family }) => `${given}|${family}`);
