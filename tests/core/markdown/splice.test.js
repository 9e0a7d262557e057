import fc from "fast-check";
import { applySplices, covers } from "../../../src/core/markdown/splice";
import { MARKS, forAll, textOf } from "../../support/arbitrary";

const pieces = fc.array(fc.record({ kept: textOf(MARKS, 3).map((text) => `${text}.`), old: textOf(MARKS, 3) }));

function rangesOf(parts) {
  let at = 0;
  return parts.map(({ kept, old }) => ({ from: (at += kept.length), to: (at += old.length) }));
}

test("splices in any order replace their own ranges and nothing else", () => {
  forAll([pieces, textOf(MARKS)], (parts, insert) => {
    const text = parts.map(({ kept, old }) => kept + old).join("");
    const splices = rangesOf(parts).map((range) => ({ ...range, insert }));
    const expected = parts.map(({ kept }) => kept + insert).join("");
    expect(applySplices(text, splices)).toBe(expected);
    expect(applySplices(text, splices.toReversed())).toBe(expected);
  });
});

test("splices that overlap, run backwards or pass the end are a mistake in the caller", () => {
  const splice = (from, to) => ({ from, to, insert: "" });
  for (const splices of [[splice(0, 3), splice(2, 4)], [splice(3, 2)], [splice(2, 9)], [splice(-1, 1)]]) {
    expect(() => applySplices("tides", splices)).toThrow(RangeError);
  }
});

test("an offset is covered from the start of a range up to, but not at, its end", () => {
  forAll([pieces, fc.nat(40)], (parts, offset) => {
    const ranges = rangesOf(parts);
    expect(covers(ranges, offset)).toBe(ranges.some(({ from, to }) => from <= offset && offset < to));
  });
});
