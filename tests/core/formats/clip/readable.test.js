import fc from "fast-check";
import { marked } from "marked";
import { readClip } from "../../../../src/core/formats/clip";
import { hasLiveContent, imageTargets, readableCopy } from "../../../../src/core/formats/clip/readable";
import { clip } from "./clips";

const copyOf = (body, images = []) => readableCopy(clip({}, body), new Map(images)).trimEnd();

const HARMLESS_TAGS =
  /<\/?(?:p|h[1-6]|ul|ol|li|em|strong|del|code|pre|blockquote|table|thead|tbody|tr|th|td|a|br|hr)\b[^>]*>/g;

function expectInert(copy) {
  expect(copy).not.toMatch(/<%|%%|<!--|\[\[|^---\n|```dataview|\$\\href/);
  // This renderer has no footnotes, and would take their definitions for those of links.
  const html = marked.parse(copy.replaceAll("[^1]:", "Note:"));
  expect(html.replace(HARMLESS_TAGS, "")).not.toContain("<");
  expect(html).not.toMatch(/href="(?!https?:|mailto:)|<code[^>]*>\s*\$?=[^=]|>[^<]*&lt;%/);
}

test.each([
  "# Silt\n\n- one *two* **three**\n\t1. four\n\n> quoted\n\n| a | b |\n| --- | --- |\n| 1 | 2 |",
  "Flux[^1] fell by 5% at p < 0.01, as [Vale](https://example.org/a?b=1#c) found.\n\n[^1]: In calm weather.",
  "So $q_* = \\frac{a}{b}$ and\n\n$$\n\\sum_i x_i\n$$",
  "> [!note] Aside\n> Use `a[0]` in C#.",
  "```python\nfor x in xs[1:]:\n    print(x)  # silt\n```",
])("leaves harmless Markdown as it is: %j", (body) => {
  expect(copyOf(body)).toBe(body);
});

test.each([
  ["CO <sub>2</sub> at 10<sup>−3</sup>", "CO₂ at 10⁻³"],
  ["*V*<sub>rest</sub>", "*V*$_{\\text{rest}}$"],
  ['<b onmouseover="run()">Silt</b> <a href="https://example.org">here</a>', "**Silt** [here](https://example.org)"],
  ["a<script>\n\nrun()\n</script><iframe src=x></iframe><svg><path/></svg><!-- AUTO:END -->b", "ab"],
  ["Models emit <think> tags", "Models emit &lt;think> tags"],
  ["![A map](https://pixel.invalid/a.png)", "[Image: A map](https://pixel.invalid/a.png)"],
  ["[![](https://pixel.invalid/a.png)](https://example.org)", "[Image](https://pixel.invalid/a.png)"],
  [
    "![A map][m]\n\n[m]: https://pixel.invalid/a.png",
    "[Image: A map](https://pixel.invalid/a.png)\n\n\\[m\\]: https://pixel.invalid/a.png",
  ],
  ["[one](javascript:run()) [two](obsidian://open) [three](../Diary.md) [four](#top)", "one two three four"],
  ["[[Diary|my diary]] #silt", "my diary \\#silt"],
  ["[\n\tPNG\n\n\tlarger\n\t](https://example.org/a_(b))", "[PNG larger](https://example.org/a_%28b%29)"],
  ["From $5 to $6", "From \\$5 to \\$6"],
  ["$a%\n+b$", "$a+b$"],
  ["$y_{<t}$", "$y_{< t}$"],
  ["\\\\begin{align\\*} a\\_1 \\\\end{align\\*}", "$$\\begin{align*} a_1 \\end{align*}$$"],
  ["---\nSilt", "***\nSilt"],
  [
    '<table><tr><th colspan="2">a|b</th></tr><tr><td><math><mi>x</mi><annotation>x^2</annotation></math></td><td>1<br>2</td></tr></table>',
    "| a\\|b |  |\n| --- | --- |\n| $x^2$ | 1 2 |",
  ],
])("rewrites %j", (body, copy) => {
  expect(copyOf(body)).toBe(copy);
});

test.each([
  '<% "RAN" %>',
  '```\n<% "RAN" %>\n```',
  '&lt;%+ "RAN" %> <<span>% "RAN" %>',
  '```dataviewjs\ndv.span("RAN")\n```',
  "> ~~~ tasks\n> RAN\n> ~~~",
  "```\n= RAN\n```",
  "`= RAN` and `$= RAN`",
  "Silt\n\n    $= RAN",
  "```\n<!-- AUTO:BEGIN --> RAN\n```",
  "%% RAN %%",
  "$\\href{javascript:run()}{RAN}$",
  "![[RAN]]",
  "!<span></span>[RAN](https://pixel.invalid/a.png)",
  "[^1](RAN.md)",
])("shows %j without running it", (body) => {
  const copy = copyOf(body);
  expectInert(copy);
  expect(copy).toContain("RAN");
  expect(copy).not.toMatch(/tasks/);
});

test("lists local images, and keeps embedded those that were copied", () => {
  const body =
    '![[fig.png|300]] ![Map](images/a%20b.png "Map") <img src="c.jpg"> ![](fig.png) ![](https://example.org/d.png) ![[Diary]] `![[e.png]]`';
  expect(imageTargets(clip({}, body))).toEqual(["fig.png", "images/a b.png", "c.jpg"]);
  const images = [
    ["fig.png", "fig.png"],
    ["images/a b.png", "a b (1).png"],
  ];
  expect(copyOf("![[fig.png|300]] ![Map](images/a%20b.png) ![Lost](c.jpg)", images)).toBe(
    "![](fig.png) ![Map](a%20b%20%281%29.png) Lost",
  );
});

test.each([
  ["<% run() %>", true],
  ["```dataview\nLIST\n```", true],
  ["`= this.file.name`", true],
  ["<script>run()</script>", true],
  ["`a` = `b`, `==` and 5% <b>more</b>", false],
])("%j has live content: %s", (text, isLive) => {
  expect(hasLiveContent(text)).toBe(isLive);
});

const PIECES = [
  ...'< > % [ ] ( ) ! ` ``` ~~~ $ $$ = $= \\ # * _ | : & ; ^ " - 1. x 2031 ---'.split(" "),
  ...[
    " ",
    "    ",
    "\t",
    "\n",
    "\n",
    "\n\n",
    "\n> ",
    "\n- ",
    "\n| a | b |\n| - | - |\n",
    "[^1]",
    "[[",
    "]]",
    "](",
    "](x.md)",
    "](https://a.example)",
    "[x]: y",
  ],
  ..."<b> </b> <sup> </sup> <span> <br> <p> <table><tr><td> </td></tr></table> <svg> </svg> <!-- --> &lt; &#37; &#96; &#91; &#10;".split(
    " ",
  ),
  ...[
    "<img src=https://a.example/i>",
    '<a href="javascript:x">',
    "</a>",
    "<math><annotation>",
    "</annotation></math>",
    "dataview",
    "obsidian://x",
    "\\href",
  ],
  ...["\n## Abstract\n", "\n## References\n", "\nKeywords: ", "\nAuthors: ", "Ida Vale", ", ", "10.5555/x", "\ud800"],
];
const tangles = fc.array(fc.constantFrom(...PIECES), { maxLength: 30, size: "max" }).map((pieces) => pieces.join(""));

test("any tangle of markup comes out inert", () => {
  fc.assert(
    fc.property(tangles, (body) => expectInert(copyOf(body))),
    { seed: 2031, numRuns: 3000 },
  );
});

test("any tangle is read without an exception, as a body or as a header", () => {
  fc.assert(
    fc.property(tangles, tangles, (header, body) => {
      const text = `---\ntitle: ${header}\nauthor: ${header}\nsource: https://arxiv.org/${header}\n---\n${body}`;
      for (const input of [body, text]) expect(readClip(input, header).prose).toEqual(expect.any(String));
    }),
    { seed: 2031, numRuns: 400 },
  );
});

// Work that grows with the square of the length would take minutes on these.
test.each([" ", "[", "[a](", "![a](b)", "<sup>", "<svg>", "`", "$a", "*", "a", "1", "A, ", "```\n", "- a\n"])(
  "a long run of %j is read in linear time",
  (piece) => {
    const text = `x${piece.repeat(200_000 / piece.length)}x`;
    const start = performance.now();
    readClip(text, "a.md");
    readableCopy(text, new Map());
    expect(performance.now() - start).toBeLessThan(10_000);
  },
);
