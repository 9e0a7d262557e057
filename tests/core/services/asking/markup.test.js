import { abstractFrom, lineFrom } from "../../../../src/core/services/asking/markup";

const TEX = "<jats:tex-math>\\documentclass{minimal}\\begin{document}$$x &lt; 2$$\\end{document}</jats:tex-math>";
const MATHML = "<mml:math>\n <mml:mi>x</mml:mi>\n <mml:mn>2</mml:mn>\n</mml:math>";

test.each([
  ["Silt in\n      <i>Zostera</i>\n      beds", "Silt in Zostera beds"],
  ["Uptake of CO\n      <sub>2</sub>", "Uptake of CO₂"],
  ["Silt in &lt;i&gt;Zostera&lt;/i&gt; &amp;amp; sand", "Silt in Zostera & sand"],
  ["When p &lt; 0.05 and q > 1", "When p < 0.05 and q > 1"],
  [`For ${MATHML} only`, "For x2 only"],
  [
    `For <jats:inline-formula><jats:alternatives>${TEX}${MATHML}</jats:alternatives></jats:inline-formula>`,
    "For $x < 2$",
  ],
  ["For <tex-math><![CDATA[$a<b$]]></tex-math>", "For $a<b$"],
  ['See <jats:ext-link xlink:href="https://example.org">the data</jats:ext-link>', "See the data"],
  [{ text: "no string" }, null],
])("the line %j reads %j", (written, read) => {
  expect(lineFrom(written)).toBe(read);
});

test("an abstract loses its heading and keeps its paragraphs and list items", () => {
  const list = "<jats:list><jats:list-item><jats:p>Two.</jats:p></jats:list-item></jats:list>";
  expect(abstractFrom(`<jats:title>Summary</jats:title><jats:p id="a">One.</jats:p>${list}`)).toBe("One.\n\nTwo.");
});

test("long runs of unclosed markup are read to the end", () => {
  for (const piece of ["<tex-math>", "</tex-math><mml:math>", "<tex-math><![CDATA[", "<mml:mi> ", "<jats:p ", "x\n "])
    expect(lineFrom(`Start ${piece.repeat(20_000)}`)).toMatch(/^Start/);
});
