import { wrapped } from "../../../../support/pdf";
import { runningText, textOfItems, textOfPdf, textsOf, words } from "./pages";

const prose = (text, y = 90, rest = {}) => wrapped(text, { y, letters: 90, ...rest });
const filled = (seed) => prose(words(700, seed));

describe("what is set around the text", () => {
  test("a sentence reads on past a footnote, running heads and a figure, and keeps its hyphen at the break", async () => {
    const [start, end] = [`${words(600)} estu-`, `ary ${words(300, 2)}.`];
    const head = (number) => [
      { text: "Estuarine Studies 12", y: 40, size: 8 },
      { text: String(number), x: 520, y: 40, size: 8 },
    ];
    const text = await textOfPdf([
      [...head(101), ...prose(start), { text: "^{1}The traps were lent by the harbour.", y: 720, size: 8 }],
      [
        ...head(102),
        { text: "Depth", x: 200, y: 120, size: 7, font: "sans" },
        { text: "Figure 1. Silt by depth.", y: 220, size: 9 },
        ...prose(end, 260),
      ],
    ]);
    expect(runningText(text)).toBe(`${start} ${end}`);
    expect(textsOf(text, "note")).toEqual(["1The traps were lent by the harbour."]);
    expect(textsOf(text, "float")).toEqual(["Depth", "Figure 1. Silt by depth."]);
    expect(textsOf(text, "margin")).toEqual(["Estuarine Studies 12 101", "Estuarine Studies 12 102"]);
  });

  test("a sentence that opens with the name of a table is no caption", () => {
    const text = textOfItems([[...prose(`${words(100)}.`), ...prose(`Table 2 shows ${words(50, 2)}.`, 300)]]);
    expect(textsOf(text, "float")).toEqual([]);
  });

  test("a paragraph that is mostly numbers stays text beside a figure", () => {
    const results = "Flux was 2.3 ± 0.4 (95% CI 1.9, 2.7; p = 0.003) and 10.5 ± 4.8 (n = 120). ".repeat(5).trim();
    const caption = { text: "Figure 1. Flux.", y: 400, size: 8 };
    expect(textsOf(textOfItems([[...prose(results, 200), caption]]), "body")).toEqual([results]);
  });

  test("a pull quote does not break the sentence around it", () => {
    const [start, end] = [words(200), `${words(200, 2)}.`];
    const quote = wrapped("Silt never rests\nfor long", { y: 300, size: 18 });
    const lines = [...prose(start).slice(0, -1), ...quote, ...prose(end, 360)];
    expect(textsOf(textOfItems([lines]), "float")).toEqual(["Silt never rests for long"]);
  });

  test.each([1, 5])("a manuscript's numbers on every %i lines are not in its text", (step) => {
    const lines = prose(words(400), 90, { leading: 24 });
    const numbered = lines.flatMap((line, at) =>
      (at + 1) % step === 0 ? [{ text: String(at + 1), x: 45, y: line.y }, line] : [line],
    );
    expect(runningText(textOfItems([numbered]))).toBe(words(400));
  });

  test.each([0, 45])("a watermark at %i degrees is margin", (angle) => {
    const text = textOfItems([[...filled(1), { text: "PROOF", x: 200, y: 400, size: 70, angle }]]);
    expect([runningText(text), textsOf(text, "margin")]).toEqual([words(700), ["PROOF"]]);
  });

  test("the opening page's sidebar and copyright are margin, and its small abstract is not", () => {
    const abstract = `We ${words(100, 3)}. © 2021 The Authors.`;
    const sidebar = wrapped("Received 3 May 2020 and accepted on 9 June 2021", { x: 30, y: 400, size: 8, letters: 24 });
    const lines = [
      ...wrapped(abstract, { x: 180, y: 150, size: 9, letters: 85 }),
      ...sidebar,
      ...wrapped(`${words(300)}.`, { x: 180, y: 300, letters: 76 }),
      { text: "© 2021 The Authors. All rights reserved.", x: 180, y: 740, size: 8 },
    ];
    expect(runningText(textOfItems([lines]))).toBe(`${abstract} ${words(300)}.`);
  });

  test("a reference list in small type is not taken for footnotes", () => {
    const entries = [1, 2, 3].map((at) => ({ text: `${at} Vale I. ${words(12, at)}.`, y: 640 + at * 10, size: 8 }));
    const text = textOfItems([[...prose(`${words(500)}.`), { text: "References", y: 630, font: "bold" }, ...entries]]);
    expect(textsOf(text, "note")).toEqual([]);
  });
});

test("sections are headings, numbered or not, and the title and the authors are not", () => {
  const bold = (text, y, size = 12) => ({ text, y, size, font: "bold" });
  const section = (title, y, seed) => [bold(title, y), ...prose(`So ${words(80, seed)}.`, y + 18)];
  const text = textOfItems([
    [bold("Tidal transport of silt", 100, 18), bold("Ida Vale", 130), ...section("1 Why silt moves", 200, 1)],
    [...section("Traps and sonar", 200, 2), ...section("2.1 Weighing", 400, 3)],
  ]);
  expect(textsOf(text, "heading")).toEqual(["1 Why silt moves", "Traps and sonar", "2.1 Weighing"]);
});

describe("printed page numbers", () => {
  const footed = (feet) => feet.map((text, at) => [...filled(at + 1), ...(text ? [{ text, x: 280, y: 760 }] : [])]);
  const labelsOf = (pages, labels) => textOfItems(pages, labels).map(({ label }) => label);

  test.each([
    [["", "102", "", "104"], "101 102 103 104"],
    [["Page 1 of 3", "Page 2 of 3", "Page 3 of 3"], "1 2 3"],
    [["045101-1", "045101-2", "045101-3"], "045101-1 045101-2 045101-3"],
    [["ii", "iii", "1", "2"], "ii iii 1 2"],
    [["Silt 2021 | 7", "8 | Volume 12", "Silt 2021 | 9"], "7 8 9"],
  ])("the feet %j number the pages %s", (feet, labels) => {
    expect(labelsOf(footed(feet)).join(" ")).toBe(labels);
  });

  test("the file's labels count only where none is printed and they say more than the page's place", () => {
    expect(labelsOf(footed(["", ""]), ["36", "37"])).toEqual(["36", "37"]);
    expect(labelsOf(footed(["", ""]), ["1", "2"])).toEqual([null, null]);
    expect(labelsOf(footed(["5", "6"]), ["36", "37"])).toEqual(["5", "6"]);
  });

  test("a year on every page is no page number", () => {
    expect(labelsOf(footed(["2021", "2021", "2021"]))).toEqual([null, null, null]);
  });

  test("a cover sheet has none", () => {
    const cover = [{ text: "To cite this article: Ida Vale (2021) Tidal transport of fine silt", y: 300 }];
    expect(labelsOf([cover, ...footed(["101", "102"])])).toEqual([null, "101", "102"]);
  });
});
