const HELVETICA = "/Subtype /Type1 /BaseFont /Helvetica";
const MINCHO = [
  "/Subtype /Type0 /BaseFont /HeiseiMin-W3 /Encoding /UniJIS-UCS2-H /DescendantFonts [<< /Type /Font",
  "/Subtype /CIDFontType0 /BaseFont /HeiseiMin-W3 /CIDSystemInfo << /Registry (Adobe) /Ordering (Japan1) /Supplement 2 >>",
  "/FontDescriptor << /Type /FontDescriptor /FontName /HeiseiMin-W3 /Flags 6 /Ascent 880 /Descent -120 >> >>]",
].join(" ");

/** A real PDF with one line of ASCII text after another on each page, for samples and self-tests. */
export function simplePdf(pages: readonly (readonly string[])[]): Uint8Array {
  return pdfOf(
    HELVETICA,
    pages.map((lines) => lines.map((line) => `(${line.replace(/[()\\]/g, "\\$&")})`)),
  );
}

/** One line, in a font that is not embedded. It can be read only with the predefined Japanese character maps. */
export function japanesePdf(line: string): Uint8Array {
  const codes = line.split("").map((character) => character.charCodeAt(0).toString(16).padStart(4, "0"));
  return pdfOf(MINCHO, [[`<${codes.join("")}>`]]);
}

/** Each line is a string in PDF's own syntax. */
function pdfOf(fontEntries: string, pages: readonly (readonly string[])[]): Uint8Array {
  const font = `<< /Font << /F << /Type /Font ${fontEntries} >> >> >>`;
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, index) => `${3 + 2 * index} 0 R`).join(" ")}] >>`,
    ...pages.flatMap((lines, index) => {
      const shown = lines.map((line) => `${line} '`);
      const stream = `BT /F 10 Tf 12 TL 72 680 Td ${shown.join(" ")} ET`;
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources ${font} /Contents ${4 + 2 * index} 0 R >>`,
        `<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  let file = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF\n`;
  return new TextEncoder().encode(file + table + trailer);
}
