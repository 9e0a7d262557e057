import { item, textOfItems, textOfPdf, textsOf } from "./pages";
import { fullTextOf, layOut } from "../../../../../src/core/formats/pdf/layout";

const read = (...items) => textsOf(textOfItems([items.map((each) => ({ y: 300, ...each }))]));

describe("the characters of a line", () => {
  test("a gap is a space, and a change of font is not", () => {
    expect(read({ text: "silt" }, { text: "y", x: 92, font: "bold" }, { text: "bed", x: 100 })).toEqual(["silty bed"]);
  });

  test("a space of no width inside brackets is not printed", () => {
    const space = { text: " ", x: 97, width: 0 };
    expect(read({ text: "see [" }, space, { text: "8]", x: 97 })).toEqual(["see [8]"]);
  });

  test("ligatures are opened, and other signs are left as they are", () => {
    expect(read({ text: "ﬁne eﬄuent, 5 m² and ½" })).toEqual(["fine effluent, 5 m² and ½"]);
  });

  test("a glyph without a character leaves a mark, so that a minus sign is not lost in silence", () => {
    expect(read({ text: "r = \u00020.4" })).toEqual(["r = \ufffd0.4"]);
    expect(read({ text: "tide" }, { text: "\u0000", x: 92, width: 0 })).toEqual(["tide"]);
  });

  test("an accent is composed with the letter that it is drawn over, whichever comes first", () => {
    expect(read({ text: "Bj¨" }, { text: "orn", x: 82 })).toEqual(["Björn"]);
    expect(read({ text: "Franc" }, { text: "¸oise", x: 93 })).toEqual(["Françoise"]);
    expect(read({ text: "na¨" }, { text: "ıve", x: 83 })).toEqual(["naïve"]);
    expect(read({ text: "Ko" }, { text: "¨ nig", x: 78 })).toEqual(["König"]);
    expect(read({ text: "´", y: 297.5 }, { text: "Etude", x: 71.5 })).toEqual(["Étude"]);
  });

  test("an accent that stands by itself stays", () => {
    expect(read({ text: "type `" }, { text: "ls", x: 102, font: "mono" })).toEqual(["type `ls"]);
  });

  test("text that is printed twice to look bold is read once, and a double letter stays double", () => {
    expect(read({ text: "Deep channel" }, { text: "Deep channel", x: 72.3 })).toEqual(["Deep channel"]);
    const glyphs = [..."Hall"].flatMap((text, at) => [0, 0.3].map((shift) => ({ text, x: 72 + at * 5 + shift })));
    expect(read(...glyphs)).toEqual(["Hall"]);
  });

  test("a drop cap starts its word", () => {
    const lines = ["ides move the fine silt of the", "estuary up and down, twice a", "day, all through the year"];
    const beside = lines.map((text, at) => ({ text, x: 97, y: 300 + at * 12 }));
    expect(read(...beside, { text: "and beyond.", y: 336 }, { text: "T", y: 324, size: 44 })).toEqual([
      `T${lines.join(" ")} and beyond.`,
    ]);
  });
});

describe("superscripts and subscripts", () => {
  const raisedIn = ({ text, raised }) => raised.map(([start, end]) => text.slice(start, end));

  test("their places hold after a word has been mended", async () => {
    const [{ paragraphs }] = await textOfPdf([
      [
        { text: "Silt^{1,2} is carried along the estu-", y: 300 },
        { text: "ary at 10^{3} grains a second.^{4}", y: 312 },
      ],
    ]);
    expect(paragraphs[0].text).toBe("Silt1,2 is carried along the estuary at 103 grains a second.4");
    expect(raisedIn(paragraphs[0])).toEqual(["1,2", "3", "4"]);
  });

  test("they stay in their line when they are drawn last, and a subscript is not raised", () => {
    const items = [
      { text: "Dissolved CO", y: 300 },
      { text: "rose.", x: 139, y: 300 },
      { text: "2", x: 132, y: 302, size: 7 },
      { text: "17", x: 164, y: 296, size: 7 },
    ];
    const [paragraph] = textOfItems([items])[0].paragraphs;
    expect([paragraph.text, raisedIn(paragraph)]).toEqual(["Dissolved CO2 rose.17", ["17"]]);
  });
});

describe("directions of writing", () => {
  const JAPANESE = ["細かい泥は潮とともに河口を", "上り下りし、流れが緩むと底", "に沈む。"];

  test("Japanese lines are joined without spaces", async () => {
    const text = await textOfPdf([JAPANESE.map((line, at) => ({ text: line, font: "japanese", y: 300 + at * 14 }))]);
    expect(textsOf(text, "body")).toEqual([JAPANESE.join("")]);
  });

  test("vertical lines are read from the right", async () => {
    const lines = JAPANESE.map((line, at) => ({ text: line, font: "vertical", x: 400 - at * 14, y: 200 }));
    expect(textsOf(await textOfPdf([lines.reverse()]), "body")).toEqual([JAPANESE.join("")]);
  });

  test("glyphs that are placed one under another are vertical lines too", () => {
    const glyphs = JAPANESE.flatMap((line, column) =>
      [...line].map((text, row) => ({ text, width: 10, x: 400 - column * 14, y: 200 + row * 10 })),
    );
    expect(textsOf(textOfItems([glyphs]), "body")).toEqual([JAPANESE.join("")]);
  });

  test("a Hebrew line is read from the right, and the Latin words in it from the left", () => {
    const items = [
      { text: "בשפך הנהר", dir: "rtl" },
      { text: "fine", x: 120 },
      { text: "silt", x: 143, font: "bold" },
      { text: "מדדנו את", x: 166, dir: "rtl" },
    ];
    expect(read(...items)).toEqual(["מדדנו את fine silt בשפך הנהר"]);
  });

  test("a page that is shown rotated is read as it is shown", async () => {
    const lines = ["The traps were emptied after", "every spring tide."];
    const turned = lines.map((text, at) => ({ text, x: 200 + at * 12, y: 600, turned: true }));
    expect(textsOf(await textOfPdf([{ lines: turned, rotate: 90 }]), "body")).toEqual([lines.join(" ")]);
  });

  test("a stamp up the side is a turned block, placed where it is shown", () => {
    const items = [
      { text: "A sentence that is longer than the stamp beside it.", y: 300 },
      { text: "arXiv:2101.00001v1", x: 30, y: 500, size: 20, angle: 90 },
    ];
    const layout = layOut(
      [{ view: [0, 0, 612, 792], rotate: 0, content: { items: items.map(item), styles: {} } }],
      null,
    );
    expect(layout.pages[0].blocks[1]).toMatchObject({ role: "margin", isTurned: true, top: 320, bottom: 500 });
    expect(textsOf(fullTextOf(layout), "margin")).toEqual(["arXiv:2101.00001v1"]);
  });
});
