import fc from "fast-check";
import { freeName, isSafeName, nameKey, safeName, slugify } from "../../../src/core/markdown/names";
import { MARKS, forAll, textOf } from "../../support/arbitrary";

const wanted = fc.oneof(
  textOf([...MARKS, "con", "NUL", "com1", "\n", "\u200b", "e\u0301"], 8),
  fc.string({ unit: "binary", maxLength: 120, size: "max" }),
  fc.tuple(fc.constantFrom("con.", "aux.", ""), fc.integer({ min: 70, max: 90 })).map(([a, n]) => a + "x".repeat(n)),
);

test.each([
  ["name", safeName],
  ["slug", slugify],
])("any text gives a %s that every system can store and a link can reach", (_, nameOf) => {
  const holds = (text) => {
    const name = nameOf(text);
    expect(name).not.toMatch(/[\\/:*?"<>|#^[\]\p{Cc}]|^[. ]|[. ]$|^$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu);
    expect(Buffer.byteLength(name)).toBeLessThanOrEqual(80);
    expect(isSafeName(name)).toBe(true);
  };
  forAll([wanted], holds, 1000);
});

test("names handed out one after another differ even where case and Unicode form are ignored", () => {
  forAll([fc.array(fc.constantFrom("Tide", "TIDE", "tide-2", "Rémy", "Re\u0301my", "a:b", "a?b"))], (texts) => {
    const taken = new Set();
    for (const text of texts) taken.add(nameKey(freeName(safeName(text), (name) => taken.has(nameKey(name)))));
    expect(taken.size).toBe(texts.length);
  });
});

test("F29 long names that differ only at the end stay distinct", () => {
  for (const start of ["mud ".repeat(75), "潮".repeat(100)]) {
    expect(safeName(`${start}one`)).not.toBe(safeName(`${start}two`));
  }
});

test("F30 trimming never uncovers a device name, nor leaves a dot or space at the end", () => {
  expect(["AUX.", " con ", "Moor et al.", "lpt1.txt"].map(safeName)).toEqual([
    "AUX_",
    "con_",
    "Moor et al",
    "lpt1_.txt",
  ]);
});

test("F31 letters of every script are kept, and a text without any gets a stable name", () => {
  expect(["海流", "Течения", "C++", "C#"].map(slugify)).toEqual(["海流", "течения", "c-plus-plus", "c-sharp"]);
  expect(slugify("???")).toMatch(/^untitled-[0-9a-f]{6}$/);
  expect(slugify("???")).not.toBe(slugify("***"));
});
