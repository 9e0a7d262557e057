import fc from "fast-check";
import { splitSentences } from "../../../src/core/text/sentences";

describe("splitSentences", () => {
  test.each([
    ["plain stops", ["Silt settles.", "Does sand?", "It does!"]],
    ["et al.", ["Vale et al. (2021) and Moor et al. Smith's rivals agree with Lund et al.", "We do not."]],
    ["figures and equations", ["See Fig. 2, Eq. (3) and Suppl. Fig. S1 for no. 4.", "They differ."]],
    ["e.g. and vs.", ["Some ports, e.g. Hull vs. Bremen, silt up, i.e. Fill.", "Others do not."]],
    ["decimals", ["It fell by 1.5% (p < .05) to 0.3.", "12 sites were dry."]],
    ["initials", ["I. M. Vale met Dr. Moor of the U.S. Navy.", "They sailed."]],
    ["a letter that ends a sentence", ["We gave vitamin D.", "Bones healed at 300 K.", "Nothing else did."]],
    ["species", ["Both *E. coli* and Vibrio spp. grew.", "S. aureus did not."]],
    ["names in lower case", ["Cells died.", "p53 rose.", "mRNA fell."]],
    ["mathematics", ["Let $x = 1. Y$ and $$a. B$$ hold.", "Then \\(c. D\\) follows."]],
    ["prices", ["It cost $5.", "Now it costs $7."]],
    ["links", ["See [[vale|Vale. Silt]] and [Moor. Sand](x.md).", "Both help."]],
    ["quotes and citations", ['They said "stop."', "It stopped.[3]", "It stayed.¹²", "(So we left.)", "The end."]],
  ])("handles %s", (_, sentences) => {
    expect(splitSentences(sentences.join(" "))).toEqual(sentences);
  });

  test("ends a sentence at a CJK stop, with no space after it", () => {
    expect(splitSentences("泥沙沉积。「真的吗？」是的！")).toEqual(["泥沙沉积。", "「真的吗？」", "是的！"]);
  });

  test("reads lower-case text whose stops are set apart", () => {
    expect(splitSentences("silt settles . sand does not .")).toEqual(["silt settles .", "sand does not ."]);
  });

  test("ends one at a heading, a blank line or a list item, but not at a wrapped line", () => {
    const text = "## Silt\nIt is\nfine\r\n\r\nWe saw\n1. One thing\n- Another";
    expect(splitSentences(text)).toEqual(["## Silt", "It is\nfine", "We saw", "1. One thing", "- Another"]);
  });

  test("loses and invents nothing", () => {
    const piece = fc.constantFrom(..."a|Vale|We|.|?|。| |\n|$|[[|]]|et al.|3|#|\\".split("|"));
    const squeezed = (text) => text.replace(/\s/g, "");
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 40, size: "max" }), (pieces) => {
        const text = pieces.join("");
        const sentences = splitSentences(text);
        expect(squeezed(sentences.join(""))).toBe(squeezed(text));
        expect(sentences.every((sentence) => sentence !== "" && text.includes(sentence))).toBe(true);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
