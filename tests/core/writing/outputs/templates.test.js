import { Marp } from "@marp-team/marp-core";
import { clip } from "../../../support/wiki";
import { made, shelf } from "./shelf";

const HOSTILE =
  "{{references}} <script>alert(1)</script> <!-- _backgroundColor: red --> ![bg](x.png) [[secret]] :smile: a|b";

async function hostileShelf() {
  const wiki = await shelf();
  await wiki.ingest(
    clip({ title: `Silt ${HOSTILE}`.replace("[[secret]]", ""), author: ["Zed Quill"], abstract: null }),
  );
  wiki.write(
    "sources/odd (1).md",
    `---\ncitekey: odd\ntitle: ${JSON.stringify(`--- ${HOSTILE}`)}\nauthors: ["Odd, Al"]\n---\n`,
  );
  return wiki;
}

test("a copied template takes the built-in's place, a new file is a new kind, and neither is a page", async () => {
  const wiki = await shelf();
  const before = (await wiki.cli("lint", "--json")).json.findings;
  const { path } = (await wiki.cli("output", "summary", "--template", "--json")).json;
  wiki.edit(path, (text) => text.replace("# Summary", "Zebra [[nowhere]] \\{{kept}}\n\n# {{ Count }}"));
  expect((await wiki.cli("output", "summary", "--template", "--json")).json.written).toEqual([]);
  wiki.write(
    "outputs/templates/Lab meeting.md",
    "\ufeff---\r\ntags: [lab]\r\n---\r\n# {{subject}}\r\n\r\n## Rows\r\n\r\n{{findings}} \r\n",
  );
  expect((await wiki.cli("query", "zebra", "--json")).json.hits).toEqual([]);
  expect((await wiki.cli("lint", "--json")).json.findings).toEqual(before);
  expect((await made(wiki, "summary")).text).toContain("{{kept}}\n\n# 5 papers: All papers");
  expect((await made(wiki, "lab-meeting")).text).toMatch(
    /^---\ntags: \[lab]\ntype: output\n[^\r]*## Rows\n\n### Estuary\n/,
  );
});

test.each([
  ["# A\n\n{{themse}}\n", "outputs/templates/mine.md, line 3: {{themse}} is not a placeholder. Use subject,"],
  ["See {{table}}\n", "line 1: {{table}} needs a line of its own."],
  ['---\ntitle: "{{subject}}"\n---\n', "line 2: {{subject}} cannot stand among the properties."],
  ["{{constructor}}\n", "is not a placeholder"],
  ["\n", "is empty"],
])("the template %j is refused", async (template, message) => {
  const wiki = await shelf();
  wiki.write("outputs/templates/mine.md", template);
  expect(await wiki.cli("output", "mine")).toMatchObject({ status: 2, error: expect.stringContaining(message) });
});

test("a paper's text is neither template nor markup", async () => {
  const wiki = await hostileShelf();
  const { text } = await made(wiki, "comparison", "--subject", "{{references}}");
  expect(text).toContain("# Comparison: {{references}}\n");
  expect(text).not.toMatch(/<script|<!--|!\[bg|\[\[secret|a\|b/);
  expect(await wiki.deadLinks()).toEqual([]);
});

test("Marp renders the slides, with no bookkeeping, no wikilink, and hostile titles as text", async () => {
  const wiki = await hostileShelf();
  const { path } = await made(wiki, "slides");
  const { html, comments } = new Marp({ script: false, html: true }).render(wiki.read(path), { htmlAsArray: true });
  const slides = html.map((slide) => slide.replace(/<[^>]*>/g, "").trim());
  expect(slides.map((slide) => slide.split("\n")[0])).toEqual([
    "All papers",
    "Estuary",
    "Salt marsh",
    expect.any(String),
    "Gaps",
  ]);
  expect(slides[1]).toContain(
    "Vale and Chen 2019: “Our results show that flux fell by 1.5% per kilometre.” (abstract)",
  );
  expect(html[1]).toContain('<a href="../sources/vale2019tidal.md">');
  expect(slides[3]).toContain(
    "--- {{references}} &lt;script&gt;alert(1)&lt;/script&gt; &lt;!-- _backgroundColor: red --&gt; ![bg](x.png) [[secret]] :\u2060smile:",
  );
  expect(html.join("")).not.toMatch(/litwiki|AUTO|<script|<img|<figure|background-color|\[\[\.|\[!(todo|info)/);
  expect(comments.flat()).toEqual([]);
  expect(await wiki.deadLinks()).toEqual([]);
});

test("a list that is too long for a slide goes on to the next", async () => {
  const wiki = await shelf();
  for (let at = 0; at < 20; at++) wiki.write(`sources/w${at}.md`, `---\ncitekey: w${at}\ntitle: W${at}\n---\n`);
  const { text } = await made(wiki, "slides");
  expect(text).toContain("\n\n---\n\n## Other work (continued)\n\n- ");
});
