import { AXIS_PRESETS } from "../../../src/core/language/presets";

const RESERVED = "sources debates synthesis queries outputs inbox raw authors venues keywords tags pages copies".split(
  " ",
);

test("the default preset is physical science", () => {
  expect(AXIS_PRESETS[0].axes).toEqual(["methods", "systems", "observables", "entities"]);
});

test.each(AXIS_PRESETS)("the axes of $id can name properties and folders", ({ axes }) => {
  expect(axes.filter((axis) => !/^[a-z]+$/.test(axis) || RESERVED.includes(axis))).toEqual([]);
  expect(new Set(axes).size).toBe(axes.length);
});
