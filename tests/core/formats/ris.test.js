import { readBibliography } from "../../support/readers";

const ris = (...lines) => lines.map((line) => line.replace(/^([A-Z][A-Z\d]) /, "$1  - ")).join("\n");
const record = (type, ...lines) => `${ris(`TY ${type}`, ...lines, "ER ")}\n`;
const one = (type, ...lines) => readBibliography(record(type, "TI Silt", ...lines)).entries[0];
const worksOf = (text) => readBibliography(text).entries.map(({ work }) => work);

const VALE = record("JOUR", "TI Tidal transport of fine silt", "AU Vale, Ida", "PY 2021");
const MOOR = record("JOUR", "AU ter Moor, Björn", "TI Sand waves");

describe("RIS", () => {
  test("an article gives its details, with wrapped lines joined and unknown tags kept", () => {
    const text = record(
      "JOUR",
      ...["ID vale21", "T1 Tidal transport", "   of fine silt", "A1 Vale, Ida, Jr.", "A1 ter Moor, B.", "A1 et al."],
      ...["Y1 2021/03/04/", "JF Estuarine Studies", "JA Est. Stud.", "VL 4", "IS 2", "SP 101", "EP 18", "SN 1234-5679"],
      ...["DO http://dx.doi.org/10.5555/silt.4", "N2 Levels of", "CO - and silt - fell.", "", "A second paragraph."],
      ...["KW silt; tides", "salt marsh", "KW Silt", "C4 50% & more"],
    ).replace("CO  - -", "CO -");
    const { format, entries } = readBibliography(text);
    expect(format).toBe("RIS");
    expect(entries[0]).toMatchObject({ id: "vale21", key: "vale21", line: 1, warnings: [] });
    expect(entries[0].work).toMatchObject({
      entryType: "article",
      title: "Tidal transport of fine silt",
      authors: [
        { family: "Vale", given: "Ida, Jr." },
        { family: "ter Moor", given: "B." },
      ],
      etAl: true,
      year: 2021,
      date: "2021-03-04",
      venue: "Estuarine Studies",
      pages: "101–118",
      doi: "10.5555/silt.4",
      abstract: "Levels of CO - and silt - fell.\n\nA second paragraph.",
      keywords: ["silt", "tides", "salt marsh"],
    });
    expect(entries[0].fields).toEqual({ shortjournal: "Est. Stud.", issn: "1234-5679", "ris-c4": "50\\% \\& more" });
  });

  test("the type decides what a tag means", () => {
    expect(one("CHAP", "T2 Muds", "A2 Vale, Ida", "SN 978-0-00-000000-2 0-00-000000-0").work).toMatchObject({
      entryType: "incollection",
      venue: "Muds",
      editors: [{ family: "Vale" }],
      isbn: "978-0-00-000000-2",
    });
    expect(one("BOOK", "T2 Mud series", "SP 320").fields).toEqual({ series: "Mud series", pagetotal: "320" });
    expect(one("THES", "M3 Master's thesis").work.entryType).toBe("mastersthesis");
    expect(one("RPRT", "SN TR-7").work.issue).toBe("TR-7");
  });

  test("EndNote's row numbers are no keys, and its organisations, dates and attachments are understood", () => {
    const entry = one(
      "JOUR",
      "ID 883",
      "AU Silt,, Tide and Sand,",
      "PY 2021",
      "DA Mar 4",
      "L1 internal-pdf://12/a.pdf",
    );
    expect(entry).toMatchObject({ id: "883", key: null, files: ["PDF/12/a.pdf"], work: { date: "2021-03-04" } });
    expect(entry.work.authors).toEqual([{ family: "Silt, Tide and Sand", given: "", organisation: true }]);
  });

  test("the user's notes are told from a database's remarks and from a pinned key", () => {
    const entry = one("JOUR", "N1 <p>Weak.</p><p>Ask Ida.</p>", "N1 Export Date: 4 May 2030", "N1 Citation Key: v21");
    expect(entry).toMatchObject({ key: "v21", notes: ["Weak.", "Ask Ida."] });
    expect(entry.fields).toEqual({ "ris-n1": "Export Date: 4 May 2030" });
  });

  test("addresses give the DOI, the arXiv id and the files", () => {
    const links = ["UR https://doi.org/10.5555/a", "UR https://arxiv.org/abs/2104.01230v2", "L1 file:///lit/a%20b.pdf"];
    expect(one("JOUR", ...links)).toMatchObject({
      files: ["/lit/a b.pdf"],
      work: { doi: "10.5555/a", arxiv: "2104.01230", url: "https://arxiv.org/abs/2104.01230v2" },
    });
  });

  test.each([
    ["text above", `Provider: Silt Press\nContent: text/plain\n\n${VALE}\n${MOOR}`],
    ["Ovid's numbers and links", `1.\n${VALE}\nLink to the full text: https://silt.invalid\n\n2.\n${MOOR}`],
    ["no ER lines", `1.\n${VALE}\n2.\n${MOOR}`.replaceAll("ER  - \n", "")],
    ["single spaces", (VALE + MOOR).replaceAll("  - ", " - ")],
    ["indented lower-case tags", (VALE + MOOR).replace(/^\w\w/gm, (tag) => `  ${tag.toLowerCase()}`)],
    ["a blank line after each", (VALE + MOOR).replaceAll("\n", "\n\n")],
    ["joined files", `${VALE}\ufeff${MOOR}`],
  ])("a file with %s reads as a clean one", (_, text) => {
    expect(worksOf(text)).toEqual(worksOf(VALE + MOOR));
  });

  test("a file with no TY lines is read, with types unknown", () => {
    expect(worksOf((VALE + MOOR).replaceAll("TY  - JOUR\n", ""))).toMatchObject([
      { entryType: "misc", year: 2021 },
      {},
    ]);
  });

  test("a broken record is named by line, and the rest are read", () => {
    const text = VALE + record("JOUR", "ID 7") + MOOR.replace("TY  - JOUR\n", "DO  - n/a\n").replace("ER  - \n", "");
    const { entries, lost } = readBibliography(text);
    expect(lost).toEqual([{ id: "7", line: 6, message: expect.stringContaining("no title") }]);
    expect(entries.map(({ warnings }) => warnings.join(" "))).toEqual([
      "",
      expect.stringMatching(/^Line 9: .*no TY.*Line 9: .*no ER.*Line 9: "n\/a" is not a DOI/),
    ]);
  });
});
