import { marked } from "marked";
import { findLinks, linkTarget, tableCell, wikilink } from "../../../src/core/markdown/links";
import { renderHeader } from "../../../src/core/markdown/properties";
import { LinkResolver } from "../../../src/core/wiki/links/resolver";

const targetsIn = (text) => findLinks(text).map(({ target }) => target);

test("wikilinks, embeds and Markdown links are found with their parts and places", () => {
  const text = '[[a#Head|Label]] ![[b.png]] [c](sub/c%20d.md#e "title") [f](<g h.md>) [web](https://example.org)';
  expect(findLinks(text)).toMatchObject([
    { target: "a", subpath: "#Head", label: "Label", embed: false },
    { target: "b.png", embed: true },
    { target: "sub/c d.md", subpath: "#e", syntax: "markdown" },
    { target: "g h.md" },
  ]);
  const written = findLinks(text).map(({ targetRange }) => text.slice(targetRange.from, targetRange.to));
  expect(written).toEqual(["a", "b.png", "sub/c%20d.md", "g h.md"]);
});

test("nothing in code, comments or mathematics is a link", () => {
  const text = "`[[a]]` %% [[b]] %% <!-- [[c]] --> $[[d]]$ \\[[e]]\n\n```\n[[f]]\n```\n\n    [[g]]\n\n[[real]]";
  expect(targetsIn(text)).toEqual(["real"]);
});

test("a property that is a link counts, and brackets within an imported title do not", () => {
  const header = renderHeader({
    title: 'The "[[7,1,3]]" code, [[5,1,3]], and more',
    extends: ["[[vale]]", "[[moor]]"],
  });
  expect(targetsIn(header)).toEqual(["vale", "moor"]);
});

test("a generated link is relative, and leads to its file from any page", () => {
  const paths = ["index.md", "vale.md", "sources/vale.md", "sources/old/vale.md", "raw/vale/vale.clip.md", "raw/v.pdf"];
  const resolver = new LinkResolver(paths, "Research/wiki", ["vale.md", "sources/vale.md"]);
  for (const from of paths) for (const to of paths) expect(resolver.resolve(linkTarget(from, to), from)).toBe(to);
});

test("F10 a link with a label keeps a table's columns, and is still a link", () => {
  const table = `| Paper | Year |\n| - | - |\n| ${tableCell(wikilink("a.md", "moor2030.md", "Moor | 2030"))} | 2030 |\n`;
  expect(marked.lexer(table)[0].rows[0].map(({ text }) => text)).toEqual(["[[./moor2030|Moor ∣ 2030]]", "2030"]);
  expect(targetsIn(table)).toEqual(["./moor2030"]);
});

test("F28 a link finds its file in either Unicode form, and gives the name as it is on disk", () => {
  expect(new LinkResolver(["people/Zoe\u0308.md"], "").resolve("Zo\u00eb", "index.md")).toBe("people/Zoe\u0308.md");
  expect(new LinkResolver(["people/Zo\u00eb.md"], "").resolve("zoe\u0308", "index.md")).toBe("people/Zo\u00eb.md");
});

test("a bare name that fits several files gives them all, the nearest first", () => {
  const resolver = new LinkResolver(["a/vale.md", "b/c/vale.md"], "");
  expect(resolver.candidates("vale", "b/note.md")).toEqual(["b/c/vale.md", "a/vale.md"]);
});
