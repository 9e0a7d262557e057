import { readBibliography } from "../../support/readers";

const ARTICLE = `PMID- 90000001
OWN - NLM
IS  - 1234-5679 (Electronic)
VI  - 4
DP  - 2021 Mar-Apr
TI  - [Tidal transport of
      fine silt].
PG  - 1203-9
LID - S0000 [pii]
LID - 10.5555/silt.4 [doi]
AB  - AIM: To weigh
      DNA - and silt.
FAU - Vale, Ida J Jr
AU  - Vale IJ Jr
CN  - Silt Trial Investigators
FAU - ter Moor, Björn
AU  - ter Moor B
JT  - Estuarine studies
MH  - Humans
MH  - *Geologic Sediments/analysis/*chemistry
OT  - *salt marsh
`;
const CHAPTER = "PMID- 90000002\nTI  - Silt in the U.S.\nBTI - Muds\nAU  - Vale IJ\nFED - Moor, Björn\n";

describe("PubMed", () => {
  test("an article gives its details, and its headings and keywords without qualifiers or check tags", () => {
    const { format, entries } = readBibliography(ARTICLE);
    expect(format).toBe("PubMed");
    expect(entries[0]).toMatchObject({ id: "90000001", key: null, fields: { issn: "1234-5679" } });
    expect(entries[0].work).toMatchObject({
      title: "Tidal transport of fine silt",
      authors: [
        { family: "Vale", given: "Ida J, Jr" },
        { family: "Silt Trial Investigators", organisation: true },
        { family: "ter Moor", given: "Björn" },
      ],
      date: "2021-03",
      venue: "Estuarine studies",
      pages: "1203–1209",
      doi: "10.5555/silt.4",
      pmid: "90000001",
      abstract: "AIM: To weigh DNA - and silt.",
      keywords: ["salt marsh", "Geologic Sediments"],
    });
  });

  test("a chapter has its book and editors, and a short name serves when there is no full one", () => {
    expect(readBibliography(CHAPTER).entries[0].work).toMatchObject({
      entryType: "incollection",
      title: "Silt in the U.S.",
      venue: "Muds",
      authors: [{ family: "Vale", given: "I. J." }],
      editors: [{ family: "Moor" }],
    });
  });

  test("records are found under a heading, without blank lines, and when one has lost its first line", () => {
    const text = `Search of 4 May\n\n${ARTICLE}${CHAPTER}\nOWN - NLM\nTI  - Sand.\nAU  - Moor B\n`;
    expect(readBibliography(text).entries.map(({ line, work }) => [line, work.title])).toEqual([
      [3, "Tidal transport of fine silt"],
      [24, "Silt in the U.S."],
      [30, "Sand"],
    ]);
  });
});
