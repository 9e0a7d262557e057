import fc from "fast-check";
import { scanBlocks } from "../../../src/core/markdown/auto-blocks";
import { dissolveMarkers, refreshBlock, renderBlock, rescueHandEdits } from "../../../src/core/markdown/block-edits";
import { inertLine } from "../../../src/core/markdown/inert";
import { MARKS, forAll, savedAs, textOf } from "../../support/arbitrary";

const content = (rows, name = "") => ({ name, rows, isGenerated: () => false });
const block = (rows, name = "") => `${renderBlock({ name, rows })}\n`;
const rowsIn = (text, name = "") =>
  scanBlocks(text)
    .blocks.find((each) => each.name === name)
    .rows.filter(Boolean);

const rows = fc.array(
  textOf(MARKS).map((text) => `- row ${inertLine(text)}`.trim()),
  { maxLength: 4 },
);
const prose = textOf(
  ["Mine\n", "\n", "---\n", "# Heading\n", "> quote\n", "- item\n", "a ` tick\n", "$& $1\n", "%% aside %%\n"].concat(
    "```\n<!-- AUTO:BEGIN -->\n```\n",
    "`<!-- AUTO:END -->`\n",
  ),
  6,
).map((text) => `Start\n\n${text}\n`);

test("a refresh changes no byte outside the block, and a second refresh changes nothing", () => {
  forAll([prose, prose, rows, rows, savedAs], (above, below, old, wanted, save) => {
    fc.pre(scanBlocks(above + below).problems.length === 0);
    const refreshed = refreshBlock(save(above + block(old) + below), content(wanted));
    const isSame = old.join("").replace(/\s/g, "") === wanted.join("").replace(/\s/g, "");
    expect(refreshed).toBe(save(above + block(isSame ? old : wanted) + below));
    expect(refreshBlock(refreshed, content(wanted))).toBe(refreshed);
  });
});

test("whatever a page holds, a refresh only adds to it or works between markers, and then settles", () => {
  const lines = ["<!-- AUTO:BEGIN -->", "<!-- AUTO:END -->", "<!-- AUTO:BEGIN x -->", "```", "> ", "    ", "mine"];
  forAll([textOf([...lines, "\n", "\n", "\n", "\r\n", "---", "<!--", "%%"], 16), rows], (page, wanted) => {
    const refreshed = refreshBlock(page, content(wanted));
    expect(refreshed.split("mine").length).toBe(page.split("mine").length);
    expect(refreshBlock(refreshed, content(wanted))).toBe(refreshed);
  });
});

test("words typed anywhere in a block stop its refresh, and the rescue keeps them", () => {
  forAll([rows, rows, fc.nat(), savedAs], (old, wanted, place, save) => {
    const written = block(old);
    const { inner } = scanBlocks(written).blocks[0];
    const at = inner.from + (place % (inner.to - inner.from));
    const page = save(`${written.slice(0, at)}MINE${written.slice(at)}`);
    expect(refreshBlock(page, content(wanted))).toBe(page);
    const rescued = rescueHandEdits(page, content(wanted));
    expect(rescued.slice(0, scanBlocks(rescued).blocks[0].from)).toContain("MINE");
    expect(rowsIn(rescued)).toEqual(wanted);
  });
});

test("the checksum still holds after a formatter's spacing and Obsidian's renaming of a link", () => {
  const page = block(["- [[../sources/vale|Vale]]"]).replace("- [[../sources/vale", "-   [[papers/renamed");
  expect(scanBlocks(page).blocks[0].checksum).toBe("right");
});

test.each([
  ["<!--AUTO:BEGIN-->", "<!--AUTO:END-->"],
  ["<!--  AUTO : BEGIN  -->  ", "<!--\tauto:end -->"],
])("F02 markers are read with any spacing: %s", (begin, end) => {
  const refreshed = refreshBlock(`Mine\n${begin}\n${end}\nAlso mine`, content(["- new"]));
  expect(refreshed.startsWith(`Mine\n${begin}\n\n- new\n`)).toBe(true);
  expect(refreshed.endsWith(`${end}\nAlso mine`)).toBe(true);
});

test.each(["BEGIN", "END"])("F02 a lone %s marker means no write and one problem", (kind) => {
  const page = `Mine\n<!-- AUTO:${kind} -->\nold\nAlso mine`;
  expect(refreshBlock(page, content(["- new"]))).toBe(page);
  expect(scanBlocks(page).problems).toMatchObject([{ line: 2 }]);
  expect(dissolveMarkers(page, "")).toBe("Mine\nold\nAlso mine");
});

test("F03 a rule in the body is not taken for the end of the properties", () => {
  const page = (inside) => `---\ntype: topic\n---\n${block(inside)}\n---\nStill to ask`;
  expect(refreshBlock(page([]), content(["- new"]))).toBe(page(["- new"]));
});

test("F07 dollar signs in a row are inserted as they stand", () => {
  const row = "- Limits on $$n$$, $& and $' and $`";
  expect(rowsIn(refreshBlock(`Before\n\n${block([])}After`, content([row])))).toEqual([row]);
});

test("F08 blocks whose names start alike are refreshed apart", () => {
  const page = (all, recent) => block(recent, "papers-recent") + block(all, "papers");
  expect(refreshBlock(page(["a"], ["b"]), content(["c"], "papers"))).toBe(page(["c"], ["b"]));
  expect(refreshBlock(page(["a"], ["b"]), content(["c"], "papers-recent"))).toBe(page(["a"], ["c"]));
});

test("F09 every row of a block in a callout stays in the callout", () => {
  const page = "> [!note]\n> <!-- AUTO:BEGIN -->\n> <!-- AUTO:END -->\n";
  const refreshed = refreshBlock(page, content(["## Papers", "", "- one"]));
  expect(refreshed).toMatch(/^(>.*\n)+$/);
  expect(rowsIn(refreshed)).toEqual(["## Papers", "- one"]);
  expect(refreshBlock(refreshed, content(["## Papers", "", "- one"]))).toBe(refreshed);
});

test.each([
  ["one after the other", block(["a"]) + block(["b"])],
  ["between conflict lines", `<<<<<<< ours\n${block(["a"])}=======\n${block(["b"])}>>>>>>> theirs\n`],
])("F21 a block that appears twice, %s, means no write and one problem", (_, page) => {
  expect(refreshBlock(page, content(["- new"]))).toBe(page);
  expect(scanBlocks(page).problems).toHaveLength(1);
  const mended = refreshBlock(dissolveMarkers(page, ""), content(["- new"]));
  expect(mended).toMatch(/\na\n[^]*\nb\n/);
  expect(rowsIn(mended)).toEqual(["- new"]);
});

test("a block is never added inside code that was left open", () => {
  expect(refreshBlock("```js\nopen\n", content(["- new"]))).toBe("```js\nopen\n");
});

test("a marker that shares its line with the user's words is a problem, and dissolving it keeps them", () => {
  const page = "\ufeff<!-- AUTO:BEGIN --> mine\nold\n<!-- AUTO:END -->\n";
  expect(refreshBlock(page, content(["- new"]))).toBe(page);
  expect(dissolveMarkers(page, "")).toBe("\ufeff mine\nold\n");
  expect(dissolveMarkers("\ufeff<!-- AUTO:END -->\nmine", "")).toBe("\ufeffmine");
});
