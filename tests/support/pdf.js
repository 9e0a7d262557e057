// Writes small real PDFs. Text is in the standard fonts, so it can hold what Windows-1252 can,
// or in the fonts "japanese" and "vertical", which are not embedded and go through a predefined CMap.

const FONTS = { regular: "Times-Roman", bold: "Times-Bold", italic: "Times-Italic", sans: "Helvetica" };
const CMAPS = { japanese: "UniJIS-UCS2-H", vertical: "UniJIS-UCS2-V" };
const WINDOWS_1252 = {
  "–": 0x96,
  "—": 0x97,
  "‘": 0x91,
  "’": 0x92,
  "“": 0x93,
  "”": 0x94,
  "†": 0x86,
  "…": 0x85,
  "•": 0x95,
};
export const PAGE = { width: 612, height: 792 };

function literal(text) {
  const bytes = Array.from(text, (character) =>
    String.fromCharCode(WINDOWS_1252[character] ?? character.charCodeAt(0)),
  );
  return `(${bytes.join("").replace(/[()\\]/g, "\\$&")})`;
}

function hexadecimal(text) {
  return `<${Buffer.from(text, "utf16le").swap16().toString("hex")}>`;
}

function japaneseFont(name) {
  const descriptor = "<< /Type /FontDescriptor /FontName /HeiseiMin-W3 /Flags 6 /Ascent 880 /Descent -120 >>";
  return (
    `/${name} << /Type /Font /Subtype /Type0 /BaseFont /HeiseiMin-W3 /Encoding /${CMAPS[name]} /DescendantFonts [` +
    `<< /Type /Font /Subtype /CIDFontType0 /BaseFont /HeiseiMin-W3 /DW 1000 /FontDescriptor ${descriptor} ` +
    "/CIDSystemInfo << /Registry (Adobe) /Ordering (Japan1) /Supplement 2 >> >>] >>"
  );
}

/** `y` is the baseline, from the top. In the text, `^{…}` is a superscript. */
function drawn({ text, x = 72, y, size = 10, font = "regular", turned = false }) {
  const pieces = text.split(/\^\{(.*?)\}/).map((piece, index) => {
    const isRaised = index % 2 === 1;
    return `/${font} ${isRaised ? size * 0.7 : size} Tf ${isRaised ? size * 0.35 : 0} Ts ${font in CMAPS ? hexadecimal(piece) : literal(piece)} Tj`;
  });
  return `BT ${turned ? "0 1 -1 0" : "1 0 0 1"} ${x} ${PAGE.height - y} Tm ${pieces.join(" ")} ET`;
}

/**
 * Each page is a list of `{text, x, y, size, font, turned}`, or `{lines, annotations, rotate}` with annotations in PDF syntax.
 * `catalog` and `trailer` are further entries, also in PDF syntax.
 */
export function pdfOf(pages, { info = {}, catalog = "", trailer = "" } = {}) {
  const fonts = Object.entries(FONTS).map(
    ([name, base]) => `/${name} << /Type /Font /Subtype /Type1 /BaseFont /${base} /Encoding /WinAnsiEncoding >>`,
  );
  const facts = Object.entries(info).map(([name, value]) => `/${name} ${literal(value)}`);
  const objects = [
    `<< /Type /Catalog /Pages 2 0 R ${catalog} >>`,
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, index) => `${4 + 2 * index} 0 R`).join(" ")}] >>`,
    `<< ${facts.join(" ")} >>`,
    ...pages.flatMap((page, index) => {
      const { lines = page, annotations = [], rotate = 0 } = page;
      const japanese = Object.keys(CMAPS).filter((name) => lines.some(({ font }) => font === name));
      const stream = lines.map(drawn).join("\n");
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 ${PAGE.width} ${PAGE.height}] /Contents ${5 + 2 * index} 0 R ` +
          `${rotate === 0 ? "" : `/Rotate ${rotate} `}/Resources << /Font << ${[...fonts, ...japanese.map(japaneseFont)].join(" ")} >> >> /Annots [${annotations.join(" ")}] >>`,
        `<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  let file = "%PDF-1.4\n";
  const offsets = objects.map((object, index) => {
    const offset = file.length;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(offset).padStart(10, "0")} 00000 n \n`;
  });
  const table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n${offsets.join("")}`;
  const end = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R /Info 3 0 R ${trailer} >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + end, "latin1");
}

/** A text broken into lines of at most `letters`, from `y` down. A line break in it is kept. */
export function wrapped(text, { y, letters = 100, size = 10, leading = size * 1.2, ...rest }) {
  const lines = text
    .split("\n")
    .flatMap((part) => part.match(new RegExp(`\\S.{0,${letters - 1}}(?=\\s|$)|\\S+`, "g")) ?? []);
  return lines.map((line, index) => ({ ...rest, text: line, size, y: y + index * leading }));
}

const BODY = [
  "Fine silt moves with the tide, and settles when the water is slack. We followed it along an estuary for one year, " +
    "with a sonar on a boat and traps on the bed, and weighed what each trap had caught after every spring tide.",
];

/**
 * A one-column journal article. `pages` has the paragraphs of each page after the first, which are numbered from 102.
 * A paragraph that starts with "# " is a heading. Details given as null are not printed.
 */
export function paperPdf({
  title = "Tidal transport of fine silt",
  authors = "Ida Vale and Björn Moor",
  year = 2021,
  doi = "10.5555/silt.4",
  stamp = null,
  abstract = "We measured silt in an estuary over a year of tides. Flux fell by 1.5% per kilometre.",
  pages = [BODY],
  references = [],
  info,
} = {}) {
  const flow = (paragraphs, top) => {
    let y = top;
    return paragraphs.flatMap((paragraph) => {
      const isHeading = paragraph.startsWith("# ");
      const lines = wrapped(paragraph.replace(/^# /, ""), isHeading ? { y, size: 12, font: "bold" } : { y });
      y = lines.at(-1).y + 22;
      return lines;
    });
  };
  const first = [
    ...(year === null ? [] : [{ text: `Estuarine Studies 12 (${year}) 101–118`, y: 40, size: 8 }]),
    ...wrapped(title, { y: 100, size: 18, font: "bold", letters: 52 }),
    ...(authors === null ? [] : [{ text: authors, y: 165, size: 12 }]),
    ...flow([...(abstract === null ? [] : ["# Abstract", abstract]), "# 1 Introduction", ...BODY], 210),
    ...(doi === null ? [] : [{ text: `https://doi.org/${doi}`, y: 750, size: 8 }]),
    ...(stamp === null ? [] : [{ text: stamp, x: 30, y: 560, size: 20, turned: true }]),
  ];
  const list =
    references.length === 0 ? [] : [["# References", ...references.map((each, at) => `[${at + 1}] ${each}`)]];
  const rest = [...pages, ...list].map((paragraphs, index) => [
    { text: "Estuarine Studies", y: 40, size: 8 },
    ...flow(paragraphs, 90),
    { text: String(102 + index), x: 300, y: 755, size: 9 },
  ]);
  return pdfOf([first, ...rest], { info });
}

export const scanPdf = () => pdfOf([[], []]);

/** No password fits it, the empty one included. */
export function lockedPdf() {
  const key = `<${"ab".repeat(32)}>`;
  const trailer = `/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >> /ID [<01> <01>]`;
  return pdfOf([[{ text: "Secret", y: 100 }]], { trailer });
}
