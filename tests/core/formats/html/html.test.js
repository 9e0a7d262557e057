import fc from "fast-check";
import { readableCopy } from "../../../../src/core/formats/clip/readable";
import { citationTags } from "../../../../src/core/formats/html";
import { decodeDocument, readDocument } from "../../../../src/core/formats/read-document";
import { marked, webPage } from "../../../support/documents";

const read = (options) => readDocument(webPage(options), "page.html");
const meta = (tags) =>
  Object.entries(tags)
    .map(([name, value]) => `<meta name="${name}" content="${value}">`)
    .join("");

test("A page's details come from its citation tags, and its abstract and references from its text", () => {
  const { kind, reading } = read();
  expect([kind, reading.completeness, reading.warnings]).toEqual(["web", "full", []]);
  expect(reading.work).toMatchObject({
    title: "Tidal transport of fine silt",
    authors: [
      { family: "Vale", given: "Ida" },
      { family: "ter Moor", given: "Björn" },
    ],
    date: "2021-03-04",
    venue: "Estuarine Studies",
    pages: "101–118",
    doi: "10.5555/silt.4",
    url: "https://example.org/papers/4",
    abstract: "We measured silt in an estuary. Flux fell by 1.5% per kilometre.",
    references: ["Moor, B. (2019). Flux in creeks. Mud 3, 1–9. doi:10.5555/mud.3"],
  });
  expect(citationTags(webPage()).pdfUrl).toBe("https://example.org/pdf/4.pdf");
});

test("Dublin Core outranks JSON-LD, which outranks Open Graph, which outranks the page's title", () => {
  const linked = {
    "@graph": [{ "@type": "ScholarlyArticle", headline: "Linked silt", author: [{ name: "Ida Vale" }] }],
  };
  const heads = [
    meta({ "DC.Title": "Core silt" }),
    `<script type="application/ld+json">${JSON.stringify(linked)}</script>`,
    meta({ "og:title": "Shared silt" }),
  ];
  const titles = [0, 1, 2, 3].map((from) => read({ head: heads.slice(from).join("") }).reading.work.title);
  expect(titles).toEqual(["Core silt", "Linked silt", "Shared silt", "Tidal transport of fine silt"]);
});

test("A reference tag is read whether it holds fields or a printed entry", () => {
  const fields =
    "citation_author=B Moor; citation_title=Flux; in creeks; citation_year=2019; citation_doi=10.5555/mud.3;";
  const html = meta({ citation_reference: fields }) + meta({ citation_reference: "Reed A. Banks. 2001." });
  expect(citationTags(html).work.references).toEqual([
    "B Moor (2019). Flux; in creeks. doi:10.5555/mud.3",
    "Reed A. Banks. 2001.",
  ]);
});

test("The address is the one given, else the canonical one, else the browser's", () => {
  const saved = "<!-- saved from url=(0025)https://example.org/saved -->\n";
  expect(readDocument(saved + webPage(), "", "https://example.org/given").reading.work.url).toBe(
    "https://example.org/given",
  );
  expect(readDocument(saved + webPage(), "").reading.work.url).toBe("https://example.org/papers/4");
  expect(readDocument(saved + webPage({ head: "" }), "").reading.work.url).toBe("https://example.org/saved");
});

test("What a reader does not see, and what is the site's, is left out", () => {
  const body = `<p hidden>One.</p><p style="display:none">Two.</p><p class="folded">Three.</p><p class="wide">Seen.</p>
    <section id="informed-consent"><p>All agreed.</p></section>`;
  const { markdown } = read({ body });
  expect(markdown).not.toMatch(/One\.|Two\.|Three\.|Biscuits|Home of|electrons|alert/);
  expect(markdown).toMatch(/Seen\.\n\nAll agreed\./);
});

test.each([
  ['<math alttext="x^{2}"><mi>x</mi></math>', "$x^{2}$"],
  ["<math><mfrac><mi>a</mi><msub><mi>b</mi><mn>1</mn></msub></mfrac></math>", "$\\frac{a}{b_{1}}$"],
  ['<span class="MathJax">x2</span><script type="math/tex">x<2</script>', "$x<2$"],
  [
    '<span class="katex"><math><annotation encoding="application/x-tex">\\pi</annotation></math><span>π</span></span>',
    "$\\pi$",
  ],
  ['<script src="mathjax.js"></script>\\(a_1\\)', "$a_1$"],
])("The formula in %s is kept once, as TeX", (html, tex) => {
  expect(marked(read({ body: `<p>So ${html} holds.</p>` }).reading)).toContain(`body: So ${tex} holds.`);
});

test("Words are unaltered, and superscripts and citation marks are raised", () => {
  const body = `<p>Of <sup>14</sup>C, 10<sup>3</sup> g * 2 cost $5 or $6<sup><a href="#r1">1</a></sup> in <em>situ</em> &lt;b&gt;.</p>
    <table><caption>Table 1. Loads</caption><tr><th>Site<th>Load<tr><td>A|B<td>7</table>`;
  expect(marked(read({ body }).reading).slice(5, 9)).toEqual([
    "body: Of ‹14›C, 10‹3› g * 2 cost $5 or $6‹1› in situ <b>.",
    "float: Table 1. Loads",
    "float: Site Load",
    "float: A|B 7",
  ]);
});

test("The readable copy has absolute links and fetches nothing", () => {
  const body =
    '<ul><li><a href="../data">Data</a><li><a href="javascript:go()">Go</a> <img src="/f.png" alt="Map"></ul>';
  expect(readableCopy(read({ body }).markdown, new Map())).toContain(
    "- [Data](https://example.org/data)\n- Go [Image: Map](https://example.org/f.png)",
  );
});

test("A page is read in the encoding that it declares", () => {
  const bytes = Buffer.concat([Buffer.from('<html><meta charset="windows-1251"><p>'), Buffer.from([0xc8, 0xeb])]);
  expect(decodeDocument(bytes)).toMatch(/Ил$/);
});

test("A note that quotes HTML is still a note", () => {
  expect(readDocument("# Tags\n\n<html></html>", "note.md").kind).toBe("clip");
});

test("No arrangement or depth of tags makes the reader throw", () => {
  const pieces = fc.constantFrom(
    ..."<p> </p> <table> <tr> <td> <ul> <li> <sup> </sup> <math> <pre> <!-- <h2> silt $ [ ` &".split(" "),
  );
  fc.assert(
    fc.property(
      fc.array(pieces, { maxLength: 40 }),
      (tags) => readDocument(`<html>${tags.join("")}`, "").kind === "web",
    ),
    { seed: 4 },
  );
  expect(readDocument(`<html>${"<div>".repeat(3000)}Deep silt.`, "").markdown).toContain("Deep silt.");
});
