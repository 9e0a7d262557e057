import fc from "fast-check";
import { wrapped } from "../../../../support/pdf";
import { runningText, textOfItems, textOfPdf, textsOf, words } from "./pages";

const column = (text, x, y, letters) => wrapped(text, { x, y, letters });

function columns(count, y, seed) {
  const texts = Array.from({ length: count }, (_, at) => words(90, seed + at));
  const pitch = 510 / count;
  return { texts, lines: texts.flatMap((text, at) => column(text, 50 + at * pitch, y, Math.floor(pitch / 5) - 3)) };
}

test.each([1, 2, 3])("%i columns under a wide paragraph are read in order, whatever the stream's order", (count) => {
  const [wide, below] = [words(60, 9), columns(count, 260, 1)];
  const lines = [...column(wide, 50, 190, 100), ...below.lines];
  fc.assert(
    fc.property(fc.shuffledSubarray(lines, { minLength: lines.length }), (shuffled) => {
      expect(runningText(textOfItems([shuffled]))).toBe([wide, ...below.texts].join(" "));
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("a real PDF that is drawn row by row across its columns is read column by column", async () => {
  const { texts, lines } = columns(2, 200, 1);
  expect(runningText(await textOfPdf([lines.sort((a, b) => a.y - b.y)]))).toBe(texts.join(" "));
});

test("columns above a wide passage are finished before it, and its heading stays with it", () => {
  const [upper, wide, lower] = [columns(2, 100, 1), words(60, 9), columns(2, 420, 3)];
  const heading = { text: "Wide Passage", x: 50, y: 300, font: "bold" };
  const text = textOfItems([[...upper.lines, heading, ...column(wide, 50, 316, 100), ...lower.lines]]);
  expect(runningText(text)).toBe([...upper.texts, heading.text, wide, ...lower.texts].join(" "));
});

test("two sets of columns with only white between them are read as the stream has them", () => {
  const [upper, lower] = [columns(2, 100, 1), columns(2, 400, 3)];
  expect(runningText(textOfItems([[...upper.lines, ...lower.lines]]))).toBe([...upper.texts, ...lower.texts].join(" "));
});

test("the numbers of a list are not a column", () => {
  const entries = [1, 2, 3, 4, 5].flatMap((number) => [
    { text: `[${number}]`, x: 50, y: 200 + number * 24 },
    ...column(words(24, number), 80, 200 + number * 24, 90),
  ]);
  expect(runningText(textOfItems([entries]))).toBe([1, 2, 3, 4, 5].map((at) => `[${at}] ${words(24, at)}`).join(" "));
});

test("an indent, a wider gap and another size each start a paragraph", () => {
  const full = "Fine silt moves with the tide and settles at slack water.";
  const lines = [
    ...[200, 212, 224].map((y) => ({ text: full, y })),
    { text: full.slice(2), x: 82, y: 236 },
    ...[248, 260, 280, 292].map((y) => ({ text: full, y })),
    { text: full, y: 304, size: 8 },
  ];
  expect(textsOf(textOfItems([lines])).map((text) => text.split("water").length - 1)).toEqual([3, 3, 2, 1]);
});

test("no letter is lost, wherever items lie", () => {
  const [x, y, size] = [600, 780, 40].map((max) => fc.integer({ min: 4, max }));
  const item = fc.record({ x, y, size, angle: fc.constantFrom(0, 0, 0, 45, 90, 180, 270) });
  fc.assert(
    fc.property(fc.array(fc.array(item, { maxLength: 60, size: "max" }), { maxLength: 3 }), (pages) => {
      const named = pages.map((page) => page.map((each, at) => ({ ...each, text: `w${at}z` })));
      textOfItems(named).forEach((page, at) => {
        const read = textsOf([page]).join(" ");
        expect((read.match(/w\d+z/g) ?? []).sort()).toEqual(named[at].map(({ text }) => text).sort());
      });
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("a map with 50,000 labels is read whole", () => {
  const label = (_, at) => ({ text: "xo", size: 1, x: 5 + (at % 100) * 6, y: 10 + Math.floor(at / 100) * 1.5 });
  expect(
    textsOf(textOfItems([Array.from({ length: 50_000 }, label)]))
      .join("")
      .match(/xo/g),
  ).toHaveLength(50_000);
});

test("a gutter above does not take the first lines of other columns below", () => {
  const [side, abstract, lower] = [words(60, 7), words(170, 8), columns(2, 420, 3)];
  const right = lower.lines.filter(({ x }) => x > 50);
  const left = lower.lines.filter(({ x }) => x === 50).slice(0, -2);
  const lines = [
    ...column(side, 50, 100, 22),
    ...column(abstract, 190, 100, 72),
    { text: "Introduction", x: 50, y: 420, font: "bold" },
    ...left.map((line) => ({ ...line, y: line.y + 24 })),
    ...right,
  ];
  expect(runningText(textOfItems([lines]))).toContain(`${left.at(-1).text} ${lower.texts[1]}`);
});
