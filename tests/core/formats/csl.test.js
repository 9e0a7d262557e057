import { readBibliography } from "../../support/readers";

const ITEM = { id: "vale21", type: "article-journal", title: "Silt", author: [{ family: "Vale", given: "Ida" }] };
const THREE = ["a", "b", "c"].map((id) => ({ ...ITEM, id }));
const one = (more) => readBibliography(JSON.stringify([{ ...ITEM, ...more }])).entries[0];
const idsOf = (text) => readBibliography(text).entries.map(({ id }) => id);

describe("CSL-JSON", () => {
  test("markup in a title is dropped or turned into characters, and a comparison stays", () => {
    const title =
      'CO<sub>2</sub> &amp; <i>Spartina</i> at p<0.05 in <span class="nocase">pH</span><sup>a</sup> <think>';
    expect(one({ title }).work.title).toBe("CO₂ & Spartina at p<0.05 in pHa <think>");
    expect(
      one({ abstract: "<jats:title>Abstract</jats:title><jats:p>One.</jats:p><jats:p>Two.</jats:p>" }).work.abstract,
    ).toBe("One.\n\nTwo.");
  });

  test("particles join the family name, and a literal name stays whole", () => {
    const author = [
      { family: "Moor", given: "Björn", "non-dropping-particle": "ter" },
      { family: "Arc", given: "Ida", "dropping-particle": "d'", suffix: "Jr." },
      { family: "Sand", given: "Els van der" },
      { literal: "Silt, Tide and Sand" },
    ];
    expect(one({ author }).work.authors).toEqual([
      { family: "ter Moor", given: "Björn" },
      { family: "d'Arc", given: "Ida, Jr." },
      { family: "van der Sand", given: "Els" },
      { family: "Silt, Tide and Sand", given: "", organisation: true },
    ]);
  });

  test.each([
    [{ "date-parts": [[2031]] }, 2031, null],
    [{ "date-parts": [["2031", "1", "1"]] }, 2031, "2031-01-01"],
    [{ "date-parts": [[2031, 2, 30], [2032]] }, 2031, "2031-02"],
    [{ "date-parts": [[2031, 21]] }, 2031, null],
    [{ "date-parts": [[null]] }, null, null],
    [{ raw: "4 March 2031" }, 2031, "2031-03-04"],
    [{ literal: "03/04/2031" }, 2031, null],
    ["2031-12-31T23:30:00-11:00", 2031, "2031-12-31"],
  ])("the date %j is read as written, with no time zone and nothing invented", (issued, year, date) => {
    expect(one({ issued }).work).toMatchObject({ year, date });
  });

  test.each([
    [{ "citation-key": "cited" }, "cited"],
    [{ note: "Citation Key: pinned" }, "pinned"],
    [{}, "vale21"],
    ...[12, "http://zotero.org/users/1/items/ABCD2345", "1/ABCD2345", "10.5555/a", "ITEM-1"].map((id) => [
      { id },
      null,
    ]),
  ])("the key of %j is %j", (more, key) => {
    expect(one(more).key).toBe(key);
  });

  test("what has no property is kept under its BibTeX name", () => {
    const entry = one({
      note: "PMID: 123\nIn German",
      annote: "Weak.",
      keyword: "silt, tides",
      "publisher-place": "Delft",
      translator: [{ family: "Moor", given: "B." }],
      number: "arXiv:2104.01230",
    });
    expect(entry.work).toMatchObject({ pmid: "123", arxiv: "2104.01230", issue: null, keywords: ["silt", "tides"] });
    expect(entry.notes).toEqual(["Weak."]);
    expect(entry.fields).toEqual({ note: "In German", address: "Delft", translator: "Moor, B." });
  });

  test.each([
    ["a wrapped list", JSON.stringify({ items: THREE, more: { id: "no" } })],
    ["an item to a line", THREE.map((item) => JSON.stringify(item)).join("\n")],
    ["text above", `My thesis\n\n${JSON.stringify(THREE, null, 2)}`],
    ["stray commas", JSON.stringify(THREE, null, 2).replace(/("Ida"|\n {2}\}(?=\n))/g, "$1,")],
    ["two lists joined", JSON.stringify(THREE.slice(0, 1)) + JSON.stringify(THREE.slice(1))],
  ])("%s is read", (_, text) => {
    expect(idsOf(text)).toEqual(["a", "b", "c"]);
  });

  test.each([
    ["quotation mark", (text) => text.replace('"b",', '"b,')],
    ["brace", (text) => text.replace(/("b",[^}]*)\}/, "$1")],
  ])("an item that lacks a %s is named by line, and the rest are read", (_, spoil) => {
    const text = spoil(JSON.stringify(THREE, null, 2));
    expect(idsOf(text)).toEqual(["a", "c"]);
    expect(readBibliography(text).lost).toMatchObject([{ id: "b", line: 13 }]);
  });

  test("a file that was cut short gives the items before the cut", () => {
    expect(readBibliography(JSON.stringify(THREE).slice(0, -30))).toMatchObject({
      entries: [{ id: "a" }, { id: "b" }],
      lost: [{ id: "c" }],
    });
  });
});
