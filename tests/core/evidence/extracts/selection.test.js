import { selectionIn } from "../../../../src/core/evidence/extracts/selection";

const ITEMS = [
  "The ﬂux of ﬁne silt fell by 1.5% per kilo-",
  "",
  "metre.",
  "12",
  " The sonar was not reliable in the",
  "Figure 2. The boat, the traps on the bed, and the sonar under the keel, seen from the north.",
  "upper reach of the estuary. The largest catch came",
  "102",
];

function marked(words) {
  const selection = selectionIn(ITEMS, words);
  if (!selection) return null;
  const [first, from, last, to] = selection;
  return [ITEMS[first].slice(from, from + 8), ITEMS[last].slice(Math.max(0, to - 8), to)];
}

describe("the selection of some words", () => {
  test("counts empty items, and a ligature as one character", () => {
    expect(selectionIn(ITEMS, "fine silt fell by 1.5% per kilometre.")).toEqual([0, 11, 2, 6]);
  });

  test.each([
    ["a citation's mark", "per kilometre. The sonar was not", ["per kilo", " was not"]],
    ["a caption", "was not reliable in the upper reach of the estuary.", ["was not ", "estuary."]],
    ["an omission and an insertion", "fine silt […] [Their] sonar was not reliable", ["ﬁne silt", "reliable"]],
    ["the end of the page", "The largest catch came after the storm in March", ["The larg", "tch came"]],
  ])("passes over %s", (_, words, ends) => expect(marked(words)).toEqual(ends));

  test.each([
    "Sand waves migrate four metres a year",
    "The sonar broke down twice in that long winter, and the boat was laid up",
    "…",
    "",
  ])("is none for %j", (words) => expect(marked(words)).toBeNull());
});
