import fc from "fast-check";
import { rangePlacer } from "../../../../src/plugin/writing/manuscript/placing";

/** The words that a range of the checked text comes to cover in the editor, or null. */
function placed(checked, words, shown) {
  const from = checked.lastIndexOf(words);
  const range = rangePlacer(checked, shown)({ from, to: from + words.length });
  return range && `${shown.slice(0, range.from)}<${shown.slice(range.from, range.to)}>${shown.slice(range.to)}`;
}

describe("placing a finding in an editor", () => {
  test("allows for a byte order mark and for Windows line endings, also inside the range", () => {
    expect(placed("\ufeffOne\r\n\r\ntwo\r\nthree four", "two\r\nthree", "One\n\ntwo\nthree four")).toBe(
      "One\n\n<two\nthree> four",
    );
  });

  test("follows typing before it, after it, and on both sides", () => {
    expect(placed("a silt b", "silt", "new a silt b")).toBe("new a <silt> b");
    expect(placed("a silt b", "silt", "a silt b more")).toBe("a <silt> b more");
    expect(placed("a silt b", "silt", "new a silt b more")).toBe("new a <silt> b more");
  });

  test("tells a key from the same key elsewhere by what surrounds it", () => {
    const text = "First we cite @vale and then, a good deal further on, @vale again.";
    expect(placed(text, "@vale", `X${text}Y`)).toBe(`X${text}Y`.replace("@vale again", "<@vale> again"));
  });

  test("gives nothing for words that were edited", () => {
    expect(placed("fell by 15% here", "by 15%", "fell by 1.5% here")).toBeNull();
  });

  test("never covers other words than those that were checked", () => {
    const text = fc.string({ unit: fc.constantFrom("a", "b", " ", "\n"), maxLength: 30 });
    fc.assert(
      fc.property(text, text, text, text, text, (before, words, after, newBefore, newAfter) => {
        const onDisk = (part) => part.replaceAll("\n", "\r\n");
        const from = 1 + onDisk(before).length;
        const shown = newBefore + before + words + after + newAfter;
        const place = rangePlacer(`\ufeff${onDisk(before + words + after)}`, shown);
        const range = place({ from, to: from + onDisk(words).length });
        return range === null || shown.slice(range.from, range.to) === words;
      }),
      { seed: 7, numRuns: 300 },
    );
  });
});
