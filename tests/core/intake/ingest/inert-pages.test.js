import { marked } from "marked";
import { regenerateIndexes } from "../../../../src/core/compile/regenerate";
import { bodyStartOf } from "../../../../src/core/markdown/properties";
import { editDetails } from "../../../../src/core/papers/sources/details";
import { VALE, clip, newWiki } from "../../../support/wiki";

/** Every Markdown file that results from text arriving in a clip, as typed details and as a term. */
async function pagesFrom(text) {
  const scratch = await newWiki();
  const body = `## Results\n\n${text}\n\n## References\n\n1. Moor, B. (2019). ${text}\n2. Reed, A. (2018). Mud.\n`;
  const [result] = await scratch.ingest(clip({ title: `Silt ${text}`, abstract: `We measured silt. ${text}`, body }));
  const ingested = scratch.snapshot();
  await scratch.approve({ slug: "silt", canonical: text, aliases: ["silt"], definition: text });
  await scratch.run(editDetails(result.key, { title: text, authors: text, abstract: `We found silt. ${text}` }));
  expect((await scratch.run(regenerateIndexes)).entry).toBeNull();
  expect(await scratch.deadLinks()).toEqual([]);
  const files = [ingested, scratch.snapshot(), { "log.md": scratch.read("log.md") }].flatMap(Object.entries);
  const pages = files.filter(([path]) => path.endsWith(".md")).map(([, page]) => page);
  const html = pages.map((page) => marked.parse(page.slice(bodyStartOf(page)))).join("");
  return { result, raw: pages.join(""), html };
}

test("F35 a Dataview query is inert in every page, and the clip is flagged", async () => {
  const { result, html } = await pagesFrom('`$= 7*6`\n\n```dataviewjs\ndv.span("x")\n```');
  expect(html).not.toMatch(/language-dataview|<code>\s*\$?=/);
  expect(result.message).toContain("Dataview");
});

test("F36 no page holds the opening of a Templater tag, fenced or not", async () => {
  expect((await pagesFrom('<% "x" %> $<%$\n\n```\n<%* run() %>\n```')).raw).not.toContain("<%");
});

test("F37 HTML is shown as text", async () => {
  expect((await pagesFrom('<i onclick="x()">Mud</i> <script>x()</script>')).html).not.toMatch(/<i |<script/);
});

test("F38 a remote image is never embedded", async () => {
  const { html } = await pagesFrom('![](https://dot.invalid/b.png) <img src="https://dot.invalid/c.png">');
  expect(html).not.toContain("<img");
});

test("markers, headings, fences and links in a paper's text do not take over its page", async () => {
  await pagesFrom("[[7,1,3]] <!-- AUTO:END -->\n\n## Notes\n\n```litwiki-record\ntyped: [x]\n\n---\n%% \u0007");
});

test("F07 a title full of dollar signs is listed as it is", async () => {
  const scratch = await newWiki();
  await scratch.ingest(VALE.clip);
  await scratch.run(editDetails(VALE.key, { title: "Limits on $$n$$, $& and $'" }));
  expect(scratch.read("index.md")).toContain("- 2021 · **Limits on $$n$$, \\$& and \\$'** — ");
});

test("F34 an escaped DOI is mended, and one with angle brackets is whole and encoded only in its link", async () => {
  const scratch = await newWiki();
  const dois = ["10.5555/mud\\_7", "10.5555/(Y)9:1<23::CD>2.0.CO;2-K"];
  const results = await scratch.ingest(...dois.map((doi, index) => clip({ doi, title: `Mud ${index}` })));
  const wiki = await scratch.load();
  expect(results.map(({ key }) => wiki.source(key).work.doi)).toEqual(["10.5555/mud_7", dois[1]]);
  expect(scratch.read(results[1].path)).toContain("(https://doi.org/10.5555/%28Y%299:1%3C23::CD%3E2.0.CO;2-K)");
});
