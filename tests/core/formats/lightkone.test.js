import { foldersOf, parseLightkone } from "../../../src/core/formats/lightkone";
import { Refusal } from "../../../src/core/refusal";
import { newWiki } from "../../support/wiki";
import { readBibliography } from "../../support/readers";

const PAPER = {
  id: "p-1",
  key: "Vale2021-tt",
  type: "article",
  title: "Tidal silt",
  authors: ["Vale, Ida"],
  fields: {},
};
const library = (more) =>
  JSON.stringify({ format: "lightkone-library", version: 1, papers: [PAPER], ...more }, null, 1);

async function expectRefusedWithoutAWrite(texts, message) {
  const wiki = await newWiki();
  for (const text of texts) {
    expect(() => parseLightkone(text)).toThrow(Refusal);
    wiki.write("../library.json", text);
    const before = wiki.snapshot();
    const { json } = await wiki.cli("ingest", "library.json", "--json");
    expect(json.results).toMatchObject([{ status: "failed", message: expect.stringMatching(message) }]);
    expect(wiki.snapshot()).toEqual(before);
  }
}

describe("a lightkone library", () => {
  test("a paper gives its details, filing, notes and PDFs", () => {
    const paper = {
      ...PAPER,
      authors: ["ter Moor, Björn", "Silt Trust", "others"],
      year: 2021,
      tags: ["silt"],
      notes: "Weak.\n\nAsk Ida.",
      file: "All Papers/Thesis/a.pdf;All Papers/Thesis/b.pdf",
      pdf: "papers/All Papers/Thesis/a.pdf",
      starred: true,
      added: "2030-01-02T23:30:00.000Z",
      trashed: "2030-02-03T00:10:00.000Z",
      fields: { pages: "101--118", publisher: "Sand \\& Sons", ids: "old1, old2", editor: 'M{\\"o}r, B.', note: "{A}" },
    };
    const { format, entries } = readBibliography(library({ papers: [paper] }));
    expect(format).toBe("lightkone");
    expect(entries[0]).toMatchObject({
      id: "p-1",
      key: "Vale2021-tt",
      otherKeys: ["old1", "old2"],
      notes: ["Weak.", "Ask Ida."],
      folders: ["Thesis"],
      files: ["../papers/All Papers/Thesis/a.pdf", "../papers/All Papers/Thesis/b.pdf"],
      starred: true,
      added: "2030-01-02",
      trashed: "2030-02-03",
    });
    expect(entries[0].work).toMatchObject({
      authors: [{ family: "ter Moor" }, { family: "Silt Trust", organisation: true }],
      etAl: true,
      editors: [{ family: "Mör", given: "B." }],
      pages: "101–118",
      publisher: "Sand & Sons",
      keywords: ["silt"],
    });
    expect(entries[0].fields).toEqual({ note: "{A}" });
  });

  test("file.refuse-foreign: what is not a lightkone library is refused, and nothing is written", async () => {
    const spoilt = [
      { format: "other" },
      { papers: undefined },
      { papers: {} },
      { papers: [PAPER, null] },
      { papers: [[]] },
    ];
    await expectRefusedWithoutAWrite([library().slice(0, -9), ...spoilt.map(library)], /not a lightkone library/);
    await expectRefusedWithoutAWrite(['{"name": "silt"}', "[1, 2]"], /neither CSL-JSON nor a lightkone library/);
  });

  test("file.newer-version-refused: a number above 1 is refused, and any other version is read", async () => {
    await expectRefusedWithoutAWrite([library({ version: 2 }), library({ version: 1.5 })], /newer lightkone/);
    for (const version of [undefined, null, 0, "2", [2]]) {
      expect(readBibliography(library({ version })).entries).toHaveLength(1);
    }
  });

  test("file.folders: a paper without folders takes them from Paperpile's paths", () => {
    const file = "All Papers/VALE/a.pdf; Physics/QFT/a.pdf;All Papers/Other/a.pdf;Physics/QFT/b.pdf;All Papers/a.pdf";
    expect(foldersOf({ ...PAPER, file })).toEqual(["Physics/QFT"]);
    expect(foldersOf({ ...PAPER, file, folders: ["Mine"] })).toEqual(["Mine"]);
    expect(foldersOf({ ...PAPER, file, folders: [] })).toEqual([]);
  });

  test.each([
    ["TER MÖR", ["Vale, Ida", "ter Mör, B."], []],
    ["ML", ["Vale, Ida"], ["ML"]],
    ["Vale", ["Vale, Ida"], ["Vale"]],
    ["VALE/Drafts", ["Vale, Ida"], ["VALE/Drafts"]],
    ["ML", [], []],
    ["2019", [], ["2019"]],
  ])("file.folders-author-only: the directory %s of a paper by %j gives %j", (directory, authors, folders) => {
    expect(foldersOf({ authors, file: `All Papers/${directory}/a.pdf` })).toEqual(folders);
  });

  test("the raw document keeps its unknown keys in order", () => {
    const text = library({ other: { tool: 1 } });
    expect(JSON.stringify(parseLightkone(text), null, 1)).toBe(text);
  });
});
