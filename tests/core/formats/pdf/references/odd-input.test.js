import fc from "fast-check";
import { readPdfReferences } from "../../../../../src/core/formats/pdf/references";
import { WORKS, block, layoutOf, numbered } from "./layouts";

const LINES = [
  ...WORKS.flat(),
  ...numbered(),
  "References",
  "Notes",
  "1",
  "2.",
  "[3]",
  "———",
  "doi:10.",
  "Table 1",
  "",
];

test("any lines in any order give trimmed entries, and every line stays on its page in its order", () => {
  const blocks = fc.record({
    lines: fc.array(fc.oneof({ weight: 6, arbitrary: fc.constantFrom(...LINES) }, fc.stringMatching(/^[!-~]{1,20}$/))),
    x: fc.constantFrom(50, 70, 330),
    y: fc.integer({ min: 0, max: 700 }),
    size: fc.constantFrom(7, 9, 18),
  });
  fc.assert(
    fc.property(fc.array(fc.array(blocks, { maxLength: 4 }), { maxLength: 3 }), (pages) => {
      const layout = layoutOf(...pages.map((page) => page.map(({ lines, ...place }) => block(lines, place))));
      const linesOf = () =>
        layout.pages.map((page) => page.blocks.flatMap(({ lines }) => lines.map(({ text }) => text)));
      const before = linesOf();
      for (const entry of readPdfReferences(layout)) expect(entry).toMatch(/^\S(.*\S)?$/);
      expect(linesOf()).toEqual(before);
    }),
    { seed: 4, numRuns: 300 },
  );
});
