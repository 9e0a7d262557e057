import { marked } from "marked";
import { scanBlocks } from "../../../src/core/markdown/auto-blocks";
import { inertLine, inertParagraphs, unescaped } from "../../../src/core/markdown/inert";
import { findLinks, wikilink } from "../../../src/core/markdown/links";
import { oneLine } from "../../../src/core/text/lines";
import { exactText, toBytes } from "../../../src/core/text/utf8";
import { plainText } from "../../../src/core/wiki/page";
import { MARKS, forAll, textOf } from "../../support/arbitrary";

const WITHOUT_DOLLARS = MARKS.filter((mark) => !mark.includes("$"));

test("inert text reads back as it was", () => {
  forAll([textOf(WITHOUT_DOLLARS)], (text) => expect(plainText(inertLine(text))).toBe(oneLine(text)), 3000);
});

test("with mathematics in it, inert text reads back as it was but for spaces", () => {
  const bare = (text) => text.replace(/\s/g, "");
  const holds = (text) => expect(bare(unescaped(inertLine(text)))).toBe(bare(text));
  forAll([textOf([...MARKS, "$", "$", "$", "\\href"])], holds, 3000);
});

test("a Markdown renderer makes nothing but paragraphs of inert text", () => {
  const holds = (text) => {
    const html = marked.parse(inertParagraphs(text)).replace(/<a href="mailto:[^"]*">|<\/a>/g, "");
    expect(html.replace(/<\/?p>/g, "")).not.toContain("<");
  };
  forAll([textOf([...WITHOUT_DOLLARS, "\n", "\n\n", "    "])], holds, 2000);
});

test("inert text yields no link, tag, HTML, comment, marker or Templater tag, even inside mathematics", () => {
  const holds = (text) => {
    const inert = inertLine(text);
    expect(findLinks(inert)).toEqual([]);
    expect(scanBlocks(inert)).toEqual({ blocks: [], problems: [] });
    expect(inert).not.toMatch(/<[A-Za-z/!%]/);
    expect(inert.replace(/\\./g, "·")).not.toMatch(/%%|::|`|\[\[|\]\(|(^|\s)#\d*\p{L}/u);
  };
  forAll([textOf([...MARKS, "$", "$", "$"])], holds, 3000);
});

test("mathematics is left to render", () => {
  expect(inertLine("Flux $q_s = a*b^2$ and $$x_{[1]}$$ cost $5 or $6")).toMatch(
    /^Flux \$q_s = a\*b\^2\$ and \$\$x_\{\[1\]\}\$\$/,
  );
});

test("control characters never reach a page, which they would make unreadable", () => {
  for (const written of [inertLine("a\0b\u001bc"), wikilink("index.md", "a.md", "a\0b\u001bc")]) {
    expect(exactText(toBytes(written))).not.toBeNull();
    expect(written).not.toMatch(/\p{Cc}/u);
  }
});

test("any label gives exactly one link, to the page meant", () => {
  const holds = (label) => {
    const row = `- ${wikilink("methods/adcp.md", "sources/vale.md", label)} · [[other]]`;
    expect(findLinks(row).map(({ target }) => target)).toEqual(["../sources/vale", "other"]);
    expect(row).not.toMatch(/<|%%|`|::/);
  };
  forAll([textOf([...MARKS, "\n"])], holds, 1000);
});
