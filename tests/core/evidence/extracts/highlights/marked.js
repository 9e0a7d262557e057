import { pdfOf } from "../../../../support/pdf";

const EM = 10;
const WIDTHS = { " .,": 0.25, ijlt: 0.278, "fr-": 0.333, s: 0.389, acez: 0.444, w: 0.722, m: 0.778, "%": 0.833 };
const widthOf = (text) =>
  [...text].reduce(
    (sum, each) => sum + EM * (Object.entries(WIDTHS).find(([all]) => all.includes(each))?.[1] ?? 0.5),
    0,
  );

const line = (text, y, x = 72) => ({ text, x, y });
const FIRST = [
  { text: "Tidal transport of fine silt", y: 100, size: 18, font: "bold" },
  { text: "Ida Vale", y: 130, size: 12 },
  line("we followed fine silt along an estuary for one year, with a sonar on a boat and with sedi-", 200),
  line("ment traps on the bed. the sediment was weighed after every spring tide of that year.", 212),
  line("flux fell by 1.5% per kilometre. the marsh was not flooded during any of the neap tides.", 224),
  line("most of the mud that the river brought down in winter had settled within an hour of", 236),
];
const SECOND = [
  line("slack water, and the rest was carried out to sea by the ebb that followed it each day.", 100),
  line("the traps nearest to the mouth caught the least, whatever the season and the weather.", 112),
];

/** An annotation over some words, given as one part for each line. */
export function mark(parts, { kind = "Highlight", comment = "", colour = "1 1 0" } = {}) {
  const quads = parts.map((part) => {
    const { text, x, y } = [...FIRST, ...SECOND].find((each) => each.text.includes(part));
    const left = x + widthOf(text.slice(0, text.indexOf(part)));
    const [right, top, bottom] = [left + widthOf(part), 792 - y + 9, 792 - y - 3];
    return [left, top, right, top, left, bottom, right, bottom].map((number) => number.toFixed(2)).join(" ");
  });
  return `<< /Type /Annot /Subtype /${kind} /Rect [0 0 612 792] /QuadPoints [${quads.join(" ")}] /C [${colour}] /Contents (${comment}) >>`;
}

/** A paper of two pages with these annotations on each. */
export function markedPdf(first = [], second = [], { rotate = 0 } = {}) {
  return pdfOf([
    { lines: [...FIRST, { text: "https://doi.org/10.5555/silt.4", y: 750, size: 8 }], annotations: first, rotate },
    { lines: SECOND, annotations: second, rotate },
  ]);
}
